package picking_test

import (
	"fmt"
	"math"
	"testing"

	"diorama/geom"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// square is two metres wide, and faces +Z.
var square = &asset.Mesh{Positions: []mgl32.Vec3{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}, Indices: []uint32{0, 1, 2, 0, 2, 3}}

// paint is a surface that may leave out the square's upper left triangle.
type paint struct{ twoSided, holed bool }

func (p paint) TwoSided() bool                               { return p.twoSided }
func (p paint) Hole(_ *asset.Mesh, at geom.TriangleHit) bool { return p.holed && at.Triangle == 1 }

func Example() {
	var index picking.Index
	index.Set(0, picking.Solid{Mesh: square, Matrix: mgl64.Translate3D(0, 0, -8), Surface: paint{}})
	index.Set(1, picking.Solid{Mesh: square, Matrix: mgl64.Translate3D(0, 0, -3), Surface: paint{}})
	hit, _ := index.Nearest(picking.Along(mgl64.Vec3{}, mgl64.Vec3{0, 0, -1}), nil)
	fmt.Printf("solid %d at %g m\n", hit.Solid, hit.Distance)
	// Output: solid 1 at 3 m
}

const miss = -1

func TestWhatIsNotDrawnIsNotPicked(t *testing.T) {
	type vec = mgl64.Vec3
	here, down, up := mgl64.Ident4(), vec{0, 0, -1}, vec{0, 0, 1}
	tilted := mgl64.HomogRotate3D(0.5, vec{1, 2, 0}.Normalize())
	for _, c := range []struct {
		name      string
		matrix    mgl64.Mat4
		paint     paint
		billboard scene.Billboard
		from, dir vec
		want      float64
	}{
		{name: "front", matrix: here, from: vec{0, 0, 5}, dir: down, want: 5},
		{name: "back", matrix: here, from: vec{0, 0, -5}, dir: up, want: miss},
		{name: "two-sided back", matrix: here, paint: paint{twoSided: true}, from: vec{0, 0, -5}, dir: up, want: 5},
		{name: "behind the origin", matrix: here, paint: paint{twoSided: true}, from: vec{0, 0, -5}, dir: down, want: miss},
		{name: "mirrored across", matrix: mgl64.Scale3D(-1, 1, 1), from: vec{0, 0, 5}, dir: down, want: 5},
		{name: "mirrored in depth", matrix: mgl64.Scale3D(1, 1, -1), from: vec{0, 0, 5}, dir: down, want: miss},
		{name: "hole", matrix: here, paint: paint{holed: true}, from: vec{-0.5, 0.5, 5}, dir: down, want: miss},
		{name: "beside the hole", matrix: here, paint: paint{holed: true}, from: vec{0.5, -0.5, 5}, dir: down, want: 5},
		{name: "from millimetres", matrix: mgl64.Scale3D(1e-6, 1e-6, 1e-6), from: vec{0, 0, 5}, dir: down, want: 5},
		{name: "tiny direction", matrix: here, from: vec{0, 0, 5}, dir: vec{0, 0, -1e-300}, want: 5},
		{name: "huge direction", matrix: here, from: vec{0, 0, 5}, dir: vec{0, 0, -1e300}, want: 5},
		{name: "flattened", matrix: mgl64.Scale3D(1, 1, 0), from: vec{0, 0, 5}, dir: down, want: 5},
		{name: "turned, then flattened", matrix: mgl64.Scale3D(1, 1, 0).Mul4(tilted), from: vec{0.2, 0.1, 5}, dir: down, want: 5},
		{name: "shrunk to a line", matrix: mgl64.Scale3D(1, 0, 0), from: vec{0, 0, 5}, dir: down, want: miss},
		{name: "a millimetre in, 300 km out", matrix: mgl64.Translate3D(3e5, 0, 3e5), from: vec{3e5 + 0.999, 0, 3e5 + 5}, dir: down, want: 5},
		{name: "a millimetre off, 300 km out", matrix: mgl64.Translate3D(3e5, 0, 3e5), from: vec{3e5 + 1.001, 0, 3e5 + 5}, dir: down, want: miss},
		{name: "upright from the side", matrix: here, billboard: scene.Upright, from: vec{5, 0, 0.9}, dir: vec{-1, 0, 0}, want: 5},
		{name: "upright from above", matrix: here, billboard: scene.Upright, from: vec{0, 5, 0.5}, dir: vec{0, -1, 0}, want: miss},
		{name: "facing from above", matrix: here, billboard: scene.Facing, from: vec{0, 5, 0.5}, dir: vec{0, -1, 0}, want: 5},
	} {
		var index picking.Index
		index.Set(3, picking.Solid{Mesh: square, Matrix: c.matrix, Surface: c.paint, Billboard: c.billboard})
		hit, ok := index.Nearest(picking.Along(c.from, c.dir), nil)
		if !ok {
			hit.Distance = miss
		}
		if math.Abs(hit.Distance-c.want) > 1e-6 {
			t.Errorf("%s: distance %v, want %v", c.name, hit.Distance, c.want)
		}
	}
}

func TestAViewPicksOnlyBetweenItsPlanes(t *testing.T) {
	var index picking.Index
	for id, z := range []float64{5, -0.5, -2, -9, -11} {
		index.Set(int32(id), picking.Solid{Mesh: square, Matrix: mgl64.Translate3D(0, 0, z), Surface: paint{twoSided: true}})
	}
	var met [5]bool
	view := geom.View{Pose: mgl64.Ident4(), FOV: 60, Near: 1, Far: 10, Width: 100, Height: 100}
	index.Each(picking.Under(&view, mgl64.Vec2{50, 50}), func(hit picking.Hit) { met[hit.Solid] = true })
	if met != [5]bool{2: true, 3: true} {
		t.Errorf("met %v", met)
	}
}

func TestOfTwoAtOneDistanceTheLowerIDWins(t *testing.T) {
	var index picking.Index
	for _, id := range []int32{7, 2, 9, 4, 1, 5} {
		index.Set(id, picking.Solid{Mesh: square, Matrix: mgl64.Ident4(), Surface: paint{}})
	}
	index.Remove(1)
	hit, _ := index.Nearest(picking.Along(mgl64.Vec3{0.1, 0.2, 5}, mgl64.Vec3{0, 0, -1}), func(id int32) bool { return id != 2 })
	if hit.Solid != 4 {
		t.Errorf("solid %d, want 4", hit.Solid)
	}
}
