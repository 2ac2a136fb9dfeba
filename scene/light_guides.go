package scene

import (
	"github.com/go-gl/mathgl/mgl64"
)

// Guide draws a sun's direction, a spot light's cone or a point light's range.
func (l Light) Guide(g Guides) {
	origin, side, _, forward := guideFrame(g)
	switch l.Type {
	case Sun:
		radius, length := g.Unit()/4, 1.5*g.Unit()
		g.Circle(origin, forward, radius, 1)
		for range 4 {
			from := origin.Add(side.Mul(radius))
			g.Line(from, from.Add(forward.Mul(length)))
			side = forward.Cross(side)
		}
	case SpotLight:
		guideCone(g, origin, forward, side, l.Angle/2, l.Range)
	default:
		for axis := range 3 {
			g.Circle(origin, mgl64.Ident3().Col(axis), l.Range, 0.7)
		}
	}
}
