package relief

import (
	"encoding/binary"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

// rim returns the edges that only one triangle has, and twice the area that the triangles cover from above.
func rim(t *testing.T, indices []uint32, width int) (edges map[[2]uint32]bool, area int) {
	edges = map[[2]uint32]bool{}
	for ; len(indices) > 0; indices = indices[3:] {
		own := 0
		for n := range 3 {
			a, b := indices[n], indices[(n+1)%3]
			own += int(a)/(width+1)*(int(b)%(width+1)) - int(a)%(width+1)*(int(b)/(width+1))
			if edges[[2]uint32{b, a}] {
				delete(edges, [2]uint32{b, a})
			} else {
				edges[[2]uint32{a, b}] = true
			}
		}
		area += own
		if own <= 0 {
			t.Fatalf("triangle %v does not face up", indices[:3])
		}
	}
	return edges, area
}

func TestEveryLevelIsWatertightWithTheSameRim(t *testing.T) {
	for _, size := range [][2]int{{64, 64}, {64, 1}, {5, 64}, {64, 35}, {63, 63}, {4, 4}} {
		s := shapeOf(size[0], size[1])
		want, _ := rim(t, s.indices, size[0])
		for _, l := range s.levels {
			if got, area := rim(t, l.indices, size[0]); !maps.Equal(got, want) || area != 2*size[0]*size[1] {
				t.Errorf("%v in steps of %d has %d open edges and covers %d half cells", size, l.step, len(got), area)
			}
		}
	}
}

func TestLevelsKnowWhatTheyLose(t *testing.T) {
	g := Ground{Recipe: Recipe{Size: 64, Resolution: 65, Cliff: 90}}
	spot := Brush{X: 5, Z: 5, Radius: 1, Strength: 1}
	for what, c := range map[string]struct {
		sculpt *Sculpt
		want   float64
	}{"nothing": {nil, 0}, "a spike": {g.Raise(spot, 3), 3}, "a spot of paint": {g.Paint(spot, 1), 0.5}} {
		g.Sculpt = c.sculpt
		if got := g.mesh(0, 0).Levels[0].Error; math.Abs(got-c.want) > 1e-6 {
			t.Errorf("losing %s is an error of %v, want %v", what, got, c.want)
		}
	}
}

func TestADabCopiesOnlyTheTilesUnderIt(t *testing.T) {
	g := Ground{Recipe: Recipe{Size: 1024, Resolution: 1025}}
	g.Sculpt = g.Raise(Brush{Radius: 800, Strength: 1}, 10)
	copied := 0
	for n, tile := range g.Raise(Brush{X: 32, Radius: 20, Strength: 1}, 1).tiles {
		if tile != g.Sculpt.tiles[n] {
			copied++
		}
	}
	if copied != 2 {
		t.Errorf("%d tiles were copied", copied)
	}
}

func scribbled(resolution int) *Ground {
	random, g := rand.New(rand.NewPCG(3, 4)), &Ground{Recipe: Recipe{Size: 100, Resolution: resolution, Cliff: 30}}
	for n := range 40 {
		b := Brush{100*random.Float64() - 50, 100*random.Float64() - 50, 30 * random.Float64(), random.Float64()}
		g.Sculpt = g.Raise(b, 5)
		g.Sculpt = g.Paint(b, n%Layers)
	}
	return g
}

func TestNeighboursAgreeOnWhatTheyShare(t *testing.T) {
	type look struct {
		position, normal [3]float32
		weights          [Layers]uint8
	}
	g, seen := scribbled(131), map[[2]float32]look{}
	for _, c := range g.Chunks() {
		m := c.Piece.Mesh
		for v, uv := range m.UVs {
			own := look{m.Positions[v], m.Normals[v], m.Weights[v]}
			if other, ok := seen[uv]; ok && other != own {
				t.Fatalf("one chunk has %v and another %v", own, other)
			}
			seen[uv] = own
		}
	}
	if len(seen) != 131*131 {
		t.Errorf("there are %d vertices", len(seen))
	}
}

func TestFilesRoundTripAndRefuseAnyDamage(t *testing.T) {
	for _, resolution := range []int{2, 65, 66, 200} {
		s := scribbled(resolution).Sculpt
		if got, err := Decode(s.Encode()); err != nil || !reflect.DeepEqual(got, s) {
			t.Errorf("resolution %d came back different, with error %v", resolution, err)
		}
	}
	file := scribbled(5).Sculpt.Encode()
	for i := range file {
		if _, err := Decode(file[:i]); err != errCut {
			t.Errorf("cut at %d: %v", i, err)
		}
		damaged := append([]byte(nil), file...)
		damaged[i] ^= 0x7f
		if _, err := Decode(damaged); err == nil {
			t.Errorf("damage at %d went unseen", i)
		}
		// With a checksum to match, it may be a valid file, but never one with a height that is not a number.
		binary.LittleEndian.PutUint32(damaged[len(file)-4:], crc32.ChecksumIEEE(damaged[:len(file)-4]))
		if s, err := Decode(damaged); err == nil && math.IsNaN(float64(s.between(0.4, 0.4).Lift)) {
			t.Errorf("damage at %d gave NaN", i)
		}
	}
}
