package relief

import (
	"errors"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func gradedHills(t *testing.T, beds ...Bed) *Ground {
	t.Helper()
	g := &Ground{Recipe: Recipe{Size: 256, Resolution: 257, Noise: true, Height: 30, Roughness: 0.5, Cliff: 35}}
	var err error
	g.Grading, err = g.Grade(beds)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestGradingLevelsTheBedAndLeavesTheRest(t *testing.T) {
	plain := gradedHills(t)
	graded := gradedHills(t, Bed{Joints: []mgl64.Vec3{{-100, 40, 0}, {100, 60, 0}}, HalfWidth: 3, Falloff: 4})
	for x := -100.0; x <= 100; x += 12.5 {
		level := 50 + x/10
		for _, z := range []float64{-3, 0, 2.5} {
			if got := graded.HeightAt(x, z); math.Abs(got-level) > 1e-4 {
				t.Fatalf("the bed at %v, %v is %v high, want %v", x, z, got, level)
			}
		}
		if got, want := graded.HeightAt(x, 5), (level+plain.HeightAt(x, 5))/2; math.Abs(got-want) > 1e-4 {
			t.Fatalf("the middle of the bank at %v is %v high, want %v", x, got, want)
		}
		if graded.HeightAt(x, -7) != plain.HeightAt(x, -7) {
			t.Fatalf("the ground beyond the bank at %v has moved", x)
		}
	}
}

func TestABankDoesNotBuryAnotherBed(t *testing.T) {
	low := Bed{Joints: []mgl64.Vec3{{-50, 2, 0}, {50, 2, 0}}, HalfWidth: 2, Falloff: 10}
	high := Bed{Joints: []mgl64.Vec3{{-50, 9, 7}, {50, 9, 7}}, HalfWidth: 2, Falloff: 10}
	for _, g := range []*Ground{gradedHills(t, low, high), gradedHills(t, high, low)} {
		if a, b := g.HeightAt(0, 2), g.HeightAt(0, 5); math.Abs(a-2) > 1e-4 || math.Abs(b-9) > 1e-4 {
			t.Errorf("the beds are %v and %v high", a, b)
		}
	}
}

func TestGradingRebuildsOnlyTheChunksThatChange(t *testing.T) {
	road := func(endZ float64) Bed {
		joints := []mgl64.Vec3{{-120, 5, -96}, {90, 5, -96}, {110, 5, endZ}}
		return Bed{Joints: joints, HalfWidth: 3, Falloff: 4}
	}
	plain, before := gradedHills(t).Chunks(), gradedHills(t, road(-96)).Chunks()
	after := gradedHills(t, road(-90)).Chunks()
	for n := range plain {
		if graded := before[n] != plain[n]; graded != (n < 4) {
			t.Errorf("chunk %d: graded is %v", n, graded)
		}
		if rebuilt := after[n] != before[n]; rebuilt != (n == 3) {
			t.Errorf("chunk %d: rebuilt is %v", n, rebuilt)
		}
	}
}

func TestGradedChunksMeetWithoutASeam(t *testing.T) {
	// The bank ends just past the edge of a row of chunks.
	bed := Bed{Joints: []mgl64.Vec3{{-120, 50, -6.5}, {120, 50, -6.5}}, HalfWidth: 2, Falloff: 4}
	chunks := gradedHills(t, bed).Chunks()
	north, south := chunks[5].Piece.Mesh, chunks[9].Piece.Mesh
	for i := range tileCells + 1 {
		edge := tileCells*(tileCells+1) + i
		if north.Positions[edge] != south.Positions[i] || north.Normals[edge] != south.Normals[i] {
			t.Fatalf("vertex %d differs", i)
		}
	}
}

func TestEndlessGradingIsRefused(t *testing.T) {
	r := Recipe{Size: 10, Resolution: MaxResolution}
	if _, err := r.Grade([]Bed{{Joints: make([]mgl64.Vec3, 1000), HalfWidth: 100}}); !errors.Is(err, ErrIntricate) {
		t.Errorf("got %v", err)
	}
}
