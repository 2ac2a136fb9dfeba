//go:build cgo && !nomeshoptimizer

package meshoptimizer

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
)

// sheet returns a grid of squares. place is given shares of the way across and up, which are also the UVs.
func sheet(side int, place func(u, v float64) mgl32.Vec3) *asset.Mesh {
	m := &asset.Mesh{}
	for i := range (side + 1) * (side + 1) {
		x, y := i%(side+1), i/(side+1)
		u, v := float64(x)/float64(side), float64(y)/float64(side)
		m.Positions = append(m.Positions, place(u, v))
		m.UVs = append(m.UVs, mgl32.Vec2{float32(u), float32(v)})
		if x < side && y < side {
			corner, above := uint32(i), uint32(i+side+1)
			m.Indices = append(m.Indices, corner, corner+1, above+1, corner, above+1, above)
		}
	}
	return m
}

func flat(u, v float64) mgl32.Vec3 { return mgl32.Vec3{float32(u), float32(v), 0} }

// doughnut is closed, and has a seam in its UVs each way round.
func doughnut(u, v float64) mgl32.Vec3 {
	z, x := math.Sincos(2 * math.Pi * math.Mod(u, 1))
	up, out := math.Sincos(2 * math.Pi * math.Mod(v, 1))
	return mgl32.Vec3{float32(x * (1 + 0.4*out)), float32(0.4 * up), float32(-z * (1 + 0.4*out))}
}

// within returns the coarsest level that has no more than some error.
func within(m *asset.Mesh, allowed float64) asset.Level {
	coarsest := asset.Level{Indices: m.Indices}
	for _, level := range simplify(m) {
		if max(level.Error, level.Smear) <= allowed {
			coarsest = level
		}
	}
	return coarsest
}

func TestLevelsGetCoarserAndKnowTheirError(t *testing.T) {
	m := sheet(64, doughnut)
	levels, finer := simplify(m), asset.Level{Indices: m.Indices}
	for i, level := range levels {
		if len(level.Indices) >= len(finer.Indices) || level.Error < finer.Error && level.Smear < finer.Smear {
			t.Errorf("level %d has %d indices and an error of %g", i, len(level.Indices), level.Error)
		}
		bvh := geom.NewMeshBVH(m.Positions, level.Indices)
		for _, p := range m.Positions {
			// The doughnut is centred on the origin. The error comes from samples, so it may fall a little short.
			hit, _ := bvh.Nearest(geom.Wide(p).Mul(1 / (1 + level.Growth)))
			if hit.Distance > 1.5*level.Error {
				t.Fatalf("level %d is %g from a vertex, and has an error of %g", i, hit.Distance, level.Error)
			}
		}
		finer = level
	}
	if len(finer.Indices) > 3*100 {
		t.Errorf("the last of %d levels has %d triangles", len(levels), len(finer.Indices)/3)
	}
}

func TestEveningLowersTheErrorOfABallAndLeavesItClosed(t *testing.T) {
	m := sheet(48, func(u, v float64) mgl32.Vec3 {
		return mgl32.SphericalToCartesian(1, float32(math.Pi*v), float32(2*math.Pi*math.Mod(u, 1)))
	})
	snapped := snap(m)
	whole := measure(m, snapped)
	c, uneven := chain{snapped: snapped}, weld(m.Indices, len(snapped), streamOf(snapped))
	for range 8 {
		uneven = c.reduce(uneven, false)
	}
	even := evened(m, uneven)
	before, after := whole.levelOf(uneven).Error, whole.levelOf(even).Error
	if len(even) != len(uneven) || !isClosed(even, snapped) || after > 0.9*before {
		t.Errorf("%d indices with an error of %g became %d with %g", len(uneven), before, len(even), after)
	}
}

func TestNoTriangleCrossesASeam(t *testing.T) {
	m := sheet(64, doughnut)
	level := within(m, 0.1)
	if len(level.Indices) > len(m.Indices)/3 {
		t.Errorf("%d of %d indices are left", len(level.Indices), len(m.Indices))
	}
	for corners := range slices.Chunk(level.Indices, 3) {
		for i, from := range corners {
			a, b := m.UVs[from], m.UVs[corners[(i+1)%3]]
			if a.Sub(b).Len() > 0.5 {
				t.Fatalf("an edge runs from %v to %v of the texture", a, b)
			}
		}
	}
}

func TestABorderStaysWhereItIs(t *testing.T) {
	m := sheet(64, func(u, v float64) mgl32.Vec3 { return mgl32.Vec3{float32(u), float32(v), float32(u * u / 2)} })
	m.UVs = nil
	level := simplify(m)[1]
	for vertex, p := range m.Positions {
		onBorder := p[0] == 0 || p[0] == 1 || p[1] == 0 || p[1] == 1
		if onBorder && !slices.Contains(level.Indices, uint32(vertex)) {
			t.Fatalf("%v has left the border", p)
		}
	}
	if level.Growth != 0 {
		t.Errorf("it grows by %g, away from its neighbours", level.Growth)
	}
}

