package scene

// Guide draws the terrain's edge, at the height of its lowest point.
func (Terrain) Guide(g Guides) {
	box := g.Bounds()
	guideLoop(g, box.Corner(0), box.Corner(1), box.Corner(5), box.Corner(4))
}
