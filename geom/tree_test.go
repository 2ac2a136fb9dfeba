package geom

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func cubeAt(centre mgl64.Vec3, half float64) Box {
	reach := mgl64.Vec3{half, half, half}
	return Box{centre.Sub(reach), centre.Add(reach)}
}

func padded(b Box, by float64) Box { return cubeAt(b.Min, by).Union(cubeAt(b.Max, by)) }

// distanceTo returns where a ray enters a box, or +Inf.
func distanceTo(b Box, r Ray) float64 {
	in, out := 0.0, math.Inf(1)
	for i := range 3 {
		if r.Dir[i] != 0 {
			p, q := (b.Min[i]-r.Origin[i])/r.Dir[i], (b.Max[i]-r.Origin[i])/r.Dir[i]
			in, out = max(in, min(p, q)), min(out, max(p, q))
		} else if r.Origin[i] < b.Min[i] || r.Origin[i] > b.Max[i] {
			return math.Inf(1)
		}
	}
	if in > out {
		return math.Inf(1)
	}
	return in
}

// checkShape checks every count, box and link under a node.
func checkShape(t *testing.T, tree *Tree, at int32) (nodes int) {
	n := &tree.nodes[at]
	for i, child := range n.child {
		switch s := n.slot(i); {
		case s.count == 0:
			if s != vacant() {
				t.Fatalf("vacancy %v", s)
			}
		case child < 0:
			if s.count != 1 || tree.records[^child].seat != seatAt(at, i) {
				t.Fatalf("leaf %v is not linked", s)
			}
		default:
			c := &tree.nodes[child]
			hasOneChild := slices.Contains(c.count[:], s.count)
			if s.box != c.bounds() || s.count != c.total() || hasOneChild || tree.above[child] != seatAt(at, i) {
				t.Fatalf("slot %v does not describe %v", s, c)
			}
			nodes += checkShape(t, tree, child)
		}
	}
	return nodes + 1
}

func TestTreeAgreesWithTryingEveryBox(t *testing.T) {
	for seed, home := range []mgl64.Vec3{{}, {3e5, -3e5, 3e5}} {
		rnd := seeded(uint64(seed))
		var tree Tree
		boxes := map[int32]Box{}
		// Every box that passes must be found, once, and nothing that is over 10 cm from passing.
		check := func(query string, found []int32, passes func(Box) bool) {
			slices.Sort(found)
			known := 0
			for id, b := range boxes {
				_, ok := slices.BinarySearch(found, id)
				if ok && !passes(padded(b, 0.1)) || !ok && passes(b) {
					t.Fatalf("%s: found %v: %v", query, b, ok)
				}
				if ok {
					known++
				}
			}
			if known != len(found) {
				t.Fatalf("%s: %d strangers or repeats", query, len(found)-known)
			}
		}
		for round := range 500 {
			edits, kind := []int{1, 1, 2, 5, 30, 100, 1500}[rnd.IntN(7)], rnd.IntN(4)
			for range edits {
				id := rnd.Int32N(800)
				b, present := boxes[id]
				switch {
				case kind == 0 || rnd.IntN(30) == 0:
					tree.Remove(id)
					delete(boxes, id)
					continue
				case kind == 1 && present:
					step := scatter(rnd, 0.3)
					b = Box{b.Min.Add(step), b.Max.Add(step)}
				default:
					b = cubeAt(home.Add(scatter(rnd, 30)), 20*math.Pow(rnd.Float64(), 8))
					b.Max[id%3] = b.Min[id%3] + float64(id%2)
				}
				tree.Set(id, b)
				boxes[id] = b
			}
			bounds := tree.Bounds()
			if tree.Len() != len(boxes) || bounds.Empty() != (len(boxes) == 0) {
				t.Fatalf("Len %d and Bounds %v for %d boxes", tree.Len(), bounds, len(boxes))
			}
			if len(tree.nodes) > 0 && checkShape(t, &tree, 0)+len(tree.spare) != len(tree.nodes) {
				t.Fatal("a node leaked")
			}

			ray := Ray{home.Add(scatter(rnd, 40)), scatter(rnd, 3)}
			if b, ok := boxes[rnd.Int32N(800)]; ok && round%2 == 0 {
				ray.Origin, ray.Dir[rnd.IntN(3)] = b.Corner(rnd.IntN(8)), 0
			}
			var found []int32
			tree.Cast(ray, 30, func(id int32) float64 { found = append(found, id); return 30 })
			check("Cast", found, func(b Box) bool { return distanceTo(b, ray) <= 30 })
			got, want := math.Inf(1), math.Inf(1)
			tree.Cast(ray, got, func(id int32) float64 { got = min(got, distanceTo(boxes[id], ray)); return got })
			for _, b := range boxes {
				want = min(want, distanceTo(b, ray))
				if bounds.Union(b) != bounds {
					t.Fatalf("%v is out of bounds", b)
				}
			}
			if got != want {
				t.Fatalf("nearest box at %v, want %v", got, want)
			}

			f, _ := skewedBox(rnd, home.Add(scatter(rnd, 30)), rnd.Float64()*40)
			check("Query", tree.Query(&f, nil), func(b Box) bool {
				for _, p := range f {
					deepest := math.Inf(-1)
					for i := range 8 {
						deepest = max(deepest, p.Side(b.Corner(i)))
					}
					if deepest < 0 {
						return false
					}
				}
				return true
			})
			region := cubeAt(ray.Origin, float64(rnd.IntN(20)))
			check("Overlap", tree.Overlap(region, nil), func(b Box) bool {
				for i := range 3 {
					if b.Min[i] > region.Max[i] || b.Max[i] < region.Min[i] {
						return false
					}
				}
				return true
			})
		}
	}
}