func TestWhatIsPaintedOnAFlatSheetIsNotSmeared(t *testing.T) {
	const side, allowed = 32, 0.002
	if left := len(within(sheet(side, flat), allowed).Indices) / 3; left > 20 {
		t.Errorf("a plain sheet keeps %d triangles", left)
	}
	for name, paint := range map[string]func(m *asset.Mesh, vertex int, wave float32){
		"colours": func(m *asset.Mesh, _ int, wave float32) {
			m.Colours = append(m.Colours, [4]uint8{uint8(128 + 127*wave), 0, 0, 255})
		},
		"normals": func(m *asset.Mesh, _ int, wave float32) {
			m.Normals = append(m.Normals, mgl32.Vec3{wave, 0, 1}.Normalize())
		},
		"UVs": func(m *asset.Mesh, vertex int, wave float32) { m.UVs[vertex][0] += wave / 50 },
	} {
		m := sheet(side, flat)
		for vertex, p := range m.Positions {
			paint(m, vertex, float32(math.Sin(30*float64(p[0]))*math.Sin(30*float64(p[1]))))
		}
		if left := len(within(m, allowed).Indices) / 3; left < side*side {
			t.Errorf("a sheet with waves in its %s keeps only %d triangles", name, left)
		}
	}
}

// loose gives each triangle vertices of its own, as some exporters do.
func loose(m *asset.Mesh) *asset.Mesh {
	out := &asset.Mesh{}
	for i, vertex := range m.Indices {
		out.Positions, out.Indices = append(out.Positions, m.Positions[vertex]), append(out.Indices, uint32(i))
	}
	return out
}

func TestLooseAndFacetedTrianglesAreSimplifiedToo(t *testing.T) {
	faceted := loose(sheet(48, doughnut))
	for corners := range slices.Chunk(faceted.Indices, 3) {
		normal := geom.Narrow(faceOf(faceted, [3]uint32(corners)).Normalize())
		faceted.Normals = append(faceted.Normals, normal, normal, normal)
	}
	for name, m := range map[string]*asset.Mesh{"loose": loose(sheet(48, doughnut)), "faceted": faceted} {
		if left := len(within(m, 0.1).Indices); left > len(m.Indices)/4 {
			t.Errorf("a %s doughnut keeps %d of %d indices", name, left, len(m.Indices))
		}
	}
}

func TestLeavesAreNotThinnedOut(t *testing.T) {
	random, crown := rand.New(rand.NewPCG(1, 2)), &asset.Mesh{}
	for leaf := range uint32(1000) {
		p := mgl32.Vec3{random.Float32(), random.Float32(), random.Float32()}
		crown.Positions = append(crown.Positions, p, p.Add(mgl32.Vec3{0.02, 0, 0}), p.Add(mgl32.Vec3{0, 0.02, 0}))
		crown.Indices = append(crown.Indices, 3*leaf, 3*leaf+1, 3*leaf+2)
	}
	if left := len(within(crown, 1).Indices) / 3; left < 750 {
		t.Errorf("%d of 1,000 leaves are left", left)
	}
}

// The library asserts what it expects, so a fault here ends the whole test binary.
func TestAnyTangleIsSafe(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	odd := []float32{0, 1e-30, 1e14, 3e38, float32(math.NaN()), float32(math.Inf(1))}
	for range 100 {
		m := sheet(2+random.IntN(10), doughnut)
		for range random.IntN(60) {
			m.Indices[random.IntN(len(m.Indices))] = uint32(random.IntN(len(m.Positions)))
			m.Positions[random.IntN(len(m.Positions))] = m.Positions[random.IntN(len(m.Positions))]
		}
		if random.IntN(3) == 0 {
			m.Positions[0][random.IntN(3)] = odd[random.IntN(len(odd))]
		}
		for _, level := range simplify(m) {
			if !(level.Error >= 0 && level.Smear >= 0 && level.Growth >= 0) || int(slices.Max(level.Indices)) >= len(m.Positions) {
				t.Fatalf("a level is %+v", level)
			}
		}
	}
	if levels := simplify(&asset.Mesh{Positions: make([]mgl32.Vec3, 2), Indices: []uint32{0, 1, 2}}); levels != nil {
		t.Errorf("a triangle with a missing corner has the levels %v", levels)
	}
}

func BenchmarkSimplify(b *testing.B) {
	m := sheet(158, doughnut) // 50,000 triangles
	for b.Loop() {
		simplify(m)
	}
}
