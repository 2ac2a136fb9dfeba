package tools_test

import (
	"math"
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/scene"
)

func takeUpScatter(r *Rig, settings tools.Scatter) {
	settings.MinScale, settings.MaxScale = 0.2, 0.2
	r.Tools.Tool, r.Tools.Scatter = tools.ScatterTool, settings
	r.Tools.Models = []scene.Component{scene.Model{Src: scene.Sphere}}
	r.LookFrom(Vec{-70, 0, 0}, 30)
}

// scattered returns where the children of the group named Scatter are.
func scattered(r *Rig) (points []Vec) {
	for n := range r.Scene.Children(r.Node("Scatter")) {
		points = append(points, r.Where(r.Scene.Name(n)))
	}
	return points
}

func countWhere(points []Vec, holds func(Vec) bool) (count int) {
	for _, p := range points {
		if holds(p) {
			count++
		}
	}
	return count
}

func TestStrokesShareAGroupAndKeepTheirSpacing(t *testing.T) {
	NearAndFar(t, Floor+Element("Scatter", "position='3 1 0' rotation='0 90 0'"), func(r *Rig) {
		takeUpScatter(r, tools.Scatter{Radius: 3, Density: 5, Spacing: 1})
		for range 3 {
			r.Drag(r.Pixel(Vec{-4, 0.1, 0}), r.Pixel(Vec{4, 0.1, 0}))
		}
		points := scattered(r)
		r.Same("every new node is in the group", len(points), r.Scene.Len()-2)
		r.Same("there are many", len(points) > 30, true)
		for _, p := range points {
			r.Near("on the floor", Vec{p[1]}, Vec{0.1}, 1e-6)
			r.Same("within the spacing", countWhere(points, func(q Vec) bool { return q.Sub(p).Len() < 1-1e-6 }), 1)
		}
	})
}

func TestASecondStrokeDoesNotDoubleTheDensity(t *testing.T) {
	r := NewRig(t, Floor)
	takeUpScatter(r, tools.Scatter{Radius: 3, Density: 3})
	r.Drag(r.Pixel(Vec{-8, 0.1, 0}), r.Pixel(Vec{8, 0.1, 0}))
	first := len(scattered(r))
	r.Drag(r.Pixel(Vec{-8, 0.1, 0}), r.Pixel(Vec{8, 0.1, 0}))
	if second := len(scattered(r)); second > first*5/4 {
		t.Errorf("%d became %d", first, second)
	}
}

func TestShiftErasesOnlyWhatWasScattered(t *testing.T) {
	NearAndFar(t, Floor+Element("By hand", "position='0 0.1 0'", `<model src="builtin:sphere"/>`), func(r *Rig) {
		takeUpScatter(r, tools.Scatter{Radius: 3, Density: 3})
		r.Drag(r.Pixel(Vec{-6, 0.1, 0}), r.Pixel(Vec{6, 0.1, 0}))
		isNear := func(p Vec) bool { return p.Sub(Vec{0, 0.1, 0}).Len() < 3 }
		all, near := len(scattered(r)), countWhere(scattered(r), isNear)
		r.In.Shift = true
		r.OneStep("Erase scatter", func() { r.Click(r.Pixel(Vec{0, 0.1, 0})) })
		r.Same("left, and left near", []int{len(scattered(r)), countWhere(scattered(r), isNear)}, []int{all - near, 0})
		r.At("By hand", Vec{0, 0.1, 0})
	})
}

// sculpt applies a dab to the terrain named Land.
func sculpt(r *Rig, dab scene.Dab) {
	land := r.Terrain("Land").Sculpted(r.World.Library().Manager, dab)
	r.OK(r.Edit("Sculpt", func(tx *scene.Transaction) { tx.SetComponent(r.Node("Land"), 0, land) }))
}

func TestScatterKeepsOffSlopesRoadsAndLayers(t *testing.T) {
	road := Element("Road", "", `<path/><sweep width="2"/>`,
		Element("Start", "position='0 0 -15'"), Element("End", "position='0 0 15'"))
	ramp := Cube("Ramp", "6 0 0", "rotation='0 0 45' scale='2 2 30'")
	NearAndFar(t, Element("Land", "", SmallTerrain)+road+ramp, func(r *Rig) {
		sculpt(r, scene.Dab{Mode: scene.Paint, Layer: 3, At: Vec{-6, 0, 0}, Radius: 4, Strength: 1})
		zones := []func(Vec) bool{
			func(p Vec) bool { return p[0] > 4 && p[1] > 0.1 },
			func(p Vec) bool { return math.Abs(p[0]) < 1.4 },
			func(p Vec) bool { return p.Sub(Vec{-6, 0, 0}).Len() < 1.2 },
		}
		for off, settings := range []tools.Scatter{
			{OffSlopes: true, MaxSlope: 30}, {OffRoads: true}, {OffLayers: [4]bool{3: true}},
		} {
			settings.Radius, settings.Density = 3, 4
			takeUpScatter(r, settings)
			r.Drag(r.Pixel(Vec{-8, 0, 0}), r.Pixel(Vec{8, 0, 0}))
			for zone, within := range zones {
				if count := countWhere(scattered(r), within); (count == 0) != (zone == off) {
					t.Errorf("with %+v, zone %d got %d", settings, zone, count)
				}
			}
			r.Undo()
			r.CatchUp()
		}
	})
}

func TestScatterGoesBackOnSculptedGround(t *testing.T) {
	NearAndFar(t, Element("Land", "", SmallTerrain), func(r *Rig) {
		put := func() error { return edit.PutOnGround(r.Document, false) }
		r.Refused("nothing unlocked has been scattered", put)
		takeUpScatter(r, tools.Scatter{Radius: 3, Density: 1})
		r.Drag(r.Pixel(Vec{-6, 0, 0}), r.Pixel(Vec{6, 0, 0}))
		sculpt(r, scene.Dab{Mode: scene.Raise, At: Vec{-4, 0, 0}, Radius: 6, Strength: 1})
		sculpt(r, scene.Dab{Mode: scene.Lower, At: Vec{4, 0, 0}, Radius: 6, Strength: 1})
		r.OneStep("Put on the ground", func() { r.OK(put()) })
		points := scattered(r)
		for _, p := range points {
			r.Near("the height", Vec{p[1]}, Vec{r.Terrain("Land").HeightAt(p[0], p[2])}, 0.002)
		}
		raised := countWhere(points, func(p Vec) bool { return p[1] > 0.5 })
		lowered := countWhere(points, func(p Vec) bool { return p[1] < -0.5 })
		r.Same("some went each way", raised > 0 && lowered > 0, true)
	})
}
