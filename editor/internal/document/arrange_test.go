package document

import (
	"slices"
	"strings"
	"testing"

	"diorama/scene"
)

var family = element("G", "position='1.1 2 3' rotation='10 20 30' scale='1 2 3'",
	cube("A", "1 0 0", "rotation='0 45 0'"), element("B", "position='0 1 0' scale='-1 1 1'", cubeModel, cube("C", "0 0 2"))) +
	cube("D", "0.3 0.5 0.7") + cube("E", "2.3 0.5 0.7")

// inPlace demands that no node which is there both before and after f has moved in the world.
func (r *rig) inPlace(f func()) {
	r.t.Helper()
	before := map[scene.ID]pose{}
	for n := range r.Scene.All() {
		before[r.Scene.ID(n)] = r.poseOf(n)
	}
	f()
	for n := range r.Scene.All() {
		if was, ok := before[r.Scene.ID(n)]; ok {
			r.samePlace(n, was)
		}
	}
}

func (r *rig) samePlace(n scene.Node, want pose) {
	r.t.Helper()
	for i := range 4 {
		r.near(r.Scene.Name(n), r.Scene.World(n).Col(i).Vec3(), want.world.Col(i).Vec3(), 1e-7)
	}
}

func TestArrangingMovesNothingInTheWorld(t *testing.T) {
	nearAndFar(t, family, func(r *rig) {
		for _, c := range []struct {
			step, choose   string
			command        func() error
			tree, selected string
		}{
			{"Delete", "B C D", r.Delete, "G(A) E", ""},
			{"Duplicate", "C B D", r.Duplicate, "G(A B(C) B 2(C)) D D 2 E", "B 2, D 2"},
			{"Group", "A C", r.Group, "G(Group(A C) B) D E", "Group"},
			{"Group", "E C", r.Group, "Group(C E) G(A B) D", "Group"},
			{"Ungroup", "G", r.Ungroup, "A B(C) D E", "A, B"},
			{"Ungroup", "B D", r.Ungroup, "G(A C B) D E", "C"},
			{"Reparent", "E A", func() error { return r.Reparent(r.node("B"), r.node("C")) }, "G(B(A E C)) D", "A, E"},
			{"Reparent", "D E", func() error { return r.Reparent(scene.Node{}, r.node("G")) }, "D E G(A B(C))", "D, E"},
		} {
			r.choose(strings.Fields(c.choose)...)
			r.inPlace(func() { r.oneStep(c.step, func() { r.ok(c.command()) }) })
			r.same(c.step+" "+c.choose, []string{r.tree(), r.selected()}, []string{c.tree, c.selected})
			r.Undo()
		}
		r.choose("B")
		r.ok(r.Duplicate())
		r.samePlace(r.node("B 2"), r.poseOf(r.node("B")))
		r.refused("inside itself", func() error { return r.Reparent(r.Scene.FirstChild(r.node("B 2")), scene.Node{}) })
		r.choose("D", "E")
		r.noStep("dropping nodes where they are", func() { r.ok(r.Reparent(scene.Node{}, r.node("D"))) })
		r.refused("has children", r.Ungroup)
		r.ok(r.Group())
		r.at("Group", vec{1.3, 0, 0.7})
		r.at("D", vec{0.3, 0.5, 0.7})
	})
}

func TestUngroupLosesNothing(t *testing.T) {
	r := newRig(t, element("Off", "hidden='true' locked='true'", cube("A", "0 0 0"))+element("Noted", "team='red'", cube("B", "0 0 0")))
	r.choose("Off", "Noted")
	r.sameGeometry(func() { r.ok(r.Ungroup()) })
	r.same("tree", r.tree(), "A B Noted")
	r.same("locked", r.Scene.Locked(r.node("A")), true)
}

func TestHideLockAndRename(t *testing.T) {
	r := newRig(t, cube("A", "0 0 0", "hidden='true'")+cube("B", "0 0 0"))
	both := slices.Collect(r.Scene.All())
	r.oneStep("Hide", func() { r.ok(r.ToggleHidden(both...)) })
	r.oneStep("Show all", func() { r.ok(r.ShowAll()) })
	r.oneStep("Lock", func() { r.ok(r.ToggleLocked(both...)) })
	r.oneStep("Unlock", func() { r.ok(r.ToggleLocked(both...)) })
	r.ok(r.Rename(both[0], ""))
	r.same("label", r.Label(both[0]), "(model)")
	r.JumpTo(0)
	r.same("modified", r.Modified(), false)
	r.ok(r.Rename(both[0], "Z"))
	r.same("selections kept for steps that are gone", len(r.selections), 1)
}
