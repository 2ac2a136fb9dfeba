package tools_test

import (
	"math"
	"strings"
	"testing"

	"diorama/editor/internal/document"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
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

// press holds what a hint such as "Shift+middle drag" names.
func press(r *Rig, input string) {
	has := func(word string) bool { return strings.Contains(input, word) }
	r.In.Ctrl, r.In.Shift, r.In.Alt = has("Ctrl"), has("Shift"), has("Alt")
	r.In.Middle, r.In.Right = has("middle"), has("right")
	r.In.Left = has("drag") && !r.In.Middle && !r.In.Right
}

// perform does what a hint names, 50 pixels or two notches upwards from a pixel, and lets go.
func perform(r *Rig, input string, at Pixel) {
	r.MoveTo(at)
	press(r, input)
	if strings.Contains(input, "scroll") {
		wheel(r, at, -2)
	} else {
		r.Tick()
		r.MoveTo(at.Add(Pixel{0, -50}))
	}
	r.Release()
	press(r, "")
}

// motionOf says how the camera moved from the front view of ThreeCubes.
func motionOf(r *Rig, do func()) string {
	r.LookFrom(Vec{}, 10)
	do()
	switch moved := r.Eye().Sub(Vec{0, 0, 10}); {
	case r.Pane.Camera.Rotation != Vec{}:
		return "Orbit"
	case math.Abs(moved[2]) > 1e-6:
		return "Zoom"
	case moved.Len() > 1e-6:
		return "Pan"
	}
	return "none"
}

var midPane = Pixel{500, 375}

func TestEachSchemeDoesWhatItsHintsSay(t *testing.T) {
	r := NewRig(t, ThreeCubes)
	for _, scheme := range tools.Schemes {
		r.Tools.Navigation.SchemeID = scheme.ID
		for _, motion := range tools.Motions {
			for _, input := range scheme.Inputs(motion) {
				got := motionOf(r, func() { perform(r, input, midPane) })
				r.Same(scheme.ID+": "+input, got, motion.String())
				r.Same("selected, or menu", r.Selected() != "" || r.Outcome.Menu, false)
			}
		}
	}
}

func TestNoSchemeTakesTheToolsModifiers(t *testing.T) {
	for _, scheme := range tools.Schemes {
		r := NewRig(t, ThreeCubes)
		r.Tools.Navigation.SchemeID = scheme.ID
		for _, input := range []string{"drag", "Shift+drag", "Ctrl+drag", "Ctrl+Shift+drag"} {
			r.Same(scheme.ID+": "+input, motionOf(r, func() { perform(r, input, Pixel{20, 80}) }), "none")
		}
		for i, input := range []string{"Alt+drag", "Ctrl+Alt+drag"} {
			r.Choose("B")
			onHandle := r.Pixel(Vec{}).Add(Pixel{0, -60})
			r.Same(scheme.ID+": on a handle", motionOf(r, func() { perform(r, input, onHandle) }), "none")
			r.Same(scheme.ID+": nodes after "+input, r.Scene.Len(), 4+i)
		}
	}
}

func TestScrollingOnATrackpadMovesTheSceneAsAPage(t *testing.T) {
	NearAndFar(t, ThreeCubes, func(r *Rig) {
		r.Tools.Navigation.SchemeID = "trackpad"
		r.LookFrom(Vec{}, 10)
		point := Vec{3, 0, 0.5}
		at := r.Pixel(point)
		r.In.Shift, r.In.WheelSideways = true, -0.4
		wheel(r, at, 0.2)
		r.SeenAt("after panning", point, at.Add(Pixel{-10, 5}))

		r.LookFrom(Vec{}, 10)
		r.In.Shift, r.In.WheelSideways = false, 4
		wheel(r, at, 2)
		r.Near("rotation", r.Pane.Camera.Rotation, Vec{-15, -30, 0}, 1e-9)
		r.Near("the middle of the view", r.Pane.Camera.Target(), r.Base, 1e-6)
	})
}

func TestSpeedsAndInversion(t *testing.T) {
	r := NewRig(t, ThreeCubes)
	n, point := &r.Tools.Navigation, Vec{0, 0, 0.5}
	n.TurnSpeed, n.PanSpeed, n.ZoomSpeed, n.FlySpeed = 2, 0.5, 1.5, 4
	n.InvertY, n.InvertPan, n.InvertZoom = true, true, true
	r.LookFrom(Vec{}, 10)
	r.In.Alt = true
	r.Drag(midPane, midPane.Add(Pixel{10, 20}))
	r.Near("rotation", r.Pane.Camera.Rotation, Vec{12, -6, 0}, 1e-9)

	r.LookFrom(Vec{}, 10)
	at := r.Pixel(point)
	perform(r, "Shift+middle drag", at)
	r.SeenAt("after panning", point, at.Add(Pixel{0, 25}))

	r.LookFrom(Vec{}, 10.5)
	perform(r, "scroll", at)
	r.Near("two notches out are three in", r.Eye(), Vec{0, 0, 0.5 + 10*0.85*0.85*0.85}, 1e-6)

	r.LookFrom(Vec{}, 10)
	r.In.Right = true
	r.Tick()
	r.In.Fly, r.In.Seconds = Vec{1, 0, 0}, 0.1
	r.Tick()
	r.Near("flying", r.Eye(), Vec{4, 0, 10}, 1e-9)
}

func TestTheAxesWidget(t *testing.T) {
	r, corner := NewRig(t, ThreeCubes), Pixel{950, 52}
	r.In.Over, r.In.Axes = false, tools.OnAxes{Over: true, OnKnob: true, Side: document.Top}
	for _, scheme := range tools.Schemes {
		r.Tools.Navigation.SchemeID = scheme.ID
		for input, want := range map[string]string{"drag": "Orbit", "Shift+drag": "Pan", "Ctrl+drag": "Zoom"} {
			r.Same(scheme.ID+": "+input, motionOf(r, func() { perform(r, input, corner) }), want)
			r.Same("a drag is no click", r.Pane.Camera.Orthographic, false)
		}
	}
	r.Same("Escape", motionOf(r, func() {
		r.Hold(corner, midPane)
		r.Escape()
		r.Release()
	}), "none")
	for _, want := range []document.Side{document.Top, document.Bottom} {
		r.Drag(corner, corner.Add(Pixel{1, 1}))
		side, _ := r.Pane.Camera.Side()
		r.Same("after a click", side, want)
	}
}
