package formats_test

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"diorama/internal/exporttest"
	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// floatsOf is the content of an accessor.
type floatsOf struct {
	kind   string
	values []float32
}

// withAccessors returns a glTF that has some members, and an accessor for each list of floats.
func withAccessors(members string, lists ...floatsOf) string {
	widths := map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
	var data []byte
	var accessors []string
	for _, list := range lists {
		accessors = append(accessors, fmt.Sprintf(
			`{"bufferView": 0, "byteOffset": %d, "componentType": 5126, "count": %d, "type": %q}`,
			len(data), len(list.values)/widths[list.kind], list.kind))
		data, _ = binary.Append(data, binary.LittleEndian, list.values)
	}
	return fmt.Sprintf(`{"asset": {"version": "2.0"}, %s, "accessors": [%s],
		"bufferViews": [{"buffer": 0, "byteLength": %d}],
		"buffers": [{"byteLength": %[3]d, "uri": "data:;base64,%s"}]}`,
		members, strings.Join(accessors, ",\n"), len(data), base64.StdEncoding.EncodeToString(data))
}

// armGLTF is a triangle whose tip, at 0 2 0, follows an elbow at 0 1 0. Its own node's move must not count.
var armGLTF = withAccessors(`
	"nodes": [{"name": "skin", "mesh": 0, "skin": 0, "translation": [50, 0, 0]},
		{"name": "shoulder", "children": [2]}, {"name": "elbow", "translation": [0, 1, 0]}],
	"skins": [{"joints": [1, 2.0], "inverseBindMatrices": 3}],
	"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2},
		"targets": [{"POSITION": 4}]}]}],
	"animations": [
		{"name": "Bend", "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}],
			"samplers": [{"input": 5, "output": 6}]},
		{"name": "Bend", "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}],
			"samplers": [{"input": 5, "output": 6, "interpolation": "STEP"}]},
		{"channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}],
			"samplers": [{"input": 5, "output": 7, "interpolation": "CUBICSPLINE"}]}]`,
	floatsOf{"VEC3", []float32{0, 0, 0, 1, 0, 0, 0, 2, 0}},
	floatsOf{"VEC4", []float32{0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}},
	floatsOf{"VEC4", []float32{1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0, 0, 0}},
	floatsOf{"MAT4", []float32{0: 1, 5: 1, 10: 1, 15: 1, 16: 1, 21: 1, 26: 1, 29: -1, 31: 1}},
	floatsOf{"VEC3", []float32{0, 0, 0, 0, 0, 0, 0, 0, 1}},
	floatsOf{"SCALAR", []float32{1, 3}},
	// The second key is a quarter turn about Z, written with the sign that leads the long way round.
	floatsOf{"VEC4", []float32{0, 0, 0, 1, 0, 0, -math.Sqrt2 / 2, -math.Sqrt2 / 2}},
	floatsOf{"SCALAR", []float32{9, 0, 2, 0, 1, 9}},
)

func tipOf(objects []asset.Object) (tip mgl64.Vec3) {
	eachTriangle(&asset.Model{Objects: objects}, func(_ int, _, _, c mgl64.Vec3) { tip = c })
	return tip
}

func TestClipsPoseAModel(t *testing.T) {
	model := read(t, "m.gltf", armGLTF)
	same(t, "problems", problems(model), nil)
	same(t, "clips", model.Clips, []asset.Clip{
		{Name: "Bend", Duration: 3}, {Name: "Bend~2", Duration: 3}, {Name: "Clip 3", Duration: 3},
	})
	same(t, "at rest", tipOf(model.Objects), mgl64.Vec3{0, 2, 0})
	sin, cos := math.Sincos(math.Pi / 8)
	for what, c := range map[string]struct {
		clip    int
		seconds float64
		tip     mgl64.Vec3
	}{
		"before the first key": {0, 0, mgl64.Vec3{0, 2, 0}},
		"a quarter of the way": {0, 1.5, mgl64.Vec3{-sin, 1 + cos, 0}},
		"after the last key":   {0, 99, mgl64.Vec3{-1, 1, 0}},
		"just before a step":   {1, 2.999, mgl64.Vec3{0, 2, 0}},
		"at a step":            {1, 3, mgl64.Vec3{-1, 1, 0}},
		// Half of the rise, and an eighth of the first slope over two seconds.
		"the middle of a spline": {2, 2, mgl64.Vec3{0, 2, 0.5 + 0.5}},
	} {
		same(t, what, tipOf(model.Poser.Pose(c.clip, c.seconds)), c.tip)
	}
	same(t, "at rest afterwards", tipOf(model.Objects), mgl64.Vec3{0, 2, 0})
}

