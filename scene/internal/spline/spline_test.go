package spline

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

type vec = mgl64.Vec3

func wander(random *rand.Rand, count int) (points []vec) {
	var at vec
	for range count {
		points = append(points, at)
		at = at.Add(vec{5 + 40*random.Float64(), 4*random.Float64() - 2, 20*random.Float64() - 10})
	}
	return points
}

func TestCurvePassesThroughItsPoints(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 40 {
		points := wander(random, 2+trial/4)
		c := Through(points, trial&1 != 0, trial&2 != 0)
		for i, want := range points {
			if got, ahead := c.At(c.Stops[i]); got.Sub(want).Len() > 1e-9 || math.Abs(ahead.Len()-1) > 1e-9 {
				t.Fatalf("trial %d: stop %d is at %v heading %v, want %v", trial, i, got, ahead, want)
			}
		}
	}
}

func TestPointsOnACircleGiveACircle(t *testing.T) {
	var points []vec
	for i := range 12 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 6)
		points = append(points, vec{10 * cos, 0, 10 * sin})
	}
	c := Through(points, true, true)
	if math.Abs(c.Length()-20*math.Pi) > 0.1 {
		t.Errorf("the length is %v", c.Length())
	}
	// The circle turns to the right, so that side is the inner one.
	if inner := c.Beside(2).Length(); math.Abs(inner-16*math.Pi) > 0.1 {
		t.Errorf("the parallel's length is %v", inner)
	}
}

func TestMovingAPointChangesOnlyTheSpansNearIt(t *testing.T) {
	points := wander(rand.New(rand.NewPCG(2, 2)), 20)
	before := Through(points, true, false)
	points[10][2] += 7
	for _, joint := range Through(points, true, false).Joints {
		if far := joint[0] <= points[8][0] || joint[0] >= points[12][0]; far && !slices.Contains(before.Joints, joint) {
			t.Fatalf("%v has moved", joint)
		}
	}
}

func TestPointsInOnePlaceCountAsOne(t *testing.T) {
	a, b, c := vec{0, 0, 0}, vec{3, 0, 0}, vec{3, 0, 4}
	if Through([]vec{a, a, a}, true, true) != nil || Through(nil, true, false) != nil {
		t.Error("there is a curve through one place")
	}
	got := Through([]vec{a, a, b, b, c, a}, false, true)
	if want := []float64{0, 0, 3, 3, 7, 12}; !slices.Equal(got.Stops, want) || got.Legs() != 3 {
		t.Errorf("%d legs stop at %v, want %v", got.Legs(), got.Stops, want)
	}
}

// measure returns the area of meshes and the volume inside them. It fails if a normal is on the wrong side.
func measure(t *testing.T, meshes []*asset.Mesh) (area, volume float64) {
	t.Helper()
	for _, m := range meshes {
		for triangle := range slices.Chunk(m.Indices, 3) {
			at := func(n int) vec { return geom.Wide(m.Positions[triangle[n]]).Add(m.Origin) }
			twice := at(1).Sub(at(0)).Cross(at(2).Sub(at(0)))
			area += twice.Len() / 2
			volume += at(0).Dot(twice) / 6
			if twice.Normalize().Dot(geom.Wide(m.Normals[triangle[0]])) < 0.9 {
				t.Fatalf("a triangle faces %v, and its normal %v", twice.Normalize(), m.Normals[triangle[0]])
			}
		}
	}
	return area, volume
}

func TestStripsHaveTheRightAreaAndVolume(t *testing.T) {
	square := []vec{{1, 1, 1}, {11, 1, 1}, {11, 1, 11}, {1, 1, 11}}
	long := Through([]vec{{0, 1, 1}, {6000, 1, 1}}, true, false).Draped(10, func(p vec) vec { return p })
	wall := Strip{Width: 1, Height: 2, Tiling: 1}
	for name, c := range map[string]struct {
		strip        Strip
		curve        *Curve
		area, volume float64
	}{
		"road":           {Strip{Width: 4, Lift: -1, Tiling: 1}, Through(square[:2], true, false), 40, 0},
		"wall":           {wall, Through(square[:2], true, false), 64, 20},
		"corner":         {wall, Through(square[:3], false, false), 124, 40},
		"loop":           {wall, Through(square, false, true), 240, 80},
		"several meshes": {wall, long, 36004, 12000},
	} {
		area, volume := measure(t, c.strip.Meshes(c.curve))
		if math.Abs(area-c.area) > 1e-3 || math.Abs(volume-c.volume) > 1e-3 {
			t.Errorf("%s: area %v and volume %v, want %v and %v", name, area, volume, c.area, c.volume)
		}
	}
}

func TestTextureCoordinatesAreInMetres(t *testing.T) {
	m := Strip{Width: 4, Height: 3, Tiling: 1}.Meshes(Through([]vec{{}, {6, 0, 8}}, true, false))[0]
	for triangle := range slices.Chunk(m.Indices, 3) {
		for n, a := range triangle {
			b := triangle[(n+1)%3]
			metres, inTexture := m.Positions[a].Sub(m.Positions[b]).Len(), m.UVs[a].Sub(m.UVs[b]).Len()
			if math.Abs(float64(metres-inTexture)) > 1e-4 {
				t.Fatalf("an edge of %v m spans %v of the texture", metres, inTexture)
			}
		}
	}
}

func TestAwkwardCurvesGiveFiniteMeshes(t *testing.T) {
	vertical, thereAndBack := []vec{{}, {0, 5, 0}}, []vec{{}, {5, 0, 0}, {}}
	uneven := []vec{{}, {1e-3, 0, 0}, {1e12, 0, 1e12}, {0, 1, 0}}
	for _, points := range [][]vec{vertical, thereAndBack, uneven} {
		for kind := range 4 {
			c := Through(points, kind&1 != 0, kind&2 != 0).Beside(1)
			for _, m := range (Strip{Width: 2, Height: 1, Tiling: 1}).Meshes(c) {
				for i := range m.Positions {
					if sum := geom.Wide(m.Positions[i].Add(m.Normals[i])).Len(); math.IsNaN(sum) || math.IsInf(sum, 0) {
						t.Fatalf("%v gives the vertex %v, facing %v", points, m.Positions[i], m.Normals[i])
					}
				}
			}
		}
	}
}
