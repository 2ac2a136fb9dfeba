package tools

import (
	"math"

	"diorama/editor/internal/document"
	"diorama/picking"

	"github.com/go-gl/mathgl/mgl64"
)

const degreesPerPixel = 0.3

// interest returns the point that the camera orbits about, pans with and zooms to: what is
// under the cursor, or else a point as far away as the last.
func (c *Context) interest(pixel mgl64.Vec2) (point mgl64.Vec3, onSurface bool) {
	camera := c.doc.Views.Steer(c.pane)
	view := c.view()
	if hit, ok := c.doc.World.Pick(picking.Under(view, pixel), nil); ok {
		return hit.Point, true
	}
	return view.Unproject(pixel, camera.Distance), false
}

// zoom moves the camera towards what is under the cursor.
func zoom(c *Context, in Input) {
	point, onSurface := c.interest(in.Cursor)
	camera := &c.pane.Camera
	if !onSurface && !camera.Orthographic && in.Wheel > 0 {
		// In empty space there is nothing to slow down for, so the pace stays in scale with the scene.
		pace := 2.0
		if bounds := c.doc.World.Solids().Bounds(); !bounds.Empty() {
			pace = min(pace, bounds.Size().Len()/2)
		}
		point = c.view().Unproject(in.Cursor, max(camera.Distance, pace))
	}
	camera.Zoom(point, in.Wheel)
}

// orbit turns the camera about a point or, with Shift, slides it.
type orbit struct {
	c     *Context
	start document.Pane
	pivot mgl64.Vec3
	last  mgl64.Vec2
	// grip is the point that follows the cursor while panning.
	grip mgl64.Vec3
}

func newOrbit(c *Context, in Input) *orbit {
	o := &orbit{c: c, last: in.Cursor, start: *c.pane}
	grip, onSurface := c.interest(in.Cursor)
	o.grip, o.pivot = grip, grip
	if !onSurface {
		o.pivot = c.pane.Camera.Target()
	}
	return o
}

func (o *orbit) Update(in Input) {
	camera, view, by := &o.c.pane.Camera, o.c.view(), in.Cursor.Sub(o.last)
	o.last = in.Cursor
	if by == (mgl64.Vec2{}) {
		return
	}
	if in.Shift {
		size := view.PixelSize(view.Depth(o.grip))
		camera.Eye = camera.Eye.Sub(view.Right().Mul(by[0] * size)).Add(view.Up().Mul(by[1] * size))
		return
	}
	leaveSide(camera)
	camera.Orbit(o.pivot, by.Mul(degreesPerPixel/o.c.Scale))
}

// leaveSide brings perspective back to a camera that is about to turn away from a side view.
func leaveSide(c *document.Camera) {
	if _, ok := c.Side(); ok {
		c.Orthographic = false
	}
}

func (o *orbit) End(Input) error { return nil }
func (o *orbit) Cancel()         { o.c.pane.Restore(o.start) }

// look turns the camera about itself, and flies it. If it does neither, it was a right click.
type look struct {
	c             *Context
	last          mgl64.Vec2
	moved, flying bool
	start         document.Pane
}

func (l *look) Update(in Input) {
	c := l.c
	l.flying = in.Fly != mgl64.Vec3{}
	if !l.moved {
		l.moved = c.dragged(l.last, in.Cursor) || l.flying
		if !l.moved {
			return
		}
		l.start = *c.pane
		c.doc.Views.Steer(c.pane)
	}
	camera := &c.pane.Camera
	leaveSide(camera)
	camera.Orbit(camera.Eye, in.Cursor.Sub(l.last).Mul(0.6*degreesPerPixel/c.Scale))
	l.last = in.Cursor
	camera.Distance = mgl64.Clamp(camera.Distance*math.Pow(1.25, in.Wheel), document.MinDistance, document.MaxDistance)
	speed := max(2, camera.Distance)
	if in.Shift {
		speed *= 3
	}
	// The first frame after a rest reports the whole of the rest.
	camera.Fly(in.Fly.Mul(speed * min(in.Seconds, 0.1)))
}

func (l *look) End(Input) error { return nil }
func (l *look) Moving() bool    { return l.flying }

func (l *look) Cancel() {
	if l.moved {
		l.c.pane.Restore(l.start)
	}
}
