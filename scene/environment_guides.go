package scene

import (
	"github.com/go-gl/mathgl/mgl64"
)

// Guide draws a small globe, and the distance of the fog.
func (e Environment) Guide(g Guides) {
	origin, _, _, _ := guideFrame(g)
	vertical := mgl64.Vec3{0, 1, 0}
	if e.Fog > 0 {
		g.Circle(origin, vertical, e.Fog, 1)
	}
	g.Circle(origin, vertical, g.Unit()/2, 1)
	g.Circle(origin, g.View().Forward(), g.Unit()/2, 0.5)
}
