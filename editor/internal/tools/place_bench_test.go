package tools_test

import (
	"testing"

	. "diorama/editor/internal/rig"
)

// BenchmarkAimingAWall moves the ghost of a kit piece there and back.
func BenchmarkAimingAWall(b *testing.B) {
	AtBothSizes(b, func(r *Rig) func() {
		takeUp(r, "wall")
		return func() { r.MoveTo(Pixel{700, 375}) }
	})
}
