package tools_test

import (
	"slices"
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/scene"
)

func TestTerrainStrokes(t *testing.T) {
	NearAndFar(t, Element("Land", "scale='2 2 2'", SmallTerrain)+Cube("Rock", "4 0 0"), func(r *Rig) {
		height := func(x float64) float64 { return r.Terrain("Land").HeightAt(x/2, 0) }
		r.Tools.Tool, r.Tools.Sculpt.Radius = tools.TerrainTool, 4
		at := r.Pixel(Vec{4, 0, 0})
		r.NoStep("Escape", func() { r.Hold(at, at); r.Escape(); r.Release() })
		r.Same("sculpted after Escape", r.Terrain("Land").HasSculpting(), false)
		r.Click(at)
		r.Same("history", r.Steps(), "Sculpt terrain")
		r.Same("raised under the rock, and only within the radius",
			[]bool{height(4) > 0, height(-2) == 0, height(10) == 0}, []bool{true, true, true})
		r.Undo()
		r.Same("undone", height(4), 0.0)
		r.In.Ctrl = true
		r.Drag(at, at)
		r.Same("Ctrl lowers", height(4) < 0, true)
		r.In.Ctrl, r.Tools.Sculpt.Mode, r.Tools.Sculpt.Layer = false, scene.Paint, 1
		before := r.Terrain("Land")
		r.Click(at)
		r.Same("painted", []any{r.Steps(), r.Terrain("Land").SameSculpting(before), height(4)},
			[]any{"Sculpt terrain, Paint terrain", false, before.HeightAt(2, 0)})
		r.OK(edit.ToggleLocked(r.Document, r.Node("Land")))
		r.Refused("no unlocked terrain", func() error { r.Press(at); defer r.Release(); return r.Outcome.Err })
	})
}

// sweep drags from one point to another in a tenth of a second, over so many frames.
func sweep(r *Rig, from, to Vec, frames int) {
	r.Press(r.Pixel(from))
	r.In.Seconds = 0.1 / float64(frames)
	for i := 1; i <= frames; i++ {
		r.MoveTo(r.Pixel(from.Add(to.Sub(from).Mul(float64(i) / float64(frames)))))
	}
	r.In.Seconds = 0
	r.Release()
	r.OK(r.Outcome.Err)
}

func TestATerrainStrokeIsTheSameAtAnyFrameRate(t *testing.T) {
	NearAndFar(t, Element("Land", "", `<terrain size="32" resolution="65"/>`), func(r *Rig) {
		r.LookFrom(Vec{-40, 35, 0}, 40)
		r.Tools.Tool, r.Tools.Sculpt.Radius = tools.TerrainTool, 2
		// The second ends beyond the terrain's edge.
		for _, end := range []float64{13, 25} {
			heights := func(frames int) (heights []float64) {
				sweep(r, Vec{-13, 0, 0}, Vec{end, 0, 0}, frames)
				for x := -10.0; x <= 10; x += 0.5 {
					heights = append(heights, r.Terrain("Land").HeightAt(x, 0))
				}
				r.Undo()
				r.CatchUp()
				return heights
			}
			all := slices.Concat(heights(1), heights(4), heights(25))
			if low, high := slices.Min(all), slices.Max(all); low <= 0 || high > 1.3*low {
				t.Errorf("along a stroke to %g the heights go from %g to %g", end, low, high)
			}
		}
	})
}