func TestTreeTakesOddBoxes(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	odd := []Box{
		EmptyBox(), {Min: mgl64.Vec3{0, nan, 0}}, {Min: mgl64.Vec3{0, 0, 1}}, cubeAt(mgl64.Vec3{inf, inf, inf}, 0),
		cubeAt(mgl64.Vec3{}, inf), cubeAt(mgl64.Vec3{}, 1e300), {},
	}
	for _, oneByOne := range []bool{false, true} {
		var tree Tree
		tree.Remove(3)
		tree.Remove(-1)
		var want []int32
		for id := range int32(700) {
			tree.Set(id, odd[id%7])
			if id%7 >= 4 {
				want = append(want, id)
			}
			if oneByOne {
				tree.Bounds()
			}
		}
		var cast []int32
		tree.Cast(Ray{mgl64.Vec3{0, 5, 0}, mgl64.Vec3{0, -1, 0}}, inf, func(id int32) float64 {
			cast = append(cast, id)
			return inf
		})
		f, _ := skewedBox(seeded(1), mgl64.Vec3{}, 1)
		for _, got := range [][]int32{cast, tree.Query(&f, nil), tree.Overlap(Box{}, nil)} {
			slices.Sort(got)
			if !slices.Equal(got, want) {
				t.Errorf("found %v", got)
			}
		}
		all := tree.Overlap(odd[4], nil)
		if tree.Len() != 700 || len(all) != 400 || len(tree.Overlap(EmptyBox(), nil)) != 0 {
			t.Errorf("Len %d, %d found", tree.Len(), len(all))
		}
		visits := 0
		tree.Cast(Ray{Dir: mgl64.Vec3{1, 0, 0}}, inf, func(int32) float64 { visits++; return -1 })
		if visits != 1 {
			t.Errorf("%d visits despite a negative limit", visits)
		}
	}
}

