package formats_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/resources/internal/picture"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// These tests cover other files of the kinds in testdata/assets.

func assetFile(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/assets/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func plainPNG(texel ...byte) string { return string(picture.EncodePNG(asset.NewImage(1, 1, texel))) }

// No test in this package imports the C libraries.
func TestABuildWithoutALibrarySaysHowToGetIt(t *testing.T) {
	model := read(t, "m.glb", assetFile(t, "gltf_draco.glb"))
	if got := problems(model); len(got) != 1 || !strings.Contains(got[0], "install libdraco-dev") {
		t.Errorf("Draco gives %q", got)
	}
	_, err := formats.DecodeImage("a.exr", []byte(assetFile(t, "sky_exr.exr")))
	if err == nil || !strings.Contains(err.Error(), "install libtinyexr-dev") {
		t.Errorf("OpenEXR gives %v", err)
	}
}

func TestAC3DSlips(t *testing.T) {
	const text = `AC3Db
MATERIAL "a" rgb 1 1 1 ambient 0 0 0 emission 1 0 0 spec 0 0 0 shi 1 trans 0
OBJECT group
texture "brick.png"
kids 1
OBJECT poly
numvert 3
0 0 0
1 0 0
0 1 0
numsurf 1
SURF 32
mat 0
refs 3
0 -nan(ind) 1.#INF
1 1 0
2 0 1
kids 0
`
	model := read(t, "m.ac", text, "brick.png", "x")
	s := firstSurface(model)
	same(t, "the field in the place of emis", s.Material.Emissive, mgl32.Vec3{1, 0, 0})
	same(t, "the inherited texture", s.Material.Texture.Name, "brick.png")
	same(t, "two-sided by decimal flags", s.Material.TwoSided, true)
	same(t, "UV", s.Mesh.UVs[0], mgl32.Vec2{0, 1})
	same(t, "problems", problems(model), []string{
		"warning m.ac:15: texture coordinates that are not finite count as 0 0",
	})
}

func TestOBJBumpAndMaskGoByTheirTexels(t *testing.T) {
	material := func(statement, image string) (*asset.Model, asset.Material) {
		model := read(t, "m.obj", wallOBJ, "m.mtl", "newmtl brick\n"+statement+" a.png\n", "a.png", image)
		return model, firstSurface(model).Material
	}
	// This grey is a unit vector too.
	_, heights := material("map_Bump", plainPNG(201, 201, 201, 255))
	same(t, "a grey bump map", heights.NormalMap.Name, "")
	_, normals := material("map_Bump -bm 0.5", plainPNG(128, 128, 255, 255))
	same(t, "a blue bump map", normals.NormalMap.Name, "a.png")
	same(t, "its strength", normals.NormalScale, 0.5)
	model, masked := material("map_d", plainPNG(0, 0, 0, 99))
	same(t, "a mask with alpha, and no colour map", texelOf(t, model, masked.Texture), [4]byte{255, 255, 255, 99})
}

func TestAnImageOfTheSameNameStandsIn(t *testing.T) {
	model := read(t, "m.ac", texturedAC("wood.psd"), "wood.psd", "x", "textures/wood.TGA", "x")
	same(t, "texture", firstSurface(model).Material.Texture.Name, "textures/wood.TGA")
}

func TestOgreHalfFloatsAndPackedNormals(t *testing.T) {
	chunk := func(id uint16, parts ...any) []byte {
		data, _ := binary.Append(nil, binary.LittleEndian, [3]uint16{id})
		for _, part := range parts {
			data, _ = binary.Append(data, binary.LittleEndian, part)
		}
		return data
	}
	const one, minusTwo, half = 0x3c00, 0xc000, 0x3800
	// Each vertex is three half floats, a normal along -Z in two shorts, and two more half floats.
	vertices := []uint16{0, 0, 0, 0, 0x2010, half, one, one, 0, 0, 0, 0x2010, 0, 0, 0, minusTwo, 0, 0, 0x2010, 0, 0}
	data := slices.Concat([]byte("\x00\x10[MeshSerializer_v1.100]\n"),
		chunk(0x3000, false),
		chunk(0x4000, []byte("a\n"), false, uint32(3), false, []uint16{0, 1, 2}),
		chunk(0x5000, uint32(3)),
		chunk(0x5110, []uint16{0, 38, 1, 0, 0}), chunk(0x5110, []uint16{0, 35, 4, 6, 0}),
		chunk(0x5110, []uint16{0, 37, 7, 10, 0}),
		chunk(0x5200, []uint16{0, 14}), chunk(0x5210, vertices),
		chunk(0x9000, make([]byte, 28)))
	mesh := firstSurface(read(t, "m.mesh", string(data))).Mesh
	same(t, "positions", mesh.Positions, []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, -2, 0}})
	same(t, "normal", mesh.Normals[0], mgl32.Vec3{0, 0, -1})
	same(t, "UV", mesh.UVs[0], mgl32.Vec2{0.5, 1})
}

func TestOgreMetalMap(t *testing.T) {
	script := edit(t, assetFile(t, "ogre_pbr_material.material"), "metal_roughness", "metal_roughness texture mr.png")
	model := read(t, "m.mesh.xml", assetFile(t, "ogre_pbr_material.mesh.xml"), "m.material", script, "mr.png", "x")
	got := firstSurface(model).Material
	same(t, "map", got.MetalMap.Name, "mr.png")
	same(t, "factors", [2]float32{got.Roughness, got.Metallic}, [2]float32{1, 1})
}

