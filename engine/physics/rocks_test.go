//go:build cgo && !nobullet

package physics

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/picking"

	"github.com/go-gl/mathgl/mgl64"
)

// rock returns OBJ text for a lumpy ball of 1,000 triangles, about two metres across.
func rock(seed int) []byte {
	const around, down = 25, 20
	var text []byte
	for row := range down + 1 {
		for column := range around {
			d := mgl64.SphericalToCartesian(1, math.Pi*float64(row)/down, 2*math.Pi*float64(column)/around)
			lumps := math.Sin(3*d[0]+float64(seed)) * math.Sin(3*d[1]+2) * math.Sin(3*d[2]+3)
			p := d.Mul(1 + 0.15*lumps)
			text = fmt.Appendln(text, "v", p[0], 0.8*p[1], 0.7*p[2])
		}
	}
	for row := range down {
		for column := range around {
			a, b := 1+row*around+column, 1+row*around+(column+1)%around
			text = fmt.Appendln(text, "f", a, a+around, b+around, b)
		}
	}
	return text
}

// startRocks drops rocks on hills of 128 m, which have a number of heights along a side.
func startRocks(t testing.TB, shape string, rocks, resolution int) rig {
	files := fstest.MapFS{}
	var nodes strings.Builder
	fmt.Fprintf(&nodes, `<node><terrain size="128" resolution="%d" source="noise" height="12"/></node>`, resolution)
	for i := range rocks {
		name := fmt.Sprintf("rock%d.obj", i%4)
		files[name] = &fstest.MapFile{Data: rock(i % 4)}
		fmt.Fprintf(&nodes, `<node name="%d" position="%d 14 %d" rotation="%d %d 0">`, i, i%8*5-20, i/8*5-10, i*37, i*53)
		fmt.Fprintf(&nodes, `<model src="%s"/><body mass="50" shape="%s"/></node>`, name, shape)
	}
	files["level.xml"] = sceneFile(nodes.String())
	w, err := engine.Load(files, "level.xml")
	if err != nil {
		t.Fatal(err)
	}
	return startWorld(t, w)
}

// BenchmarkRocksOnTerrain times the first five seconds of 40 rocks that fall and roll.
func BenchmarkRocksOnTerrain(b *testing.B) {
	const seconds = 5
	for _, resolution := range []int{129, 257, 513} {
		b.Run(fmt.Sprintf("cells of %g m", 128/float64(resolution-1)), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				r := startRocks(b, "hull", 40, resolution)
				r.run(1.0 / 60) // The first step makes the shapes.
				b.StartTimer()
				r.run(seconds)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)/seconds, "ms/simulated-s")
		})
	}
}

func TestRocksStayOnTheTerrainAndFallAlikeEveryTime(t *testing.T) {
	const rocks = 8
	for _, resolution := range []int{33, 257} {
		first, second := startRocks(t, "hull", rocks, resolution), startRocks(t, "hull", rocks, resolution)
		first.run(5)
		second.run(5)
		for i := range rocks {
			name := fmt.Sprint(i)
			if first.at(name) != second.at(name) {
				t.Errorf("rock %d ends at %v, and then at %v", i, first.at(name), second.at(name))
			}
			// Its shortest half axis is 0.6 m and its longest 1.15, and it may be on a slope or in a bounce.
			ground, ok := first.groundUnder(name)
			if height := first.at(name)[1] - ground; !ok || height < 0.55 || height > 1.6 {
				t.Errorf("with %d heights a side, rock %d ends %v above the ground", resolution, i, height)
			}
		}
	}
}

func (r rig) groundUnder(name string) (height float64, ok bool) {
	for _, hit := range r.world.PickAll(picking.Along(r.at(name), mgl64.Vec3{0, -1, 0})) {
		height, ok = r.at(name)[1]-hit.Distance, true
	}
	return height, ok
}

func TestAHullLandsFlatAndRestsOnAnyTriangles(t *testing.T) {
	for name, floor := range map[string]string{
		"two triangles":   meshFloor,
		"small triangles": `<node><terrain size="8" resolution="65"/></node>`,
		"a post":          `<node position="0.3 -1 0.2" scale="0.8 2 0.8">` + cube + `<body/></node>`,
		"an edge":         `<node position="1.1 -1 0.2" scale="2 2 2">` + cube + `<body/></node>`,
		"a beam":          `<node position="0.3 -1 0.2" scale="0.3 2 4">` + cube + `<body/></node>`,
	} {
		r := start(t, floor+`<node name="It" position="0.3 1.5 0.2">`+cylinder+`<body mass="5"/></node>`)
		r.run(3)
		near(t, "the move on "+name, r.at("It").Sub(mgl64.Vec3{0.3, 0.5, 0.2}).Len(), 0, 0.02)
		if !r.Asleep() {
			t.Errorf("on %s it still moves", name)
		}
	}
}

func TestAHullThatStartsInTheGroundComesOut(t *testing.T) {
	r := start(t, meshFloor+`<node name="It" position="3 0.3 1">`+cylinder+`<body mass="5"/></node>`)
	r.run(3)
	near(t, "the height", r.at("It")[1], 0.5, 0.01)
}

func TestHullsWithNoVolumeLandToo(t *testing.T) {
	for what, corners := range map[string]string{
		"a sheet":  "v 0 0 0\nv 1 0 0\nv 0 0 1\n",
		"a needle": "v 0 0 0\nv 1 0 0\nv 0.5 0 0.000001\n",
		"a speck":  "v 0 0 0\nv 0.000001 0 0\nv 0 0 0.000001\n",
	} {
		w, err := engine.Load(fstest.MapFS{
			"it.obj":    {Data: []byte(corners + "f 1 2 3\n")},
			"level.xml": sceneFile(meshFloor + `<node name="It" position="3 1 1"><model src="it.obj"/><body mass="1"/></node>`),
		}, "level.xml")
		if err != nil {
			t.Fatal(err)
		}
		r := startWorld(t, w)
		r.run(3)
		near(t, "the height of "+what, r.at("It")[1], 0, 0.05)
	}
}
