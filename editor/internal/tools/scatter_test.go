package tools_test

import (
	"math"
	"slices"
	"testing"

	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/scene"
)

func TestScatter(t *testing.T) {
	NearAndFar(t, Floor, func(r *Rig) {
		r.Tools.Tool = tools.ScatterTool
		from, to := r.Pixel(Vec{-4, 0.1, 0}), r.Pixel(Vec{4, 0.1, 0})
		r.Refused("choose the models", func() error { r.Press(from); defer r.Release(); return r.Outcome.Err })
		r.Tools.Models = []scene.Component{scene.Model{Src: scene.Sphere}, scene.NewQuad("")}
		r.Tools.Scatter = tools.Scatter{Radius: 2, Density: 5, Turn: 90, MinScale: 0.5, MaxScale: 2}
		r.NoStep("Escape", func() { r.Hold(from, to); r.Escape(); r.Release() })

		// Going back over the same ground adds no more.
		r.OneStep("Scatter", func() {
			r.Drag(from, r.Pixel(Vec{-2, 0.1, 0}), r.Pixel(Vec{0, 0.1, 0}), r.Pixel(Vec{2, 0.1, 0}), to, from)
		})
		planted := slices.Collect(r.Scene.Children(r.Node("Scatter")))
		if density := float64(len(planted)) / (8*4 + 4*math.Pi); density < 4 || density > 6 {
			t.Errorf("the density is %g", density)
		}
		kinds := map[string]bool{}
		for _, n := range planted {
			place, p := r.Scene.Transform(n), r.Where(r.Scene.Name(n))
			kinds[r.Scene.Entries(n)[0].Component.Element()] = true
			r.At(r.Scene.Name(n), Vec{p[0], 0.1, p[2]})
			if math.Abs(p[0]) > 6 || math.Abs(p[2]) > 2 || math.Abs(place.Rotation[1]) > 45 || place.Scale[0] < 0.5 ||
				place.Scale[0] > 2 {
				t.Errorf("out of range: %v", place)
			}
		}
		r.Same("kinds", len(kinds), 2)
	})
}

func TestScatterLeansAndStaysOnItsSurface(t *testing.T) {
	NearAndFar(t, Cube("Wall", "0 0 -0.5", "scale='3 3 1'"), func(r *Rig) {
		r.Tools.Tool, r.Tools.Models = tools.ScatterTool, []scene.Component{scene.Model{Src: scene.Sphere}}
		r.Tools.Scatter = tools.Scatter{Radius: 3, Density: 2, Turn: 360, MinScale: 1, MaxScale: 1, Lean: true}
		r.Click(r.Pixel(Vec{}))
		for n := range r.Scene.Children(r.Node("Scatter")) {
			p := r.Where(r.Scene.Name(n))
			r.Near("up", r.Scene.World(n).Col(1).Vec3(), Vec{0, 0, 1}, 1e-4)
			r.Same("on the wall", p[2] == 0 && max(math.Abs(p[0]), math.Abs(p[1])) <= 1.5, true)
		}
	})
}

func TestAFastScatterStrokeLeavesNoGaps(t *testing.T) {
	NearAndFar(t, Floor, func(r *Rig) {
		r.LookFrom(Vec{-40, 35, 0}, 50)
		r.Tools.Tool, r.Tools.Models = tools.ScatterTool, []scene.Component{scene.Model{Src: scene.Sphere}}
		r.Tools.Scatter = tools.Scatter{Radius: 1, Density: 10, MinScale: 1, MaxScale: 1}
		for _, frames := range []int{1, 100} {
			sweep(r, Vec{-16, 0.1, 0}, Vec{16, 0.1, 0}, frames)
			// Each stretch of 4 m has 8 m² under the tool, so about 80 objects.
			var counts [8]int
			for n := range r.Scene.Children(r.Node("Scatter")) {
				if x := r.Where(r.Scene.Name(n))[0]; math.Abs(x) < 16 {
					counts[int(x+16)/4]++
				}
			}
			if slices.Min(counts[:]) < 50 || slices.Max(counts[:]) > 110 {
				t.Errorf("in %d frames the stretches got %v objects", frames, counts)
			}
			r.Undo()
			r.CatchUp()
		}
	})
}
