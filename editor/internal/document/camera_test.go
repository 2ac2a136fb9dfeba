package document

import (
	"math"
	"testing"

	"diorama/geom"
	"diorama/scene"
)

func (r *rig) eye() vec { return r.pane.Camera.Eye.Sub(r.base) }

// seenAt demands that a point appears at a pixel.
func (r *rig) seenAt(what string, p vec, pixel px) {
	r.t.Helper()
	r.near(what, r.pixel(p).Vec3(0), pixel.Vec3(0), 1e-3)
}

func (r *rig) wheel(at px, notches float64) {
	r.in.Wheel = notches
	r.moveTo(at)
}

func TestOrbitAndPanHoldThePointUnderTheCursor(t *testing.T) {
	nearAndFar(t, row, func(r *rig) {
		point := vec{3, 0.5, 0}
		at := r.pixel(point)
		r.in.Alt = true
		r.drag(at, at.Add(px{100, 50}))
		r.seenAt("after orbiting", point, at)
		r.near("rotation", r.pane.Camera.Rotation, vec{-45, 5, 0}, 1e-9)
		r.in.Alt, r.in.Shift, r.in.Middle = false, true, true
		r.moveTo(at)
		r.moveTo(at.Add(px{-70, 20}))
		r.seenAt("while panning", point, at.Add(px{-70, 20}))
		r.escape()
		r.seenAt("after Escape", point, at)
		r.same("selection", r.selected(), "")
	})
}

func TestZoomKeepsItsPointAndNeverStalls(t *testing.T) {
	nearAndFar(t, row, func(r *rig) {
		point := vec{3, 0.2, 0.5}
		for _, r.pane.Camera.Orthographic = range []bool{true, false} {
			at, size := r.pixel(point), r.pixel(point).Sub(r.pixel(vec{3, 0, 0.5})).Len()
			r.wheel(at, 5)
			r.seenAt("zoomed in", point, at)
			r.same("larger", r.pixel(point).Sub(r.pixel(vec{3, 0, 0.5})).Len() > 2*size, true)
			r.wheel(at, -5)
			r.seenAt("zoomed out", point, at)
		}
		at := r.pixel(point)
		for range 100 {
			r.wheel(at, 1)
		}
		view := r.View(r.pane)
		if depth := view.Depth(r.base.Add(point)); depth > -5 {
			t.Errorf("after 100 notches the camera is only %g m past the surface", -depth)
		}
		for range 300 {
			r.wheel(at, -1)
		}
		r.same("valid, far out", r.pane.Camera.Valid(), true)
	})
}

func TestLookAndFly(t *testing.T) {
	nearAndFar(t, row, func(r *rig) {
		r.lookFrom(vec{}, 10)
		r.in.Right = true
		r.moveTo(px{500, 300})
		r.release()
		r.same("a right click asks for the menu", r.outcome.Menu, true)
		r.in.Right = true
		r.moveTo(px{500, 300})
		r.moveTo(px{1000, 300})
		r.near("looking stays put", r.eye(), vec{0, 0, 10}, 1e-9)
		r.in.Fly, r.in.Seconds = vec{0, 1, 1}, 60
		r.frame()
		r.near("a long frame flies for a tenth of a second", r.eye(), vec{1, 1, 10}, 1e-9)
		r.same("moving", r.tools.Moving(), true)
		r.release()
		r.same("menu", r.outcome.Menu, false)
	})
}

// fills demands that the picture holds all of a box, and not much else.
func (r *rig) fills(box geom.Box) {
	r.t.Helper()
	reach := 0.0
	for i := range 8 {
		p := r.pixel(box.Corner(i).Sub(r.base))
		reach = max(reach, math.Abs(2*p[0]/r.pane.Width-1), math.Abs(2*p[1]/r.pane.Height-1))
	}
	if !(reach > 0.5 && reach <= 1) {
		r.t.Errorf("the box reaches %g of the way to the picture's edge", reach)
	}
}

