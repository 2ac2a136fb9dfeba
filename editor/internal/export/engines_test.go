package export_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"strings"
	"testing"

	"diorama/editor/internal/export"
)

func TestTheEngineSetsTheLightFactor(t *testing.T) {
	f := newFolder(t, texts{"main.xml": `<node><light type="sun" intensity="2"/></node>`})
	for o, want := range map[export.Options]float64{
		{}: 2 * math.Pi, {Engine: "threejs"}: 2 * math.Pi, {Engine: "godot"}: 2, {Engine: "unity"}: 2,
		{Engine: "bevy"}: 2000 * math.Pi, {Engine: "godot", LightFactor: 3}: 6 * math.Pi,
	} {
		f.exportAs("out.glb", o)
		near(t, fmt.Sprint(o), f.glb("out.glb").Extensions.Lights.Lights[0].Intensity, want)
	}
	for o, want := range map[export.Options]string{
		{Engine: "quake"}: `"quake", which is not one of any, bevy`, {LightFactor: math.NaN()}: "the light factor must",
	} {
		_, err := export.Write(t.Context(), f.load("main.xml"), f.dir+"/out.glb", o, func(int, int) {})
		f.holds(fmt.Sprint(err), want)
	}
}

func TestNamesThatAnEngineWouldMisreadAreWarnedOf(t *testing.T) {
	for name, suffix := range map[string]string{
		"Front_Wheel_2": "wheel", "wall-COL.001": "col", "a$noimp b": "noimp", "crate_convcolonly 3": "convcolonly",
		"Wheel": "", "Front Wheel": "", "big_wheels": "", "protocol": "", "x_wheel_arch": "",
	} {
		f := newFolder(t, texts{"main.xml": line(name, "0 0 0", "")})
		messages := f.exportAs("out.glb", export.Options{Engine: "godot"})
		if suffix == "" {
			same(t, name, messages, "")
		} else {
			f.holds(messages, fmt.Sprintf("Godot takes %q in a name", suffix), name)
		}
	}
	f := newFolder(t, texts{
		"main.xml": line("Car_wheel", "0 0 0", `<model src="pane.obj"/><property name="pivot"/>`),
		"pane.obj": "mtllib pane.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl glass_alpha\nf 1 2 3\n",
		"pane.mtl": "newmtl glass_alpha\n",
	})
	f.holds(f.exportAs("out.glb", export.Options{Engine: "godot", Colliders: true}), `"wheel"`, `"alpha" in "glass_alpha"`)
	f.holds(f.exportAs("out.glb", export.Options{Engine: "threejs"}), "pivot")
	same(t, "for any engine", f.exportAs("out.glb", export.Options{}), "")
}

// bigOBJ is a square of more vertices than 16 bits can number.
func bigOBJ() string {
	const side = 260
	var text strings.Builder
	for i := range side * side {
		fmt.Fprintf(&text, "v %d %d %d\n", i%side, i*i%3, i/side)
	}
	for i := 1; i < side*(side-1); i++ {
		if i%side != 0 {
			fmt.Fprintf(&text, "f %d %d %d %d\n", i, i+side, i+side+1, i+1)
		}
	}
	return text.String()
}

func TestRaylibGetsShortIndicesAndNoJPEG(t *testing.T) {
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	f := newFolder(t, texts{
		"main.xml":  `<node><model src="big.obj"/></node><node><quad texture="photo.jpg"/></node>`,
		"big.obj":   bigOBJ(),
		"photo.jpg": photo.String(),
	})
	want := f.load("main.xml").Measure()
	for _, engine := range []string{"any", "raylib"} {
		f.exportAs("out.glb", export.Options{Engine: engine})
		g, hasLongIndices := f.glb("out.glb"), false
		for _, p := range g.Meshes[0].Primitives {
			hasLongIndices = hasLongIndices || g.Accessors[p.Indices].ComponentType == unsignedInt
		}
		same(t, engine+" has long indices", hasLongIndices, engine == "any")
		same(t, engine+" has a JPEG", g.Images[0].MimeType == "image/jpeg", engine == "any")
		got := f.load("out.glb").Measure()
		near(t, engine, []float64{float64(got.Triangles), got.Area}, []float64{float64(want.Triangles), want.Area})
	}
}

func TestPlainSceneryIsInstancedForEnginesThatCan(t *testing.T) {
	const cube = `<model src="builtin:cube"/>`
	var posts string
	for i := range 8 {
		posts += fmt.Sprintf(`<node name="Post" position="%d 0 0" rotation="0 %d 0">%s</node>`, i, 10*i, prefab("post.xml"))
	}
	f := newFolder(t, texts{
		"diorama.project": gameProject,
		"post.xml":        `<node name="Wood" position="0 1 0" scale="1 2 1">` + cube + `</node>`,
		"main.xml": `<node name="Fence" position="0 0 7" scale="2 2 2">` + posts +
			`<node name="Mirrored" scale="-1 1 1">` + cube + `</node><node name="Target" id="7">` + cube + `</node>
			<node name="Typed"><spawner route="7"/>` + cube + `</node></node>` + line("Alone", "0 0 0", cube),
	})
	want := f.load("main.xml").Measure()
	for engine, wantDrawn := range map[string]int{"threejs": 5, "unity": 5, "godot": 12, "any": 12} {
		f.exportAs("out.glb", export.Options{Engine: engine, Colliders: true})
		g, drawn := f.glb("out.glb"), 0
		for _, n := range g.Nodes {
			if n.Mesh != nil {
				drawn++
			}
		}
		same(t, engine+"'s nodes with meshes", drawn, wantDrawn)
		same(t, engine+"'s colliders", len(shapesOf(t, g)), 12)
		if copies := g.named("Wood copies"); wantDrawn == 5 {
			same(t, "the copies' group", copies.parent.Name, "Fence")
			same(t, "copies", g.Accessors[copies.Extensions.Copies.Attributes["TRANSLATION"]].Count, 8)
		}
		near(t, engine, f.load("out.glb").Measure().Bounds, want.Bounds)
		near(t, engine, f.load("out.glb").Measure().Area, want.Area)
	}
}