func TestEverySingleEditIsLogarithmic(t *testing.T) {
	const n = 10000
	for name, place := range map[string]func(i float64) Box{
		"row":         func(i float64) Box { return cubeAt(mgl64.Vec3{i, 0, 0}, 0.5) },
		"points":      func(i float64) Box { return cubeAt(mgl64.Vec3{0, -i, 0}, 0) },
		"grid":        func(i float64) Box { return cubeAt(mgl64.Vec3{math.Mod(i, 100), 0, math.Floor(i / 100)}, 0.4) },
		"coincident":  func(float64) Box { return cubeAt(mgl64.Vec3{1, 2, 3}, 1) },
		"one point":   func(float64) Box { return Box{} },
		"growing":     func(i float64) Box { return cubeAt(mgl64.Vec3{}, i) },
		"shrinking":   func(i float64) Box { return cubeAt(mgl64.Vec3{}, n-i) },
		"spiral":      func(i float64) Box { return cubeAt(mgl64.Vec3{math.Sin(i), 0, math.Cos(i)}.Mul(i), 1) },
		"exponential": func(i float64) Box { return cubeAt(mgl64.Vec3{math.Pow(1.001, i), 0, 0}, 0.1) },
	} {
		var tree Tree
		worst := 0
		step := func(edit func()) {
			before := tree.Work()
			edit()
			tree.Bounds()
			worst = max(worst, tree.Work()-before)
		}
		for id := range int32(n) {
			step(func() { tree.Set(id, place(float64(id))) })
		}
		for id := range int32(n) {
			step(func() { tree.Set(id, place(float64(n-1-id))) })
		}
		checkShape(t, &tree, 0)
		for id := range int32(n) {
			step(func() { tree.Remove(id) })
		}
		t.Logf("%s: %d", name, worst)
		if worst > 80 || tree.Len() != 0 {
			t.Errorf("%s: one edit took %d steps", name, worst)
		}
	}
}

// field is a flat scene of n objects, and rays at it from a camera that sees them all.
type field struct {
	rnd   *rand.Rand
	side  float64
	boxes []Box
	rays  []Ray
	tree  Tree
}

func newField(n, rays int) *field {
	f := &field{rnd: seeded(6), side: 4 * math.Sqrt(float64(n)), boxes: make([]Box, n)}
	for id := range n {
		f.set(id, f.anywhere())
	}
	for range rays {
		eye, p := mgl64.Vec3{0, 0.8 * f.side, 0.8 * f.side}, scatter(f.rnd, f.side/2)
		f.rays = append(f.rays, Ray{eye, mgl64.Vec3{p[0], 1, p[2]}.Sub(eye)})
	}
	f.tree.Bounds()
	return f
}

func (f *field) anywhere() Box {
	p := scatter(f.rnd, f.side/2)
	return cubeAt(mgl64.Vec3{p[0], 2 * f.rnd.Float64(), p[2]}, 0.85*(0.5+1.5*f.rnd.Float64()))
}

func (f *field) set(id int, b Box) {
	f.boxes[id] = b
	f.tree.Set(int32(id), b)
}

func (f *field) shift(id int, by mgl64.Vec3) {
	f.set(id, Box{f.boxes[id].Min.Add(by), f.boxes[id].Max.Add(by)})
}

func (f *field) cast(ray Ray) {
	f.tree.Cast(ray, math.Inf(1), func(int32) float64 { return math.Inf(1) })
}

func (f *field) nodesPerRay() float64 {
	f.tree.Bounds()
	before := f.tree.Work()
	for _, ray := range f.rays {
		f.cast(ray)
	}
	return float64(f.tree.Work()-before) / float64(len(f.rays))
}

