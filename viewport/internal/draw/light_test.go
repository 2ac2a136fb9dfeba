package draw_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diorama/geom"
	"diorama/scene"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

const torch = `<light range="3" local-shadows="true"/>`

func TestPastTheLimitTheNearestLampsCountAndAProblemSaysSo(t *testing.T) {
	var nodes []string
	for i := range draw.MaxLamps {
		nodes = append(nodes, at(0, 0, -0.1*float64(i), `<light range="1"/>`))
	}
	want(t, "problems at the limit", load(t, nodes...).Problems(), "[]")

	w := load(t, at(0, 0, -1000, `<light range="1"/>`), strings.Join(nodes, ""))
	l := build(w, from(0, 0, 5))
	isFarthest := func(lamp draw.Light) bool { return lamp.Position[2] < -999 }
	want(t, "lamps", len(l.Lamps), "4096")
	want(t, "whether the farthest shines", slices.ContainsFunc(l.Lamps, isFarthest), "false")
	want(t, "problems", w.Problems(),
		"[a.xml: there are 4097 point and spot lights, and only the nearest 4096 in view shine]")
	want(t, "problems of suns", load(t, strings.Repeat(sun, 5)).Problems(),
		"[a.xml: there are 5 suns, and only 4 shine]")
}

// lampsAt returns the lamps that the clusters list for a pixel at a depth.
func lampsAt(l *draw.List, pixel mgl64.Vec2, depth float64) []uint32 {
	c := &l.Clusters
	x, y := int(pixel[0]/l.View.Width*float64(c.Across)), int((1-pixel[1]/l.View.Height)*float64(c.Up))
	cluster := (c.SliceAt(depth)*c.Up+y)*c.Across + x
	return c.Table[c.Table[cluster]:c.Table[cluster+1]]
}

func TestClustersListEveryLampThatReachesAPointAndFewOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var nodes []string
	for i := range 600 {
		place := scene.FormatNumbers(random.Float64()*60-30, random.Float64()*40-20, 5-random.Float64()*60)
		nodes = append(nodes, fmt.Sprintf(`<node position="%s" rotation="%d %d 0">`+
			`<light type="%s" range="%d" angle="%d"/></node>`,
			place, random.IntN(360), random.IntN(360), []string{"point", "spot"}[i%2], 1+i%7, 1+random.IntN(178)))
	}
	w := load(t, nodes...)
	flat := from(0, 0, 0)
	flat.FOV, flat.Span, flat.Near = 0, 40, -100
	for _, view := range []geom.View{from(0, 0, 0), flat} {
		l := build(w, view)
		var reaching, listed int
		for range 3000 {
			pixel := mgl64.Vec2{random.Float64() * view.Width, random.Float64() * view.Height}
			depth := 0.2 + 50*random.Float64()
			point, lamps := geom.Narrow(view.Unproject(pixel, depth)), lampsAt(l, pixel, depth)
			listed += len(lamps)
			for i, lamp := range l.Lamps {
				away := point.Sub(lamp.Position)
				if away.Len() < lamp.Range && away.Normalize().Dot(lamp.Direction) > lamp.Outer {
					reaching++
					if !slices.Contains(lamps, uint32(i)) {
						t.Fatalf("lamp %d reaches %v, whose cluster has only %v", i, point, lamps)
					}
				}
			}
		}
		if reaching < 1000 || listed > 5*reaching {
			t.Errorf("with a field of view of %v, %d lamps are listed for %d that reach", view.FOV, listed, reaching)
		}
	}
}

func TestClustersGrowWhereLargeLampsOverlap(t *testing.T) {
	l := build(load(t, strings.Repeat(at(0, 0, -5, `<light range="100"/>`), 500)), from(0, 0, 0))
	want(t, "lamps at a point", len(lampsAt(l, mgl64.Vec2{10, 10}, 5)), "500")
	if len(l.Clusters.Table) > 2<<20 {
		t.Errorf("the table has %d entries", len(l.Clusters.Table))
	}
}

