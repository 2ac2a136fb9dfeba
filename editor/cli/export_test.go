package cli_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var exportFormats = []string{".glb", ".gltf", ".ac"}

func sceneOf(nodes string) string { return `<diorama version="1">` + nodes + `</diorama>` }

// panel is an AC3D model of one textured triangle.
func panel(texture string) string {
	return "AC3Db\nMATERIAL \"Paint\" rgb 1 0.5 0.25 amb 1 1 1 emis 0 0 0 spec 0.5 0.5 0.5 shi 32 trans 0\nOBJECT poly\nname \"Panel\"\ntexture \"" + texture +
		"\"\nnumvert 3\n0 0 0\n2 0 0\n0 1 1\nnumsurf 1\nSURF 0x20\nmat 0\nrefs 3\n0 0 0\n1 1 0\n2 0.25 1\nkids 0\n"
}

// texel is a PNG of one colour.
func texel(r, g, b, a uint8) string {
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.Set(0, 0, color.NRGBA{r, g, b, a})
	return pngOf(img)
}

func succeed(t *testing.T, line string) outcome {
	t.Helper()
	got := run(line)
	if got.Status != 0 {
		t.Fatalf("%s: %+v", line, got)
	}
	return got
}

func worldOf(t *testing.T, name string) *engine.World {
	t.Helper()
	w, err := engine.Load(asset.Disk{}, asset.DiskPath(name))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func modelOf(t *testing.T, name string) *asset.Model {
	t.Helper()
	m, err := formats.ReadModel(asset.Disk{}, asset.DiskPath(name), nil)
	if err != nil || len(m.Problems) > 0 {
		t.Fatalf("%s: %v, %+v", name, err, m)
	}
	return m
}

// shapeOf returns a file's triangles, area and bounds, and the sum of its faces' normals, which shows their winding.
func shapeOf(t *testing.T, name string) []float64 {
	t.Helper()
	w := worldOf(t, name)
	var fronts mgl64.Vec3
	for _, o := range export.Flatten(w).Objects {
		mesh := o.Surfaces[0].Mesh
		for i := range mesh.Triangles() {
			a, b, c := mesh.Triangle(i)
			front := geom.Vector(&o.Local, b.Sub(a)).Cross(geom.Vector(&o.Local, c.Sub(a)))
			if geom.Mirrors(&o.Local) {
				front = front.Mul(-1)
			}
			fronts = fronts.Add(front)
		}
	}
	m := w.Measure()
	if m.Triangles == 0 {
		t.Fatalf("%s shows nothing", name)
	}
	return slices.Concat([]float64{float64(m.Triangles), m.Area}, m.Bounds.Min[:], m.Bounds.Max[:], fronts[:])
}

func sameShape(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(shapeOf(t, want), shapeOf(t, got), cmpopts.EquateApprox(1e-8, 2e-3)); diff != "" {
		t.Errorf("triangles, area, bounds and fronts (-%s +%s):\n%s", want, got, diff)
	}
}

// texelsOf returns the first texel of each textured surface of a file, in order.
func texelsOf(t *testing.T, name string) (texels [][4]uint8) {
	t.Helper()
	flat := export.Flatten(worldOf(t, name))
	for _, o := range flat.Objects {
		if texture := o.Surfaces[0].Material.Texture.Name; texture != "" {
			encoded := flat.Images[texture].Encoded
			if encoded == nil {
				encoded = []byte(contentOf(texture))
			}
			img, err := formats.DecodeImage(texture, encoded)
			if err != nil {
				t.Fatal(err)
			}
			texels = append(texels, [4]uint8(img.Pix))
		}
	}
	return texels
}

func filesIn(dir string) (names []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	return names
}

func TestExportsKeepTheShape(t *testing.T) {
	for what, nodes := range map[string]string{
		"shear":     `<node position="1 2 3" rotation="10 20 30" scale="1 2 3" shear="0.5 -1 0.25"><model src="panel.ac"/><node rotation="0 0 45"><model src="panel.ac"/></node></node>`,
		"mirrors":   `<node scale="-1 2 1"><model src="panel.ac"/><node rotation="0 30 0" scale="1 1 -3"><model src="panel.ac"/></node></node>`,
		"flattened": `<node rotation="20 0 0" scale="1 0 1"><model src="builtin:cube"/></node><node scale="0 0 0"><model src="panel.ac"/></node>`,
		"instances": `<node position="5 0 0"><prefab src="pair.xml"/></node><node position="0 0 -900" rotation="0 90 0"><section src="pair.xml"/></node>`,
		"terrain":   `<node position="0 -3 0"><terrain size="20" resolution="70" source="noise" height="4" layer1="a.png"/></node>`,
		"quads":     `<node rotation="0 40 0"><quad size="3 2" texture="a.png"/></node><node><quad billboard="facing"/><model src="panel.ac"/></node>`,
		"hidden":    `<node><model src="builtin:sphere"/></node><node hidden="true"><node position="9 9 9"><model src="panel.ac"/></node></node>`,
		"far out":   `<node position="300000.125 0 0"><model src="panel.ac"/></node><node><model src="map.obj"/></node>`,
		"missing":   `<node><model src="gone.ac"/></node><node><quad texture="gone.png"/></node>`,
	} {
		t.Run(what, func(t *testing.T) {
			inFolder(t, map[string]string{
				"in.xml": sceneOf(nodes), "panel.ac": panel("a.png"), "a.png": texel(1, 2, 3, 255),
				"pair.xml": sceneOf(`<node><model src="panel.ac"/><node position="0 4 0" scale="2 1 1"><model src="builtin:cylinder"/></node></node>`),
				"map.obj":  "v 5000000.01 0 0\nv 5000001.01 0 0\nv 5000000.01 1 0\nf 1 2 3\n",
			})
			for _, extension := range exportFormats {
				succeed(t, "convert in.xml out"+extension)
				sameShape(t, "out"+extension, "in.xml")
			}
		})
	}
}

func TestAnyTransformBecomesNodesWithoutShear(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	pick := func(choices ...float64) string {
		return fmt.Sprint(choices[random.IntN(len(choices))], choices[random.IntN(len(choices))],
			choices[random.IntN(len(choices))])
	}
	var nodes string
	for i := range 500 {
		nodes += fmt.Sprintf(`<node name="%d" position="%s" rotation="%s" scale="%s" shear="%s"/>`,
			i, pick(0, 3), pick(0, 90, 180, 33, -121), pick(1, 1, -1, 0, 0.01, 7, -2), pick(0, 0, 0, 0, 1, -0.3))
	}
	inFolder(t, map[string]string{"in.xml": sceneOf(nodes)})
	succeed(t, "convert in.xml out.gltf")
	if strings.Contains(contentOf("out.gltf"), "matrix") {
		t.Error("a node has a matrix, which may not shear")
	}
	s, m, found := worldOf(t, "in.xml").Scene(), modelOf(t, "out.gltf"), 0
	for i, p := range m.Placements() {
		if n, ok := s.Find(m.Objects[i].Name); ok {
			found++
			if !cmp.Equal(p.Matrix, s.World(n), cmpopts.EquateApprox(0, 1e-9)) {
				t.Errorf("%+v became\n%v", s.Transform(n), p.Matrix)
			}
		}
	}
	same(t, "nodes", found, 500)
}

func TestExportsKeepHierarchyNamesAndSharing(t *testing.T) {
	inFolder(t, map[string]string{
		"in.xml": sceneOf(`<node name="Dépôt &lt;1&gt;"><node name="A"><prefab src="cart.xml"/></node>
			<node name="B"><prefab src="cart.xml"/><material diffuse="1 0 0"/></node></node><node name="Shed"><model src="shed.obj"/></node>`),
		"cart.xml": sceneOf(`<node name="Wheel"><model src="builtin:cylinder"/></node>`),
		"shed.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\no Wall\nf 1 2 3\no Roof\nf 3 2 1\n",
	})
	for _, extension := range exportFormats {
		succeed(t, "convert in.xml out"+extension)
		m := modelOf(t, "out"+extension)
		var paths []string
		for _, o := range m.Objects {
			if o.Parent >= 0 {
				o.Name = paths[o.Parent] + "/" + o.Name
			}
			paths = append(paths, o.Name)
		}
		same(t, extension, paths, []string{"Dépôt <1>", "Dépôt <1>/A", "Dépôt <1>/A/Wheel", "Dépôt <1>/B",
			"Dépôt <1>/B/Wheel", "Shed", "Shed/Wall", "Shed/Roof"})
		a, b := m.Objects[2].Surfaces[0], m.Objects[4].Surfaces[0]
		same(t, extension+" shares a mesh", a.Mesh == b.Mesh, extension != ".ac")
		same(t, extension+" overrides one instance",
			[]bool{a.Material.Diffuse[1] > 0, b.Material.Diffuse == mgl32.Vec3{1, 0, 0}}, []bool{true, true})
	}
}

func TestExportsKeepMaterialsAndTextures(t *testing.T) {
	dds := make([]byte, 128, 132)
	copy(dds, "DDS ")
	for at, value := range map[int]uint32{
		4: 124, 8: 0x100f, 12: 1, 16: 1, 20: 4, 76: 32, 80: 0x41, 88: 32, 92: 0xff, 96: 0xff00, 100: 0xff0000,
		104: 0xff000000,
	} {
		binary.LittleEndian.PutUint32(dds[at:], value)
	}
	files := map[string]string{
		"art/a.png":    texel(1, 2, 3, 255),
		"more/a.png":   texel(4, 5, 6, 0),
		"art/b #1.tga": "\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00\x01\x00\x18\x00\x09\x08\x07",
		"art/c.rgb":    "\x01\xda\x00\x01\x00\x03\x00\x01\x00\x01\x00\x03" + string(make([]byte, 500)) + "\x0a\x0b\x0c",
		"art/d.dds":    string(append(dds, 13, 14, 15, 128)),
	}
	var nodes string
	for i, texture := range []string{"art/a.png", "more/a.png", "art/b #1.tga", "art/c.rgb", "art/d.dds"} {
		files[fmt.Sprint(i, ".ac")], nodes = panel(texture), nodes+fmt.Sprintf(`<node><model src="%d.ac"/></node>`, i)
	}
	files["in.xml"], files["out/a.png"] = sceneOf(nodes), "the user's own"
	inFolder(t, files)
	want := modelOf(t, "0.ac").Objects[0].Surfaces[0]
	for _, name := range []string{"out/m.glb", "out/m.gltf", "out/m.ac"} {
		succeed(t, "convert in.xml "+name)
		same(t, name, texelsOf(t, name),
			[][4]uint8{{1, 2, 3, 255}, {4, 5, 6, 0}, {7, 8, 9, 255}, {10, 11, 12, 255}, {13, 14, 15, 128}})
		m := modelOf(t, name)
		got := m.Objects[0].Surfaces[0]
		same(t, name+" UVs", got.Mesh.UVs, want.Mesh.UVs)
		same(t, name+" material",
			[]any{got.MaterialName, got.Material.Diffuse, got.Material.Roughness, got.Material.TwoSided},
			[]any{"Paint", want.Material.Diffuse, want.Material.Roughness, true})
		if name == "out/m.glb" {
			same(t, "alpha", []asset.AlphaMode{got.Material.Alpha, m.Objects[1].Surfaces[0].Material.Alpha,
				m.Objects[4].Surfaces[0].Material.Alpha},
				[]asset.AlphaMode{asset.AlphaOpaque, asset.AlphaCutout, asset.AlphaBlend})
			for _, image := range m.Images {
				same(t, image.Label+" is a PNG", bytes.HasPrefix(image.Encoded, []byte("\x89PNG")), true)
			}
		}
	}
	same(t, "a file that was there", contentOf("out/a.png"), "the user's own")
	before := filesIn("out")
	succeed(t, "convert in.xml out/m.gltf")
	same(t, "exporting again", filesIn("out"), before)

	succeed(t, "convert out/m.glb out/embedded.ac")
	same(t, "embedded images", texelsOf(t, "out/embedded.ac"), texelsOf(t, "in.xml"))
}

func TestGLTFKeepsCamerasLightsAndProperties(t *testing.T) {
	inFolder(t, map[string]string{"out/notes": "", "in.xml": sceneOf(`
		<node name="Eye"><camera fov="50" near="0.5" far="300"/></node>
		<node name="Map" shear="1 0 0"><camera projection="orthographic" size="40"/></node>
		<node name="Sun"><light type="sun" colour="1 0.9 0.75" intensity="2.5"/></node>
		<node name="Lamp"><light intensity="0.3" range="7"/></node>
		<node name="Spot"><light type="spot" angle="70" softness="0" range="25"/></node>
		<node name="Door">
			<property name="z &quot;text&quot;" text="two&#10;lines"/><property name="hp" type="number" number="-2.5"/>
			<property name="open" type="bool" bool="true"/><property name="axis" type="vector" vector="0 1 0.5"/>
			<property name="tint" type="colour" colour="0.1 0.2 0.3"/><property name="script" type="file" file="door.lua"/>
			<property name="nobody" type="node"/>
		</node>
		<node name="Lever"><property name="opens" type="node" node="00000000000000aa"/></node>
		<node name="Gate" id="00000000000000aa"/>`)})
	componentsOf := func(s *scene.Scene, name string) (components []scene.Component) {
		n, _ := s.Find(name)
		for _, e := range s.Entries(n) {
			components = append(components, e.Component)
		}
		return components
	}
	for _, name := range []string{"out/m.glb", "out/m.gltf"} {
		same(t, name, run("convert in.xml "+name), outcome{})
		got, want := worldOf(t, name).Scene(), worldOf(t, "in.xml").Scene()
		for _, node := range []string{"Eye", "Map", "Sun", "Lamp", "Spot", "Door"} {
			same(t, name+" "+node, componentsOf(got, node), componentsOf(want, node))
		}
		gate, _ := got.Find("Gate")
		same(t, "a reference", componentsOf(got, "Lever"),
			[]scene.Component{scene.Property{Name: "opens", Type: "node", Node: got.ID(gate)}})
	}
}

func TestOtherProgramsCamerasLightsAndExtras(t *testing.T) {
	gltf := func(node, rest string) string {
		return `{"asset":{"version":"2.0"},"nodes":[{"name":"N",` + node + `}]` + rest + `}`
	}
	lit := func(light string) string {
		return gltf(`"extensions":{"KHR_lights_punctual":{"light":0}}`,
			`,"extensions":{"KHR_lights_punctual":{"lights":[`+light+`]}}`)
	}
	for text, want := range map[string]string{
		gltf(`"camera":0`, `,"cameras":[{"type":"perspective","perspective":{"yfov":4,"znear":0}}]`): `<camera fov="179" near="0.0001"/>`,
		lit(`{"type":"directional","intensity":683}`):                                                `<light type="sun"/>`,
		lit(fmt.Sprintf(`{"type":"spot","intensity":%v}`, 100*math.Pi)):                              `<light type="spot" range="40" angle="90" softness="1"/>`,
		gltf(`"extras":{"loot":{"gold": [1,2]}}`, ""):                                                `<property name="loot" text="{&quot;gold&quot;:[1,2]}"/>`,
		gltf(`"extras":{"big":1e200}`, ""):                                                           `<property name="big" type="number"`,
		gltf(`"extras":"a\u0001"`, ""):                                                               `<property name="extras" text="a%01"/>`,
		gltf(`"camera":3`, ""):                                                                       "m.gltf:1: nodes[0]: cameras[3] does not exist",
		lit(""):                                                                                      "m.gltf:1: nodes[0]: lights[0] does not exist",
		lit(`{"type":"point","color":[1]}`):                                                          "m.gltf:1: nodes[0]: a light's color needs 3 numbers",
	} {
		inFolder(t, map[string]string{"m.gltf": text})
		if got := run("convert m.gltf m.xml").Messages + contentOf("m.xml"); !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s\nwant %s", text, got, want)
		}
	}
}

