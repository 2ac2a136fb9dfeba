package export_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// export writes a world to a folder of its own, and checks that it measures the same from there.
func (f folder) export(w *engine.World) (back *engine.World, text, problems string) {
	f.Helper()
	name := asset.DiskPath(f.TempDir() + "/out.scene")
	list, err := f.write(w, name)
	f.must(err)
	back = f.load(name)
	f.measures(back, w.Measure())
	data, err := os.ReadFile(name)
	f.must(err)
	return back, string(data), fmt.Sprint(list)
}

func (f folder) measures(w *engine.World, want engine.Measurements) {
	f.Helper()
	got := w.Measure()
	off := got.Bounds.Min.Sub(want.Bounds.Min).Len() + got.Bounds.Max.Sub(want.Bounds.Max).Len()
	sameArea := math.Abs(got.Area-want.Area) <= 1e-5*want.Area
	if got.Triangles != want.Triangles || !sameArea || off > 1e-5*want.Bounds.Size().Len() {
		f.Errorf("%s: got %+v, want %+v", w.Name, got, want)
	}
}

func TestDotSceneCases(t *testing.T) {
	f := newFolder(t, nil)
	table, err := os.ReadFile(f.dir + "/expected.tsv")
	f.must(err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		var name string
		var want engine.Measurements
		lo, hi := &want.Bounds.Min, &want.Bounds.Max
		_, err := fmt.Sscan(row, &name, &want.Triangles, &lo[0], &lo[1], &lo[2], &hi[0], &hi[1], &hi[2], &want.Area)
		f.must(err)
		f.measures(f.load(name), want)
		_, text, _ := f.export(f.load(name))
		f.holds(text, `meshFile="tri.mesh"`)
	}
}

func TestCorpusDotScenesOpenAndReturn(t *testing.T) {
	names, _ := filepath.Glob("../../../../shared/corpus/dotscene/*/*.scene")
	if len(names) == 0 {
		t.Skip("no corpus beside the checkout")
	}
	f := newFolder(t, nil)
	for _, name := range names {
		w := f.load(asset.DiskPath(name))
		back, _, _ := f.export(w)
		same(t, "nodes of "+name, back.Scene().Len(), w.Scene().Len())
	}
}

func TestDotSceneKeepsWhatItDoesNotUnderstand(t *testing.T) {
	f := newFolder(t, nil)
	f.must(xmlio.Save(f.load("level.scene").Scene().File(), f.dir+"/saved.xml"))
	back, text, problems := f.export(f.load("saved.xml"))
	f.holds(text,
		`author="Zoë"`, `formatVersion="1.1"`, `id="7"`, "<!-- Opens inwards. -->",
		`castShadows="false"`, `name="Leaf"`, `<subentity index="0" materialName="red"/>`,
		`<particleSystem name="Dust" template="dust"/>`, `dataFile="page.dat"`, `quadric="0.49"`,
		`type="int" name="hits" data="3"`, `linearEnd="70"`, ` end="70"`, `<plane `, `hasNormals="true"`,
		"\n  <userData>\n    <property name=\"par\"")
	for _, trace := range []string{"static=", "<ogre", "userDataOf"} {
		same(t, "traces of "+trace, strings.Contains(text, trace), false)
	}
	f.holds(problems, "the pages of Ogre's terrain")
	_, again, _ := f.export(back)
	same(t, "lines of a second export", strings.Count(again, "\n"), strings.Count(text, "\n"))
	door, _ := back.Find("Door")
	for solid := range door.Solids() {
		same(t, "red", back.LookOf(solid).Surface.Shading.Diffuse, scene.Colour{1, 0, 0}.Linear())
	}
}

func TestDotSceneCarriesEditsOfImportedThings(t *testing.T) {
	f := newFolder(t, nil)
	saved := string(xmlio.Encode(f.load("level.scene").Scene().File(), f.dir))
	saved = strings.NewReplacer(
		`diffuse="1 0 0"`, `diffuse="0 1 0"`,
		`intensity="2"`, `intensity="3" range="7"`,
		`fog="70"`, `fog="35"`,
		`fov="40"`, `fov="2"`,
	).Replace(saved)
	f.must(os.WriteFile(f.dir+"/edited.xml", []byte(saved), 0o666))
	back, _, problems := f.export(f.load("edited.xml"))
	f.holds(problems, "tri.mesh is sheared or has other materials")
	for _, o := range export.Flatten(back).Objects {
		same(t, "colour of "+o.Name, o.Surfaces[0].Material.Diffuse, scene.Colour{0, 1, 0}.Linear())
	}
	_, light, _ := engine.First[scene.Light](back, nil)
	_, env, _ := engine.First[scene.Environment](back, nil)
	_, camera, _ := engine.First[scene.Camera](back, nil)
	same(t, "values", []float64{light.Intensity, light.Range, env.Fog, camera.FOV}, []float64{3, 7, 35, 2})
}