func TestFlightGearWrappers(t *testing.T) {
	const tip = "v 0 0 0\nv 0 0 0.001\nv 1 0 0\nf 1 2 3\n"
	list := func(content string) string { return "<!-- c --><PropertyList>" + content + "</PropertyList>\n" }
	for offsets, want := range map[string]mgl64.Vec3{
		"<pitch-deg>90</pitch-deg>":                                        {0, -1, 0},
		"<heading-deg>90</heading-deg><y-m> 2 </y-m>":                      {0, 0, -3},
		"<roll-deg>90</roll-deg><pitch-deg>90</pitch-deg>":                 {0, 0, -1},
		"<heading-deg>90</heading-deg><roll-deg>90</roll-deg><z-m>1</z-m>": {0, 1, -1},
	} {
		text := list("<path>Aircraft/jet/Parts/tip.obj</path><offsets>" + offsets + "</offsets>")
		same(t, offsets, tipOf(read(t, "jet-2/Models/m.xml", text, "jet-2/Parts/tip.obj", tip).Objects), want)
	}
	model := read(t, "m.xml", `<PropertyList include="base.xml"><model><path>m.xml</path></model></PropertyList>`,
		"base.xml", list("<path>tip.obj</path><model><path>gone.ac</path></model>"), "tip.obj", tip)
	same(t, "tip", tipOf(model.Objects), mgl64.Vec3{1, 0, 0})
	same(t, "problems", problems(model), []string{
		"error m.xml: holds itself, or lies more than 32 wrappers deep", `error m.xml: model "gone.ac" was not found`,
	})
	fsys := files("a.xml", list(""), "b.xml", "<diorama/>")
	same(t, "told from a scene", []bool{formats.IsWrapper(fsys, "a.xml"), formats.IsWrapper(fsys, "b.xml")},
		[]bool{true, false})
	refuse(t, "m.xml: <x-m> holds", "m.xml", list("<path>a.ac</path><offsets><x-m>1,5</x-m></offsets>"))
}

func TestWrappersThatMultiplyAreRefused(t *testing.T) {
	var pairs []string
	for i := range 12 {
		models := strings.Repeat(fmt.Sprintf("<model><path>%d.xml</path></model>", i+1), 10)
		pairs = append(pairs, fmt.Sprint(i, ".xml"), "<PropertyList>"+models+"</PropertyList>")
	}
	refuse(t, "0.xml: too many objects", pairs...)
}

func TestRadianceForms(t *testing.T) {
	const dim, bright = "\x7f\x7f\x7f\x80", "\x7f\x7f\x7f\x84"
	const low, high = 127.5 / 256, 127.5 / 16
	for form, want := range map[string][]float32{
		"\n-Y 1 +X 2\n" + dim + bright:                         {low, high},
		"\n-Y 1 -X 2\n" + dim + bright:                         {high, low},
		"\n+Y 2 +X 1\n" + dim + bright:                         {high, low},
		"\n+X 2 -Y 2\n" + dim + dim + bright + bright:          {low, high, low, high},
		"EXPOSURE=2\n\n-Y 1 +X 3\n" + dim + "\x01\x01\x01\x02": {low / 2, low / 2, low / 2},
	} {
		var reds []float32
		for texel := range slices.Chunk(decode(t, "a.hdr", []byte("#?RGBE\n"+form)).Floats, 3) {
			reds = append(reds, texel[0])
		}
		same(t, fmt.Sprintf("%q", form), reds, want)
	}
}

func TestBMPWithoutMasksIs555(t *testing.T) {
	head := make([]byte, 54)
	copy(head, "BM")
	head[10], head[14], head[18], head[22], head[26], head[28] = 54, 40, 1, 2, 1, 16
	got := decode(t, "a.bmp", append(head, 0x00, 0x7c, 0, 0, 0xe0, 0x03, 0, 0))
	same(t, "texels, the lower one first in the file", got.Pix, []byte{0, 255, 0, 255, 255, 0, 0, 255})
}

func TestBC5UnderItsOlderName(t *testing.T) {
	extended := []byte(assetFile(t, "dds_bc5.dds"))
	older := slices.Concat(bytes.Replace(extended[:128], []byte("DX10"), []byte("ATI2"), 1), extended[148:])
	same(t, "texels", decode(t, "a.dds", older).Pix, decode(t, "a.dds", extended).Pix)
}

func FuzzFlightGear(f *testing.F) {
	fuzzFile(f, "m.xml", "m.xml", strings.ReplaceAll(assetFile(f, "flightgear_xml.xml"), "flightgear_mast.ac", "m.obj"))
}

func FuzzMeshopt(f *testing.F) {
	fuzzFile(f, "m.glb", "m.glb", assetFile(f, "gltf_meshopt.glb"), assetFile(f, "gltf_meshopt_khr.glb"),
		assetFile(f, "gltf_meshopt_filters.glb"))
}

func FuzzRadiance(f *testing.F) { fuzzImage(f, []string{".hdr"}, []byte(assetFile(f, "sky_hdr.hdr"))) }

func FuzzTIFF(f *testing.F) { fuzzImage(f, []string{".tif"}, []byte(assetFile(f, "obj_tiff.tif"))) }

func FuzzMaskedBMP(f *testing.F) {
	fuzzImage(f, []string{".bmp"}, []byte(assetFile(f, "obj_bmp16.bmp")))
}
