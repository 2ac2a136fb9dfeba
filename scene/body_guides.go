package scene

// Guide draws the body's shape.
func (Body) Guide(g Guides) { g.Collider() }
