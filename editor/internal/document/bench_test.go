package document

import (
	"fmt"
	"testing"

	"diorama/scene"
)

// atBothSizes times the function that prepare returns. All but those that select all should take as long at either size.
func atBothSizes(b *testing.B, prepare func(*rig) func()) {
	for _, size := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			r := newRig(b, "")
			r.Document = r.w.Add(crowd(size), "")
			r.pane = &r.Panes[0]
			r.settle()
			r.lookFrom(vec{-30, 35, 0}, 15)
			// The last ones are the farthest down the list of siblings.
			last := r.Scene.LastChild(scene.Node{})
			r.Selection.Set(last, r.Scene.Previous(last))
			step := prepare(r)
			r.moveTo(px{500, 375})
			for b.Loop() {
				step()
				r.moveTo(px{500, 375})
			}
		})
	}
}

func (r *rig) nudge() { r.ok(r.Nudge(r.pane, 1, 0, 0, 0.01)) }

func BenchmarkHover(b *testing.B) {
	atBothSizes(b, func(r *rig) func() { return func() { r.tools.HoverLabel() } })
}

func BenchmarkMove(b *testing.B) { atBothSizes(b, func(r *rig) func() { return r.nudge }) }

func BenchmarkUndoAndRedo(b *testing.B) {
	atBothSizes(b, func(r *rig) func() {
		r.nudge()
		return func() { r.Undo(); r.frame(); r.Redo() }
	})
}

func BenchmarkSelectAllAndUndo(b *testing.B) {
	for _, command := range []struct {
		name string
		run  func(*Document) error
	}{
		{"move", func(d *Document) error { return d.Nudge(&d.Panes[0], 1, 0, 0, 1) }},
		{"duplicate", (*Document).Duplicate}, {"delete", (*Document).Delete}, {"group", (*Document).Group},
	} {
		b.Run(command.name, func(b *testing.B) {
			atBothSizes(b, func(r *rig) func() {
				return func() { r.SelectAll(); r.ok(command.run(r.Document)); r.Undo() }
			})
		})
	}
}

// A new filter has to look at every node.
func BenchmarkFilter(b *testing.B) {
	atBothSizes(b, func(r *rig) func() { return func() { r.Rows.SetFilter("cr77"); r.Rows.SetFilter("") } })
}

func BenchmarkEditUnderFilter(b *testing.B) {
	atBothSizes(b, func(r *rig) func() {
		r.Rows.SetFilter("cr77")
		return func() { r.ok(r.AddComponent(scene.NewBody(1))); r.Undo() }
	})
}
