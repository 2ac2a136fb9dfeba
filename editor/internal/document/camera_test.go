package document_test

import (
	"math"
	"testing"

	"diorama/editor/internal/document"
	. "diorama/editor/internal/rig"
	"diorama/geom"
	"diorama/scene"
)

// fills demands that the picture holds all of a box, and not much else.
func fills(r *Rig, box geom.Box) {
	r.T.Helper()
	reach := 0.0
	for i := range 8 {
		p := r.Pixel(box.Corner(i).Sub(r.Base))
		reach = max(reach, math.Abs(2*p[0]/r.Pane.Width-1), math.Abs(2*p[1]/r.Pane.Height-1))
	}
	if !(reach > 0.5 && reach <= 1) {
		r.T.Errorf("the box reaches %g of the way to the picture's edge", reach)
	}
}

func TestFrameAndSideViews(t *testing.T) {
	NearAndFar(t, ThreeCubes, func(r *Rig) {
		r.Views.Frame(r.Pane)
		fills(r, r.World.Bounds(scene.Node{}))
		r.Choose("C")
		r.Views.Frame(r.Pane)
		fills(r, r.SelectionBounds())
		for side, towards := range map[document.Side]Vec{document.Right: {1, 0, 0}, document.Left: {-1, 0, 0},
			document.Top: {0, 1, 0}, document.Bottom: {0, -1, 0}, document.Front: {0, 0, 1},
			document.Back: {0, 0, -1}} {
			r.Pane.Camera.Face(side)
			r.Near(side.String(), r.Eye().Sub(Vec{3, 0, 0}).Normalize(), towards, 1e-8)
			r.Same("the grid's axis", math.Abs(towards[r.Pane.GridAxis()]), 1.0)
			r.Same("what is in the middle", r.Views.Surface(r.Pane, Pixel{500, 375}, nil).Object.Name(),
				map[bool]string{true: "A", false: "C"}[side == document.Left])
		}
		r.In.Middle = true
		r.MoveTo(Pixel{})
		r.MoveTo(Pixel{20, 20})
		r.Same("orthographic after orbiting", r.Pane.Camera.Orthographic, false)
		r.Pane.Width, r.Pane.Height = 0, 0
		r.Views.Frame(r.Pane)
		r.Same("valid after framing in a collapsed pane", r.Pane.Camera.Valid(), true)
	})
}

func TestLookThrough(t *testing.T) {
	bare := NewRig(t, ThreeCubes)
	bare.Refused("no camera", func() error { return bare.Views.LookThrough(bare.Pane) })
	NearAndFar(t, TwoCameras, func(r *Rig) {
		eye := func() Vec { return new(r.Views.View(r.Pane)).Eye().Sub(r.Base) }
		own := eye()
		r.OK(r.Views.LookThrough(r.Pane))
		r.Near("the active camera", eye(), Vec{0, 2, 10}, 0)
		r.Choose("Second")
		r.OK(r.Views.LookThrough(r.Pane))
		r.In.Middle = true
		r.MoveTo(Pixel{})
		r.MoveTo(Pixel{50, 0})
		r.Escape()
		r.Release()
		r.Same("through, after a cancelled orbit", r.Pane.Through, r.Scene.ID(r.Node("Second")))
		r.Choose()
		r.OK(r.Views.LookThrough(r.Pane))
		r.Near("back", eye(), own, 0)
		r.OK(r.Views.LookThrough(r.Pane))
		r.NoStep("steering", func() { r.Views.Steer(r.Pane).Fly(Vec{0, 1, 0}) })
		r.Near("steered from the camera's place", eye(), Vec{0, 3, 10}, 1e-9)
	})
}

func TestTheFirstView(t *testing.T) {
	NearAndFar(t, TwoCameras, func(r *Rig) {
		r = r.Open("main.xml")
		r.Near("eye", r.Eye(), Vec{0, 2, 10}, 0)
		r.Near("rotation", r.Pane.Camera.Rotation, Vec{-10, 170, 0}, 1e-9)
		r.Same("field of view", r.Pane.Camera.FOV, 40.0)
		r.Write("main.xml", ThreeCubes+Element("Bus", "position='20 0 0'", `<prefab src="bus.xml"/>`))
		r = r.Open("main.xml")
		fills(r, r.World.Measure().Bounds)
		r.Near("the top view's target", r.Views.Panes[1].Camera.Target(), r.Pane.Camera.Target(), 1e-6)
	})
}

func TestTheFirstViewThroughAnOrthographicCamera(t *testing.T) {
	r := NewRig(t, ThreeCubes+Element("Plan", "position='0 20 0' rotation='-90 0 0'",
		`<camera projection="orthographic" size="7.5"/>`))
	r = r.Open("main.xml")
	r.SeenAt("a hundred pixels a metre", Vec{3, 0, -1}, Pixel{800, 275})
}

func TestASideViewStreamsAroundItsTarget(t *testing.T) {
	r := NewRig(t, Element("North", "", `<section src="bus.xml" load="50" unload="60"/>`))
	loaded := func() bool { r.Views.Stream(r.Pane); return r.Triangles() > 0 }
	r.LookFrom(Vec{}, 500)
	r.Same("from afar", loaded(), false)
	r.Pane.Camera.Face(document.Top)
	r.Same("from as far above", loaded(), true)
	r.Pane.Camera.Fly(Vec{500, 0, 0})
	r.Same("elsewhere", loaded(), false)
	r.Views.LoadAll = true
	r.Same("with all loaded", loaded(), true)
}
