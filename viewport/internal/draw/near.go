package draw

import (
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// The near plane moves out by a factor of nearStep at a time, at most nearSteps times.
const (
	nearStep  = 4
	nearSteps = 6
)

// fitNear sets the list's Near as far out as what is in view allows. The depth buffer's steps shrink in proportion,
// so that distant surfaces that lie close together are told apart.
func (b *Builder) fitNear() {
	l := &b.list
	l.Near = l.View.Near
	if l.View.FOV == 0 || !Fills(l.Mode) {
		return
	}
	limit := min(l.View.Far/2, b.nearestBesidesSolids())
	for range nearSteps {
		// Twice the depth must be clear, since a level of detail strays a little from its mesh.
		tried := l.Near * nearStep
		if tried > limit || b.showsSolidWithin(2*tried) {
			return
		}
		l.Near = tried
	}
}

// nearestBesidesSolids returns a depth that no particle and no part of the grid in view is nearer than.
func (b *Builder) nearestBesidesSolids() float64 {
	l := &b.list
	nearest, forward := math.Inf(1), geom.Narrow(l.View.Forward())
	for _, sprites := range l.Sprites {
		for _, s := range sprites.Items {
			nearest = min(nearest, 0.99*float64(s.Position.Dot(forward)))
		}
	}
	if l.Grid != nil {
		// A point of a given depth is farthest from the eye in a corner of the picture.
		cornerDistance := l.View.Unproject(mgl64.Vec2{}, 1).Sub(l.View.Eye()).Len()
		nearest = min(nearest, math.Abs(l.View.Eye()[l.Grid.Normal])/cornerDistance)
	}
	return nearest
}

// showsSolidWithin reports whether any triangle in view is nearer than a depth.
// Bounds would not do, since the eye is inside those of a room or a terrain.
func (b *Builder) showsSolidWithin(depth float64) bool {
	view := b.list.View
	view.Far = depth
	frustum := view.Frustum()
	var spare mgl64.Mat4
	for i := range b.layers {
		from := &b.layers[i]
		b.cull(from, &frustum)
		for _, id := range b.visible {
			solid := from.world.Solids().Solid(id)
			own := frustum.InSpaceOf(b.matrixOf(from, solid, &spare))
			if solid.Mesh.BVH().Touches(&own) {
				return true
			}
		}
	}
	return false
}
