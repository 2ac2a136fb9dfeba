package tools

import (
	"math"

	"diorama/editor/internal/document"
	"diorama/picking"

	"github.com/go-gl/mathgl/mgl64"
)

// How far the camera moves at a speed of 1, in pixels of a UI at a scale of 1.
const (
	degreesPerPixel = 0.3
	// scrollPixels is the drag that one notch of scrolling orbits and pans as far as.
	scrollPixels = 25
	// zoomPixels is the drag that zooms as far as one notch.
	zoomPixels = 30
)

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

// hold is where a motion has taken hold of the scene.
type hold struct {
	// before is the pane as it was.
	before document.Pane
	// The camera orbits about pivot, pans so that grip follows the cursor, and zooms to what shows at pixel.
	pivot, grip mgl64.Vec3
	pixel       mgl64.Vec2
}

// holdAt takes hold of what is under the cursor.
func (c *Context) holdAt(pixel mgl64.Vec2) hold {
	before := *c.pane
	grip, onSurface := c.interest(pixel)
	h := hold{before: before, pivot: c.pane.Camera.Target(), grip: grip, pixel: pixel}
	if onSurface && c.Navigation.Scheme().AboutCursor {
		h.pivot = grip
	}
	return h
}

// holdMiddle takes hold of the middle of the view.
func (c *Context) holdMiddle() hold {
	before := *c.pane
	target := c.doc.Views.Steer(c.pane).Target()
	return hold{before: before, pivot: target, grip: target, pixel: mgl64.Vec2{c.pane.Width / 2, c.pane.Height / 2}}
}

// dragCamera moves the camera for a drag of some pixels.
func (c *Context) dragCamera(m Motion, h *hold, by mgl64.Vec2) {
	switch m {
	case Orbit:
		c.turnCamera(h.pivot, by)
	case Pan:
		c.panCamera(h.grip, by)
	case Zoom:
		// To the right and upwards are both in.
		c.zoomCamera(h.pixel, (by[0]-by[1])/(zoomPixels*c.Scale))
	}
}

// scrollCamera moves the camera as the scheme says of scrolling, and reports whether it did.
func (c *Context) scrollCamera(in Input) bool {
	motion, ok := c.Navigation.Scheme().controls.match(scrolling, in.modifiers())
	switch {
	case ok && motion == Zoom && in.Wheel != 0:
		c.zoomCamera(in.Cursor, in.Wheel)
	case ok && motion != Zoom && (in.Wheel != 0 || in.WheelSideways != 0):
		h := c.holdAt(in.Cursor)
		c.dragCamera(motion, &h, mgl64.Vec2{in.WheelSideways, in.Wheel}.Mul(scrollPixels*c.Scale))
	default:
		return false
	}
	return true
}

// turnCamera turns the camera about a point. One that turns away from a side view gets its perspective back.
func (c *Context) turnCamera(pivot mgl64.Vec3, pixels mgl64.Vec2) {
	n, camera := &c.Navigation, &c.pane.Camera
	if _, ok := camera.Side(); ok {
		camera.Orthographic = false
	}
	by := mgl64.Vec2{pixels[0] * signed(n.TurnSpeed, n.InvertX), pixels[1] * signed(n.TurnSpeed, n.InvertY)}
	camera.Orbit(pivot, by.Mul(degreesPerPixel/c.Scale))
}

// panCamera slides the camera, so that a point moves by some pixels.
func (c *Context) panCamera(grip mgl64.Vec3, pixels mgl64.Vec2) {
	camera, view := &c.pane.Camera, c.view()
	by := pixels.Mul(view.PixelSize(view.Depth(grip)) * signed(c.Navigation.PanSpeed, c.Navigation.InvertPan))
	camera.Eye = camera.Eye.Sub(view.Right().Mul(by[0])).Add(view.Up().Mul(by[1]))
}

// zoomCamera moves the camera towards what shows at a pixel, by notches of the wheel.
func (c *Context) zoomCamera(pixel mgl64.Vec2, notches float64) {
	notches *= signed(c.Navigation.ZoomSpeed, c.Navigation.InvertZoom)
	point, onSurface := c.interest(pixel)
	camera := &c.pane.Camera
	if !onSurface && !camera.Orthographic && notches > 0 {
		// In empty space there is nothing to slow down for, so the pace stays in scale with the scene.
		pace := 2.0
		if bounds := c.doc.World.Solids().Bounds(); !bounds.Empty() {
			pace = min(pace, bounds.Size().Len()/2)
		}
		point = c.view().Unproject(pixel, max(camera.Distance, pace))
	}
	camera.Zoom(point, notches)
}

// cameraDrag orbits, pans or zooms. Shift and Ctrl change which in mid-drag.
type cameraDrag struct {
	c        *Context
	controls controls
	device   device
	// kept has Alt if the drag began with it, so that the key may be let go.
	kept   modifiers
	motion Motion
	hold   hold
	last   mgl64.Vec2
}

func newCameraDrag(c *Context, in Input, all controls, d device, h hold) *cameraDrag {
	motion, _ := all.match(d, in.modifiers())
	return &cameraDrag{
		c: c, controls: all, device: d, kept: in.modifiers() & alt, motion: motion, hold: h, last: in.Cursor,
	}
}

// wantsDrag reports whether the scheme has a use for a press.
func (c *Context) wantsDrag(in Input, d device) bool {
	_, ok := c.Navigation.Scheme().controls.match(d, in.modifiers())
	return ok
}

// beginDrag starts the drag that the scheme has for a press.
func (c *Context) beginDrag(in Input, d device) *cameraDrag {
	return newCameraDrag(c, in, c.Navigation.Scheme().controls, d, c.holdAt(in.Cursor))
}

func (g *cameraDrag) Update(in Input) {
	by := in.Cursor.Sub(g.last)
	g.last = in.Cursor
	if motion, ok := g.controls.match(g.device, in.modifiers()|g.kept); ok {
		g.motion = motion
	}
	if by != (mgl64.Vec2{}) {
		g.c.dragCamera(g.motion, &g.hold, by)
	}
}

func (g *cameraDrag) End(Input) error { return nil }
func (g *cameraDrag) Cancel()         { g.c.pane.Restore(g.hold.before) }

// lookHint is written for a US keyboard. The UI names the user's own keys.
const lookHint = "WASD flies, Q/E goes down and up, Shift is faster, and scrolling sets the pace."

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
	c.turnCamera(camera.Eye, in.Cursor.Sub(l.last).Mul(0.6))
	l.last = in.Cursor
	camera.Distance = mgl64.Clamp(camera.Distance*math.Pow(1.25, in.Wheel), document.MinDistance, document.MaxDistance)
	speed := max(2, camera.Distance) * c.Navigation.FlySpeed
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
