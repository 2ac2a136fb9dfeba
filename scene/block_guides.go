package scene

import "diorama/geom"

// Guide draws the outline of a cut.
func (b Block) Guide(g Guides) {
	if b.outline == nil {
		return
	}
	matrix := g.Matrix()
	for _, line := range b.outline.Lines() {
		g.Line(geom.Point(&matrix, line[0]), geom.Point(&matrix, line[1]))
	}
}
