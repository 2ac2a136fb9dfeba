package document

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"diorama/geom"
	"diorama/scene"
)

func TestNudgesFollowThePicture(t *testing.T) {
	nearAndFar(t, cube("A", "0 0 0"), func(r *rig) {
		r.choose("A")
		check := func(view string, want vec) {
			r.oneStep("Nudge", func() { r.ok(r.Nudge(r.pane, 1, 2, 0, 0.1)) })
			r.near(view, r.where("A"), want, 1e-9)
			r.Undo()
		}
		for yaw, want := range map[float64]vec{0: {0.1, 0, -0.2}, 80: {-0.2, 0, -0.1}, 180: {-0.1, 0, 0.2}} {
			r.lookFrom(vec{-30, yaw, 0}, 10)
			check(fmt.Sprint("yaw ", yaw), want)
		}
		for side, want := range map[Side]vec{Top: {0.1, 0, -0.2}, Bottom: {0.1, 0, 0.2}, Front: {0.1, 0.2, 0}, Right: {0, 0.2, -0.1}} {
			r.pane.Camera.Face(side)
			check(side.String(), want)
		}
		for _, yaw := range []float64{45, 135, -45, -135} {
			r.lookFrom(vec{-30, yaw, 0}, 10)
			r.ok(r.Nudge(r.pane, 1, 1, 1, 1))
			r.near("on a diagonal, the keys take different axes", vec{r.where("A").Len()}, vec{math.Sqrt(3)}, 1e-9)
			r.Undo()
		}
	})
}

func TestTurn(t *testing.T) {
	nearAndFar(t, cube("A", "-1.1 0 0")+cube("B", "1.1 0 0"), func(r *rig) {
		r.choose("A", "B")
		r.oneStep("Rotate", func() { r.ok(r.Turn(90, false)) })
		r.ok(r.Turn(15, true))
		r.ok(r.Again())
		r.at("A", vec{0, 0, 1.1})
		r.same("rotation", r.local("A").Rotation, vec{0, 120, 0})
	})
}

func TestDrop(t *testing.T) {
	nodes := floor + cube("Upper", "0.2 9 0") + cube("Lower", "0 5 0") + cube("Sunk", "3 0.3 0") + cube("Beside", "4 7 0") +
		cube("Post", "-4 0.6 0", "scale='0.5 1 0.5'") + cube("Slab", "-4 5 0", "scale='3 0.2 3'") +
		cube("Outside", "50 4 0") + cube("Under", "60 -9 0") + element("Lamp", "position='8 3 0'", "<light/>") +
		cube("Ghost", "0 2 0", "hidden='true'")
	nearAndFar(t, nodes, func(r *rig) {
		r.choose("Upper", "Lower", "Sunk", "Beside", "Slab", "Outside", "Under", "Lamp")
		r.oneStep("Drop", func() { r.ok(r.Drop()) })
		for name, want := range map[string]vec{
			"Lower": {0, 0.6, 0}, "Upper": {0.2, 1.6, 0}, "Sunk": {3, 0.6, 0}, "Beside": {4, 0.6, 0},
			"Slab": {-4, 1.2, 0}, "Outside": {50, 0.5, 0}, "Under": {60, -9, 0}, "Lamp": {8, 0.1, 0},
		} {
			r.at(name, want)
		}
		r.noStep("dropping again", func() { r.ok(r.Drop()) })
	})
}

func TestDropFindsTheLowestOfManyVertices(t *testing.T) {
	r := newRig(t, element("Land", "position='0 20 0' rotation='30 0 0'", `<terrain size="32" resolution="129"/>`))
	r.choose("Land")
	r.ok(r.Drop())
	r.at("Land", vec{0, 8, 0})
}

func TestAlignAndDistribute(t *testing.T) {
	nearAndFar(t, cube("A", "0 0 0")+cube("B", "1 3 0", "scale='1 2.2 1'")+cube("C", "7 5 0"), func(r *rig) {
		r.choose("A")
		r.refused("at least two", func() error { return r.Align(1, 0) })
		r.refused("at least three", func() error { return r.Distribute(0) })
		r.choose("C", "A", "B")
		r.oneStep("Distribute", func() { r.ok(r.Distribute(0)) })
		for edge, want := range map[Edge][2]float64{0: {0, 0.6}, 0.5: {2.5, 2.5}, 1: {5, 4.4}} {
			r.oneStep("Align", func() { r.ok(r.Align(1, edge)) })
			r.at("A", vec{0, want[0], 0})
			r.at("B", vec{3.5, want[1], 0})
			r.at("C", vec{7, want[0], 0})
			r.Undo()
		}
	})
}

