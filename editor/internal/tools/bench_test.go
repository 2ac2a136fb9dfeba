package tools_test

import (
	"testing"

	. "diorama/editor/internal/rig"
)

func BenchmarkHover(b *testing.B) {
	AtBothSizes(b, func(r *Rig) func() { return func() { r.Tools.HoverLabel() } })
}
