package xmlio_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// ogreFiles returns the sample's folder, with some text in place of its scene.
func ogreFiles(t testing.TB) (sample string, with func(text string) fstest.MapFS) {
	read := func(name string) *fstest.MapFile {
		data, err := os.ReadFile("testdata/ogre/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return &fstest.MapFile{Data: data}
	}
	mesh, script := read("tri.mesh.xml"), read("level.material")
	return string(read("level.scene").Data), func(text string) fstest.MapFS {
		return fstest.MapFS{"l.scene": {Data: []byte(text)}, "Models/tri.mesh.xml": mesh, "level.material": script}
	}
}

func TestDotSceneContent(t *testing.T) {
	sample, with := ogreFiles(t)
	f, err := xmlio.Read(with(sample), "l.scene")
	must(t, err)
	s := scene.New(f)
	door := s.Entries(find(s, "Door"))
	model, _ := scene.First[scene.Model](door)
	same(t, "mesh", model.Src, "Models/tri.mesh.xml")
	red, _ := scene.First[scene.Material](door)
	same(t, "sub-entity's material", fmt.Sprint(red.Name, *red.Diffuse), "plain[1 0 0]")
	red, _ = scene.Get[scene.Material](s, find(s, "Ghost"))
	same(t, "entity's material", fmt.Sprint(red.Name, *red.Diffuse), "[1 0 0]")
	same(t, "hidden", []bool{s.Hidden(find(s, "Door")), s.Hidden(find(s, "Ghost"))}, []bool{false, true})
	for _, want := range []scene.Property{{Name: "key", Type: "text", Text: "brass"}, {Name: "hits", Type: "number", Number: 3}, {Name: "locked", Type: "bool", Bool: true}} {
		got, _ := scene.PropertyNamed(door, want.Name)
		same(t, "property", got, want)
	}

	lamp := s.FirstChild(find(s, "Lamp"))
	light, _ := scene.Get[scene.Light](s, lamp)
	same(t, "light", light, scene.Light{Type: "spot", Colour: scene.Colour{1, 0.5, 0}, Intensity: 2, Range: 10, Angle: 57.29578, Softness: 0.5, Shadows: true})
	same(t, "the lamp's place counts once", geom.Origin(new(s.World(lamp))), mgl64.Vec3{0, 9, 0})
	same(t, "lamp's direction", s.Transform(lamp).Rotation, mgl64.Vec3{-90, 0, 0})
	camera, _ := scene.Get[scene.Camera](s, find(s, "Eye"))
	same(t, "camera", []float64{camera.FOV, camera.Near, camera.Far}, []float64{40, 0.5, 80})
	same(t, "look target", s.Transform(find(s, "Eye")).Rotation, mgl64.Vec3{0, 90, 0})
	floor := s.World(s.FirstChild(find(s, "Floor")))
	same(t, "plane", []mgl64.Vec4{floor.Col(1), floor.Col(2), floor.Col(3)}, []mgl64.Vec4{{0, 0, 1, 0}, {0, 1, 0, 0}, {0, -1, 0, 1}})
	env, _ := scene.Get[scene.Environment](s, find(s, "Environment"))
	same(t, "environment", fmt.Sprint(env.Ambient, env.Fog, env.FogColour), "[0.1 0.2 0.3] 70 [0 0 1]")
	same(t, "problems", fmt.Sprint(f.Problems),
		"[l.scene:12: <particleSystem> is kept for Ogre, but not shown l.scene:42: <terrainGroup> is kept for Ogre, but not shown]")
}

func TestDotSceneWithARepeatedAttribute(t *testing.T) {
	_, with := ogreFiles(t)
	f, err := xmlio.Read(with("<scene><nodes>\n<node name='a' name='b'/></nodes></scene>"), "l.scene")
	must(t, err)
	same(t, "result", fmt.Sprint(f.Nodes[0].Name, f.Problems), "a[l.scene:2: <node> has the attribute name twice; the first counts]")
}

func TestBadDotScenes(t *testing.T) {
	sample, with := ogreFiles(t)
	for _, c := range [][3]string{
		{`x="1.5"`, `x="NaN"`, `:5: <position> x: "NaN" is not a finite number`},
		{`x="1.5"`, `x="1,5"`, `:5: <position> x: "1,5" should be one number; if its comma is a decimal mark`},
		{`x="1.5"`, ``, `:5: <position> has no x`},
		{`<position x="1.5"`, `<rotation x="1.5"`, `:5: <rotation> needs qw`},
		{`meshFile="tri.mesh"`, ``, `:7: <entity> has no meshFile`},
		{"ë", "\xeb", ":2: the text is not UTF-8"},
		{"</scene>\n", "", ":44: the file ends before"},
		{"<nodes>", strings.Repeat("<node/>", xmlio.MaxNodes), ": the file holds more than 2000000 nodes"},
		{sample, "<diorama/>", ":1: this is not an Ogre DotScene"},
		{"<nodes>", "<nodes>" + strings.Repeat("<node>", 1001) + strings.Repeat("</node>", 1001), ":3: nodes nest more than 1000 deep"},
		{"<nodes>", "<nodes>" + strings.Repeat("<node><scale x='1e9' y='1' z='1'/>", 2) + "</node></node>", ":3: the transforms down to here"},
	} {
		_, err := xmlio.Read(with(strings.Replace(sample, c[0], c[1], 1)), "l.scene")
		if !strings.HasPrefix(fmt.Sprint(err), "l.scene"+c[2]) {
			t.Errorf("got  %v\nwant l.scene%s", err, c[2])
		}
	}
}

func TestASaveRefusesADotScenesName(t *testing.T) {
	name := asset.DiskPath(t.TempDir() + "/level.SCENE")
	err := xmlio.Save(&scene.File{}, name)
	if _, missing := os.Stat(name); err == nil || missing == nil {
		t.Errorf("the save gave %v, and left a file: %v", err, missing == nil)
	}
}

// FuzzDotScene checks that whatever opens can be saved in Diorama's format, and read back from it.
func FuzzDotScene(f *testing.F) {
	sample, with := ogreFiles(f)
	f.Add(sample)
	f.Add(`<scene><nodes><scale x="2" y="0" z="-1"/><node><rotation angleX="9"/><node><rotation axisX="1" axisY="0" axisZ="1" angle="2"/></node></node></nodes><light/></scene>`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := xmlio.Read(with(text), "l.scene")
		if p, ok := errors.AsType[asset.Problem](err); err != nil && (!ok || p.File == "") {
			t.Fatalf("%#v is no problem with a file", err)
		} else if err == nil {
			_, err = xmlio.Decode("l.xml", xmlio.Encode(file, "."))
			must(t, err)
		}
	})
}

func BenchmarkReadDotScene(b *testing.B) {
	_, with := ogreFiles(b)
	const node = `<node name="a"><position x="1" y="2" z="3"/><rotation qw="1" qx="0" qy="1" qz="0"/><entity name="a" meshFile="tri.mesh"/></node>`
	for _, nodes := range []int{10_000, 100_000} {
		fsys := with("<scene><nodes>" + strings.Repeat(node, nodes) + "</nodes></scene>")
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := xmlio.Read(fsys, "l.scene"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
