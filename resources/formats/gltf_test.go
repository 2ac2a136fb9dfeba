package formats_test

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// quadGLTF is a square, and a fifth vertex that it does not use. Its last three accessors are spare.
const quadGLTF = `{"asset": {"version": "2.0"},
"scenes": [{"nodes": [0]}],
"nodes": [
 {"name": "a", "mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2}, "indices": 1, "material": 0}]}],
"materials": [{"name": "m", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0}],
"samplers": [{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}],
"images": [{"bufferView": 3}, {"uri": "data:image/webp;base64,d2VicA=="}, {"uri": "a%20b.png"}],
"accessors": [
 {"bufferView": 0, "componentType": 5126, "count": 5, "type": "VEC3"},
 {"bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR"},
 {"bufferView": 0, "componentType": 5126, "count": 5, "type": "VEC2"},
 {"bufferView": 2, "componentType": 5120, "normalized": true, "count": 5, "type": "VEC3"},
 {"bufferView": 2, "componentType": 5121, "normalized": true, "count": 5, "type": "VEC4"},
 {"componentType": 5121, "count": 4, "type": "SCALAR", "sparse": {"count": 2,
  "indices": {"bufferView": 1, "byteOffset": 1, "componentType": 5121}, "values": {"bufferView": 1, "byteOffset": 4}}}],
"bufferViews": [
 {"buffer": 0, "byteLength": 60, "byteStride": 12},
 {"buffer": 0, "byteOffset": 60, "byteLength": 6},
 {"buffer": 0, "byteOffset": 68, "byteLength": 20, "byteStride": 4},
 {"buffer": 0, "byteOffset": 88, "byteLength": 4}],
"buffers": [{"byteLength": 92, "uri": "m.bin"}]}`

var quadBin = func() string {
	b, _ := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 9, 9, 9})
	b = append(b, 0, 1, 2, 2, 1, 3, 0, 0)
	b = append(b, 0, 0, 0, 255, 127, 0, 0, 51, 0, 128, 0, 255, 127, 127, 0, 255, 0, 0, 0, 0)
	return string(b) + "png!"
}()

func glb(json, bin string) string {
	size := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	chunks := size(len(json)) + "JSON" + json + size(len(bin)) + "BIN\x00" + bin
	return "glTF" + size(2) + size(12+len(chunks)) + chunks
}

var quadGLB = glb(strings.Replace(quadGLTF, `, "uri": "m.bin"`, "", 1), quadBin)

// readQuad reads quadGLTF after edits, which are old and new text in turn.
func readQuad(t *testing.T, edits ...string) *asset.Model {
	t.Helper()
	text := quadGLTF
	for i := 0; i < len(edits); i += 2 {
		text = edit(t, text, edits[i], edits[i+1])
	}
	return read(t, "m.gltf", text, "m.bin", quadBin, "a b.png", "x")
}

func TestGLTFContainersAgree(t *testing.T) {
	want := readQuad(t)
	same(t, "mesh", firstSurface(want).Mesh, &asset.Mesh{
		Positions: []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}},
		UVs:       []mgl32.Vec2{{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		Indices:   []uint32{0, 1, 2, 2, 1, 3},
	})
	same(t, "images", want.Images, map[string]asset.Embedded{
		asset.ContentName([]byte("png!")): {Label: "image 0", Encoded: []byte("png!")},
	})
	want.Files = nil
	same(t, "GLB", read(t, "m.glb", quadGLB), want)
	dataURI := "data:application/gltf-buffer;base64," + base64.StdEncoding.EncodeToString([]byte(quadBin))
	same(t, "data URI", readQuad(t, "m.bin", dataURI), want)
	unescaped := read(t, "m.gltf", edit(t, quadGLTF, "m.bin", "m%20.bin"), "m%20.bin", quadBin)
	same(t, "raw URI", unescaped.Objects, want.Objects)
}

func TestGLTFNodes(t *testing.T) {
	const nodes = `"mesh": 0, "children": [2], "translation": [1, 2, 3], "rotation": [0, 0, 2, 2], "scale": [2, 1, 1]},
		{"name": "in no scene"}, {"name": "b", "mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,0,1]}`
	model := readQuad(t, `"mesh": 0}`, nodes, `"nodes": [0]`, `"nodes": [2, 0]`)
	same(t, "names", names(model), []string{"a", "b"})
	same(t, "child's place", model.Placements()[1].Matrix, mgl64.Mat4{0, 2, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 1, 12, 3, 1})
	if model.Objects[0].Surfaces[0].Mesh != model.Objects[1].Surfaces[0].Mesh {
		t.Error("two nodes of one mesh do not share it")
	}
	same(t, "with no scene", names(readQuad(t, `"scenes"`, `"extras"`)), []string{"a"})
	same(t, "with no nodes", names(readQuad(t, `"scenes"`, `"extras"`, "\"nodes\": [\n", `"other": [`)), []string{"m"})
}

