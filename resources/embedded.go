package resources

import (
	"fmt"
	"hash/maphash"
	"unsafe"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// GeneratedMesh returns the list entry for a mesh that a component makes, and the piece that draws it.
// The material's textures must be files, or [GridTexture].
func GeneratedMesh(label string, mesh *asset.Mesh, material asset.Material) (Entry, Piece) {
	entry := meshEntry(label, geometryName(mesh), mesh, materialEntry(label, material, builtinTextures()))
	matrix := mgl64.Translate3D(mesh.Origin.Elem())
	return entry, Piece{Mesh: mesh, MeshName: entry.Name, Material: &material, Matrix: matrix}
}

func meshEntry(label, geometry string, mesh *asset.Mesh, material Entry) Entry {
	key := Key{Mesh, asset.ContentName([]byte(geometry), []byte(material.Name))}
	return quickEntry(key, label, func() (l Loaded) {
		l.Data = mesh
		l.Needs.Put(material)
		return l
	})
}

func materialEntry(label string, material asset.Material, embedded map[string]*Source) Entry {
	return quickEntry(Key{Material, materialName(material)}, label, func() (l Loaded) {
		l.Data = &MaterialData{material}
		l.Needs.Add(Shader, standardShader, 1)
		for _, t := range material.Maps() {
			if t.Name != "" {
				l.Needs.Put(Entry{Key{Texture, t.Name}, 1, embedded[t.Name]})
			}
		}
		return l
	})
}

func quickEntry(k Key, label string, load func() Loaded) Entry {
	source := &Source{Label: label, Quick: true, Load: func() (Loaded, error) { return load(), nil }}
	return Entry{Key: k, Change: 1, Source: source}
}

// embedded returns how to decode each of a material's textures that lies inside the model's file.
func (l loader) embedded(file string, m *asset.Model, material asset.Material) map[string]*Source {
	sources := map[string]*Source{}
	for _, t := range material.Maps() {
		if image, ok := m.Images[t.Name]; ok {
			sources[t.Name] = l.embeddedTexture(file+"#"+image.Label, l.images.first(t.Name, &image))
		}
	}
	return sources
}

// geometryName names a mesh by its content. It leaves out Origin, which is part of each piece's matrix.
func geometryName(m *asset.Mesh) string {
	lengths := fmt.Append(nil,
		len(m.Positions), len(m.Normals), len(m.UVs), len(m.Colours), len(m.Weights), len(m.Indices),
		len(m.SecondUVs), len(m.Tangents))
	return asset.ContentName(lengths,
		memory(m.Positions), memory(m.Normals), memory(m.UVs), memory(m.Colours), memory(m.Weights), memory(m.Indices),
		memory(m.Edges), memory(m.SecondUVs), memory(m.Tangents))
}

// memory returns the bytes of a slice of plain numbers, without the copy that encoding them would cost.
func memory[T any](s []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(one)))
}

var materialSeeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// materialName names a material by its content. The name holds only within this process. It hashes the fields
// because printing them would take a third of the loading time of a forest, whose cells repeat their materials.
func materialName(m asset.Material) string {
	hashes := []uint64{maphash.Comparable(materialSeeds[0], m), maphash.Comparable(materialSeeds[1], m)}
	return asset.ContentName(memory(hashes))
}
