package edit_test

import (
	"fmt"
	"testing"
	"time"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

func nudge(r *Rig) { r.OK(edit.Nudge(r.Document, r.Pane, 1, 0, 0, 0.01)) }

func BenchmarkMove(b *testing.B) { AtBothSizes(b, func(r *Rig) func() { return func() { nudge(r) } }) }

func BenchmarkUndoAndRedo(b *testing.B) {
	AtBothSizes(b, func(r *Rig) func() {
		nudge(r)
		return func() { r.Undo(); r.Tick(); r.Redo() }
	})
}

// Each command and its undoing include the world's catching up, as does opening, which they should be quicker than.
func BenchmarkSelectAll(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			r := NewRig(b, "")
			file := r.Path("crowd.xml")
			placed := Crowd(size).File()
			for i := range placed.Nodes {
				t := &placed.Nodes[i].Transform
				t.Rotation, t.Scale = Vec{float64(i%900) / 8, float64(i%3600) / 8, 12.5}, Vec{1.25, 1.25, 1.25}
			}
			r.OK(xmlio.Save(placed, file))
			spent := map[string]time.Duration{}
			timed := func(what string, f func()) {
				start := time.Now()
				f()
				r.World.Settle()
				r.Update()
				r.World.Solids().Bounds()
				spent[what] += time.Since(start)
			}
			for b.Loop() {
				timed("open", func() {
					f, err := xmlio.Read(asset.Disk{}, file)
					r.OK(err)
					r.Document = r.Workspace.Add(scene.New(f), file)
				})
				for name, command := range map[string]func() error{
					"move":      func() error { return edit.Nudge(r.Document, &r.Views.Panes[0], 1, 0, 0, 1) },
					"duplicate": r.On(edit.Duplicate), "delete": r.On(edit.Delete),
				} {
					timed(name, func() { edit.SelectAll(r.Document); r.OK(command()) })
					timed("undo-"+name, r.Undo)
				}
				r.Workspace.Close(r.Document)
			}
			for what, total := range spent {
				b.ReportMetric(total.Seconds()*1e3/float64(b.N), "ms-"+what)
			}
		})
	}
}