func TestGLTFStripsFansAndSparse(t *testing.T) {
	strip := firstSurface(readQuad(t, `"indices": 1`, `"mode": 5`)).Mesh
	same(t, "strip", strip.Indices, []uint32{0, 1, 2, 2, 1, 3, 2, 3, 4})
	fan := firstSurface(readQuad(t, `"indices": 1`, `"mode": 6`)).Mesh
	same(t, "fan", fan.Indices, []uint32{0, 1, 2, 0, 2, 3, 0, 3, 4})
	sparse := firstSurface(readQuad(t, `"indices": 1`, `"indices": 5, "mode": 6`)).Mesh
	same(t, "sparse", sparse.Positions, []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}})
}

func TestGLTFQuantizedAttributes(t *testing.T) {
	mesh := firstSurface(readQuad(t, `"TEXCOORD_0": 2`, `"NORMAL": 3, "COLOR_0": 4`)).Mesh
	same(t, "normals, the first mended", mesh.Normals, []mgl32.Vec3{
		{0, 0, 1}, {1, 0, 0}, {0, -1, 0}, {math.Sqrt2 / 2, math.Sqrt2 / 2, 0},
	})
	same(t, "colour", mesh.Colours[1], [4]uint8{187, 0, 0, 51})
	quantized := firstSurface(readQuad(t, `"POSITION": 0`, `"POSITION": 3`)).Mesh
	same(t, "positions", quantized.Positions[2], mgl32.Vec3{0, -1, 0})
}

func TestGLTFMaterial(t *testing.T) {
	const material = `"alphaMode": "MASK", "alphaCutoff": 0.3, "doubleSided": true,
		"emissiveFactor": [1, 0.5, 0], "emissiveTexture": {"index": 2}, "normalTexture": {"index": 1},
		"extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}},
		"pbrMetallicRoughness": {"baseColorFactor": [0.1, 0.2, 0.3, 0.4], "metallicFactor": 0.7,
		"metallicRoughnessTexture": {"index": 2},`
	const textures = `{"source": 0, "sampler": 0}, {"extensions": {"EXT_texture_webp": {"source": 1}}}, {"source": 2}`
	model := readQuad(t, `"name": "m", "pbrMetallicRoughness": {`, material, `{"source": 0}`, textures)
	want := asset.DefaultMaterial()
	want.Diffuse, want.Opacity, want.Emissive = mgl32.Vec3{0.1, 0.2, 0.3}, 0.4, mgl32.Vec3{4, 2, 0}
	want.Alpha, want.Cutoff = asset.AlphaCutout, 0.3
	want.TwoSided = true
	want.Metallic, want.Roughness = 0.7, 1
	want.Texture = asset.Texture{
		Name: asset.ContentName([]byte("png!")), WrapU: asset.Clamp, WrapV: asset.Mirror, NearestTexels: true,
	}
	want.NormalMap.Name = asset.ContentName([]byte("webp"))
	want.MetalMap.Name, want.EmissiveMap.Name = "a b.png", "a b.png"
	same(t, "material", firstSurface(model).Material, want)

	const glossy = `{"diffuseFactor": [1, 0, 0, 0.5], "specularFactor": [0.04, 0.04, 0.04], "glossinessFactor": 0.75}`
	old := readQuad(t, `"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}`,
		`"extensions": {"KHR_materials_pbrSpecularGlossiness": `+glossy+`}`)
	want = asset.DefaultMaterial()
	want.Diffuse, want.Roughness, want.Alpha = mgl32.Vec3{1, 0, 0}, 0.25, asset.AlphaOpaque
	same(t, "specular-glossiness", firstSurface(old).Material, want)
}

func TestGLTFTextureTransform(t *testing.T) {
	transform := fmt.Sprintf(`{"index": 0, "extensions": {"KHR_texture_transform":
		{"offset": [10, 20], "scale": [2, 3], "rotation": %v, "texCoord": 1}}}`, math.Pi/2)
	mesh := firstSurface(readQuad(t, `{"index": 0}`, transform, "TEXCOORD_0", "TEXCOORD_1")).Mesh
	same(t, "UVs", mesh.UVs, []mgl32.Vec2{{10, 20}, {10, 18}, {13, 20}, {13, 18}})
}

func TestGLTFProblems(t *testing.T) {
	model := readQuad(t,
		`"mesh": 0`, `"mesh": 0, "skin": 0`,
		`"material": 0}`, `"material": 0, "targets": [{}]}, {"mode": 1}, {"mode": 0}`,
		`"scenes"`, `"extensionsUsed": ["KHR_materials_unlit", "EXT_odd"], "scenes"`,
		`{"source": 0}`, `{"source": 2}`,
		"a%20b", "gone")
	same(t, "problems", problems(model), []string{
		"warning m.gltf:2: these extensions are skipped: EXT_odd",
		`error m.gltf:9: texture "gone.png" was not found`,
		"warning m.gltf:5: lines and points are skipped",
		"warning m.gltf:4: nodes[0]: skins[0] does not exist; the file has 0; the mesh is shown as it was bound",
	})
}

