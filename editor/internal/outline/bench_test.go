package outline

import (
	"testing"

	"diorama/editor/internal/inspect"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

// A new filter has to look at every node.
func BenchmarkFilter(b *testing.B) {
	AtBothSizes(b, func(r *Rig) func() {
		rows := New(r.Document)
		return func() { rows.SetFilter("cr77"); rows.SetFilter("") }
	})
}

func BenchmarkFilterByField(b *testing.B) {
	AtBothSizes(b, func(r *Rig) func() {
		rows := New(r.Document)
		return func() { rows.SetFilter(":model range>5"); rows.SetFilter("") }
	})
}

func BenchmarkEditUnderFilter(b *testing.B) {
	AtBothSizes(b, func(r *Rig) func() {
		rows := New(r.Document)
		rows.SetFilter("cr77")
		return func() { r.OK(inspect.AddComponent(r.Document, scene.NewBody(1))); r.Undo(); rows.Update() }
	})
}
