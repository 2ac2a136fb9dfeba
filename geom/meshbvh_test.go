package geom

import (
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func scatter(rnd *rand.Rand, reach float64) mgl64.Vec3 {
	return mgl64.Vec3{rnd.Float64()*2 - 1, rnd.Float64()*2 - 1, rnd.Float64()*2 - 1}.Mul(reach)
}

func soup(rnd *rand.Rand, triangles int) (positions []mgl32.Vec3, indices []uint32) {
	for range triangles {
		centre, size := scatter(rnd, 10), 0.1+8*math.Pow(rnd.Float64(), 4)
		for range 3 {
			indices = append(indices, uint32(len(positions)))
			positions = append(positions, Narrow(centre.Add(scatter(rnd, size))))
		}
	}
	return positions, indices
}

// bumpySphere is closed, and has 4*rings*rings triangles that face outwards.
func bumpySphere(rings int) (positions []mgl32.Vec3, indices []uint32) {
	segments := 2 * rings
	add := func(d mgl64.Vec3) {
		wave := func(f float64) float64 { return math.Sin(f*d[0]+1) * math.Sin(f*d[1]+2) * math.Sin(f*d[2]+3) }
		positions = append(positions, Narrow(d.Mul(1+0.1*wave(7)+0.03*wave(31)+0.005*wave(113))))
	}
	add(mgl64.Vec3{0, 1, 0})
	for r := 1; r <= rings; r++ {
		sin, cos := math.Sincos(math.Pi * float64(r) / float64(rings+1))
		for s := range segments {
			z, x := math.Sincos(2 * math.Pi * float64(s) / float64(segments))
			add(mgl64.Vec3{sin * x, cos, sin * z})
		}
	}
	add(mgl64.Vec3{0, -1, 0})
	at := func(r, s int) uint32 { return uint32(1 + r*segments + s%segments) }
	for s := range segments {
		indices = append(indices, 0, at(0, s+1), at(0, s), uint32(len(positions)-1), at(rings-1, s), at(rings-1, s+1))
	}
	for r := range rings - 1 {
		for s := range segments {
			indices = append(indices, at(r, s), at(r, s+1), at(r+1, s+1), at(r, s), at(r+1, s+1), at(r+1, s))
		}
	}
	return positions, indices
}

// castEach finds the nearest hit by another method: Cramer's rule on every triangle.
func castEach(
	positions []mgl32.Vec3, indices []uint32, ray Ray, limit float64, facing Facing, accept func(TriangleHit) bool,
) (best TriangleHit, found bool) {
	for t := range len(indices) / 3 {
		a := Wide(positions[indices[3*t]])
		ab, ac, ao := Wide(positions[indices[3*t+1]]).Sub(a), Wide(positions[indices[3*t+2]]).Sub(a), ray.Origin.Sub(a)
		normal := ab.Cross(ac)
		det := -ray.Dir.Dot(normal)
		if det == 0 || det < 0 && facing == Fronts || det > 0 && facing == Backs {
			continue
		}
		swept := ao.Cross(ray.Dir)
		hit := TriangleHit{t, [3]uint32(indices[3*t:]), ao.Dot(normal) / det, ac.Dot(swept) / det, -ab.Dot(swept) / det}
		inside := hit.U >= 0 && hit.V >= 0 && hit.U+hit.V <= 1
		if inside && hit.Distance >= 0 && hit.Distance <= limit && (accept == nil || accept(hit)) {
			best, found, limit = hit, true, hit.Distance
		}
	}
	return best, found
}

func TestCastAgreesWithTryingEveryTriangle(t *testing.T) {
	rnd, hits := seeded(1), 0
	for _, triangles := range []int{0, 1, 2, 4, 5, 17, 100, 2000, forkAt + 1} {
		positions, indices := soup(rnd, triangles)
		bvh := NewMeshBVH(positions, indices)
		for i := range 300 {
			ray := Ray{Origin: scatter(rnd, 20)}
			ray.Dir = scatter(rnd, 10).Sub(ray.Origin).Mul(math.Pow(10, rnd.Float64()*8-4))
			if i%4 == 0 {
				ray.Dir[rnd.IntN(3)], ray.Dir[rnd.IntN(3)] = 0, math.Copysign(0, -1)
			}
			limit, facing := math.Inf(1), Facing(i%3)
			if i%5 == 0 {
				limit = 20 / ray.Dir.Len()
			}
			var accept func(TriangleHit) bool
			if i%2 == 0 {
				accept = func(h TriangleHit) bool { return h.U < 0.4 }
			}
			got, ok := bvh.Cast(ray, limit, facing, accept)
			want, wantOK := castEach(positions, indices, ray, limit, facing, accept)
			alongRay := math.Abs(got.Distance-want.Distance) * ray.Dir.Len()
			acrossTriangle := math.Abs(got.U-want.U) + math.Abs(got.V-want.V)
			if ok != wantOK || got.Triangle != want.Triangle || alongRay+acrossTriangle > 1e-9 {
				t.Fatalf("%d triangles, %v: got %v %v, want %v %v", triangles, ray, got, ok, want, wantOK)
			}
			if ok {
				hits++
			}
		}
	}
	if hits < 400 {
		t.Errorf("only %d rays hit", hits)
	}
}

func TestNoRaySlipsThroughAnEdgeOrCorner(t *testing.T) {
	positions, indices := bumpySphere(24)
	bvh, rnd := NewMeshBVH(positions, indices), seeded(2)
	for i := 0; i < len(indices); i += 3 {
		a, b := Wide(positions[indices[i]]), Wide(positions[indices[i+1]])
		for _, target := range []mgl64.Vec3{a, a.Add(b).Mul(0.5), a.Add(b.Sub(a).Mul(rnd.Float64()))} {
			for _, origin := range []mgl64.Vec3{{}, scatter(rnd, 0.1)} {
				if _, ok := bvh.Cast(Ray{origin, target.Sub(origin)}, 1.001, Backs, nil); !ok {
					t.Fatalf("escaped from %v through %v", origin, target)
				}
			}
			for _, far := range []float64{3, 3e5, 1e9} {
				hit, ok := bvh.Cast(Ray{target.Mul(far), target.Mul(-1)}, math.Inf(1), Fronts, nil)
				if !ok || math.Abs(hit.Distance-(far-1)) > 1e-4 {
					t.Fatalf("from %g away through %v: %v %v", far, target, hit, ok)
				}
			}
		}
	}
}

func TestCastAlongTheLinesOfAFlatGrid(t *testing.T) {
	const side = 8
	var positions []mgl32.Vec3
	var indices []uint32
	for x := float32(0); x < side; x++ {
		for z := float32(0); z < side; z++ {
			n := uint32(len(positions))
			square := []mgl32.Vec3{{x, 0, z}, {x, 0, z + 1}, {x + 1, 0, z + 1}, {x + 1, 0, z}}
			positions = append(positions, square...)
			indices = append(indices, n, n+1, n+2, n, n+2, n+3)
		}
	}
	bvh := NewMeshBVH(positions, indices)
	for x := 0.0; x <= side; x += 0.5 {
		for z := 0.0; z <= side; z += 0.5 {
			for _, height := range []float64{0, 5, 1e12} {
				ray := Ray{mgl64.Vec3{x, height, z}, mgl64.Vec3{0, -1, math.Copysign(0, x-z)}}
				hit, ok := bvh.Cast(ray, height, Fronts, nil)
				if !ok || hit.Distance != height || math.Signbit(hit.Distance) {
					t.Fatalf("%v: %v %v", ray, hit, ok)
				}
				lower := func(h TriangleHit) bool { return h.Triangle < hit.Triangle }
				if other, ok := bvh.Cast(ray, height, Fronts, lower); ok {
					t.Fatalf("%v: triangle %d won a tie with %d", ray, hit.Triangle, other.Triangle)
				}
			}
		}
	}
	nan, inf := math.NaN(), math.Inf(1)
	for _, ray := range []Ray{
		{mgl64.Vec3{-1, 0, 1}, mgl64.Vec3{1, 0, 0.3}},
		{mgl64.Vec3{1, 1, 1}, mgl64.Vec3{0, 1, 0}},
		{mgl64.Vec3{1, 0, 1}, mgl64.Vec3{}},
		{mgl64.Vec3{nan, 1, 1}, mgl64.Vec3{0, -1, 0}},
		{mgl64.Vec3{1, inf, 1}, mgl64.Vec3{0, -1, 0}},
		{mgl64.Vec3{1, 1, 1}, mgl64.Vec3{0, -inf, nan}},
	} {
		if hit, ok := bvh.Cast(ray, inf, BothSides, nil); ok {
			t.Errorf("%v hit %v", ray, hit)
		}
	}
}

func depthOf(nodes []node, at int32) int {
	deepest := 0
	for _, child := range nodes[at].child {
		if child >= 0 {
			deepest = max(deepest, depthOf(nodes, child))
		}
	}
	return deepest + 1
}

func TestAwkwardMeshesStayShallow(t *testing.T) {
	const n = 20000
	for name, place := range map[string]func(i int) float32{
		"coincident":  func(int) float32 { return 0 },
		"exponential": func(i int) float32 { return float32(math.Ldexp(float64(1-i%2*2), i%275-148)) },
		"extreme":     func(i int) float32 { return float32(i%3-1) * math.MaxFloat32 },
		"not finite":  func(i int) float32 { return float32([]float64{0, math.NaN(), math.Inf(1), math.Inf(-1)}[i%4]) },
	} {
		var positions []mgl32.Vec3
		indices := []uint32{0, 1, 3 * n}
		for i := range n {
			x := place(i)
			positions = append(positions, mgl32.Vec3{x, 0, 0}, mgl32.Vec3{x, 1, 0}, mgl32.Vec3{x, 0, 1})
			indices = append(indices, uint32(3*i), uint32(3*i+1), uint32(3*i+2))
		}
		bvh := NewMeshBVH(positions, indices)
		if depth := depthOf(bvh.nodes, 0); depth > sahDepth+8 {
			t.Errorf("%s: depth %d", name, depth)
		}
		if _, ok := bvh.Cast(Ray{mgl64.Vec3{1, 0.2, 0.2}, mgl64.Vec3{-1, 0, 0}}, 2, BothSides, nil); !ok {
			t.Errorf("%s: no hit", name)
		}
	}
}

func TestBuildDoesNotDependOnCores(t *testing.T) {
	positions, indices := bumpySphere(100)
	many := NewMeshBVH(positions, indices)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if !reflect.DeepEqual(many, NewMeshBVH(positions, indices)) {
		t.Error("one core built another hierarchy")
	}
}

// skewedBox returns a cube's frustum, turned at random, with normals of any length, and the cube's matrix.
func skewedBox(rnd *rand.Rand, centre mgl64.Vec3, half float64) (Frustum, mgl64.Mat4) {
	turn := mgl64.HomogRotate3D(rnd.Float64()*7, scatter(rnd, 1).Normalize())
	m := mgl64.Translate3D(centre.Elem()).Mul4(turn).Mul4(mgl64.Scale3D(half, half, half))
	var f Frustum
	for i := range f {
		var out mgl64.Vec3
		out[i/2] = float64(i%2*2 - 1)
		f[i] = PlaneThrough(Point(&m, out), Vector(&m, out).Mul(-0.01-rnd.Float64()*100))
	}
	return f, m
}

// touchesCube tests a triangle against the cube from -1 to 1 by separating axes.
func touchesCube(p [3]mgl64.Vec3) bool {
	axes := []mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, p[1].Sub(p[0]).Cross(p[2].Sub(p[0]))}
	for i := range 9 {
		axes = append(axes, axes[i/3].Cross(p[i%3].Sub(p[(i+1)%3])))
	}
	for _, axis := range axes {
		reach := math.Abs(axis[0]) + math.Abs(axis[1]) + math.Abs(axis[2])
		if a, b, c := axis.Dot(p[0]), axis.Dot(p[1]), axis.Dot(p[2]); min(a, b, c) > reach || max(a, b, c) < -reach {
			return false
		}
	}
	return true
}

