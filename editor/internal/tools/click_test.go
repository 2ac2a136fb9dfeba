package tools_test

import (
	"testing"

	"diorama/editor/internal/overlay"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/icons"
	"diorama/scene"
)

func TestClickAndShiftClick(t *testing.T) {
	NearAndFar(t, ThreeCubes, func(r *Rig) {
		r.MoveTo(r.Pixel(Vec{-3, 0, 0}))
		label, icon := r.Tools.HoverLabel()
		r.Same("hovered", []any{label, icon}, []any{"A", icons.Cube})
		r.Click(r.Pixel(Vec{-3, 0, 0}))
		r.Same("click", r.Selected(), "A")
		r.In.Shift = true
		r.Click(r.Pixel(Vec{3, 0, 0}))
		r.Click(Pixel{5, 5})
		r.Same("Shift adds, and keeps on a miss", r.Selected(), "A, C")
		r.Click(r.Pixel(Vec{-3, 0, 0}))
		r.Same("Shift removes", r.Selected(), "C")
		r.In.Shift = false
		r.Click(Pixel{5, 5})
		r.Same("a miss", r.Selected(), "")
		r.Same("history", r.Steps(), "")
	})
}

func TestClickingAgainStepsThroughEvenUnderTheGizmo(t *testing.T) {
	nodes := Cube("C", "0 0 -4") + Cube("A", "0 0 0") + Cube("D", "0 0 -6") + Cube("B", "0 0 -2") +
		Cube("Hidden", "0 0 2", "hidden='true'") + Element("Lock", "locked='true'", Cube("Locked", "0 0 4"))
	NearAndFar(t, nodes, func(r *Rig) {
		r.LookFrom(Vec{}, 15)
		for _, want := range []string{"A: 1 of 4", "B: 2 of 4", "C: 3 of 4", "D: 4 of 4", "A: 1 of 4"} {
			r.Click(r.Pixel(Vec{}))
			r.Same("click", r.Selected()+": "+r.Tools.Status, want)
		}
		r.Same("on the gizmo", r.Tools.OnHandle(), true)
		r.Same("cycling", r.Tools.Cycling(), true)
		r.MoveTo(r.Pixel(Vec{}).Add(Pixel{30, 0}))
		r.Same("cycling once the cursor has left", r.Tools.Cycling(), false)
		r.MoveTo(r.Pixel(Vec{}))
		r.Choose("C")
		r.Same("cycling after another selection", r.Tools.Cycling(), false)
		r.Click(r.Pixel(Vec{}))
		r.Same("a new cycle", r.Selected(), "A")
		r.Same("history", r.Steps(), "")
	})
	if tools.New(tools.DefaultOptions()).Candidates(Pixel{}) != nil {
		t.Error("tools that have had no input found something")
	}
}

func TestIconsAreClickedOnlyWhileTheyShow(t *testing.T) {
	nodes := Cube("Wall", "0 0 2") + Element("Lamp", "", `<light type="point"/>`) +
		Element("Eye", "position='4 0 0'", "<camera/>") +
		Element("Off", "position='-4 0 0' hidden='true'", "<camera/>")
	NearAndFar(t, nodes, func(r *Rig) {
		r.LookFrom(Vec{}, 15)
		r.Tools.Tool = tools.SelectTool
		r.Same("icons", len(r.Paint(overlay.Overlays{Icons: true}).Icons), 2)
		for place, want := range map[Vec]string{{}: "Lamp", {4, 0, 0}: "Eye", {-4, 0, 0}: ""} {
			r.Click(r.Pixel(place).Add(Pixel{6, 6}))
			r.Same("click", r.Selected(), want)
		}
		r.Drag(Pixel{1, 1}, Pixel{999, 749})
		r.Same("box", r.Selected(), "Eye, Lamp, Wall")
		r.Same("icons", len(r.Paint(overlay.Overlays{}).Icons), 0)
		r.Click(r.Pixel(Vec{}))
		r.Same("click with no icons", r.Selected(), "Wall")
		r.Drag(Pixel{1, 1}, Pixel{999, 749})
		r.Same("box with no icons", r.Selected(), "Wall")
	})
}

func TestBoxSelection(t *testing.T) {
	NearAndFar(t, ThreeCubes+Cube("Hidden", "-1.5 0 0", "hidden='true'")+Cube("Locked", "-1.5 1 0", "locked='true'"),
		func(r *Rig) {
			r.LookFrom(Vec{}, 15)
			r.Tools.Tool = tools.SelectTool
			from, to := r.Pixel(Vec{0, -0.2, 0}), r.Pixel(Vec{-5, 2, 0})
			r.Drag(from, to)
			r.Same("touching, from on an object", r.Selected(), "A, B")
			r.Tools.Enclosed = true
			r.Drag(r.Pixel(Vec{0, -2, 0}), to)
			r.Same("enclosed", r.Selected(), "A")
			r.In.Shift = true
			r.Drag(r.Pixel(Vec{2, -2, 0}), Pixel{5000, -5000})
			r.Same("with Shift, past the edge", r.Selected(), "A, C")
			r.In.Shift = false
			r.NoStep("Escape", func() {
				r.Hold(from, to)
				r.Same("the painted box", r.Paint(overlay.Overlays{}).Fills, 1)
				r.Escape()
				r.Release()
			})
		})
}

func TestNoHandleHidesTheNodeToPointAt(t *testing.T) {
	r := NewRig(t, ThreeCubes)
	r.Choose("A")
	r.MoveTo(r.Pixel(Vec{-3, 0, 0}))
	r.Same("on the gizmo", r.Tools.OnHandle(), true)

	var chosen scene.Node
	r.AskToPoint("Click a node.", func(n scene.Node) { chosen = n })
	r.Tick()
	hovered, _ := r.Tools.HoverLabel()
	r.Same("hovered", hovered, "A")
	r.Same("the handles that are painted", r.Paint(overlay.Overlays{}).Fills, 0)

	r.Click(r.Pixel(Vec{-3, 0, 0}))
	r.Same("chosen", r.Scene.Name(chosen), "A")
	r.Same("the gizmo is back", r.Paint(overlay.Overlays{}).Fills > 0, true)
}
