package engine_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

type nodeHit struct {
	node     scene.Node
	distance float64
}

// bruteForce tests every triangle of a scene of built-in shapes, in world space and with no world.
func bruteForce(s *scene.Scene, ray geom.Ray) (hits []nodeHit) {
	for n := range s.All() {
		c, ok := scene.Get[scene.Model](s, n)
		if !ok || !s.Shown(n) {
			continue
		}
		model, _ := formats.ReadModel(nil, string(c.Src), nil)
		surface, matrix, nearest := model.Objects[0].Surfaces[0], s.World(n), math.Inf(1)
		for i := range surface.Mesh.Triangles() {
			a, b, c := surface.Mesh.Triangle(i)
			a, b, c = geom.Point(&matrix, a), geom.Point(&matrix, b), geom.Point(&matrix, c)
			if matrix.Det() < 0 {
				b, c = c, b
			}
			normal := b.Sub(a).Cross(c.Sub(a))
			distance := a.Sub(ray.Origin).Dot(normal) / ray.Dir.Dot(normal)
			inside := func(from, to mgl64.Vec3) bool { return to.Sub(from).Cross(ray.At(distance).Sub(from)).Dot(normal) >= 0 }
			if distance >= 0 && (ray.Dir.Dot(normal) < 0 || surface.Material.TwoSided) && inside(a, b) && inside(b, c) && inside(c, a) {
				nearest = min(nearest, distance)
			}
		}
		if !math.IsInf(nearest, 1) {
			hits = append(hits, nodeHit{n, nearest})
		}
	}
	slices.SortFunc(hits, func(a, b nodeHit) int { return cmp.Compare(a.distance, b.distance) })
	return hits
}

func TestPicksEqualBruteForceUnderRandomEdits(t *testing.T) {
	shapes := []scene.Component{scene.Model{Src: scene.Cube}, scene.Model{Src: scene.Plane}, scene.Model{Src: scene.Cylinder}}
	agree := func(got engine.Hit, want nodeHit) bool {
		return got.Object.Node() == want.node && math.Abs(got.Distance-want.distance) < 1e-7
	}
	total := 0
	for seed := range uint64(10) {
		r, random := newWorld(t, texts{"main.xml": ""}), rand.New(rand.NewPCG(seed, 5))
		s := r.Scene()
		for step := range 150 {
			editAtRandom(s, random, shapes)
			editAtRandom(s, random, shapes)
			r.Settle()
			for _, target := range slices.Collect(s.All())[:min(3, s.Len())] {
				from, to := randomPlace(random).Position.Mul(3), geom.Point(new(s.World(target)), randomPlace(random).Position.Mul(0.2))
				query := picking.Along(from, to.Sub(from))
				want := bruteForce(s, query.Ray)
				nearest, found := r.Pick(query, nil)
				if !slices.EqualFunc(r.PickAll(query), want, agree) || found != (len(want) > 0) || found && !agree(nearest, want[0]) {
					t.Fatalf("seed %d, step %d: got %v, want %v", seed, step, r.PickAll(query), want)
				}
				total += len(want)
			}
		}
	}
	if total < 1000 {
		t.Errorf("only %d hits were compared", total)
	}
}

func TestRaysAtTheCases(t *testing.T) {
	for _, c := range []struct {
		file    string
		x, y, z float64
		want    string
	}{
		{"pick_bounds_vs_mesh.obj", 3.5, 3, 5, "back 5"},
		{"pick_bounds_vs_mesh.obj", 1, 1, 5, "front 4"},
		{"pick_far_origin.gltf", 300002.01, 0.5, 5, "right 5"},
		{"pick_far_origin.gltf", 300001.99, 0.5, 5, ""},
		{"ac_concave.ac", 1.5, 2, 5, ""},
		{"ac_concave.ac", 0.5, 2, 5, "u 5"},
		{"ac_two_sided.ac", 0.5, 0.25, 5, "leaf 5"},
		{"ac_two_sided.ac", 0.5, 0.25, -5, "leaf 5"},
		{"ac_utf16le.ac", 0.5, 0.25, 5, "tür 5"},
		{"ac_utf16le.ac", 0.5, 0.25, -5, ""},
	} {
		w, err := engine.Load(os.DirFS("../resources/formats/testdata/cases"), c.file)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if hit, ok := w.Pick(picking.Along(mgl64.Vec3{c.x, c.y, c.z}, mgl64.Vec3{0, 0, -c.z}), nil); ok {
			got = fmt.Sprint(hit.Object.Name(), " ", hit.Distance)
			same(t, "the normal faces the ray", hit.Normal[2], c.z/5)
		}
		same(t, fmt.Sprint(c), got, c.want)
	}
}

