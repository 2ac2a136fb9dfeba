package formats_test

import (
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The binary samples are what Ogre 1.12's converter and upgrader make of the XML one.
var (
	//go:embed testdata/ogre/sample.mesh.xml
	sampleMeshXML string
	//go:embed testdata/ogre/v1.100.mesh
	sampleMesh string
)

const wallScript = `import * from "base.material"
abstract pass Leaf { cull_hardware none
  alpha_rejection greater 128 }
material Base
{
  technique
  {
    pass : Leaf // A comment, with a }
    {
      ambient 0.5 0 1
      diffuse $tint 0.5
      specular 1 1 1 1 30
      texture_unit Colour
      {
        texture gone.png
        tex_address_mode clamp mirror
      }
    }
  }
}
/* An heir
   sets what its parent leaves open. */
material "wall": Base
{
  set $tint "1 0.5 0"
  set_texture_alias Colour brick.png
  technique { pass { emissive 0 0 1 } }
}
material roof {}
material door {}
`

func TestOgreMeshVersions(t *testing.T) {
	want := read(t, "m.mesh.xml", sampleMeshXML)
	same(t, "measures", measure(want), measures{5, 6, geom.Box{Max: mgl64.Vec3{2.5, 1, 1}}})
	same(t, "name", names(want), []string{"m"})
	strip := firstSurface(want).Mesh
	same(t, "strip", strip.Indices, []uint32{0, 1, 2, 2, 1, 3})
	same(t, "first set of UVs", strip.UVs[1], mgl32.Vec2{1, 1})
	same(t, "colour", strip.Colours[0], [4]uint8{255, 0, 0, 255})
	twoWalls := read(t, "m.mesh.xml", edit(t, sampleMeshXML, "roof", "wall"))
	same(t, "repeated material", twoWalls.Objects[0].Surfaces[1].MaterialName, "wall~2")
	for _, name := range []string{"v1.40", "v1.41", "v1.8", "v1.100", "big-endian"} {
		data, err := os.ReadFile("testdata/ogre/" + name + ".mesh")
		if err != nil {
			t.Fatal(err)
		}
		same(t, name, read(t, "m.mesh", string(data)).Objects, want.Objects)
	}
}

func TestOgreMeshThatIsOnlyXML(t *testing.T) {
	model, err := formats.ReadModel(files("M.Mesh.XML", sampleMeshXML), "m.mesh", nil)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "triangles", measure(model).Triangles, 5)
	same(t, "files", model.Files, []string{"M.Mesh.XML"})
	same(t, "models", []bool{formats.IsModel("a.MESH.xml"), formats.IsModel("mesh.xml")}, []bool{true, false})
}

func TestCorpusMeshesAgreeWithTheirXML(t *testing.T) {
	fsys := corpus(t)
	twins, _ := fs.Glob(fsys, "dotscene/*/*.mesh.xml")
	for _, name := range twins {
		var both [2]measures
		for i, name := range []string{name, strings.TrimSuffix(name, ".xml")} {
			model, err := formats.ReadModel(fsys, name, nil)
			if err != nil {
				t.Fatal(err)
			}
			checkModel(t, model)
			both[i] = measure(model)
		}
		if strings.Contains(name, "Stair") {
			// This pair was exported twice, about two origins. Ogre's converter shows the same shift.
			for i, m := range both {
				both[i].Bounds = geom.Box{Max: m.Bounds.Size()}
			}
		}
		same(t, name, both[0], both[1])
	}
	same(t, "pairs", len(twins), 8)
}

func TestBadOgreMeshes(t *testing.T) {
	for _, c := range [][3]string{
		{`x="2.5"`, `x="NaN"`, `:6: <position> x: "NaN" is not a finite`},
		{`x="2.5"`, `x="2,5"`, `:6: <position> x: "2,5" has a comma`},
		{`x="2.5"`, ``, `:6: <position> x: a number is missing`},
		{`v1="3"`, `v1="4"`, `:18: submesh 0: the index 4 is out of range`},
		{`v3="2"`, ``, `:19: <face> has no v3`},
		{`vertexcount="4"`, `vertexcount="2000000000"`, `:16: the geometry promises 2000000000 vertices and holds 4`},
		{`count="2"`, `count="3"`, `:19: <faces> promises 3 faces`},
		{`<normal x="0" y="0" z="1"/>`, ``, `:16: 4 vertices have a position, but 3`},
		{`<mesh>`, `<skeleton>`, `:2: an Ogre mesh has one root element`},
		{`<mesh>`, `<mesh>` + strings.Repeat("<a>", 2000), `:2: elements nest more than 1000 deep`},
	} {
		refuse(t, "m.mesh.xml"+c[2], "m.mesh.xml", edit(t, sampleMeshXML, c[0], c[1]))
	}
	newer := edit(t, sampleMesh, "1.100", "2.1 R2")
	refuse(t, `m.mesh: version "2.1 R2" of Ogre's mesh format is not read`, "m.mesh", newer)
	refuse(t, `m.mesh: the file's line ends were converted`, "m.mesh", strings.ReplaceAll(sampleMesh, "\n", "\r\n"))
	refuse(t, "m.mesh: this is not a binary Ogre mesh", "m.mesh", sampleMeshXML)
	refuse(t, "m.mesh: at byte", "m.mesh", edit(t, sampleMesh, "\x00\x00\x20\x40", "\x00\x00\xc0\x7f"))
	for name, whole := range map[string]string{"m.mesh": sampleMesh, "m.mesh.xml": strings.TrimSpace(sampleMeshXML)} {
		for n := range len(whole) {
			// What follows a binary mesh's bounds is not needed.
			model, err := formats.ReadModel(files(name, whole[:n]), name, nil)
			if err == nil && (name != "m.mesh" || measure(model).Triangles != 5) {
				t.Errorf("%s opens when cut at byte %d", name, n)
			}
		}
	}
}

