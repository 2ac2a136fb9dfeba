package tools_test

import (
	"testing"

	. "diorama/editor/internal/rig"
)

func TestASnappedDragKeepsAKitOnItsGrid(t *testing.T) {
	room := Element("Room", "position='1.75 -0.1 5.75'",
		Cube("Tile", "0.25 0.1 0.25"), Cube("Wall", "-1.75 0.1 0.25"), Cube("Barrel", "0.62 0.7 1.06"))
	NearAndFar(t, room, func(r *Rig) {
		r.Tools.Snap.Steps = true
		// With a step of 4 m, it is the tile's edges that are on the grid.
		for _, step := range []float64{2, 4} {
			for _, names := range [][]string{{"Room"}, {"Tile", "Wall", "Barrel"}, {"Tile"}} {
				r.Tools.Snap.Move = step
				r.Choose(names...)
				pull(r, arrowX, Vec{-0.9 * step, 0, 0})
				r.Near("the tile", r.Where("Tile"), Vec{2 - step, 0, 6}, 1e-6)
				r.Undo()
			}
		}
	})
}