func TestALampsMapsAreDrawnAgainOnlyWhenSomethingInItsRangeChanges(t *testing.T) {
	nodes := []string{floor, `<node name="Crate" position="0 1 -11">` + cube + `</node>`,
		`<node name="Far" position="0 1 -200">` + cube + `</node>`}
	for i := range 16 {
		nodes = append(nodes, fmt.Sprintf(`<node name="Torch %d" position="0 2 %d">%s</node>`, i, -10-10*i, torch))
	}
	w := load(t, nodes...)
	var b draw.Builder
	maps := func(view geom.View) int { return len(b.Build(w, view, &draw.Options{}).LampMaps) }
	move := func(name string, to mgl64.Vec3) {
		t.Helper()
		o, _ := w.Find(name)
		tx := w.Scene().Begin("Move")
		tx.SetTransform(o.Node(), scene.At(to))
		if err := tx.Commit(); err != nil {
			t.Fatal(err)
		}
		w.Update()
	}
	start, away := from(0, 2, 0), from(0, 2, -1000)
	want(t, "maps at first", maps(start), "96")
	want(t, "maps with nothing moving", maps(start), "0")
	want(t, "maps after the camera has moved", maps(from(1, 3, 2)), "0")
	want(t, "maps after looking away and back", maps(away)+maps(start), "0")
	move("Far", mgl64.Vec3{5, 1, -200})
	want(t, "maps after a move out of range", maps(start), "0")
	move("Crate", mgl64.Vec3{0.001, 1, -11})
	want(t, "maps after a move in one lamp's range", maps(start), "6")
	move("Crate", mgl64.Vec3{0, 1, -21})
	want(t, "maps after a move from one lamp to another", maps(start), "12")
	move("Torch 5", mgl64.Vec3{1, 2, -60})
	want(t, "maps after a lamp has moved", maps(start), "6")
	want(t, "allocations", testing.AllocsPerRun(3, func() { maps(start) }), "0")
}

func TestANarrowSpotNeedsOneMap(t *testing.T) {
	for angle, maps := range map[string]string{"100": "1", "120": "6"} {
		spot := at(0, 2, -5, `<light type="spot" local-shadows="true" angle="`+angle+`"/>`)
		want(t, "maps at "+angle, len(build(load(t, floor, spot), from(0, 2, 0)).LampMaps), maps)
	}
}

func TestShadowsGoToTheLampsThatMatterMostAndNeverPop(t *testing.T) {
	var nodes []string
	for i := range 150 {
		nodes = append(nodes, at(float64(i%5*6-12), 2, float64(i/5*-6), torch))
	}
	w := load(t, nodes...)
	var b draw.Builder
	var before map[[2]int]float32
	for step := range 600 {
		view := from(0.3, 2, -0.01*float64(step))
		view.Pose = view.Pose.Mul4(mgl64.HomogRotate3DY(0.0005 * float64(step)))
		now, layers := map[[2]int]float32{}, map[int]bool{}
		var full int
		for _, lamp := range b.Build(w, view, &draw.Options{}).Lamps {
			place := geom.Wide(lamp.Position).Add(view.Eye())
			key := [2]int{int(math.Round(place[0])), int(math.Round(place[2]))}
			strength := lamp.Shadow.Strength
			now[key] = strength
			// A lamp that the view only grazes lights next to nothing in it.
			frustum := view.Frustum()
			if was, ok := before[key]; ok && frustum.Holds(place) && mgl32.Abs(strength-was) > 0.1 {
				t.Fatalf("at step %d the shadow of the lamp at %v goes from %v to %v", step, key, was, strength)
			}
			if strength > 0 {
				if layers[lamp.Shadow.Layer] {
					t.Fatalf("at step %d two lamps have layer %d", step, lamp.Shadow.Layer)
				}
				layers[lamp.Shadow.Layer] = true
			}
			if strength == 1 {
				full++
			}
		}
		if full < draw.FullyShadowedLamps || len(layers) > draw.ShadowedLamps {
			t.Fatalf("at step %d, %d lamps have shadows and %d in full", step, len(layers), full)
		}
		if near, far := now[[2]int{0, -12}], now[[2]int{0, -174}]; near != 1 || far != 0 {
			t.Fatalf("at step %d a near lamp's shadow is %v, and a far one's %v", step, near, far)
		}
		before = now
	}
}

func TestTheNearPlaneFollowsWhatIsInView(t *testing.T) {
	view := from(0, 2, 0)
	view.Near = 0.001
	const room = `<node scale="10 10 10">` + cube + `</node>`
	for name, c := range map[string]struct {
		nodes       string
		grid        *draw.Grid
		least, most float64
	}{
		"a cube a metre ahead":       {nodes: at(0, 2, -1.5, cube), least: 0.12, most: 1},
		"a room around the eye":      {nodes: room, least: 0.6, most: 5},
		"a cube at the eye":          {nodes: at(0, 2, -0.502, cube), least: 0.001, most: 0.002},
		"a cube just behind the eye": {nodes: room + at(0, 2, 0.502, cube), least: 0.6, most: 5},
		"particles":                  {nodes: at(0, 2, -0.1, `<emitter spread="0"/>`), least: 0.01, most: 0.1},
		"the grid":                   {grid: &draw.Grid{Normal: 1}, least: 0.3, most: 2},
	} {
		near := new(draw.Builder).Build(load(t, c.nodes), view, &draw.Options{Grid: c.grid}).Near
		if near < c.least || near > c.most {
			t.Errorf("with %s the near plane is at %v, want %v to %v", name, near, c.least, c.most)
		}
	}
}
