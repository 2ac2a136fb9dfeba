package relief

import (
	"math/rand/v2"
	"testing"
)

// raised returns a sculpt, at a resolution, with a mound on a ground that is 256 m square.
func raised(s *Sculpt, resolution int, b Brush) *Sculpt {
	g := Ground{Recipe: Recipe{Size: 256, Resolution: resolution}, Sculpt: s}
	b.Strength = 1
	return g.Raise(b, 2)
}

// Each side keeps to its half, but right up to the seam, where a tile holds copies of its neighbour's samples.
func TestMergingTwoHalvesEqualsSculptingBoth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		base := raised(nil, 257, Brush{X: 0, Z: 0, Radius: 50})
		ours, theirs, both := base, base, base
		for range 4 {
			radius, z := 2+30*random.Float64(), 280*random.Float64()-140
			left, right := Brush{X: -radius - 0.1, Z: z, Radius: radius}, Brush{X: radius - 0.9, Z: z, Radius: radius}
			edge := Brush{X: 128, Z: z, Radius: radius}
			ours = raised(ours, 257, left)
			theirs = raised(raised(theirs, 257, right), 257, edge)
			both = raised(raised(raised(both, 257, left), 257, right), 257, edge)
		}
		for _, sides := range [][2]*Sculpt{{ours, theirs}, {theirs, ours}} {
			merged, conflict := Merge(base, sides[0], sides[1])
			if conflict != "" || merged.Sum() != both.Sum() {
				t.Fatalf("the merge differs from sculpting both halves; its conflict is %q", conflict)
			}
		}
	}
}

func TestMergingAcrossAChangeOfResolution(t *testing.T) {
	left, right := Brush{X: -100, Radius: 9}, Brush{X: 100, Radius: 9}
	base := raised(nil, 129, Brush{Radius: 20})
	ours := raised(base, 129, left)
	merged, conflict := Merge(base, ours, raised(base, 257, right))
	if conflict != "" || merged.Sum() != raised(ours, 257, right).Sum() {
		t.Errorf("the merge differs from sculpting in turn; its conflict is %q", conflict)
	}
	ours = raised(base, 65, left)
	merged, conflict = Merge(base, ours, raised(base, 257, right))
	if conflict != "everywhere, at resolutions 65 and 257" || merged != ours {
		t.Errorf("two new resolutions gave the conflict %q", conflict)
	}
}

func TestALargeConflictNamesOnlyItsFirstTiles(t *testing.T) {
	_, conflict := Merge(nil, raised(nil, 257, Brush{Radius: 300}), raised(nil, 257, Brush{Radius: 400}))
	const want = "in tiles (0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1), (3, 1) and 8 more"
	if conflict != want {
		t.Errorf("got %q", conflict)
	}
}