func TestArrays(t *testing.T) {
	nearAndFar(t, element("G", "position='0.1 0 0'", cube("A", "0.2 0 0")), func(r *rig) {
		array := func(a Array) error {
			return r.Edit("Array", func(tx *scene.Transaction) { r.ArrayIn(tx, r.Selection.Tops(), a) })
		}
		r.choose("A")
		for a, want := range map[Array][]vec{
			{Line, [3]int{4, 9, 9}, vec{1.1, 0, 1}, 0}: {{1.4, 0, 1}, {2.5, 0, 2}, {3.6, 0, 3}},
			{Grid, [3]int{2, 1, 2}, vec{2, 9, 3}, 0}:   {{2.3, 0, 0}, {0.3, 0, 3}, {2.3, 0, 3}},
			{Ring, [3]int{4}, vec{}, 5}:                {{5.3, 0, -5}, {0.3, 0, -10}, {-4.7, 0, -5}},
		} {
			r.oneStep("Array", func() { r.ok(array(a)) })
			r.same("tree", r.tree(), "G(A A 2 A 3 A 4)")
			r.same("selected", r.Selection.Len(), 4)
			for i, place := range want {
				r.at(fmt.Sprint("A ", i+2), place)
			}
			r.same("it turns only in a ring", r.local("A 2").Rotation == vec{0, 90, 0}, a.Layout == Ring)
			r.Undo()
		}
		r.refused("at most", func() error { return array(Array{Layout: Grid, Counts: [3]int{1 << 30, 1 << 30, 1 << 30}}) })
	})
}

func TestScatter(t *testing.T) {
	nearAndFar(t, floor, func(r *rig) {
		r.tools.Tool = ScatterTool
		from, to := r.pixel(vec{-4, 0.1, 0}), r.pixel(vec{4, 0.1, 0})
		r.refused("choose the models", func() error { r.press(from); defer r.release(); return r.outcome.Err })
		r.tools.Models = []scene.Component{scene.Model{Src: scene.Sphere}, scene.NewQuad("")}
		r.tools.Scatter = Scatter{Radius: 2, Density: 5, Turn: 90, MinScale: 0.5, MaxScale: 2}
		r.noStep("Escape", func() { r.hold(from, to); r.escape(); r.release() })

		// Going back over the same ground adds no more.
		r.oneStep("Scatter", func() {
			r.drag(from, r.pixel(vec{-2, 0.1, 0}), r.pixel(vec{0, 0.1, 0}), r.pixel(vec{2, 0.1, 0}), to, from)
		})
		planted := slices.Collect(r.Scene.Children(r.node("Scatter")))
		if density := float64(len(planted)) / (8*4 + 4*math.Pi); density < 4 || density > 6 {
			t.Errorf("the density is %g", density)
		}
		kinds := map[string]bool{}
		for _, n := range planted {
			place, p := r.Scene.Transform(n), r.where(r.Scene.Name(n))
			kinds[r.Scene.Entries(n)[0].Component.Element()] = true
			r.at(r.Scene.Name(n), vec{p[0], 0.1, p[2]})
			if math.Abs(p[0]) > 6 || math.Abs(p[2]) > 2 || math.Abs(place.Rotation[1]) > 45 || place.Scale[0] < 0.5 || place.Scale[0] > 2 {
				t.Errorf("out of range: %v", place)
			}
		}
		r.same("kinds", len(kinds), 2)
	})
}

func TestScatterLeansAndStaysOnItsSurface(t *testing.T) {
	nearAndFar(t, cube("Wall", "0 0 -0.5", "scale='3 3 1'"), func(r *rig) {
		r.tools.Tool, r.tools.Models = ScatterTool, []scene.Component{scene.Model{Src: scene.Sphere}}
		r.tools.Scatter = Scatter{Radius: 3, Density: 2, Turn: 360, MinScale: 1, MaxScale: 1, Lean: true}
		r.click(r.pixel(vec{}))
		for n := range r.Scene.Children(r.node("Scatter")) {
			p := r.where(r.Scene.Name(n))
			r.near("up", r.Scene.World(n).Col(1).Vec3(), vec{0, 0, 1}, 1e-4)
			r.same("on the wall", p[2] == 0 && max(math.Abs(p[0]), math.Abs(p[1])) <= 1.5, true)
		}
	})
}

