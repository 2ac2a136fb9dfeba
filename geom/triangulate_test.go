package geom

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func flatPolygon(xy ...float64) []mgl64.Vec3 {
	var polygon []mgl64.Vec3
	for p := range slices.Chunk(xy, 2) {
		polygon = append(polygon, mgl64.Vec3{p[0], p[1], 0})
	}
	return polygon
}

// checkCover fails unless the triangles have the polygon's area, which they exceed if any folds over.
func checkCover(t *testing.T, polygon []mgl64.Vec3) {
	t.Helper()
	var whole mgl64.Vec3
	for i, p := range polygon {
		whole = whole.Add(p.Sub(polygon[0]).Cross(polygon[(i+1)%len(polygon)].Sub(polygon[0])))
	}
	indices := Triangulate(nil, polygon)
	if len(indices) != 3*(len(polygon)-2) {
		t.Fatalf("%d indices for %d corners", len(indices), len(polygon))
	}
	var signed mgl64.Vec3
	area := 0.0
	for c := range slices.Chunk(indices, 3) {
		cross := polygon[c[1]].Sub(polygon[c[0]]).Cross(polygon[c[2]].Sub(polygon[c[0]]))
		signed, area = signed.Add(cross), area+cross.Len()
	}
	tolerance := 1e-9 * (1 + whole.Len())
	if math.Abs(area-whole.Len()) > tolerance || signed.Sub(whole).Len() > tolerance {
		t.Fatalf("triangles cover %v, the polygon %v: %v", area/2, whole.Len()/2, polygon[:min(len(polygon), 60)])
	}
}

func combPolygon(teeth int) []mgl64.Vec3 {
	polygon := flatPolygon(float64(teeth), -1, 0, -1)
	for i := range teeth {
		x := float64(i)
		polygon = append(polygon, flatPolygon(x, 50, x+0.5, 50, x+0.5, 0, x+1, 0)...)
	}
	return polygon
}

func spiralPolygon(corners int) []mgl64.Vec3 {
	polygon := make([]mgl64.Vec3, corners)
	for i := range corners / 2 {
		angle := float64(i) / 10
		out := mgl64.Vec3{math.Cos(angle), math.Sin(angle), 0}
		polygon[i], polygon[corners-1-i] = out.Mul(angle+4), out.Mul(angle+1)
	}
	return polygon
}

func TestTriangulateCoversFromEveryCornerBothWays(t *testing.T) {
	for name, polygon := range map[string][]mgl64.Vec3{
		"square":          flatPolygon(0, 0, 1, 0, 1, 1, 0, 1),
		"dart":            flatPolygon(0, 0, 2, 1, 4, 0, 2, 4),
		"U":               flatPolygon(0, 0, 3, 0, 3, 3, 2, 3, 2, 1, 1, 1, 1, 3, 0, 3),
		"corners in line": flatPolygon(0, 0, 1, 0, 2, 0, 2, 1, 2, 2, 1, 2, 0, 2, 0, 1),
		"repeated corner": flatPolygon(0, 0, 2, 0, 2, 1, 1, 1, 1, 1, 1, 2, 0, 2, 0, 0),
		"spikes":          flatPolygon(0, 0, 2, 0, 2, 1, 2, 0, 4, 0, 4, 4, 6, 6, 4, 4, 0, 4),
		"bridged hole":    flatPolygon(0, 0, 4, 0, 4, 4, 0, 4, 0, 0, 1, 1, 1, 3, 3, 3, 3, 1, 1, 1),
		"two holes": flatPolygon(0, 0, 7, 0, 7, 4, 6, 3, 6, 1, 4, 1, 4, 3, 6, 3,
			7, 4, 0, 4, 0, 0, 1, 1, 1, 3, 3, 3, 3, 1, 1, 1),
		"no area": flatPolygon(0, 0, 1, 0, 2, 0, 3, 0, 1, 0),
		"comb":    combPolygon(9),
		"spiral":  spiralPolygon(300),
	} {
		t.Run(name, func(t *testing.T) {
			for range 2 {
				for start := range polygon {
					checkCover(t, slices.Concat(polygon[start:], polygon[:start]))
				}
				slices.Reverse(polygon)
			}
		})
	}
}

func TestTriangulateRandomPolygonsInAnyPlane(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		n := 4 + random.IntN(60)
		turned := mgl64.AnglesToQuat(7*random.Float64(), 7*random.Float64(), 7*random.Float64(), mgl64.XYZ)
		polygon := make([]mgl64.Vec3, n)
		for i := range polygon {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.9*random.Float64()) / float64(n))
			polygon[i] = turned.Rotate(mgl64.Vec3{cos, sin, 0}.Mul(0.1 + random.Float64())).Add(mgl64.Vec3{100, 0, 0})
		}
		checkCover(t, polygon)
	}
}

// Skylines on a grid have corners in line, repeated, and on each other's diagonals.
func TestTriangulateRandomSkylines(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		var upper, lower []mgl64.Vec3
		for column := range 2 + random.IntN(8) {
			x := float64(column)
			top, bottom := float64(1+random.IntN(3)), -float64(random.IntN(3))
			upper = append(upper, flatPolygon(x, top, x+1, top)...)
			lower = append(lower, flatPolygon(x, bottom, x+1, bottom)...)
		}
		slices.Reverse(upper)
		checkCover(t, append(lower, upper...))
	}
}

func TestTriangulateLargePolygons(t *testing.T) {
	checkCover(t, combPolygon(2000))
	checkCover(t, spiralPolygon(8000))
}

func TestTriangulateTangleStillUsesEveryCorner(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for n := range 80 {
		polygon := make([]mgl64.Vec3, n)
		for i := range polygon {
			polygon[i] = mgl64.Vec3{float64(random.IntN(5)), float64(random.IntN(5)), float64(random.IntN(2))}
		}
		indices := Triangulate(nil, polygon)
		count := len(indices)
		slices.Sort(indices)
		if used := len(slices.Compact(indices)); count != 3*max(0, n-2) || n >= 3 && used != n {
			t.Fatalf("%d corners gave %d indices of %d corners", n, count, used)
		}
	}
}

func TestTriangulateConvexAllocatesNothing(t *testing.T) {
	polygon, dst := flatPolygon(0, 0, 2, 0, 3, 1, 2, 2, 0, 2), make([]uint32, 0, 9)
	if n := testing.AllocsPerRun(10, func() { Triangulate(dst, polygon) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTriangulate(b *testing.B) {
	for _, corners := range []int{10_000, 100_000} {
		polygons := map[string][]mgl64.Vec3{"comb": combPolygon(corners / 4), "spiral": spiralPolygon(corners)}
		for name, polygon := range polygons {
			b.Run(fmt.Sprint(name, "/", corners), func(b *testing.B) {
				for b.Loop() {
					Triangulate(nil, polygon)
				}
			})
		}
	}
}
