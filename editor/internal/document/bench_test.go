package document

import (
	"fmt"
	"testing"
	"time"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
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

// Each command and its undoing include the world's catching up, as does opening, which they should be quicker than.
func BenchmarkSelectAll(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			r := newRig(b, "")
			file := r.file("crowd.xml")
			placed := crowd(size).File()
			for i := range placed.Nodes {
				t := &placed.Nodes[i].Transform
				t.Rotation, t.Scale = vec{float64(i%900) / 8, float64(i%3600) / 8, 12.5}, vec{1.25, 1.25, 1.25}
			}
			r.ok(xmlio.Save(placed, file))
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
					r.ok(err)
					r.Document = r.w.Add(scene.New(f), file)
				})
				for name, command := range map[string]func() error{
					"move": func() error { return r.Nudge(&r.Panes[0], 1, 0, 0, 1) }, "duplicate": r.Duplicate, "delete": r.Delete,
				} {
					timed(name, func() { r.SelectAll(); r.ok(command()) })
					timed("undo-"+name, r.Undo)
				}
				r.w.Close(r.Document)
			}
			for what, total := range spent {
				b.ReportMetric(total.Seconds()*1e3/float64(b.N), "ms-"+what)
			}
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
