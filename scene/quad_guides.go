package scene

import (
	"github.com/go-gl/mathgl/mgl64"
)

// Guide draws the way that a fixed quad faces, or the circle in which a billboard turns.
func (q Quad) Guide(g Guides) {
	origin, _, _, forward := guideFrame(g)
	if q.Billboard == "fixed" {
		g.Line(origin, origin.Sub(forward.Mul(g.Unit()/2)))
		return
	}
	width := q.Size[0] * g.Matrix().Col(0).Len()
	g.Circle(origin, mgl64.Vec3{0, 1, 0}, width/2, 0.9)
}
