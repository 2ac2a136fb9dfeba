package rig_test

import (
	"fmt"
	"strings"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	"diorama/editor/internal/inspect"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

// operations returns what the monkey may do besides gestures.
func operations(m *Monkey) []func() error {
	d, clipboard, made := m.Document, "", 0
	do := func(f func()) func() error { return func() error { f(); return nil } }
	onComponent := func(f func(*document.Document, *inspect.Shared) error) func() error {
		return func() error {
			if in := inspect.Selection(d); in != nil && len(in.Components) > 0 {
				return f(d, &in.Components[m.IntN(len(in.Components))])
			}
			return nil
		}
	}
	return []func() error{
		m.On(edit.Delete), m.On(edit.Duplicate), m.On(edit.Group), m.On(edit.Ungroup), m.On(edit.Drop),
		m.On(edit.ShowAll), m.On(edit.Unpack), m.On(edit.MakeCameraActive),
		m.Again, m.ToggleIsolation, do(m.Undo), do(m.Redo), do(m.AddCube),
		do(func() { edit.SelectAll(d) }), do(func() { edit.SelectInverse(d) }), do(func() { edit.SelectSameModel(d) }),
		do(func() { edit.SelectParents(d) }), do(func() { edit.SelectChildren(d) }),
		do(func() { m.Selection.Set(m.SomeNode(), m.SomeNode(), m.SomeNode()) }),
		do(func() { m.Selection.Set(m.SomeNode()); m.Views.Frame(m.Pane) }),
		func() (err error) { clipboard, err = OneOf(m, edit.Copy, edit.Cut)(d); return err },
		func() error { return edit.Paste(d, clipboard) },
		func() error { return inspect.PasteComponents(d, clipboard, nil) },
		func() error { return edit.Reparent(d, m.SomeNode(), scene.Node{}) },
		func() error { next := m.SomeNode(); return edit.Reparent(d, m.Scene.Parent(next), next) },
		func() error { return OneOf(m, edit.ToggleHidden, edit.ToggleLocked)(d, m.SomeNode()) },
		func() error { return edit.Rename(d, m.SomeNode(), OneOf(m, "", "a<b", "\x00")) },
		func() error { return edit.Nudge(d, m.Pane, 1, -1, 1, 0.5) },
		func() error { return edit.Turn(d, 37, m.Chance(2)) },
		func() error { return edit.Align(d, m.IntN(3), edit.Edge(m.IntN(3))/2) },
		func() error { return edit.Distribute(d, m.IntN(3)) },
		func() error { return m.Views.LookThrough(m.Pane) },
		func() error { return edit.MoveToView(d, m.Pane) },
		func() error { return edit.Replace(d, m.Path(OneOf(m, "pair.obj", "bus.xml", "lost.obj"))) },
		func() error { return inspect.AddComponent(d, OneOf(m, scene.Types()...).Default) },
		onComponent(inspect.RemoveComponent), onComponent(inspect.ResetComponent),
		func() error {
			made++
			file := m.Path(fmt.Sprint("made", made, ".xml"))
			return OneOf(m, extract.MakePrefab, extract.MakeSection)(m.Workspace, d, file)
		},
		func() error {
			change := func(v *Vec) { v[m.IntN(3)] = OneOf(m, 0.0, 1, -2, 0.5) }
			return m.Edit("Inspector", func(tx *scene.Transaction) {
				inspect.ChangeTransforms(d, tx, inspect.TransformPart(m.IntN(4)), change)
			})
		},
		func() error {
			array := edit.Array{Layout: edit.Layout(m.IntN(3)), Counts: [3]int{2, m.IntN(2), 1}, Step: Vec{2, 0, 1},
				Radius: 3}
			return m.Edit("Array", func(tx *scene.Transaction) { edit.ArrayIn(d, tx, m.Selection.Tops(), array) })
		},
	}
}

func TestUndoingAMonkeyRestoresTheBytes(t *testing.T) {
	steps := map[string]bool{}
	for seed := range uint64(10) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := NewMonkey(t, seed)
			m.Run(500, operations(m))
			for step := range strings.SplitSeq(m.Steps(), ", ") {
				steps[step] = true
			}
		})
	}
	for _, step := range []string{"Move", "Scale", "Scatter", "Sculpt terrain"} {
		if !steps[step] {
			t.Errorf("no gesture made the step %q", step)
		}
	}
}
