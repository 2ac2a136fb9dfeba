package tools_test

import (
	"testing"

	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
)

// BenchmarkHover moves the cursor onto a crate and back, which is two picks.
func BenchmarkHover(b *testing.B) {
	AtBothSizes(b, func(r *Rig) func() {
		crate := r.Pixel(Vec{2, 0.5, 0})
		return func() {
			r.MoveTo(crate)
			if label, _ := r.Tools.HoverLabel(); label != "Crate 1" {
				b.Fatalf("the cursor is over %q", label)
			}
		}
	})
}

// Each frame of the stroke crosses 100 m of a new terrain.
func BenchmarkFastTerrainStroke(b *testing.B) {
	r := NewRig(b, Element("Land", "", "<terrain/>"))
	r.LookFrom(Vec{-60, 0, 0}, 150)
	r.Tools.Tool = tools.TerrainTool
	r.Press(r.Pixel(Vec{-50, 0, 0}))
	for x := 50.0; b.Loop(); x = -x {
		r.In.Cursor = r.Pixel(Vec{x, 0, 0})
		r.Tools.Handle(r.Document, r.Pane, r.In)
	}
	r.Release()
	r.Same("history", r.Steps(), "Sculpt terrain")
}