func TestExportListsWhatItLeavesOut(t *testing.T) {
	inFolder(t, map[string]string{"torn.png": "\x89PNG", "in.xml": sceneOf(`<node name="A"><weather/><light/></node><node name="B"><weather/></node>
		<node name="C" hidden="true"/><node name="D"><quad texture="torn.png" billboard="upright"/></node><node><model src="gone.ac"/></node>`)})
	for name, own := range map[string]string{
		"out.glb": "torn.png: is left out",
		"out.ac":  `cameras, lights and properties are left out, such as those of "A"`,
	} {
		got := succeed(t, "convert in.xml "+name).Messages
		for _, want := range []string{
			own,
			`<weather> is left out: "A" and 1 more`,
			`hidden nodes are left out: "C"`,
			`billboards no longer turn to the camera: "D"`,
			"gone.ac is missing",
		} {
			if strings.Count(got, want) != 1 {
				t.Errorf("%s: want %q once in\n%s", name, want, got)
			}
		}
	}
}

func TestConvertAndPackOgreScenes(t *testing.T) {
	inFolder(t, map[string]string{
		"old/in.xml":   sceneOf(`<node position="1 2 3"><model src="panel.ac"/></node>`),
		"old/panel.ac": panel("a.png"),
		"old/a.png":    texel(1, 2, 3, 255),
	})
	succeed(t, "convert old/in.xml want.glb")
	succeed(t, "convert old/in.xml old/out.scene")
	sameShape(t, "old/out.scene", "want.glb")
	packAndLeave(t, "old/out.scene")
	sameShape(t, "moved/out.xml", "want.glb")
	same(t, "texels", texelsOf(t, "moved/out.xml"), [][4]uint8{{1, 2, 3, 255}})
}

