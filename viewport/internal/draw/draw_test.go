package draw_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

const (
	cube  = `<model src="builtin:cube"/>`
	glass = cube + `<material opacity="0.5"/>`
	sun   = `<node rotation="-50 30 0"><light type="sun"/></node>`
	floor = `<node scale="2000 1 2000"><model src="builtin:plane"/></node>`
)

func at(x, y, z float64, components string) string {
	return fmt.Sprintf(`<node position="%s">%s</node>`, scene.FormatNumbers(x, y, z), components)
}

func load(t testing.TB, nodes ...string) *engine.World {
	t.Helper()
	text := "<diorama>" + strings.Join(nodes, "") + "</diorama>"
	w, err := engine.Load(fstest.MapFS{"a.xml": {Data: []byte(text)}}, "a.xml")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

// from looks along -Z.
func from(x, y, z float64) geom.View {
	return scene.NewCamera().View(mgl64.Translate3D(x, y, z), 800, 600)
}

func build(w *engine.World, view geom.View) *draw.List {
	return new(draw.Builder).Build(w, view, &draw.Options{})
}

// places returns where batches put their instances, relative to the eye.
func places(l *draw.List, batches []draw.Batch) (out []mgl32.Vec3) {
	for _, b := range batches {
		for _, in := range l.Instances[b.First:][:b.Count] {
			out = append(out, mgl32.Vec3{in[0][3], in[1][3], in[2][3]})
		}
	}
	return out
}

func want(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func TestCulling(t *testing.T) {
	w := load(t,
		at(0, 0, -10, cube), at(8, 0, -10, cube),
		at(0, 0, 10, cube), at(50, 0, -10, cube), at(0, 0, -3000, cube),
		`<node hidden="true">`+at(0, 0, -5, cube)+`</node>`)
	want(t, "one in view and one cut by its edge", build(w, from(0, 0, 0)).Stats, "{1 24 2 3}")
}

func TestBatchesAreByMeshAndMaterial(t *testing.T) {
	kinds := []string{cube, cube + `<material diffuse="1 0 0"/>`, `<model src="builtin:plane"/>`}
	var nodes []string
	for i := range 300 {
		nodes = append(nodes, at(float64(i%3), 0, float64(-10-i), kinds[i%3]))
	}
	l := build(load(t, nodes...), from(0, 0, 0))
	want(t, "batches", len(l.Opaque), "3")
	for i, b := range l.Opaque {
		columns := map[float32]int{}
		for _, p := range places(l, l.Opaque[i:i+1]) {
			columns[p[0]]++
		}
		if len(columns) != 1 || b.Count != 100 {
			t.Errorf("batch %d mixes kinds: %v", i, columns)
		}
	}
}

func TestMirroredInstancesHaveTheirOwnBatch(t *testing.T) {
	w := load(t, at(0, 0, 0, cube), `<node scale="-1 1 1">`+cube+`</node>`, `<node scale="-1 -1 1">`+cube+`</node>`)
	l := build(w, from(0, 0, 5))
	counts := map[bool]int{}
	for _, b := range l.Opaque {
		counts[b.Mirrored] = b.Count
	}
	want(t, "instances by mirroring", counts, "map[false:2 true:1]")
}

func TestBlendedSolidsGoBackToFront(t *testing.T) {
	const faint = cube + `<material opacity="0.2"/>`
	w := load(t,
		at(0, 0, -5, glass), at(0, 0, -20, glass), at(0, 0, -7, cube), at(0, 0, -10, faint), at(0, 0, -30, glass))
	l := build(w, from(0, 0, 0))
	want(t, "order", places(l, l.Blended), "[[0 0 -30] [0 0 -20] [0 0 -10] [0 0 -5]]")
	want(t, "opaque and blended batches", []int{len(l.Opaque), len(l.Blended)}, "[1 3]")
	wireframe := new(draw.Builder).Build(w, from(0, 0, 0), &draw.Options{Mode: draw.Wireframe})
	want(t, "blended batches in wireframe", len(wireframe.Blended), "0")
}

func TestEmittersTakeTheirPlaceAmongBlendedSolids(t *testing.T) {
	w := load(t,
		at(0, 0, -10, `<emitter/>`), at(0, 0, -50, `<emitter additive="true"/>`),
		at(0, 0, -30, `<emitter/>`), at(0, 0, 30, `<emitter/>`),
		at(0, 0, -20, glass), at(0, 0, -40, glass))
	l := build(w, from(0, 0, 0))
	var order []string
	for _, s := range l.Sprites {
		tensOfMetres := math.Round(float64(s.Items[0].Position[2]) / 10)
		order = append(order, fmt.Sprintf("%d at %.0f after %d", len(s.Items), tensOfMetres, s.After))
		for i := 1; i < len(s.Items) && !s.Additive; i++ {
			if s.Items[i].Position[2] < s.Items[i-1].Position[2] {
				t.Fatal("blended particles are not back to front")
			}
		}
	}
	want(t, "emitters", order, "[40 at -5 after 0 40 at -3 after 1 40 at -1 after 2]")
	want(t, "calls", l.Stats.Calls, "5")
}

func TestOnlyRunningEmittersFollowTheClock(t *testing.T) {
	w := load(t, at(0, 0, -10, `<emitter/>`))
	first := func(step int64, running bool) draw.Sprite {
		o := draw.Options{
			Moment:  scene.Moment{Step: step, Seconds: 0.02},
			Running: func(engine.Object) bool { return running },
		}
		return new(draw.Builder).Build(w, from(0, 0, 0), &o).Sprites[0].Items[0]
	}
	if first(0, true) != first(7, false) || first(0, true) == first(7, true) {
		t.Error("Running is not respected")
	}
}

func TestPrecisionFarFromTheOrigin(t *testing.T) {
	w := load(t, at(300000.0005, 0, -300002, cube), at(300000.0005, 0, -300002, `<light/>`))
	l := build(w, from(300000, 0, -300000))
	want(t, "the cube", places(l, l.Opaque), "[[0.0005 0 -2]]")
	want(t, "the lamp", l.Lamps[0].Position, "[0.0005 0 -2]")
}

func TestTheSunWithShadowsComesFirst(t *testing.T) {
	const dimSun = `<node><light type="sun" shadows="false" intensity="0.5"/></node>`
	l := build(load(t, strings.Repeat(dimSun, 6), sun, floor), from(0, 2, 0))
	if len(l.Suns) != draw.MaxSuns || l.Suns[0].Colour[0] != 1 || len(l.Shadows) != draw.Cascades {
		t.Errorf("the suns are %v, with %d cascades", l.Suns, len(l.Shadows))
	}
}

func TestShadowMapsMoveByWholeTexels(t *testing.T) {
	for _, east := range []float64{0, 300000} {
		w := load(t, sun, at(east, 0, 0, floor), at(east, 1, -5, cube))
		var first [draw.Cascades]mgl64.Vec3
		for step := range 50 {
			n := float64(step)
			view := from(east+0.013*n, 1.2+0.003*n, -0.021*n)
			view.Pose = view.Pose.Mul4(mgl64.HomogRotate3DY(0.004 * n))
			for i, c := range build(w, view).Shadows {
				clip := c.Clip.Mul4x1(geom.Narrow(mgl64.Vec3{east, 0, -5}.Sub(view.Eye())).Vec4(1))
				const half = draw.ShadowSize / 2
				now := mgl64.Vec3{float64(clip[0]) * half, float64(clip[1]) * half, float64(c.Texel)}
				if step == 0 {
					first[i] = now
				}
				d := now.Sub(first[i])
				if d[2] != 0 || math.Abs(math.Remainder(d[0], 1)) > 0.01 || math.Abs(math.Remainder(d[1], 1)) > 0.01 {
					t.Fatalf("at step %d, cascade %d has moved by %v", step, i, d)
				}
			}
		}
	}
}

func TestCastersOutOfViewStillCast(t *testing.T) {
	const overhead = `<node rotation="-90 0 0"><light type="sun"/></node>`
	w := load(t, overhead, floor, at(0, 200, -5, cube), at(0, 1, -5, cube+`<material opacity="0.2"/>`))
	l := build(w, from(0, 2, 0))
	want(t, "casters", len(places(l, l.Shadows[0].Casters)), "2")
	want(t, "opaque solids in view", len(places(l, l.Opaque)), "1")
}

func TestASmallSceneNeedsFewerShadowMaps(t *testing.T) {
	want(t, "cascades", len(build(load(t, sun, at(0, 0, -5, cube)), from(0, 0, 0)).Shadows), "1")
}

func TestMarks(t *testing.T) {
	w := load(t, at(1, 0, -9, cube), at(2, 0, -9, glass), at(0, 0, -9, cube), at(1, 0, 9, cube))
	o := draw.Options{
		Marks:  make([]draw.Mark, draw.MaxMarks+3),
		MarkOf: func(o engine.Object) int { return int(o.Matrix()[12]) },
	}
	l := new(draw.Builder).Build(w, from(0, 0, 0), &o)
	want(t, "first mark", places(l, l.Marked[0]), "[[1 0 -9]]")
	want(t, "second mark", places(l, l.Marked[1]), "[[2 0 -9]]")
	want(t, "marks", []int{len(l.Marks), len(l.Marked)}, fmt.Sprint([]int{draw.MaxMarks, draw.MaxMarks}))
}

func TestSurroundingsLeaveOutTheirInstance(t *testing.T) {
	around := load(t, at(0, 0, 0, cube), at(3, 0, 0, cube))
	o := draw.Options{Around: &draw.Surroundings{
		World:    around,
		Instance: around.Scene().FirstChild(scene.Node{}),
		Matrix:   mgl64.Translate3D(0, 1, 0),
	}}
	l := new(draw.Builder).Build(load(t, at(0, 0, 0, cube)), from(0, 0, 9), &o)
	want(t, "solids", places(l, l.Opaque), "[[0 0 -9] [3 1 -9]]")
}

func TestAnUnchangedFrameAllocatesNothing(t *testing.T) {
	w := load(t, sun, floor, at(0, 0, 0, `<environment/>`),
		at(0, 1, -5, cube), at(1, 1, -5, glass), at(0, 1, -4, `<light/>`),
		at(0, 1, -4, `<emitter/>`), at(0, 1, -9, `<emitter/>`),
		at(0, 1, -3, `<quad billboard="facing"/>`),
		at(0, 0, 0, `<terrain resolution="65" layer1="a.png"/>`))
	o := draw.Options{Marks: make([]draw.Mark, 1), MarkOf: func(engine.Object) int { return 1 }}
	var b draw.Builder
	want(t, "allocations", testing.AllocsPerRun(10, func() { b.Build(w, from(0, 2, 0), &o) }), "0")
}

func TestDetailFollowsSizeOnScreen(t *testing.T) {
	const hills = `<terrain source="noise" size="64" resolution="65" height="10"/>`
	w := load(t, at(0, 0, 0, hills))
	triangles := func(view geom.View) int { return build(w, view).Stats.Triangles }
	near, middle, far := triangles(from(0, 5, 0)), triangles(from(0, 5, 500)), triangles(from(0, 5, 1900))
	if near != w.Measure().Triangles || middle >= near || far >= middle {
		t.Errorf("from near to far there are %d, %d and %d triangles", near, middle, far)
	}
	zoomed := from(0, 5, 1900)
	zoomed.FOV = 0.5
	want(t, "triangles when zoomed in", triangles(zoomed), fmt.Sprint(near))
	l := build(load(t, at(0, 0, 0, hills), at(0, 0, -1800, hills), at(0, 0, -1900, hills)), from(0, 5, 0))
	want(t, "instances by level", []int{l.Opaque[0].Level, l.Opaque[0].Count, l.Opaque[1].Count}, "[0 1 2]")
}

// BenchmarkLamps builds lists of ten times as many shadowed lamps, each with a crate, all in view.
func BenchmarkLamps(b *testing.B) {
	for _, count := range []int{400, 4000, 40000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			side := int(math.Sqrt(float64(count)))
			var nodes []string
			for i := range count {
				x, y := float64(2*(i%side)-side), float64(2*(i/side)-side)
				nodes = append(nodes, at(x, y, 1, torch), at(x, y, 0, cube))
			}
			w, builder, view := load(b, nodes...), new(draw.Builder), from(0, 0, 2.5*float64(side))
			builder.Build(w, view, &draw.Options{})
			for b.Loop() {
				builder.Build(w, view, &draw.Options{})
			}
		})
	}
}

func BenchmarkBuild(b *testing.B) {
	nodes := []string{sun}
	for i := range 10000 {
		nodes = append(nodes, at(float64(i%100*2-100), 0, float64(i/100*-2), cube))
	}
	w, builder := load(b, nodes...), new(draw.Builder)
	for b.Loop() {
		builder.Build(w, from(0, 20, 100), &draw.Options{})
	}
}
