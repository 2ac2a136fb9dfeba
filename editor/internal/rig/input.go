package rig

import "diorama/editor/internal/document"

// LookFrom points the camera at base.
func (r *Rig) LookFrom(rotation Vec, distance float64) {
	c := r.Views.Steer(r.Pane)
	*c = document.Camera{Rotation: rotation, Distance: distance, FOV: document.DefaultFOV}
	c.Eye = r.Base.Sub(c.Target())
}

// Pixel returns where a place appears in the pane.
func (r *Rig) Pixel(p Vec) Pixel {
	r.T.Helper()
	view := r.Views.View(r.Pane)
	pixel, ok := view.Project(p.Add(r.Base))
	if !ok {
		r.T.Fatalf("%v is behind the camera", p)
	}
	return pixel
}

// Eye returns where the pane's camera is.
func (r *Rig) Eye() Vec { return r.Pane.Camera.Eye.Sub(r.Base) }

// SeenAt demands that a point appears at a pixel.
func (r *Rig) SeenAt(what string, p Vec, pixel Pixel) {
	r.T.Helper()
	r.Near(what, r.Pixel(p).Vec3(0), pixel.Vec3(0), 1e-3)
}

// Tick hands the input to the tools, and forgets the keys that were pressed.
func (r *Rig) Tick() {
	r.Outcome = r.Tools.Handle(r.Document, r.Pane, r.In)
	r.In.Escape, r.In.Enter, r.In.Backspace, r.In.Typed, r.In.Wheel = false, false, false, "", 0
	r.In.Key, r.In.WheelSideways = "", 0
	r.CatchUp()
}

// MoveTo moves the cursor, in one frame.
func (r *Rig) MoveTo(p Pixel) {
	r.In.Cursor = p
	r.Tick()
}

// Press presses the left button at a pixel.
func (r *Rig) Press(p Pixel) {
	r.MoveTo(p)
	r.In.Left = true
	r.Tick()
}

// Release lets go of every button.
func (r *Rig) Release() {
	r.In.Left, r.In.Middle, r.In.Right = false, false, false
	r.Tick()
}

// Click presses and releases.
func (r *Rig) Click(p Pixel) {
	r.Press(p)
	r.Release()
}

// Escape presses that key.
func (r *Rig) Escape() {
	r.In.Escape = true
	r.Tick()
}

// Key presses one of the tool's own keys.
func (r *Rig) Key(shortcut string) {
	r.T.Helper()
	if !r.Tools.TakesKey(shortcut) {
		r.T.Fatalf("the tool does not take %s", shortcut)
	}
	r.In.Key = shortcut
	r.Tick()
}

// Hold presses at the first pixel and goes through the others.
func (r *Rig) Hold(from Pixel, through ...Pixel) {
	r.Press(from)
	for _, to := range through {
		r.MoveTo(from.Add(to).Mul(0.5))
		r.MoveTo(to)
		from = to
	}
}

// Drag is Hold and then Release, and demands that the gesture succeeds.
func (r *Rig) Drag(from Pixel, through ...Pixel) {
	r.T.Helper()
	r.Hold(from, through...)
	r.Release()
	r.OK(r.Outcome.Err)
}