func TestExportSparesItsInputs(t *testing.T) {
	inFolder(t, map[string]string{
		"in.xml":   sceneOf(`<node><model src="panel.ac"/></node>`),
		"panel.ac": panel("a.png"),
		"a.png":    texel(1, 2, 3, 255),
	})
	succeed(t, "convert in.xml first.gltf")
	before := filesIn(".")
	for line, want := range map[string]string{
		"convert in.xml panel.ac": "is one of the inputs", "convert panel.ac panel.ac": "is one of the inputs",
		"convert in.xml no/out.gltf": "no/out.gltf: cannot save: its folder does not exist",
	} {
		if got := run(line); got.Status != 2 || !strings.Contains(got.Messages, want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
	same(t, "files", filesIn("."), before)
	same(t, "the model", contentOf("panel.ac"), panel("a.png"))

	// The buffer of first.gltf is an input under the name that the new buffer would have.
	if err := os.Rename("first.gltf", "renamed.gltf"); err != nil {
		t.Fatal(err)
	}
	inScene := sceneOf(`<node><model src="builtin:cube"/></node><node><model src="renamed.gltf"/></node>`)
	if err := os.WriteFile("both.xml", []byte(inScene), 0o666); err != nil {
		t.Fatal(err)
	}
	buffer := contentOf("first.bin")
	succeed(t, "convert both.xml first.gltf")
	same(t, "the buffer", contentOf("first.bin"), buffer)
	sameShape(t, "first.gltf", "both.xml")
}

func TestTheDemoExportsAndPacks(t *testing.T) {
	inFolder(t, nil)
	succeed(t, "demo level")
	same(t, "pack", run("pack level/demo.xml copy"), outcome{Out: "copy/demo.xml\n"})
	for _, extension := range exportFormats {
		succeed(t, "convert level/demo.xml demo"+extension)
	}
	succeed(t, "convert level/demo.xml again.glb")
	same(t, "two exports are the same bytes", contentOf("again.glb") == contentOf("demo.glb"), true)
	want := shapeOf(t, "level/demo.xml")
	if err := os.RemoveAll("level"); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"copy/demo.xml", "demo.glb", "demo.gltf", "demo.ac"} {
		succeed(t, "check "+name)
		if diff := cmp.Diff(want, shapeOf(t, name), cmpopts.EquateApprox(1e-6, 0.05)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
	same(t, "the forest's source is packed", slices.Contains(filesIn("copy"), "sources/scenery.xml"), false)
}