func TestAMirroredSkinKeepsItsFront(t *testing.T) {
	model := read(t, "m.gltf", edit(t, armGLTF, `"name": "shoulder"`, `"scale": [-1, 1, 1]`))
	eachTriangle(model, func(_ int, a, b, c mgl64.Vec3) {
		same(t, "normal", b.Sub(a).Cross(c.Sub(a)).Normalize(), mgl64.Vec3{0, 0, 1})
	})
}

func TestABadAnimationSpoilsOnlyItself(t *testing.T) {
	model := read(t, "m.gltf", edit(t, armGLTF, `"output": 6}`, `"output": 2}`))
	same(t, "clips", len(model.Clips), 2)
	same(t, "problems", problems(model), []string{
		"warning m.gltf:8: animations[0]: 2 times do not match 3 values; the animation is skipped",
	})
}

func TestAnInstancedNodesNameStillLeadsToItsMesh(t *testing.T) {
	model := read(t, "m.gltf", assetFile(t, "gltf_instancing.gltf"))
	same(t, "parts", model.Parts(), []string{"posts instances", "posts", "posts instance 2", "posts instance 3"})
	same(t, "surfaces of posts", len(model.Objects[1].Surfaces), 1)
}

func TestTooManyInstancesAreRefused(t *testing.T) {
	text := edit(t, quadGLTF, `"mesh": 0`,
		`"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 6}}}`)
	text = edit(t, text, `"byteOffset": 4}}}]`,
		`"byteOffset": 4}}}, {"componentType": 5126, "count": 2e6, "type": "VEC3"}]`)
	refuse(t, "m.gltf:4: nodes[0]: too many objects", "m.gltf", text, "m.bin", quadBin)
}

// glassGLTF has all of the core material, with its colour and its normals on different texture coordinates.
var glassGLTF = withAccessors(`
	"nodes": [{"mesh": 0}], "images": [{"uri": "a.png"}], "textures": [{"source": 0, "sampler": 0}],
	"samplers": [{"magFilter": 9728, "minFilter": 9728}],
	"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0},
		"normalTexture": {"index": 0, "texCoord": 1, "scale": 0.5}, "occlusionTexture": {"index": 0, "strength": 0.25},
		"extensions": {"KHR_materials_transmission":
			{"transmissionFactor": 0.75, "transmissionTexture": {"index": 0}}}}],
	"meshes": [{"primitives": [{"material": 0,
		"attributes": {"POSITION": 0, "NORMAL": 1, "TANGENT": 2, "TEXCOORD_0": 3, "TEXCOORD_1": 4}}]}]`,
	floatsOf{"VEC3", []float32{0, 0, 0, 1, 0, 0, 0, 1, 0}},
	floatsOf{"VEC3", []float32{0, 0, 1, 0, 0, 1, 0, 0, 1}},
	floatsOf{"VEC4", []float32{0, 1, 0, -1, 0, 1, 0, -1, 0, 1, 0, -1}},
	floatsOf{"VEC2", []float32{0, 0, 1, 0, 0, 1}},
	floatsOf{"VEC2", []float32{5, 5, 6, 5, 5, 6}},
)

// exported returns a model as it reads back from a GLB. Its textures may name some files.
func exported(t *testing.T, model *asset.Model, files map[string]string) *asset.Model {
	t.Helper()
	model.Images = map[string]asset.Embedded{}
	for name, content := range files {
		model.Images[name] = asset.Embedded{Label: name, Encoded: []byte(content)}
	}
	glb, _, err := formats.EncodeModel(model, "out.glb", nil)
	if err != nil {
		t.Fatal(err)
	}
	name := t.TempDir() + "/out.glb"
	if err := errors.Join(os.WriteFile(name, glb, 0o666), exporttest.Validate(name)); err != nil {
		t.Fatal(err)
	}
	return read(t, "out.glb", string(glb))
}