func TestDotSceneExpandsEverything(t *testing.T) {
	f := newFolder(t, texts{
		"fence.png": fencePNG(),
		"far.obj":   "v 300000 0 0\nv 300000.01 0 0\nv 300000 0.01 0\nf 1 2 3\n",
		"far.xml":   `<node><model src="far.obj"/></node>`,
		"hut.xml": `<node name="Wall" rotation="0 30 0"><model src="builtin:cube"/></node>` +
			`<node name="Off" hidden="true"><model src="builtin:sphere"/></node>`,
		"main.xml": line("A", "1 0 0", prefab("hut.xml")) +
			line("B", "9 0 0", prefab("hut.xml")) +
			line("North", "0 0 -400", section("hut.xml")) +
			line("Ground", "0 -9 0", `<terrain size="20" resolution="9" source="noise"/>`) +
			line("Gone", "0 0 0", prefab("gone.xml")) +
			line("Sign", "0 40 0", `<quad texture="fence.png" size="2 3"/><light/><body mass="2"/>`+
				`<property name="at" type="vector" vector="1 2 3"/>`),
	})
	w := f.load("main.xml")
	back, text, problems := f.export(w)
	same(t, "one mesh for three walls", strings.Count(text, `meshFile="out_cube.mesh"`), 3)
	f.holds(text, `name="Wall~3"`, `<light type="point" name="Sign~2">`)
	f.holds(problems, "<body> components are left out", "gone.xml could not be loaded", "sections are written in full")
	same(t, "problems of the export", len(back.Problems()), 0)
	sign, _ := back.Find("Sign")
	at, _ := scene.PropertyNamed(sign.Entries(), "at")
	same(t, "property", at.Vector, mgl64.Vec3{1, 2, 3})
	for solid := range sign.Solids() {
		s := back.LookOf(solid).Surface.Shading
		same(t, "the sign's texture", path.Base(s.Texture.Name), "out_fence.png")
		same(t, "the sign's alpha", s.Alpha, asset.AlphaCutout)
		same(t, "the sign is two-sided", s.TwoSided, true)
	}
	f.export(f.load("far.xml"))
}

// The sum of the fronts tells whether a mirror has turned a face over.
func frontsOf(w *engine.World) (sum mgl64.Vec3) {
	for _, o := range export.Flatten(w).Objects {
		mesh := o.Surfaces[0].Mesh
		for i := range mesh.Triangles() {
			a, b, c := mesh.Triangle(i)
			front := geom.Vector(&o.Local, b.Sub(a)).Cross(geom.Vector(&o.Local, c.Sub(a)))
			sum = sum.Add(front.Mul(math.Copysign(1, o.Local.Det())))
		}
	}
	return sum
}

func TestDotSceneKeepsAnyTransform(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	three := func(choices ...float64) string {
		pick := func() float64 { return choices[random.IntN(len(choices))] }
		return scene.FormatNumbers(pick(), pick(), pick())
	}
	for i := range 30 {
		var text string
		for range 4 {
			position := three(0, 1, -3)
			rotation := three(0, 0, 90, 33, -140)
			scale := three(1, 1, -1, 2, -0.5, float64(min(i%5, 1)))
			shear := three(0, 0, 0, 0, float64(i%2))
			text += fmt.Sprintf(`<node position=%q rotation=%q scale=%q shear=%q><model src="tri.mesh"/>`,
				position, rotation, scale, shear)
		}
		f := newFolder(t, texts{"main.xml": text + strings.Repeat("</node>", 4)})
		w := f.load("main.xml")
		back, _, _ := f.export(w)
		if got, want := frontsOf(back), frontsOf(w); i%5 != 0 && got.Sub(want).Len() > 1e-4*w.Measure().Area {
			t.Errorf("fronts %v, want %v, for %s", got, want, text)
		}
	}
}

func TestDotSceneOverwritesNoInput(t *testing.T) {
	const fake = "not a picture"
	f := newFolder(t, texts{
		"out_fence.png": fake,
		"fence.png":     fencePNG(),
		"main.xml":      `<node><quad texture="fence.png"/></node><node><quad texture="out_fence.png"/></node>`,
	})
	_, err := f.write(f.load("level.scene"), f.dir+"/level.scene")
	f.holds(fmt.Sprint(err), "is one of the inputs")
	problems, err := f.write(f.load("main.xml"), f.dir+"/out.scene")
	f.must(err)
	f.holds(fmt.Sprint(problems), "a texture is left out")
	kept, err := os.ReadFile(f.dir + "/out_fence.png")
	f.must(err)
	same(t, "input", string(kept), fake)

	f.must(os.Mkdir(f.dir+"/stuck.scene", 0o777))
	_, err = f.write(f.load("main.xml"), f.dir+"/stuck.scene")
	left, _ := filepath.Glob(f.dir + "/stuck_*")
	same(t, "a failed export", fmt.Sprint(err != nil, left), "true []")
}
