package scene

import (
	"github.com/go-gl/mathgl/mgl64"
)

// Guide draws the start of what the camera sees, unless the picture is seen through it.
func (c Camera) Guide(g Guides) {
	origin, _, _, _ := guideFrame(g)
	if origin == g.View().Eye() {
		return
	}
	view := c.View(g.Matrix(), 16, 9)
	depth := min(max(1.5*g.Unit(), c.Near), c.Far)
	// at takes a place in the camera's picture, from 0 to 1 across and down.
	at := func(x, y, depth float64) mgl64.Vec3 {
		return view.Unproject(mgl64.Vec2{x * view.Width, y * view.Height}, depth)
	}
	var near, far [4]mgl64.Vec3
	for i, corner := range [4]mgl64.Vec2{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		near[i], far[i] = at(corner[0], corner[1], 0), at(corner[0], corner[1], depth)
		g.Line(near[i], far[i])
	}
	guideLoop(g, near[:]...)
	guideLoop(g, far[:]...)
	// A peak on the top edge shows which way is up.
	guideLoop(g, at(0.4, -0.05, depth), at(0.5, -0.25, depth), at(0.6, -0.05, depth))
}
