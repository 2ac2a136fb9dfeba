package edit_test

import (
	"fmt"
	"math"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

func TestNudgesFollowThePicture(t *testing.T) {
	NearAndFar(t, Cube("A", "0 0 0"), func(r *Rig) {
		r.Choose("A")
		check := func(view string, want Vec) {
			r.OneStep("Nudge", func() { r.OK(edit.Nudge(r.Document, r.Pane, 1, 2, 0, 0.1)) })
			r.Near(view, r.Where("A"), want, 1e-9)
			r.Undo()
		}
		for yaw, want := range map[float64]Vec{0: {0.1, 0, -0.2}, 80: {-0.2, 0, -0.1}, 180: {-0.1, 0, 0.2}} {
			r.LookFrom(Vec{-30, yaw, 0}, 10)
			check(fmt.Sprint("yaw ", yaw), want)
		}
		for side, want := range map[document.Side]Vec{document.Top: {0.1, 0, -0.2}, document.Bottom: {0.1, 0, 0.2},
			document.Front: {0.1, 0.2, 0}, document.Right: {0, 0.2, -0.1}} {
			r.Pane.Camera.Face(side)
			check(side.String(), want)
		}
		for _, yaw := range []float64{45, 135, -45, -135} {
			r.LookFrom(Vec{-30, yaw, 0}, 10)
			r.OK(edit.Nudge(r.Document, r.Pane, 1, 1, 1, 1))
			r.Near("on a diagonal, the keys take different axes", Vec{r.Where("A").Len()}, Vec{math.Sqrt(3)}, 1e-9)
			r.Undo()
		}
	})
}

func TestTurn(t *testing.T) {
	NearAndFar(t, Cube("A", "-1.1 0 0")+Cube("B", "1.1 0 0"), func(r *Rig) {
		r.Choose("A", "B")
		r.OneStep("Rotate", func() { r.OK(edit.Turn(r.Document, 90, false)) })
		r.OK(edit.Turn(r.Document, 15, true))
		r.OK(r.Again())
		r.At("A", Vec{0, 0, 1.1})
		r.Same("rotation", r.Local("A").Rotation, Vec{0, 120, 0})
	})
}

func TestDrop(t *testing.T) {
	nodes := Floor + Cube("Upper", "0.2 6 0") + Cube("Lower", "0 5 0") + Cube("Sunk", "3 0.3 0") +
		Cube("Beside", "4 7 0") +
		Cube("Post", "-4 0.6 0", "scale='0.5 1 0.5'") + Cube("Slab", "-4 5 0", "scale='3 0.2 3'") +
		Cube("Outside", "50 4 0") + Cube("Under", "60 -9 0") + Element("Lamp", "position='8 3 0'", "<light/>") +
		Cube("Ghost", "0 2 0", "hidden='true'")
	NearAndFar(t, nodes, func(r *Rig) {
		r.Choose("Upper", "Lower", "Sunk", "Beside", "Slab", "Outside", "Under", "Lamp")
		r.OneStep("Drop", func() { r.OK(edit.Drop(r.Document)) })
		for name, want := range map[string]Vec{
			"Lower": {0, 0.6, 0}, "Upper": {0.2, 1.6, 0}, "Sunk": {3, 0.6, 0}, "Beside": {4, 0.6, 0},
			"Slab": {-4, 1.2, 0}, "Outside": {50, 0.5, 0}, "Under": {60, -9, 0}, "Lamp": {8, 0.1, 0},
		} {
			r.At(name, want)
		}
		r.NoStep("dropping again", func() { r.OK(edit.Drop(r.Document)) })
	})
}

func TestDropFindsTheLowestOfManyVertices(t *testing.T) {
	r := NewRig(t, Element("Land", "position='0 20 0' rotation='30 0 0'", `<terrain size="32" resolution="129"/>`))
	r.Choose("Land")
	r.OK(edit.Drop(r.Document))
	r.At("Land", Vec{0, 8, 0})
}

func TestAlignAndDistribute(t *testing.T) {
	NearAndFar(t, Cube("A", "0 0 0")+Cube("B", "1 3 0", "scale='1 2.2 1'")+Cube("C", "7 5 0"), func(r *Rig) {
		r.Choose("A")
		r.Refused("at least two", func() error { return edit.Align(r.Document, 1, 0) })
		r.Refused("at least three", func() error { return edit.Distribute(r.Document, 0) })
		r.Choose("C", "A", "B")
		r.OneStep("Distribute", func() { r.OK(edit.Distribute(r.Document, 0)) })
		for edge, want := range map[edit.Edge][2]float64{0: {0, 0.6}, 0.5: {2.5, 2.5}, 1: {5, 4.4}} {
			r.OneStep("Align", func() { r.OK(edit.Align(r.Document, 1, edge)) })
			r.At("A", Vec{0, want[0], 0})
			r.At("B", Vec{3.5, want[1], 0})
			r.At("C", Vec{7, want[0], 0})
			r.Undo()
		}
	})
}

func TestArrays(t *testing.T) {
	NearAndFar(t, Element("G", "position='0.1 0 0'", Cube("A", "0.2 0 0")), func(r *Rig) {
		array := func(a edit.Array) error {
			return r.Edit("Array", func(tx *scene.Transaction) { edit.ArrayIn(r.Document, tx, r.Selection.Tops(), a) })
		}
		r.Choose("A")
		for a, want := range map[edit.Array][]Vec{
			{Layout: edit.Line, Counts: [3]int{4, 9, 9}, Step: Vec{1.1, 0, 1}}: {{1.4, 0, 1}, {2.5, 0, 2}, {3.6, 0, 3}},
			{Layout: edit.Grid, Counts: [3]int{2, 1, 2}, Step: Vec{2, 9, 3}}:   {{2.3, 0, 0}, {0.3, 0, 3}, {2.3, 0, 3}},
			{Layout: edit.Ring, Counts: [3]int{4}, Radius: 5}: {{5.3, 0, -5}, {0.3, 0, -10},
				{-4.7, 0, -5}},
		} {
			r.OneStep("Array", func() { r.OK(array(a)) })
			r.Same("tree", r.Tree(), "G(A A 2 A 3 A 4)")
			r.Same("selected", r.Selection.Len(), 4)
			for i, place := range want {
				r.At(fmt.Sprint("A ", i+2), place)
			}
			r.Same("it turns only in a ring", r.Local("A 2").Rotation == Vec{0, 90, 0}, a.Layout == edit.Ring)
			r.Undo()
		}
		r.Refused("at most", func() error {
			return array(edit.Array{Layout: edit.Grid, Counts: [3]int{1 << 30, 1 << 30, 1 << 30}})
		})
	})
}

func TestImportAndReplace(t *testing.T) {
	NearAndFar(t, Element("Empty", ""), func(r *Rig) {
		pair, bus := r.Path("pair.obj"), r.Path("bus.xml")
		r.Refused("not a model", func() error {
			return edit.Import(r.Document, []string{pair, r.Path("notes.txt")}, r.Base, 3)
		})
		r.Refused("cannot hold itself", func() error { return edit.Import(r.Document, []string{r.File()}, r.Base, 3) })
		r.OneStep("Import 2 files", func() {
			r.OK(edit.Import(r.Document, []string{pair, bus}, r.Base.Add(Vec{0.12345, 0, 0}), 3))
		})
		r.At("bus", Vec{3.123, 0, 0})
		r.OneStep("Replace model", func() { r.OK(edit.Replace(r.Document, bus)) })
		r.Same("triangles of two buses", r.World.Measure().Triangles, 30)
		r.OK(edit.Replace(r.Document, string(scene.Cube)))
		r.Same("triangles of two cubes", r.World.Measure().Triangles, 24)
		r.Refused("is an image", func() error { return edit.Replace(r.Document, r.Path("a.png")) })
		r.Refused("cannot hold itself", func() error { return edit.Replace(r.Document, r.File()) })
		r.Choose("Empty")
		r.Refused("no selected node has a model", func() error { return edit.Replace(r.Document, pair) })
	})
}

func TestTurningWraps(t *testing.T) {
	r := NewRig(t, Cube("A", "0 0 0", "rotation='400 0.1 0'"))
	r.Choose("A")
	for degrees, angles := range map[float64][]float64{-90: {-89.9, -179.9, 90.1, 0.1},
		90: {90.1, -179.9, -89.9, 0.1}} {
		for i := range 300 {
			r.OK(edit.Turn(r.Document, degrees, false))
			r.Same("rotation", r.Local("A").Rotation, Vec{400, angles[i%4], 0})
			if t.Failed() {
				return
			}
		}
	}
}

func TestWhatIsDroppedIsNoFloorForTheRest(t *testing.T) {
	// The crowns are wider than the trees are apart.
	var wood string
	var trees []string
	for i := range 16 {
		name, place := fmt.Sprint("Tree ", i), fmt.Sprintf("position='%d %g %d'", i%4, 3+float64(i*7%16)*0.37, i/4)
		trees = append(trees, name)
		wood += Element(name, place, Cube("Trunk", "0 1 0", "scale='0.2 2 0.2'"),
			Cube("Crown", "0 2.5 0", "scale='3 1 3'"))
	}
	NearAndFar(t, Floor+wood, func(r *Rig) {
		r.Choose(trees...)
		r.OK(edit.Drop(r.Document))
		for i, name := range trees {
			r.At(name, Vec{float64(i % 4), 0.1, float64(i / 4)})
		}
		r.NoStep("dropping again", func() { r.OK(edit.Drop(r.Document)) })
	})
}

func TestAStackIsDroppedAsAStack(t *testing.T) {
	nodes := Floor + Cube("Top", "0 7 0") + Cube("Middle", "0 6.005 0") + Cube("Base", "0 5 0") +
		Cube("Above", "0 12 0") +
		Cube("Trestle", "8 5 0") + Cube("Plank", "9 5.6 0", "scale='4 0.2 1'") +
		Cube("Wall", "10.5 1.6 0", "scale='1 3 1'")
	NearAndFar(t, nodes, func(r *Rig) {
		r.Choose("Top", "Middle", "Base", "Above", "Trestle", "Plank")
		r.OK(edit.Drop(r.Document))
		for name, want := range map[string]Vec{
			"Base": {0, 0.6, 0}, "Middle": {0, 1.6, 0}, "Top": {0, 2.6, 0}, "Above": {0, 0.6, 0},
			"Trestle": {8, 0.6, 0}, "Plank": {9, 3.2, 0},
		} {
			r.At(name, want)
		}
	})
}