func TestFrameAndSideViews(t *testing.T) {
	nearAndFar(t, row, func(r *rig) {
		r.Frame(r.pane)
		r.fills(r.World.Bounds(scene.Node{}))
		r.choose("C")
		r.Frame(r.pane)
		r.fills(r.SelectionBounds())
		for side, towards := range map[Side]vec{Right: {1, 0, 0}, Left: {-1, 0, 0}, Top: {0, 1, 0}, Bottom: {0, -1, 0}, Front: {0, 0, 1}, Back: {0, 0, -1}} {
			r.pane.Camera.Face(side)
			r.near(side.String(), r.eye().Sub(vec{3, 0, 0}).Normalize(), towards, 1e-8)
			r.same("the grid's axis", math.Abs(towards[r.pane.GridAxis()]), 1.0)
			r.same("what is in the middle", r.Surface(r.pane, px{500, 375}, nil).Object.Name(), map[bool]string{true: "A", false: "C"}[side == Left])
		}
		r.in.Middle = true
		r.moveTo(px{})
		r.moveTo(px{20, 20})
		r.same("orthographic after orbiting", r.pane.Camera.Orthographic, false)
		r.pane.Width, r.pane.Height = 0, 0
		r.Frame(r.pane)
		r.same("valid after framing in a collapsed pane", r.pane.Camera.Valid(), true)
	})
}

var twoCameras = row + element("First", "position='0 2 10' rotation='-10 170 0'", `<camera fov="40"/>`) + element("Second", "position='5 5 5' scale='2 2 2'", "<camera/>")

func TestLookThrough(t *testing.T) {
	bare := newRig(t, row)
	bare.refused("no camera", func() error { return bare.LookThrough(bare.pane) })
	nearAndFar(t, twoCameras, func(r *rig) {
		eye := func() vec { return new(r.View(r.pane)).Eye().Sub(r.base) }
		own := eye()
		r.ok(r.LookThrough(r.pane))
		r.near("the active camera", eye(), vec{0, 2, 10}, 0)
		r.choose("Second")
		r.ok(r.LookThrough(r.pane))
		r.in.Middle = true
		r.moveTo(px{})
		r.moveTo(px{50, 0})
		r.escape()
		r.release()
		r.same("through, after a cancelled orbit", r.pane.Through, r.Scene.ID(r.node("Second")))
		r.choose()
		r.ok(r.LookThrough(r.pane))
		r.near("back", eye(), own, 0)
		r.ok(r.LookThrough(r.pane))
		r.noStep("steering", func() { r.Steer(r.pane).Fly(vec{0, 1, 0}) })
		r.near("steered from the camera's place", eye(), vec{0, 3, 10}, 1e-9)
	})
}

func TestMoveToViewAndMakeActive(t *testing.T) {
	nearAndFar(t, twoCameras, func(r *rig) {
		r.choose("A")
		r.refused("select a camera", r.MakeCameraActive)
		r.choose("Second")
		r.oneStep("Move to view", func() { r.ok(r.MoveToView(r.pane)) })
		r.at("Second", r.eye())
		r.same("rotation and scale", []vec{r.local("Second").Rotation, r.local("Second").Scale}, []vec{{-30, 35, 0}, {2, 2, 2}})
		r.oneStep("Set active camera", func() { r.ok(r.MakeCameraActive()) })
		r.ok(r.w.Save(r.Document, r.file("copy.xml")))
		r.w.Close(r.Document)
		r.near("the first view, next time", r.open("copy.xml").eye(), r.pane.Camera.Eye, 1e-6)
	})
}

func TestTheFirstView(t *testing.T) {
	nearAndFar(t, twoCameras, func(r *rig) {
		r = r.open("main.xml")
		r.near("eye", r.eye(), vec{0, 2, 10}, 0)
		r.near("rotation", r.pane.Camera.Rotation, vec{-10, 170, 0}, 1e-9)
		r.same("field of view", r.pane.Camera.FOV, 40.0)
		r.write("main.xml", row+element("Bus", "position='20 0 0'", `<prefab src="bus.xml"/>`))
		r = r.open("main.xml")
		r.fills(r.World.Measure().Bounds)
		r.near("the top view's target", r.Panes[1].Camera.Target(), r.pane.Camera.Target(), 1e-6)
	})
}

func TestTheFirstViewThroughAnOrthographicCamera(t *testing.T) {
	r := newRig(t, row+element("Plan", "position='0 20 0' rotation='-90 0 0'", `<camera projection="orthographic" size="7.5"/>`))
	r = r.open("main.xml")
	r.seenAt("a hundred pixels a metre", vec{3, 0, -1}, px{800, 275})
}

func TestASideViewStreamsAroundItsTarget(t *testing.T) {
	r := newRig(t, element("North", "", `<section src="bus.xml" load="50" unload="60"/>`))
	loaded := func() bool { r.Stream(r.pane); return r.triangles() > 0 }
	r.lookFrom(vec{}, 500)
	r.same("from afar", loaded(), false)
	r.pane.Camera.Face(Top)
	r.same("from as far above", loaded(), true)
	r.pane.Camera.Fly(vec{500, 0, 0})
	r.same("elsewhere", loaded(), false)
	r.LoadAll = true
	r.same("with all loaded", loaded(), true)
}
