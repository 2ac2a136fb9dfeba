package compiled_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func brushOf(t *testing.T, m *asset.Model) *compiled.Brush {
	return must(compiled.ReadBrush(holding("b", compile(t, compiled.WriteBrush, m, compiled.Options{})), "b"))
}

// corners counts the points that are farthest in some direction, which those along an edge are not.
func corners(hull []mgl64.Vec3) int {
	rnd, found := rand.New(rand.NewPCG(3, 4)), map[mgl64.Vec3]bool{}
	for i := 0; i < 1000 && len(hull) > 0; i++ {
		out := mgl64.Vec3{rnd.NormFloat64(), rnd.NormFloat64(), rnd.NormFloat64()}
		byReach := func(a, b mgl64.Vec3) int { return int(math.Copysign(1, a.Sub(b).Dot(out))) }
		found[slices.MaxFunc(hull, byReach)] = true
	}
	return len(found)
}

func TestMassProperties(t *testing.T) {
	type mass struct {
		Corners int
		Volume  float64
		Centre  mgl64.Vec3
		Inertia mgl64.Mat3
	}
	block := func(x, y, z float64) mgl64.Mat3 {
		return mgl64.Diag3(mgl64.Vec3{y*y + z*z, x*x + z*z, x*x + y*y}).Mul(1.0 / 12)
	}
	cubeWith := func(indices func([]uint32) []uint32) *asset.Model {
		m := cube()
		m.Indices = indices(m.Indices)
		return modelOf(object(m, mgl64.Ident4()))
	}
	triangle := func(a, b, c mgl32.Vec3) *asset.Model {
		mesh := &asset.Mesh{Positions: []mgl32.Vec3{a, b, c}, Indices: []uint32{0, 1, 2}}
		return modelOf(object(mesh, mgl64.Ident4()))
	}
	sheet := ground(6)
	for i := range sheet.Positions {
		sheet.Positions[i][1] = 0
	}
	unit := mass{8, 1, mgl64.Vec3{0.5, 0.5, 0.5}, block(1, 1, 1)}
	turn := mgl64.HomogRotate3D(1, mgl64.Vec3{0.6, 0, 0.8})
	far := mgl64.Translate3D(3e5, 0, -3e5).Mul4(turn).Mul4(mgl64.Scale3D(-1, 2, 3))
	turned := func(m mgl64.Mat3) mgl64.Mat3 { return turn.Mat3().Mul3(m).Mul3(turn.Mat3().Transpose()) }
	for name, c := range map[string]struct {
		model *asset.Model
		want  mass
	}{
		"cube": {modelOf(object(cube(), mgl64.Ident4())), unit},
		"far, turned and mirrored": {
			modelOf(object(cube(), far)),
			mass{8, 6, geom.Point(&far, unit.Centre), turned(block(1, 2, 3))},
		},
		"two cubes apart": {
			modelOf(object(cube(), mgl64.Ident4()), object(cube(), mgl64.Translate3D(4, 0, 0))),
			mass{8, 2, mgl64.Vec3{2.5, 0.5, 0.5}, block(1, 1, 1).Add(mgl64.Diag3(mgl64.Vec3{0, 4, 4}))},
		},
		"no lid":     {cubeWith(func(i []uint32) []uint32 { return i[:30] }), unit},
		"tube":       {cubeWith(func(i []uint32) []uint32 { return i[:24] }), unit},
		"inside out": {cubeWith(func(i []uint32) []uint32 { slices.Reverse(i); return i }), unit},
		"sheet":      {modelOf(object(sheet, mgl64.Ident4())), mass{4, 0, mgl64.Vec3{3, 0, 3}, block(6, 0, 6)}},
		"turned sheet": {
			modelOf(object(sheet, turn)),
			mass{4, 0, geom.Point(&turn, mgl64.Vec3{3, 0, 3}), turned(block(6, 0, 6))},
		},
		"line": {
			triangle(mgl32.Vec3{1, 1, 0}, mgl32.Vec3{}, mgl32.Vec3{4, 4, 0}),
			mass{Corners: 2, Centre: mgl64.Vec3{2, 2, 0}},
		},
		"point": {
			triangle(mgl32.Vec3{1, 2, 3}, mgl32.Vec3{1, 2, 3}, mgl32.Vec3{1, 2, 3}),
			mass{Corners: 1, Centre: mgl64.Vec3{1, 2, 3}},
		},
		"nothing": {modelOf(), mass{}},
	} {
		b := brushOf(t, c.model)
		got := mass{corners(b.Hull), b.Volume, b.Centre, b.Inertia}
		if diff := cmp.Diff(c.want, got, cmpopts.EquateApprox(0, 1e-5)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestHullOfASphereIsSmallAndClose(t *testing.T) {
	b := brushOf(t, must(formats.ReadModel(nil, "builtin:sphere", nil)))
	if len(b.Hull) > 166 || math.Abs(b.Volume/(math.Pi/6)-1) > 0.05 || math.Abs(b.Inertia[0]/0.1-1) > 0.05 {
		t.Errorf("%d corners, volume %v, inertia %v", len(b.Hull), b.Volume, b.Inertia)
	}
	for _, p := range b.Model.Objects[0].Surfaces[0].Mesh.Positions {
		out, reach := geom.Wide(p).Normalize(), 0.0
		for _, corner := range b.Hull {
			reach = max(reach, corner.Dot(out))
		}
		if reach < 0.48 {
			t.Fatalf("the hull reaches %v towards %v", reach, out)
		}
	}
}