func TestOgreMaterials(t *testing.T) {
	want := asset.DefaultMaterial()
	want.Ambient, want.Diffuse = mgl32.Vec3{asset.Linear(0.5), 0, 1}, mgl32.Vec3{1, asset.Linear(0.5), 0}
	want.Specular, want.Emissive, want.Roughness = mgl32.Vec3{1, 1, 1}, mgl32.Vec3{0, 0, 1}, asset.Roughness(30)
	want.Alpha, want.Cutoff, want.TwoSided = asset.AlphaCutout, 128.0/255, true
	want.Texture = asset.Texture{Name: "Materials/Textures/Brick.png", WrapU: asset.Clamp, WrapV: asset.Mirror}
	base, heir, _ := strings.Cut(wallScript, "/*")
	model := read(t,
		"models/m.mesh", sampleMesh,
		"models/broken.material", "material other {",
		want.Texture.Name, "x",
		"Materials/Scripts/base.material", base,
		"Materials/z.MATERIAL", "\ufeff/*"+strings.ReplaceAll(heir, "\n", "\r\n"))
	same(t, "problems", problems(model), nil)
	same(t, "material", firstSurface(model).Material, want)
	same(t, "colours that the material does not ask for", firstSurface(model).Mesh.Colours, nil)
	same(t, "files", model.Files, []string{"Materials/z.MATERIAL", "Materials/Scripts/base.material"})
}

func TestBadOgreMaterials(t *testing.T) {
	for _, c := range [][3]string{
		{"ambient 0.5 0 1", "ambient 0.5 0", "m.material:10: ambient needs 3 to 4 numbers, not 2"},
		{"ambient 0.5", "ambient 0,5", `m.material:10: ambient: "0,5" has a comma`},
		{"set $tint", "set $other", "m.material:11: the variable $tint is not set"},
		{"material Base", "material Base : wall", "inherits from itself"},
		{"0 0 1 } }", "0 0 1 }", "m.material:23: the file ends before this material is closed"},
		{"material Base", "<<<<<<< HEAD", "m.material:4: a merge conflict marker"},
		{"material Base", strings.Repeat("a{", 1001), "m.material:4: braces nest more than 1000 deep"},
		{"brick.png", "lost.png", `m.material:15: texture "lost.png" was not found`},
	} {
		model := read(t, "m.mesh", sampleMesh, "m.material", edit(t, wallScript, c[0], c[1]), "brick.png", "x")
		if got := fmt.Sprint(model.Problems); !strings.Contains(got, c[2]) {
			t.Errorf("got  %s\nwant %s", got, c[2])
		}
	}
}

func TestOgreMeshAndMaterialReadBack(t *testing.T) {
	model := read(t, "m.mesh", sampleMesh, "m.material", wallScript, "brick.png", "x")
	model.Objects[0].Local = mgl64.Translate3D(0, 5, 0).Mul4(mgl64.Scale3D(-2, 1, 1))
	data, err := formats.EncodeOgreMesh(model)
	if err != nil {
		t.Fatal(err)
	}
	script := formats.AppendOgreMaterial(nil, firstSurface(model))
	back := read(t, "m.mesh", string(data), "m.material", string(script), "brick.png", "x")
	same(t, "measures", measure(back), measure(model))
	same(t, "a mirrored front", seenAt(back, -4.5, 5.5), "m")
	got, want := firstSurface(back).Material, firstSurface(model).Material
	got.Specular, got.Ambient[2] = want.Specular, 1
	same(t, "material", got, want)
}

func FuzzOgreMesh(f *testing.F) { fuzzFile(f, "m.mesh", "m.mesh", sampleMesh) }

func FuzzOgreXML(f *testing.F) { fuzzFile(f, "m.mesh.xml", "m.mesh.xml", sampleMeshXML) }

func FuzzOgreMaterial(f *testing.F) {
	f.Add(wallScript)
	f.Add("material wall { technique { pass { lighting off\nscene_blend add\ndiffuse vertexcolour\n" +
		"texture_unit { scale 1 2\nfiltering none } } } }")
	f.Fuzz(func(t *testing.T, script string) {
		read(t, "m.mesh", sampleMesh, "m.material", script, "brick.png", "x")
	})
}

func BenchmarkReadOgreMesh(b *testing.B) {
	for _, triangles := range []int{100_000, 1_000_000} {
		grid := gridMesh(b, triangles)
		object := asset.Object{Parent: -1, Local: mgl64.Ident4(), Surfaces: []asset.Surface{{Mesh: grid}}}
		binary, err := formats.EncodeOgreMesh(&asset.Model{Objects: []asset.Object{object}})
		if err != nil {
			b.Fatal(err)
		}
		text := []byte("<mesh><sharedgeometry><vertexbuffer>")
		for _, p := range grid.Positions {
			text = fmt.Appendf(text, "<vertex><position x='%f' y='%f' z='%f'/></vertex>\n", p[0], p[1], p[2])
		}
		text = append(text, "</vertexbuffer></sharedgeometry><submeshes><submesh><faces>"...)
		for t := grid.Indices; len(t) > 0; t = t[3:] {
			text = fmt.Appendf(text, "<face v1='%d' v2='%d' v3='%d'/>\n", t[0], t[1], t[2])
		}
		fsys := files("m.mesh", string(binary), "m.mesh.xml", string(text)+"</faces></submesh></submeshes></mesh>")
		for _, name := range []string{"m.mesh", "m.mesh.xml"} {
			b.Run(fmt.Sprint(name, "/", triangles), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := formats.ReadModel(fsys, name, nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