const smallTerrain = `<terrain size="32" resolution="33"/>`

func (r *rig) terrain(name string) scene.Terrain {
	terrain, _ := scene.Get[scene.Terrain](r.Scene, r.node(name))
	return terrain
}

func TestTerrainStrokes(t *testing.T) {
	nearAndFar(t, element("Land", "scale='2 2 2'", smallTerrain)+cube("Rock", "4 0 0"), func(r *rig) {
		height := func(x float64) float64 { return r.terrain("Land").HeightAt(x/2, 0) }
		r.tools.Tool, r.tools.Sculpt.Radius = TerrainTool, 4
		at := r.pixel(vec{4, 0, 0})
		r.noStep("Escape", func() { r.hold(at, at); r.escape(); r.release() })
		r.same("sculpted after Escape", r.terrain("Land").HasSculpting(), false)
		r.click(at)
		r.same("history", r.steps(), "Sculpt terrain")
		r.same("raised under the rock, and only within the radius", []bool{height(4) > 0, height(-2) == 0, height(10) == 0}, []bool{true, true, true})
		r.Undo()
		r.same("undone", height(4), 0.0)
		r.in.Ctrl = true
		r.drag(at, at)
		r.same("Ctrl lowers", height(4) < 0, true)
		r.in.Ctrl, r.tools.Sculpt.Mode, r.tools.Sculpt.Layer = false, scene.Paint, 1
		before := r.terrain("Land")
		r.click(at)
		r.same("painted", []any{r.steps(), r.terrain("Land").SameSculpting(before), height(4)}, []any{"Sculpt terrain, Paint terrain", false, before.HeightAt(2, 0)})
		r.ok(r.ToggleLocked(r.node("Land")))
		r.refused("no unlocked terrain", func() error { r.press(at); defer r.release(); return r.outcome.Err })
	})
}

func TestMeasuring(t *testing.T) {
	nearAndFar(t, cube("A", "0 0 0")+cube("B", "3 4 0"), func(r *rig) {
		r.tools.Tool = MeasureTool
		from, to := r.pixel(vec{0.4, 0.4, 0.5}), r.pixel(vec{3.4, 4.4, 0.5})
		r.noStep("measuring", func() { r.drag(from, to) })
		r.same("label", r.paint(Overlays{}).labels, []string{"5.000 m    X 3  Y 4  Z 0"})
		r.in.Ctrl = true
		r.drag(from, to)
		a, b, _ := r.tools.tape()
		r.same("between vertices", geom.Box{Min: a.Sub(r.base), Max: b.Sub(r.base)}, geom.Box{Min: vec{0.5, 0.5, 0.5}, Max: vec{3.5, 4.5, 0.5}})
		r.hold(from, to)
		r.escape()
		_, _, ok := r.tools.tape()
		r.same("measured after Escape", ok, false)
	})
}

func TestImportAndReplace(t *testing.T) {
	nearAndFar(t, element("Empty", ""), func(r *rig) {
		pair, bus := r.file("pair.obj"), r.file("bus.xml")
		r.refused("not a model", func() error { return r.Import([]string{pair, r.file("notes.txt")}, r.base, 3) })
		r.refused("cannot hold itself", func() error { return r.Import([]string{r.File()}, r.base, 3) })
		r.oneStep("Import 2 files", func() { r.ok(r.Import([]string{pair, bus}, r.base.Add(vec{0.12345, 0, 0}), 3)) })
		r.at("bus", vec{3.123, 0, 0})
		r.oneStep("Replace model", func() { r.ok(r.Replace(bus)) })
		r.same("triangles of two buses", r.World.Measure().Triangles, 30)
		r.ok(r.Replace(string(scene.Cube)))
		r.same("triangles of two cubes", r.World.Measure().Triangles, 24)
		r.refused("is an image", func() error { return r.Replace(r.file("a.png")) })
		r.refused("cannot hold itself", func() error { return r.Replace(r.File()) })
		r.choose("Empty")
		r.refused("no selected node has a model", func() error { return r.Replace(pair) })
	})
}