func TestEditedTreesStayTight(t *testing.T) {
	const n = 10000
	fresh := newField(n, 500).nodesPerRay()
	if fresh > 12 {
		t.Errorf("%.1f nodes a ray", fresh)
	}
	for name, edit := range map[string]func(f *field){
		"each thrown in turn": func(f *field) {
			for i := range 3 * n {
				f.set(i%n, f.anywhere())
				f.tree.Bounds()
			}
		},
		"one dragged about": func(f *field) {
			for i := range 3 * n {
				f.set(7, cubeAt(mgl64.Vec3{math.Sin(float64(i) / 100), 0, math.Cos(float64(i) / 77)}.Mul(f.side), 3))
				f.tree.Bounds()
			}
		},
		"all drifting over a vast floor": func(f *field) {
			f.tree.Set(n, Box{mgl64.Vec3{-1e6, -1, -1e6}, mgl64.Vec3{1e6, 0, 1e6}})
			for range 40 {
				for id := range n {
					f.shift(id, mgl64.Vec3{math.Sin(float64(id)), 0, math.Cos(float64(id))})
				}
				f.tree.Bounds()
			}
		},
		"a tenth thrown at once": func(f *field) {
			for id := range n / 10 {
				f.set(id, f.anywhere())
			}
		},
		"all 300 km away": func(f *field) {
			away := mgl64.Vec3{3e5, 0, -3e5}
			for id := range n {
				f.shift(id, away)
			}
			for i := range f.rays {
				f.rays[i].Origin = f.rays[i].Origin.Add(away)
			}
		},
	} {
		f := newField(n, 500)
		edit(f)
		got := f.nodesPerRay()
		t.Logf("%s: %.1f nodes a ray, and %.1f when fresh", name, got, fresh)
		if got > 1.8*fresh {
			t.Errorf("%s: too loose", name)
		}
	}
}

func TestMovingEverythingTogetherOnlyRefits(t *testing.T) {
	f := newField(10000, 0)
	for range 5 {
		before := f.tree.Work()
		for id := range f.boxes {
			f.shift(id, mgl64.Vec3{100, 1, 0})
		}
		f.tree.Bounds()
		if work := f.tree.Work() - before; work != len(f.tree.nodes) {
			t.Fatalf("%d steps for %d nodes", work, len(f.tree.nodes))
		}
	}
}

func TestTreeAllocatesNothingOnceWarm(t *testing.T) {
	f := newField(1000, 1)
	frustum, _ := skewedBox(f.rnd, mgl64.Vec3{}, 30)
	out := make([]int32, 0, 1000)
	if n := testing.AllocsPerRun(100, func() {
		f.set(5, f.anywhere())
		visits := 0
		f.tree.Cast(f.rays[0], 9, func(int32) float64 { visits++; return 9 })
		f.tree.Query(&frustum, out)
		f.tree.Overlap(f.boxes[5], out)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTreeBuild(b *testing.B) {
	for _, n := range []int{100000, 1000000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			boxes := newField(n, 0).boxes
			b.ReportAllocs()
			for b.Loop() {
				var tree Tree
				for id, box := range boxes {
					tree.Set(int32(id), box)
				}
				tree.Bounds()
			}
		})
	}
}

func BenchmarkTreeCast(b *testing.B) {
	f := newField(100000, 200000)
	for i := 0; b.Loop(); i++ {
		f.cast(f.rays[i%len(f.rays)])
	}
	b.ReportMetric(f.nodesPerRay(), "visits/ray")
	b.ReportMetric(float64(len(f.tree.nodes)), "nodes")
}

func BenchmarkTreeMoveAndCast(b *testing.B) {
	f := newField(100000, 0)
	for i := 0; b.Loop(); i++ {
		box := f.anywhere()
		f.set(i%len(f.boxes), box)
		f.cast(Ray{box.Centre().Add(mgl64.Vec3{0, 9, 0}), mgl64.Vec3{0, -1, 0}})
	}
}

func BenchmarkTreeMoveAll(b *testing.B) {
	f := newField(100000, 0)
	for b.Loop() {
		for id := range f.boxes {
			f.shift(id, mgl64.Vec3{1, 0, 0})
		}
		f.tree.Bounds()
	}
}

func BenchmarkTreeQuery(b *testing.B) {
	f := newField(100000, 0)
	frustum, _ := skewedBox(f.rnd, mgl64.Vec3{}, f.side/3)
	var out []int32
	for b.Loop() {
		out = f.tree.Query(&frustum, out[:0])
	}
	b.ReportMetric(float64(len(out)), "found")
}
