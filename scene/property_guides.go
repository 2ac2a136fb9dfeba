package scene

// Guide lists the property's value, and draws a line to the node that it names.
func (p Property) Guide(g Guides) {
	g.TagField(p.Name, p.Type)
	if p.Type == "node" {
		g.Link(p.Node)
	}
}
