package document

import (
	"testing"

	"diorama/icons"
)

var row = cube("A", "-3 0 0") + cube("B", "0 0 0") + cube("C", "3 0 0")

func TestClickAndShiftClick(t *testing.T) {
	nearAndFar(t, row, func(r *rig) {
		r.moveTo(r.pixel(vec{-3, 0, 0}))
		label, icon := r.tools.HoverLabel()
		r.same("hovered", []any{label, icon}, []any{"A", icons.Cube})
		r.click(r.pixel(vec{-3, 0, 0}))
		r.same("click", r.selected(), "A")
		r.in.Shift = true
		r.click(r.pixel(vec{3, 0, 0}))
		r.click(px{5, 5})
		r.same("Shift adds, and keeps on a miss", r.selected(), "A, C")
		r.click(r.pixel(vec{-3, 0, 0}))
		r.same("Shift removes", r.selected(), "C")
		r.in.Shift = false
		r.click(px{5, 5})
		r.same("a miss", r.selected(), "")
		r.same("history", r.steps(), "")
	})
}

func TestClickingAgainStepsThroughEvenUnderTheGizmo(t *testing.T) {
	nodes := cube("C", "0 0 -4") + cube("A", "0 0 0") + cube("D", "0 0 -6") + cube("B", "0 0 -2") +
		cube("Hidden", "0 0 2", "hidden='true'") + element("Lock", "locked='true'", cube("Locked", "0 0 4"))
	nearAndFar(t, nodes, func(r *rig) {
		r.lookFrom(vec{}, 15)
		for _, want := range []string{"A: 1 of 4", "B: 2 of 4", "C: 3 of 4", "D: 4 of 4", "A: 1 of 4"} {
			r.click(r.pixel(vec{}))
			r.same("click", r.selected()+": "+r.tools.Status, want)
		}
		r.same("on the gizmo", r.tools.hot.kind, freeHandle)
		r.same("cycling", r.tools.Cycling(), true)
		r.moveTo(r.pixel(vec{}).Add(px{30, 0}))
		r.same("cycling once the cursor has left", r.tools.Cycling(), false)
		r.moveTo(r.pixel(vec{}))
		r.choose("C")
		r.same("cycling after another selection", r.tools.Cycling(), false)
		r.click(r.pixel(vec{}))
		r.same("a new cycle", r.selected(), "A")
		r.same("history", r.steps(), "")
	})
	if NewTools(DefaultOptions()).Candidates(px{}) != nil {
		t.Error("tools that have had no input found something")
	}
}

func TestIconsAreClickedOnlyWhileTheyShow(t *testing.T) {
	nodes := cube("Wall", "0 0 2") + element("Lamp", "", `<light type="point"/>`) + element("Eye", "position='4 0 0'", "<camera/>") +
		element("Off", "position='-4 0 0' hidden='true'", "<camera/>")
	nearAndFar(t, nodes, func(r *rig) {
		r.lookFrom(vec{}, 15)
		r.tools.Tool = SelectTool
		r.same("icons", len(r.paint(Overlays{Icons: true}).icons), 2)
		for place, want := range map[vec]string{{}: "Lamp", {4, 0, 0}: "Eye", {-4, 0, 0}: ""} {
			r.click(r.pixel(place).Add(px{6, 6}))
			r.same("click", r.selected(), want)
		}
		r.drag(px{1, 1}, px{999, 749})
		r.same("box", r.selected(), "Eye, Lamp, Wall")
		r.same("icons", len(r.paint(Overlays{}).icons), 0)
		r.click(r.pixel(vec{}))
		r.same("click with no icons", r.selected(), "Wall")
		r.drag(px{1, 1}, px{999, 749})
		r.same("box with no icons", r.selected(), "Wall")
	})
}

func TestBoxSelection(t *testing.T) {
	nearAndFar(t, row+cube("Hidden", "-1.5 0 0", "hidden='true'")+cube("Locked", "-1.5 1 0", "locked='true'"), func(r *rig) {
		r.lookFrom(vec{}, 15)
		r.tools.Tool = SelectTool
		from, to := r.pixel(vec{0, -0.2, 0}), r.pixel(vec{-5, 2, 0})
		r.drag(from, to)
		r.same("touching, from on an object", r.selected(), "A, B")
		r.tools.Enclosed = true
		r.drag(r.pixel(vec{0, -2, 0}), to)
		r.same("enclosed", r.selected(), "A")
		r.in.Shift = true
		r.drag(r.pixel(vec{2, -2, 0}), px{5000, -5000})
		r.same("with Shift, past the edge", r.selected(), "A, C")
		r.in.Shift = false
		r.noStep("Escape", func() {
			r.hold(from, to)
			r.same("the painted box", r.paint(Overlays{}).fills, 1)
			r.escape()
			r.release()
		})
	})
}

func TestSelectCommands(t *testing.T) {
	r := newRig(t, element("G", "", cube("A", "0 0 0"), element("B", "", `<model src="pair.obj"/>`), cube("Hidden", "0 0 0", "hidden='true'"))+
		cube("C", "0 0 0")+element("Lock", "locked='true'", cube("Locked", "0 0 0")))
	for _, c := range []struct {
		name, from string
		command    func()
		want       string
	}{
		{"all", "A", r.SelectAll, "A, B, C, G"},
		{"inverse", "A", r.SelectInverse, "B, C"},
		{"inverse", "G", r.SelectInverse, "C"},
		{"parents", "A", r.SelectParents, "G"},
		{"parents", "C", r.SelectParents, "C"},
		{"children", "G", r.SelectChildren, "A, B"},
		{"children", "Lock", r.SelectChildren, "Lock"},
		{"same model", "A", r.SelectSameModel, "A, C"},
		{"same model", "G", r.SelectSameModel, "G"},
	} {
		r.choose(c.from)
		c.command()
		r.same(c.name+" of "+c.from, r.selected(), c.want)
	}
}

func TestIsolation(t *testing.T) {
	r := newRig(t, row+element("Sun", "position='0 5 0'", `<light type="sun"/>`))
	r.refused("nothing is selected", r.ToggleIsolation)
	r.choose("A")
	r.noStep("isolating", func() { r.ok(r.ToggleIsolation()) })
	r.same("triangles", r.World.Measure().Triangles, 12)
	sun, _ := r.World.ObjectOf(r.node("Sun"))
	r.same("the sun shines", sun.Shown(), true)
	r.ok(r.Duplicate())
	r.SelectAll()
	r.same("all", r.selected(), "A, A 2")
	r.click(r.pixel(vec{3, 0, 0}))
	r.same("a click where C was", r.selected(), "")
	r.ok(r.ToggleIsolation())
	r.same("triangles afterwards", r.World.Measure().Triangles, 48)
}

func TestOnlySelectedLightsAndCamerasShowTheirReach(t *testing.T) {
	for _, component := range []string{`<light type="sun"/>`, `<light type="spot" range="3"/>`, `<light type="point" range="3"/>`, "<camera/>", "<emitter/>"} {
		r := newRig(t, element("A", "", component))
		r.tools.Tool = SelectTool
		r.same(component+" unselected has lines", len(r.paint(Overlays{}).lines) > 0, false)
		r.choose("A")
		r.same(component+" selected has lines", len(r.paint(Overlays{}).lines) > 0, true)
	}
}
