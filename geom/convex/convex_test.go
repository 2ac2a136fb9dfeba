package convex

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestTrianglesEncloseTheHullFromOutside(t *testing.T) {
	points := []mgl64.Vec3{{0.1, 0.1, 0.1}, {0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}}
	volume := 0.0
	for _, corners := range Triangles(points) {
		volume += points[corners[0]].Dot(points[corners[1]].Cross(points[corners[2]])) / 6
	}
	if math.Abs(volume-1) > 1e-12 {
		t.Errorf("they enclose %g, want 1", volume)
	}
	if flat := Triangles(points[1:4]); flat != nil {
		t.Errorf("three points give %v", flat)
	}
}

func TestALatticeWrapsToItsBox(t *testing.T) {
	var points []mgl64.Vec3
	for i := range 125 {
		points = append(points, mgl64.Vec3{10 + float64(i%5)/2, float64(i/5%5) / 4, float64(i / 25)})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		h := Wrap(points)
		spread := h.Spread.Sub(mgl64.Diag3(mgl64.Vec3{4, 1, 16}.Mul(1.0 / 12)))
		offCentre := h.Centre.Sub(mgl64.Vec3{11, 0.5, 2}).Len()
		if math.Abs(h.Volume-8) > 1e-9 || offCentre > 1e-9 || spread.Mul3(spread).Trace() > 1e-18 {
			t.Fatalf("volume %v, centre %v, spread %v", h.Volume, h.Centre, h.Spread)
		}
		length := 0.0
		for _, e := range h.Edges {
			length += e[1].Sub(e[0]).Len()
		}
		if math.Abs(length-4*(2+1+4)) > 1e-9 {
			t.Fatalf("the edges are %v long", length)
		}
	}
}

func TestARoundShapeKeepsFewCornersAndItsBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	points, top := make([]mgl64.Vec3, 5000), 0.0
	for i := range points {
		points[i] = mgl64.Vec3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Normalize()
		top = max(top, points[i][1])
	}
	h := Wrap(points)
	if filled := h.Volume / (4 * math.Pi / 3); len(h.Points) > MaxCorners+6 || filled < 0.94 || filled > 1 {
		t.Errorf("%d corners fill %v of the ball", len(h.Points), filled)
	}
	if got := h.Bounds(new(mgl64.Ident4())).Max[1]; got != top {
		t.Errorf("the top is %v, want %v", got, top)
	}
}

func TestFlatPointsHaveNoVolume(t *testing.T) {
	point := []mgl64.Vec3{{1, 1, 1}}
	line := []mgl64.Vec3{{}, {1, 1, 1}, {2, 2, 2}}
	square := []mgl64.Vec3{{}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}
	for _, points := range [][]mgl64.Vec3{nil, point, line, square} {
		if h := Wrap(points); h.Volume != 0 || (len(h.Points) == 0) != (points == nil) {
			t.Errorf("%v gave %+v", points, h)
		}
	}
}
