package resources

import (
	"fmt"
	"hash/maphash"
	"slices"
	"unsafe"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// ModelData is a model or brush resource, or one cell of a forest.
type ModelData struct {
	Objects []ModelObject
	// Whole is every surface that shows, placed in the model's space.
	Whole []Piece
	// Solid is nil except in a brush.
	Solid *Solid
	parts map[string]int
}

// ModelObject is one object of a model's own hierarchy.
type ModelObject struct {
	// Name is as the file has it, and Part is unique within the model.
	Name, Part string
	// Parent is an index into the model's objects, or -1.
	Parent int
	Local  mgl64.Mat4
	Hidden bool
	// Pieces are the object's own surfaces, in its own space.
	Pieces []Piece
	// Fittings is nil unless the object has a camera, a light or properties.
	Fittings *asset.Fittings
}

// Piece is a mesh with its material and its place.
type Piece struct {
	Mesh *asset.Mesh
	// MeshName is the name of the mesh resource, which holds the material.
	MeshName     string
	Material     *asset.Material
	MaterialName string
	Matrix       mgl64.Mat4
}

// Part returns the object with a part name, or nil.
func (m *ModelData) Part(name string) *ModelObject {
	if i, ok := m.parts[name]; ok {
		return &m.Objects[i]
	}
	return nil
}

// Bounds returns bounds around the whole model.
func (m *ModelData) Bounds() geom.Box {
	box := geom.EmptyBox()
	for i := range m.Whole {
		box = box.Union(m.Whole[i].Mesh.Bounds().Transform(&m.Whole[i].Matrix))
	}
	return box
}

// Bytes implements [Data]. Meshes and textures are resources with sizes of their own.
func (m *ModelData) Bytes() int64 {
	return int64(len(m.Objects))*int64(unsafe.Sizeof(ModelObject{})) + 2*int64(len(m.Whole))*int64(unsafe.Sizeof(Piece{}))
}

// MaterialData is a material resource.
type MaterialData struct{ asset.Material }

// Bytes implements [Data].
func (m *MaterialData) Bytes() int64 { return int64(unsafe.Sizeof(*m)) }

// SearchPaths returns the further folders in which models' textures are looked for.
func (m *Manager) SearchPaths() []string { return slices.Clone(m.loader.searchPaths) }

// model turns a decoded file into a resource whose meshes, materials and
// embedded images are resources too, named by their content.
func (l loader) model(file string, m *asset.Model) Loaded {
	data := &ModelData{Objects: make([]ModelObject, len(m.Objects)), parts: make(map[string]int, len(m.Objects))}
	loaded := Loaded{Data: data, Files: m.Files, Problems: m.Problems}
	type namedMesh struct {
		mesh *asset.Mesh
		name string
	}
	meshes, materials := map[*asset.Mesh]namedMesh{}, map[asset.Material]Entry{}
	parts, placements := m.Parts(), m.Placements()
	for i, o := range m.Objects {
		object := ModelObject{Name: o.Name, Part: parts[i], Parent: o.Parent, Local: o.Local, Hidden: o.Hidden, Fittings: o.Fittings}
		for n, s := range o.Surfaces {
			if s.Mesh.Triangles() == 0 {
				continue
			}
			geometry, ok := meshes[s.Mesh]
			if !ok {
				geometry.name = geometryName(s.Mesh)
				if !l.headless {
					s.Mesh.AddLevels()
				}
				geometry.mesh = l.meshes.first(geometry.name, s.Mesh)
				if geometry.mesh.Bounds(); !l.headless {
					geometry.mesh.BVH()
				}
				meshes[s.Mesh] = geometry
			}
			material, ok := materials[s.Material]
			if !ok {
				material = materialEntry(file+"#"+materialLabel(s.MaterialName, len(materials)), s.Material, l.embedded(file, m, s.Material))
				materials[s.Material] = material
			}
			label := file + "#" + parts[i]
			if len(o.Surfaces) > 1 {
				label += "/" + materialLabel(s.MaterialName, n)
			}
			entry := meshEntry(label, geometry.name, geometry.mesh, material)
			loaded.Needs.Put(entry)
			piece := Piece{geometry.mesh, entry.Name, &s.Material, s.MaterialName, mgl64.Translate3D(s.Mesh.Origin.Elem())}
			object.Pieces = append(object.Pieces, piece)
			if !placements[i].Hidden {
				piece.Matrix = placements[i].Matrix.Mul4(piece.Matrix)
				data.Whole = append(data.Whole, piece)
			}
		}
		data.Objects[i], data.parts[parts[i]] = object, i
	}
	return loaded
}

func materialLabel(name string, index int) string {
	if name == "" {
		return fmt.Sprint("material ", index+1)
	}
	return name
}

// embedded returns how to decode each of a material's textures that lies inside the model's file.
func (l loader) embedded(file string, m *asset.Model, material asset.Material) map[string]*Source {
	sources := map[string]*Source{}
	for _, t := range material.Textures() {
		if image, ok := m.Images[t.Name]; ok {
			label, kept := file+"#"+image.Label, l.images.first(t.Name, &image)
			sources[t.Name] = &Source{Label: label, Image: kept, Load: func() (Loaded, error) { return decodeTexture(label, kept.Encoded) }}
		}
	}
	return sources
}

// GeneratedMesh returns the list entry for a mesh that a component makes, and the piece that draws it.
// The material's textures must be files.
func GeneratedMesh(label string, mesh *asset.Mesh, material asset.Material) (Entry, Piece) {
	entry := meshEntry(label, geometryName(mesh), mesh, materialEntry(label, material, nil))
	return entry, Piece{Mesh: mesh, MeshName: entry.Name, Material: &material, Matrix: mgl64.Translate3D(mesh.Origin.Elem())}
}

func meshEntry(label, geometry string, mesh *asset.Mesh, material Entry) Entry {
	return quickEntry(Key{Mesh, asset.ContentName([]byte(geometry), []byte(material.Name))}, label, func() (l Loaded) {
		l.Data = mesh
		l.Needs.Put(material)
		return l
	})
}

func materialEntry(label string, material asset.Material, embedded map[string]*Source) Entry {
	return quickEntry(Key{Material, materialName(material)}, label, func() (l Loaded) {
		l.Data = &MaterialData{material}
		l.Needs.Add(Shader, StandardShader, 1)
		for _, t := range material.Textures() {
			if t.Name != "" {
				l.Needs.Put(Entry{Key{Texture, t.Name}, 1, embedded[t.Name]})
			}
		}
		return l
	})
}

func quickEntry(k Key, label string, load func() Loaded) Entry {
	return Entry{k, 1, &Source{Label: label, Quick: true, Load: func() (Loaded, error) { return load(), nil }}}
}

func geometryName(m *asset.Mesh) string {
	shape := fmt.Append(nil, len(m.Positions), len(m.Normals), len(m.UVs), len(m.Colours), len(m.Indices))
	return asset.ContentName(shape, memory(m.Positions), memory(m.Normals), memory(m.UVs), memory(m.Colours), memory(m.Indices))
}

// memory returns the bytes of a slice of plain numbers, without the copy that encoding them would cost.
func memory[T any](s []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(one)))
}

var materialSeeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// materialName names a material by its content, for this process. Printing its
// fields would cost a forest, whose every cell repeats its materials, a third of its loading.
func materialName(m asset.Material) string {
	return asset.ContentName(memory([]uint64{maphash.Comparable(materialSeeds[0], m), maphash.Comparable(materialSeeds[1], m)}))
}