func TestTouchesAndWithinAreExact(t *testing.T) {
	rnd, outcomes := seeded(3), map[[2]bool]int{}
	for range 100 {
		positions, indices := soup(rnd, 1+rnd.IntN(120))
		bvh := NewMeshBVH(positions, indices)
		for range 40 {
			f, m := skewedBox(rnd, scatter(rnd, 8), 0.2+40*math.Pow(rnd.Float64(), 4))
			inverse, _ := Invert(&m)
			touches, within := false, true
			for i := 0; i < len(positions); i += 3 {
				var local [3]mgl64.Vec3
				for k := range local {
					local[k] = Point(&inverse, Wide(positions[i+k]))
					within = within && f.Holds(Wide(positions[i+k]))
				}
				touches = touches || touchesCube(local)
			}
			if bvh.Touches(&f) != touches || bvh.Within(&f) != within {
				t.Fatalf("%v: want touches %v and within %v", f, touches, within)
			}
			outcomes[[2]bool{touches, within}]++
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("outcomes: %v", outcomes)
	}
}

func TestMeshQueriesAllocateNothing(t *testing.T) {
	bvh := NewMeshBVH(bumpySphere(20))
	f, _ := skewedBox(seeded(4), mgl64.Vec3{1, 0, 0}, 0.01)
	if n := testing.AllocsPerRun(10, func() {
		seen := 0
		bvh.Cast(Ray{Dir: mgl64.Vec3{1, 2, 3}}, 9, BothSides, func(TriangleHit) bool { seen++; return false })
		bvh.Touches(&f)
		bvh.Within(&f)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkMeshBuildMillion(b *testing.B) {
	positions, indices := bumpySphere(500)
	b.ReportAllocs()
	for b.Loop() {
		NewMeshBVH(positions, indices)
	}
}

func BenchmarkMeshCastMillion(b *testing.B) {
	bvh, rnd, rays := NewMeshBVH(bumpySphere(500)), seeded(5), make([]Ray, 200000)
	for i := range rays {
		p := scatter(rnd, 1.1)
		rays[i] = Ray{mgl64.Vec3{0, 0, 3}, mgl64.Vec3{p[0], p[1], -3}}
	}
	for i := 0; b.Loop(); i++ {
		bvh.Cast(rays[i%len(rays)], math.Inf(1), Fronts, nil)
	}
	b.ReportMetric(float64(len(bvh.nodes)), "nodes")
}
