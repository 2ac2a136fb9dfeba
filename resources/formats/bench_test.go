package formats_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/resources/formats"
)

func gridMesh(b *testing.B, triangles int) *asset.Mesh {
	model, err := formats.ReadModel(files("m.obj", gridOBJ(triangles, false)), "m.obj", nil)
	if err != nil {
		b.Fatal(err)
	}
	return firstSurface(model).Mesh
}

func asAC3D(m *asset.Mesh) string {
	var text strings.Builder
	fmt.Fprintf(&text, "AC3Db\nOBJECT poly\nnumvert %d\n", len(m.Positions))
	for _, p := range m.Positions {
		fmt.Fprintf(&text, "%.6f %.6f %.6f\n", p[0], p[1], p[2])
	}
	fmt.Fprintf(&text, "numsurf %d\n", m.Triangles())
	for t := m.Indices; len(t) > 0; t = t[3:] {
		fmt.Fprintf(&text, "SURF 0x10\nmat 0\nrefs 3\n%d 0 0\n%d 0 0\n%d 0 0\n", t[0], t[1], t[2])
	}
	return text.String() + "kids 0\n"
}

func asGLB(m *asset.Mesh) string {
	bin, _ := binary.Append(nil, binary.LittleEndian, m.Positions)
	bin, _ = binary.Append(bin, binary.LittleEndian, m.Indices)
	return glb(fmt.Sprintf(`{"asset": {"version": "2.0"},
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": %d, "type": "VEC3"},
			{"bufferView": 0, "byteOffset": %d, "componentType": 5125, "count": %d, "type": "SCALAR"}],
		"bufferViews": [{"byteLength": %[4]d}], "buffers": [{"byteLength": %[4]d}]}`,
		len(m.Positions), 12*len(m.Positions), len(m.Indices), len(bin)), string(bin))
}

func BenchmarkReadModel(b *testing.B) {
	for _, c := range []struct {
		name    string
		content func(b *testing.B, triangles int) string
	}{
		{"plain.obj", func(_ *testing.B, n int) string { return gridOBJ(n, false) }},
		{"textured.obj", func(_ *testing.B, n int) string { return gridOBJ(n, true) }},
		{"smooth.ac", func(b *testing.B, n int) string { return asAC3D(gridMesh(b, n)) }},
		{"plain.glb", func(b *testing.B, n int) string { return asGLB(gridMesh(b, n)) }},
	} {
		for _, triangles := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprint(c.name, "/", triangles), func(b *testing.B) {
				fsys := files(c.name, c.content(b, triangles))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := formats.ReadModel(fsys, c.name, nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkDecodeDXT5(b *testing.B) {
	data := ddsFile("DXT5", 2048, 2048, make([]byte, 2048*2048)...)
	for b.Loop() {
		if _, err := formats.DecodeImage("a.dds", data); err != nil {
			b.Fatal(err)
		}
	}
}