func TestAnExportKeepsTheWholeMaterial(t *testing.T) {
	white := plainPNG(255, 255, 255, 255)
	model := read(t, "m.gltf", glassGLTF, "a.png", white)
	want := asset.DefaultMaterial()
	want.Diffuse, want.Roughness, want.Alpha = mgl32.Vec3{1, 1, 1}, 1, asset.AlphaOpaque
	want.NormalScale, want.OcclusionStrength, want.Transmission = 0.5, 0.25, 0.75
	want.Texture = asset.Texture{
		Name: asset.ContentName([]byte(white)), NearestTexels: true,
		Shrinking: asset.ShrinkNoMipmaps | asset.ShrinkNearest,
	}
	want.NormalMap, want.OcclusionMap, want.TransmissionMap = want.Texture, want.Texture, want.Texture
	want.NormalMap.SecondUVs = true
	got := firstSurface(exported(t, model, map[string]string{"a.png": white}))
	same(t, "material", got.Material, want)
	same(t, "tangent", got.Mesh.Tangents[0], mgl32.Vec4{0, 1, 0, -1})
	same(t, "second UVs", got.Mesh.SecondUVs, []mgl32.Vec2{{5, 5}, {6, 5}, {5, 6}})
}

// texelOf returns the first texel of one of a model's embedded images.
func texelOf(t *testing.T, model *asset.Model, texture asset.Texture) [4]byte {
	t.Helper()
	return [4]byte(decode(t, "embedded", model.Images[texture.Name].Encoded).Pix)
}

func TestAnExportPacksRoughnessAndMetal(t *testing.T) {
	rough, metal := plainPNG(50, 50, 50, 255), plainPNG(200, 200, 200, 255)
	const library = "newmtl brick\nmap_Pr r.png\nmap_Pm m.png\n"
	model := read(t, "m.obj", wallOBJ, "m.mtl", library, "r.png", rough, "m.png", metal)
	back := exported(t, model, map[string]string{"r.png": rough, "m.png": metal})
	got := firstSurface(back).Material
	same(t, "factors", [2]float32{got.Roughness, got.Metallic}, [2]float32{1, 1})
	same(t, "texel", texelOf(t, back, got.MetalMap), [4]byte{255, 50, 200, 255})
}

func TestASpecularMapBecomesMetal(t *testing.T) {
	text := edit(t, quadGLTF, `"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}`,
		`"pbrMetallicRoughness": {}, "extensions": {"KHR_materials_pbrSpecularGlossiness":
			{"diffuseFactor": [0, 0, 0, 1], "specularGlossinessTexture": {"index": 0}}}`)
	text = edit(t, text, `{"source": 0}`, `{"source": 2}`)
	model := read(t, "m.gltf", text, "m.bin", quadBin, "a b.png", plainPNG(255, 200, 90, 153))
	got := firstSurface(model).Material
	same(t, "colour", texelOf(t, model, got.Texture), [4]byte{255, 200, 90, 255})
	same(t, "roughness and metal", texelOf(t, model, got.MetalMap), [4]byte{255, 102, 255, 255})
	same(t, "files", model.Files, []string{"a b.png", "m.bin"})
}

// FuzzPoses poses whatever is read.
func FuzzPoses(f *testing.F) {
	f.Add(armGLTF, 1.5)
	f.Add(glassGLTF, 0.0)
	f.Add(assetFile(f, "gltf_instancing.gltf"), 0.0)
	f.Fuzz(func(t *testing.T, text string, seconds float64) {
		model, err := formats.ReadModel(files("m.gltf", text), "m.gltf", nil)
		if err != nil {
			return
		}
		checkModel(t, model)
		for clip := range model.Clips {
			checkModel(t, &asset.Model{Objects: model.Poser.Pose(clip, seconds), Images: model.Images})
		}
	})
}
