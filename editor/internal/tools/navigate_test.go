package tools_test

import (
	"testing"

	. "diorama/editor/internal/rig"
)

func wheel(r *Rig, at Pixel, notches float64) {
	r.In.Wheel = notches
	r.MoveTo(at)
}

func TestOrbitAndPanHoldThePointUnderTheCursor(t *testing.T) {
	NearAndFar(t, ThreeCubes, func(r *Rig) {
		point := Vec{3, 0.5, 0}
		at := r.Pixel(point)
		r.In.Alt = true
		r.Drag(at, at.Add(Pixel{100, 50}))
		r.SeenAt("after orbiting", point, at)
		r.Near("rotation", r.Pane.Camera.Rotation, Vec{-45, 5, 0}, 1e-9)
		r.In.Alt, r.In.Shift, r.In.Middle = false, true, true
		r.MoveTo(at)
		r.MoveTo(at.Add(Pixel{-70, 20}))
		r.SeenAt("while panning", point, at.Add(Pixel{-70, 20}))
		r.Escape()
		r.SeenAt("after Escape", point, at)
		r.Same("selection", r.Selected(), "")
	})
}

func TestZoomKeepsItsPointAndNeverStalls(t *testing.T) {
	NearAndFar(t, ThreeCubes, func(r *Rig) {
		point := Vec{3, 0.2, 0.5}
		for _, r.Pane.Camera.Orthographic = range []bool{true, false} {
			at, size := r.Pixel(point), r.Pixel(point).Sub(r.Pixel(Vec{3, 0, 0.5})).Len()
			wheel(r, at, 5)
			r.SeenAt("zoomed in", point, at)
			r.Same("larger", r.Pixel(point).Sub(r.Pixel(Vec{3, 0, 0.5})).Len() > 2*size, true)
			wheel(r, at, -5)
			r.SeenAt("zoomed out", point, at)
		}
		at := r.Pixel(point)
		for range 100 {
			wheel(r, at, 1)
		}
		view := r.Views.View(r.Pane)
		if depth := view.Depth(r.Base.Add(point)); depth > -5 {
			t.Errorf("after 100 notches the camera is only %g m past the surface", -depth)
		}
		for range 300 {
			wheel(r, at, -1)
		}
		r.Same("valid, far out", r.Pane.Camera.Valid(), true)
	})
}

func TestLookAndFly(t *testing.T) {
	NearAndFar(t, ThreeCubes, func(r *Rig) {
		r.LookFrom(Vec{}, 10)
		r.In.Right = true
		r.MoveTo(Pixel{500, 300})
		r.Release()
		r.Same("a right click asks for the menu", r.Outcome.Menu, true)
		r.In.Right = true
		r.MoveTo(Pixel{500, 300})
		r.MoveTo(Pixel{1000, 300})
		r.Near("looking stays put", r.Eye(), Vec{0, 0, 10}, 1e-9)
		r.In.Fly, r.In.Seconds = Vec{0, 1, 1}, 60
		r.Tick()
		r.Near("a long frame flies for a tenth of a second", r.Eye(), Vec{1, 1, 10}, 1e-9)
		r.Same("moving", r.Tools.Moving(), true)
		r.Release()
		r.Same("menu", r.Outcome.Menu, false)
	})
}
