package edit_test

import (
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

func TestHideLockAndRename(t *testing.T) {
	r := NewRig(t, Cube("A", "0 0 0", "hidden='true'")+Cube("B", "0 0 0"))
	both := slices.Collect(r.Scene.All())
	r.OneStep("Hide", func() { r.OK(edit.ToggleHidden(r.Document, both...)) })
	r.OneStep("Show all", func() { r.OK(edit.ShowAll(r.Document)) })
	r.OneStep("Lock", func() { r.OK(edit.ToggleLocked(r.Document, both...)) })
	r.OneStep("Unlock", func() { r.OK(edit.ToggleLocked(r.Document, both...)) })
	r.OK(edit.Rename(r.Document, both[0], ""))
	r.Same("label", r.Label(both[0]), "(model)")
	r.JumpTo(0)
	r.Same("modified", r.Modified(), false)
}

// inPlace demands that no node which is there both before and after f has moved in the world.
func inPlace(r *Rig, f func()) {
	r.T.Helper()
	before := map[scene.ID]edit.Pose{}
	for n := range r.Scene.All() {
		before[r.Scene.ID(n)] = edit.PoseOf(r.Document, n)
	}
	f()
	for n := range r.Scene.All() {
		if was, ok := before[r.Scene.ID(n)]; ok {
			r.SamePlace(n, was)
		}
	}
}

func TestArrangingMovesNothingInTheWorld(t *testing.T) {
	NearAndFar(t, Family, func(r *Rig) {
		group := func() error { return edit.Group(r.Document, 1) }
		for _, c := range []struct {
			step, choose   string
			command        func() error
			tree, selected string
		}{
			{"Delete", "B C D", r.On(edit.Delete), "G(A) E", ""},
			{"Duplicate", "C B D", r.On(edit.Duplicate), "G(A B(C) B 2(C)) D D 2 E", "B 2, D 2"},
			{"Group", "A C", group, "G(Group(A C) B) D E", "Group"},
			{"Group", "E C", group, "Group(C E) G(A B) D", "Group"},
			{"Ungroup", "G", r.On(edit.Ungroup), "A B(C) D E", "A, B"},
			{"Ungroup", "B D", r.On(edit.Ungroup), "G(A C B) D E", "C"},
			{"Reparent", "E A", func() error { return edit.Reparent(r.Document, r.Node("B"), r.Node("C")) },
				"G(B(A E C)) D", "A, E"},
			{"Reparent", "D E", func() error { return edit.Reparent(r.Document, scene.Node{}, r.Node("G")) },
				"D E G(A B(C))", "D, E"},
		} {
			r.Choose(strings.Fields(c.choose)...)
			inPlace(r, func() { r.OneStep(c.step, func() { r.OK(c.command()) }) })
			r.Same(c.step+" "+c.choose, []string{r.Tree(), r.Selected()}, []string{c.tree, c.selected})
			r.Undo()
		}
		r.Choose("B")
		r.OK(edit.Duplicate(r.Document))
		r.SamePlace(r.Node("B 2"), edit.PoseOf(r.Document, r.Node("B")))
		r.Refused("inside itself", func() error {
			return edit.Reparent(r.Document, r.Scene.FirstChild(r.Node("B 2")), scene.Node{})
		})
		r.Choose("D", "E")
		r.NoStep("dropping nodes where they are", func() { r.OK(edit.Reparent(r.Document, scene.Node{}, r.Node("D"))) })
		r.Refused("has children", r.On(edit.Ungroup))
		r.OK(group())
		r.At("Group", Vec{1, 0, 1})
		r.At("D", Vec{0.3, 0.5, 0.7})
	})
}

func TestUngroupLosesNothing(t *testing.T) {
	r := NewRig(t, Element("Off", "hidden='true' locked='true'", Cube("A", "0 0 0"))+
		Element("Noted", "team='red'", Cube("B", "0 0 0")))
	r.Choose("Off", "Noted")
	r.SameGeometry(func() { r.OK(edit.Ungroup(r.Document)) })
	r.Same("tree", r.Tree(), "A B Noted")
	r.Same("locked", r.Scene.Locked(r.Node("A")), true)
}
