package tools_test

import (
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
		r.Same("raised under the rock, and only within the radius", []bool{height(4) > 0, height(-2) == 0, height(10) == 0}, []bool{true, true, true})
		r.Undo()
		r.Same("undone", height(4), 0.0)
		r.In.Ctrl = true
		r.Drag(at, at)
		r.Same("Ctrl lowers", height(4) < 0, true)
		r.In.Ctrl, r.Tools.Sculpt.Mode, r.Tools.Sculpt.Layer = false, scene.Paint, 1
		before := r.Terrain("Land")
		r.Click(at)
		r.Same("painted", []any{r.Steps(), r.Terrain("Land").SameSculpting(before), height(4)}, []any{"Sculpt terrain, Paint terrain", false, before.HeightAt(2, 0)})
		r.OK(edit.ToggleLocked(r.Document, r.Node("Land")))
		r.Refused("no unlocked terrain", func() error { r.Press(at); defer r.Release(); return r.Outcome.Err })
	})
}