func TestGLTFErrors(t *testing.T) {
	for _, c := range [][3]string{
		{`"2.0"`, `"1.0"`, "1: this is glTF 1.0"},
		{`"asset"`, `"other"`, "1: not a glTF file"},
		{`"scenes"`, `"extensionsRequired": ["EXT_odd"], "scene": 1, "scenes"`,
			"2: the file requires the extension EXT_odd"},
		{`"scenes"`, `"scene": 1, "scenes"`, "2: scenes[1] does not exist"},
		{`"mesh": 0`, `"mesh": NaN`, "4: bad JSON"},
		{`"mesh": 0`, `"mesh": "a"`, "4: nodes.mesh cannot be a JSON string"},
		{`"mesh": 0`, `"mesh": -1`, "4: nodes[0]: meshes[-1] does not exist"},
		{`"mesh": 0`, `"children": [0]`, "4: nodes[0]: is its own ancestor"},
		{`"mesh": 0}`, `"children": [1, 1]}, {}`, "4: nodes[0]: nodes[1] is already a child"},
		{`"mesh": 0`, `"scale": [1, 1]`, "4: nodes[0]: scale needs 3 numbers, not 2"},
		{`{"name": "a", "mesh": 0}`, "null", "4: nodes[0]: is null"},
		{`"indices": 1`, `"indices": 1, "mode": 7`, "5: meshes[0]: mode 7 is unknown"},
		{`{"index": 0}`, `{"index": 0}, "baseColorFactor": [1, 1, 1]`,
			"6: materials[0]: baseColorFactor needs 4 numbers, not 3"},
		{`"POSITION": 0`, `"POSITION": 2`, "13: accessors[2]: is VEC2, but POSITION must be VEC3"},
		{`"componentType": 5126`, `"componentType": 5124`, "11: accessors[0]: componentType 5124 is unknown"},
		{`"count": 5`, `"count": 3`, "12: accessors[1]: index 3 is out of range"},
		{`"count": 5`, `"count": 9000000000000000000`, "11: accessors[0]: 9000000000000000000 elements"},
		{`"bufferView": 0, "componentType": 5126, "count": 5`, `"componentType": 5126, "count": 2000000000`,
			"11: accessors[0]: too many vertices"},
		{`"count": 6`, `"count": 5`, "5: meshes[0]: a list of triangles has 5 corners"},
		{`"count": 5, "type": "VEC2"`, `"count": 2, "type": "VEC2"`,
			"5: meshes[0]: TEXCOORD has 2 elements, but POSITION has 5"},
		{`"byteStride": 12`, `"byteStride": 4`, "11: accessors[0]: its elements have 12 bytes"},
		{`"byteLength": 60`, `"byteLength": 600`, "19: bufferViews[0]: 600 bytes from offset 0 do not fit"},
		{`"byteLength": 92`, `"byteLength": 9200000000`, "23: buffers[0]: its data ends after 92"},
		{"m.bin", "gone.bin", `23: buffer "gone.bin" was not found`},
		{"m.bin", "file:///gone.bin", `23: buffer "file:///gone.bin" is a URL`},
		{"m.bin", "data:;base64,AA*A", "23: buffers[0]: its base64 data is damaged"},
	} {
		refuse(t, "m.gltf:"+c[2], "m.gltf", edit(t, quadGLTF, c[0], c[1]), "m.bin", quadBin)
	}
	const nan = "\xff\xff\xff\x7f"
	refuse(t, "m.gltf:11: accessors[0]: POSITION 0 holds NaN", "m.gltf", quadGLTF, "m.bin", nan+quadBin[4:])
}

func TestGLTFLimits(t *testing.T) {
	const head = `{"asset": {"version": "2.0"}, "nodes": [`
	refuse(t, "m.gltf: too many JSON objects", "m.gltf", head+strings.Repeat("{},", 2_000_000)+"{}]}")
	chain := head
	for i := range 1000 {
		chain += fmt.Sprintf(`{"children": [%d]},`, i+1)
	}
	refuse(t, "m.gltf:1: nodes[1000]: too many levels", "m.gltf", chain+"{}]}")
}

func TestGLTFCutAnywhereIsAnError(t *testing.T) {
	for n := range len(quadGLTF) {
		refuse(t, "m.gltf:", "m.gltf", quadGLTF[:n], "m.bin", quadBin)
	}
	for n := range len(quadGLB) {
		refuse(t, "m.glb:", "m.glb", quadGLB[:n])
	}
	for n := range len(quadBin) {
		refuse(t, "m.", "m.gltf", quadGLTF, "m.bin", quadBin[:n])
	}
}
