//go:build cgo && !nobullet

package physics

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources/compiled"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl64"
)

// cuboids returns OBJ text for boxes, each given as its lowest and highest corner.
func cuboids(corners ...[6]float64) string {
	var text strings.Builder
	for _, c := range corners {
		for i := range 8 {
			fmt.Fprintln(&text, "v", c[3*(i&1)], c[1+3*(i>>1&1)], c[2+3*(i>>2)])
		}
		text.WriteString("f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n")
	}
	return text.String()
}

// startCompiled runs nodes that may show it.obj, it.brush and it.forest, which all hold one model.
func startCompiled(t *testing.T, obj, nodes string) rig {
	files := fstest.MapFS{"level.xml": sceneFile(nodes), "it.obj": {Data: []byte(obj)}}
	model, err := formats.ReadModel(files, "it.obj", nil)
	if err != nil {
		t.Fatal(err)
	}
	var brush, forest bytes.Buffer
	if err := compiled.WriteBrush(t.Context(), &brush, model, compiled.Options{}); err != nil {
		t.Fatal(err)
	}
	if err := compiled.WriteForest(t.Context(), &forest, model, compiled.Options{CellSize: 20}); err != nil {
		t.Fatal(err)
	}
	files["it.brush"], files["it.forest"] = &fstest.MapFile{Data: brush.Bytes()}, &fstest.MapFile{Data: forest.Bytes()}
	w, err := engine.Load(files, "level.xml")
	if err != nil {
		t.Fatal(err)
	}
	return startWorld(t, w)
}

// A hammer's head lies on a table and its handle sticks out. The middle of its hull is beyond the edge, and its centre of mass is not.
func TestABrushBringsItsCentreOfMass(t *testing.T) {
	hammer := cuboids([6]float64{-1, 0, -0.5, 0, 1, 0.5}, [6]float64{0, 0, -0.05, 5, 0.1, 0.05})
	for file, stays := range map[string]bool{"it.brush": true, "it.obj": false} {
		r := startCompiled(t, hammer, `<node position="-5 -0.5 0" scale="10 1 10"><body shape="box"/></node>
			<node name="It" position="0 0.01 0" scale="2 1 1"><model src="`+file+`"/><body mass="9"/></node>`)
		r.run(5)
		if (r.at("It").Len() < 0.01) != stays {
			t.Errorf("%s ends at %v", file, r.at("It"))
		}
	}
}

func TestAMovingMeshKeepsItsHollow(t *testing.T) {
	bench := cuboids([6]float64{-2, 0, -1, -1.5, 2, 1}, [6]float64{1.5, 0, -1, 2, 2, 1}, [6]float64{-2, 2, -1, 2, 2.2, 1})
	for shape, height := range map[string]float64{"mesh": 0, "hull": 1} {
		r := startCompiled(t, bench, boxFloor+`<node position="0 0.5 0" scale="2 1 3"><body shape="box"/></node>
			<node name="It" position="0 1.5 0"><model src="it.obj"/><body mass="9" shape="`+shape+`"/></node>`)
		r.run(4)
		near(t, shape, r.at("It")[1], height, 0.01)
	}
}

func TestAForestCollidesAndWhatIsOnItWaitsForItsCell(t *testing.T) {
	slabs := cuboids([6]float64{-5, 0, -5, 5, 1, 5}, [6]float64{195, 0, -5, 205, 2, 5})
	r := startCompiled(t, slabs, `<node><model src="it.forest" range="50"/></node>
		<node name="Near" position="1 3 0">`+cube+`<body mass="1"/></node><node name="Far" position="201 6 0">`+cube+`<body mass="1"/></node>`)
	r.world.Follow(mgl64.Vec3{})
	r.run(3)
	near(t, "the near one", r.at("Near")[1], 1.5, 0.01)
	near(t, "the far one before its cell has loaded", r.at("Far")[1], 6, 0)
	r.world.Follow(mgl64.Vec3{160, 0, 0})
	r.run(4)
	near(t, "the far one", r.at("Far")[1], 2.5, 0.01)
	near(t, "the near one after its cell has gone", r.at("Near")[1], 1.5, 0.01)
}

func TestTerrainCollides(t *testing.T) {
	nodes := `<node name="Ground"><terrain size="128" resolution="129" source="noise" height="6"/></node>`
	for i := range 12 {
		nodes += fmt.Sprintf(`<node name="%d" position="%d 12 %d">%s<body mass="5"/></node>`, i, i*8-48, i*5%32, cube)
	}
	r := start(t, nodes)
	r.run(15)
	for i := range 12 {
		hits := r.world.PickAll(picking.Along(r.at(fmt.Sprint(i)), mgl64.Vec3{0, -1, 0}))
		if len(hits) != 1 || hits[0].Distance < 0.49 || hits[0].Distance > 0.65 {
			t.Errorf("beneath crate %d: %v", i, hits)
		}
	}
	if !r.Asleep() {
		t.Error("the crates still move")
	}
}

func TestSlidingOverTrianglesIsSmooth(t *testing.T) {
	for _, shape := range []string{"box", "sphere"} {
		r := start(t, `<node rotation="0 20 15"><terrain size="128" resolution="129"/>
			<node name="It" position="20.3 0.5 0.2">`+cube+`<body mass="5" friction="0" shape="`+shape+`"/></node></node>`)
		it, _ := r.world.Scene().Find("It")
		from := r.at("It")
		for range 40 {
			r.run(0.1)
			near(t, "the height of the "+shape, r.world.Scene().Transform(it).Position[1], 0.5, 0.02)
		}
		near(t, "the slide of the "+shape, r.at("It").Sub(from).Len(), 8*engine.Gravity*math.Sin(mgl64.DegToRad(15)), 0.5)
	}
}

func TestWhatAPathMakesCollides(t *testing.T) {
	falling := func(name, x, z string) string {
		const node = `<node name=%q position="%s 7 %s" scale="0.5 0.5 0.5">` + cube + `<body mass="1"/></node>`
		return fmt.Sprintf(node, name, x, z)
	}
	r := start(t, `<node><terrain size="64" resolution="65"/></node>
		<node position="0 3 0"><path/><sweep height="0.5"/><grade width="12"/><node/><node position="20 0 0"/></node>
		<node position="0 1 20"><path/><repeat src="builtin:cube" spacing="10"/><body/>
			<node/><node position="20 0 0"/></node>`+
		falling("On the road", "10", "0")+falling("On the verge", "10", "4")+falling("On a post", "10", "20"))
	r.run(3)
	for name, ground := range map[string]float64{"On the road": 3.5, "On the verge": 3, "On a post": 1.5} {
		if got := r.at(name)[1] - 0.25; math.Abs(got-ground) > 0.02 {
			t.Errorf("%s rests at %v, want %v", name, got, ground)
		}
	}
}