func TestAClickPassesThroughHoles(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": line("Wall", origin, panel) +
		line("Fence", "0 0 1", `<quad texture="fence.png"/>`) +
		line("Veil", "0 0 2", `<quad texture="fence.png" cutout="0"/>`) +
		line("Air", "0 0 3", panel+`<material opacity="0"/>`) +
		line("Glass", "0 0 4", panel+`<material opacity="0.2"/>`)})
	same(t, "left", r.seenAt(-0.3, 0), "Glass 6, Wall 10")
	same(t, "the soft edge", r.seenAt(-0.1, 0), "Glass 6, Veil 8, Wall 10")
	same(t, "right", r.seenAt(0.3, 0), "Glass 6, Veil 8, Fence 9, Wall 10")
	hit, _ := r.Pick(picking.Along(mgl64.Vec3{-0.3, 0, 10}, mgl64.Vec3{0, 0, -1}), func(n scene.Node) bool { return n != r.node("Glass") })
	same(t, "with the glass left out", hit.Object.Name(), "Wall")
}

func TestBillboardsArePickedAsTheCameraSeesThem(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": line("Fixed", origin, `<quad size="2 2"/>`) +
		line("Tree", origin, `<quad size="2 2" billboard="upright"/>`) + line("Spark", origin, `<quad size="2 2" billboard="facing"/>`)})
	camera := scene.Transform{Position: mgl64.Vec3{10, 10, 0}, Rotation: mgl64.Vec3{-45, 90, 0}, Scale: mgl64.Vec3{1, 1, 1}}
	view := scene.Camera{Projection: "orthographic", Size: 10, Near: 1, Far: 99}.View(camera.Matrix(), 100, 100)
	under := func(x, y float64) (names []string) {
		for _, hit := range r.PickAll(picking.Under(&view, mgl64.Vec2{x, y})) {
			names = append(names, hit.Object.Name())
		}
		return names
	}
	same(t, "half a metre up", under(59, 45), []string{"Tree", "Spark"})
	same(t, "above the foreshortened tree", under(59, 41), []string{"Spark"})
	same(t, "beside both", under(61, 45), nil)
}

func TestPickRegion(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml": line("Inside", "0 0 -5", panel) + line("Across", "2 0 -5", panel) + line("Outside", "3 0 -5", panel) + line("Behind", "0 0 5", panel) +
			line("Pair", "0 1 -5", prefab("pair.xml")) + `<node name="Hidden" position="0 0 -5" hidden="true">` + panel + `</node>` +
			`<node name="Only its box" position="2.45 2.45 -5" rotation="0 0 45">` + panel + `</node>`,
		"pair.xml": line("Near", origin, panel) + line("Far", "9 0 0", panel),
	})
	view := geom.View{Pose: mgl64.Ident4(), FOV: 90, Near: 0.1, Far: 99, Width: 100, Height: 100}
	taken := func(enclosed bool) (names []string) {
		for _, n := range r.PickRegion(&view, mgl64.Vec2{70, 30}, mgl64.Vec2{30, 70}, enclosed) {
			names = append(names, r.Scene().Name(n))
		}
		return slices.Sorted(slices.Values(names))
	}
	same(t, "touched", taken(false), []string{"Across", "Inside", "Pair"})
	same(t, "enclosed", taken(true), []string{"Inside"})
}
