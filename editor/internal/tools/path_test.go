package tools_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/scene"
)

// pathPlaces returns where the points of a path are, to a decimetre.
func pathPlaces(r *rig.Rig, name string) (places []string) {
	for point := range r.Scene.Children(r.Node(name)) {
		at := r.Scene.World(point).Col(3).Vec3().Sub(r.Base)
		places = append(places, fmt.Sprint(math.Round(at[0]*10)/10+0, " ", math.Round(at[2]*10)/10+0))
	}
	return places
}

func clickGround(r *rig.Rig, x, z float64) {
	r.Click(r.Pixel(rig.Vec{x, 0, z}))
	r.OK(r.Outcome.Err)
}

func TestThePathToolLaysInsertsMovesDeletesAndCloses(t *testing.T) {
	rig.NearAndFar(t, rig.Element("Land", "", rig.SmallTerrain), func(r *rig.Rig) {
		r.Tools.Choose(tools.PathTool, r.Document)
		r.NoStep("one click", func() { clickGround(r, -4, 0) })
		r.NoStep("a double click", func() { clickGround(r, -4, 0) })
		r.OneStep("Add path", func() { clickGround(r, 4, 0) })
		r.OneStep("Add point", func() { clickGround(r, 0, 0) })
		r.Same("inserted", pathPlaces(r, "Road"), []string{"-4 0", "0 0", "4 0"})
		r.Drag(r.Pixel(rig.Vec{}), r.Pixel(rig.Vec{0, 0, -3}))
		r.Same("moved", pathPlaces(r, "Road"), []string{"-4 0", "0 -3", "4 0"})
		r.NoStep("a cancelled drag", func() {
			r.Hold(r.Pixel(rig.Vec{0, 0, -3}), r.Pixel(rig.Vec{1, 0, 1}))
			r.Escape()
			r.Release()
		})
		clickGround(r, -4, 0)
		clickGround(r, -4, 3)
		clickGround(r, -1, 4)
		r.Same("grown at the start", pathPlaces(r, "Road"), []string{"-1 4", "-4 3", "-4 0", "0 -3", "4 0"})
		r.OneStep("Delete point", func() {
			r.In.Backspace = true
			r.Tick()
		})
		clickGround(r, 4, 0)
		r.Same("closed", pathPlaces(r, "Road"), []string{"-4 3", "-4 0", "0 -3", "4 0"})
		r.Holds(`<path closed="true"/>`, `<grade width="7"`, `<sweep height="0.08" material="road"/>`)
		r.Same("selected", r.Selected(), "Road")
		r.Same("problems", len(r.World.Problems()), 0)
	})
}

func TestEnterEndsAPath(t *testing.T) {
	r := rig.NewRig(t, "")
	r.Tools.Choose(tools.PathTool, r.Document)
	for _, z := range []float64{-3, 3} {
		clickGround(r, -4, z)
		clickGround(r, 4, z)
		r.In.Enter = true
		r.Tick()
	}
	r.Same("paths", r.Names(slices.Collect(r.Scene.Children(scene.Node{}))), "Road, Road 2")
}

func TestADraggedPointFollowsTheGroundBeneathItsGrade(t *testing.T) {
	r := rig.NewRig(t, rig.Element("Land", "", `<terrain size="64" resolution="65" source="noise" height="6"/>`))
	onGround := func(x, z float64) rig.Vec { return rig.Vec{x, r.Terrain("Land").HeightAt(x, z), z} }
	r.LookFrom(rig.Vec{-65, 10, 0}, 50)
	r.Tools.Choose(tools.PathTool, r.Document)
	r.Click(r.Pixel(onGround(-15, 0)))
	r.Click(r.Pixel(onGround(5, 0)))
	r.Drag(r.Pixel(onGround(5, 0)), r.Pixel(onGround(7, 2)), r.Pixel(onGround(9, 4)), r.Pixel(onGround(11, 6)))
	r.Near("the point", r.Where(r.Selected()), onGround(11, 6), 0.01)
}

func TestAFenceIsFittedToItsModel(t *testing.T) {
	r := rig.NewRig(t, "")
	// The panel runs along X from its origin.
	r.Write("panel.xml", rig.Cube("Boards", "1.5 0.5 0", "scale='3 1 0.1'"))
	r.Tools.Choose(tools.PathTool, r.Document)
	r.Tools.Path = edit.PathStyle{Width: 2.8, Fences: edit.FenceOnBothSides}
	r.Tools.Fence = []scene.Component{scene.Prefab{Src: scene.Asset(r.Path("panel.xml"))}}
	clickGround(r, -4, 0)
	clickGround(r, 4, 0)
	shown := r.World.Measure()
	r.Same("triangles", shown.Triangles, 2*3*12)
	r.Near("low corner", shown.Bounds.Min, rig.Vec{-4, 0, -2.05}, 1e-3)
	r.Near("high corner", shown.Bounds.Max, rig.Vec{4, 1, 2.05}, 1e-3)
}

func TestAnyToolPicksThePointsOfTheSelectedPath(t *testing.T) {
	r := rig.NewRig(t, rig.Element("Way", "position='0 0 5'", `<path/><sweep/>`,
		rig.Element("A", "position='-4 0 -5'"), rig.Element("B", "position='4 0 -5'")))
	r.Tools.Choose(tools.SelectTool, r.Document)
	clickGround(r, 3.9, 0)
	r.Same("the first click", r.Selected(), "Way")
	clickGround(r, -4, 0)
	r.Same("the second click", r.Selected(), "A")
}
