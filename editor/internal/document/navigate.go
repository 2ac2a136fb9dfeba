package document

import (
	"math"

	"diorama/picking"

	"github.com/go-gl/mathgl/mgl64"
)

const degreesPerPixel = 0.3

// interest returns the point that the camera orbits about, pans with and zooms to: what is
// under the cursor, or else a point as far away as the last.
func (t *Tools) interest(pixel mgl64.Vec2) (point mgl64.Vec3, solid bool) {
	camera := t.target.doc.Steer(t.target.pane)
	view := t.target.view()
	if hit, ok := t.target.doc.World.Pick(picking.Under(view, pixel), nil); ok {
		return hit.Point, true
	}
	return view.Unproject(pixel, camera.Distance), false
}

func (t *Tools) zoom(in Input) {
	point, solid := t.interest(in.Cursor)
	camera := &t.target.pane.Camera
	if !solid && !camera.Orthographic && in.Wheel > 0 {
		// In empty space there is nothing to slow down for, so the pace stays in scale with the scene.
		pace := 2.0
		if bounds := t.target.doc.World.Solids().Bounds(); !bounds.Empty() {
			pace = min(pace, bounds.Size().Len()/2)
		}
		point = t.target.view().Unproject(in.Cursor, max(camera.Distance, pace))
	}
	camera.Zoom(point, in.Wheel)
}

// orbit turns the camera about a point or, with Shift, slides it.
type orbit struct {
	tools *Tools
	start Pane
	pivot mgl64.Vec3
	last  mgl64.Vec2
	// grip is the point that follows the cursor while panning.
	grip mgl64.Vec3
}

func (t *Tools) newOrbit(in Input) gesture {
	o := &orbit{tools: t, last: in.Cursor, start: *t.target.pane}
	grip, solid := t.interest(in.Cursor)
	if o.grip, o.pivot = grip, grip; !solid {
		o.pivot = t.target.pane.Camera.Target()
	}
	return o
}

func (o *orbit) update(in Input) {
	camera, view, by := &o.tools.target.pane.Camera, o.tools.target.view(), in.Cursor.Sub(o.last)
	if o.last = in.Cursor; by == (mgl64.Vec2{}) {
		return
	}
	if in.Shift {
		size := view.PixelSize(view.Depth(o.grip))
		camera.Eye = camera.Eye.Sub(view.Right().Mul(by[0] * size)).Add(view.Up().Mul(by[1] * size))
		return
	}
	leaveSide(camera)
	camera.Orbit(o.pivot, by.Mul(degreesPerPixel/o.tools.Scale))
}

// leaveSide brings perspective back to a camera that is about to turn away from a side view.
func leaveSide(c *Camera) {
	if _, ok := c.Side(); ok {
		c.Orthographic = false
	}
}

func (o *orbit) end(Input) error { return nil }
func (o *orbit) cancel()         { o.tools.target.pane.restore(o.start) }

// restore brings back an earlier view, at the pane's present size.
func (p *Pane) restore(earlier Pane) { p.Camera, p.Through = earlier.Camera, earlier.Through }

// look turns the camera about itself, and flies it. If it does neither, it was a right click.
type look struct {
	tools *Tools
	last  mgl64.Vec2
	moved bool
	start Pane
}

func (l *look) update(in Input) {
	t := l.tools
	if !l.moved {
		if l.moved = t.dragged(l.last, in.Cursor) || in.Fly != (mgl64.Vec3{}); !l.moved {
			return
		}
		l.start = *t.target.pane
		t.target.doc.Steer(t.target.pane)
	}
	camera := &t.target.pane.Camera
	leaveSide(camera)
	camera.Orbit(camera.Eye, in.Cursor.Sub(l.last).Mul(0.6*degreesPerPixel/t.Scale))
	l.last = in.Cursor
	camera.Distance = mgl64.Clamp(camera.Distance*math.Pow(1.25, in.Wheel), minDistance, maxDistance)
	speed := max(2, camera.Distance)
	if in.Shift {
		speed *= 3
	}
	// The first frame after a rest reports the whole of the rest.
	camera.Fly(in.Fly.Mul(speed * min(in.Seconds, 0.1)))
}

func (l *look) end(Input) error {
	l.tools.outcome.Menu = !l.moved
	return nil
}

func (l *look) cancel() {
	if l.moved {
		l.tools.target.pane.restore(l.start)
	}
}
