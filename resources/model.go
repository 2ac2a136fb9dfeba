package resources

import (
	"fmt"
	"unsafe"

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
	// Clips are the model's animations. [PoseEntry] orders the model as it stands in one.
	Clips []asset.Clip
	// ImageLabels has what the file calls each image that it embeds, by the name that textures use.
	// Other files may share the image, and call it something else.
	ImageLabels map[string]string

	parts map[string]int
	// animated is nil unless there are clips.
	animated *animated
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

// Bytes implements [Data]. Meshes and textures are resources with sizes of their own.
func (m *ModelData) Bytes() int64 {
	objects := int64(len(m.Objects)) * int64(unsafe.Sizeof(ModelObject{}))
	// Each piece is stored twice: in Whole, and in its object.
	pieces := 2 * int64(len(m.Whole)) * int64(unsafe.Sizeof(Piece{}))
	if m.animated != nil {
		return objects + pieces + m.animated.model.Poser.Bytes()
	}
	return objects + pieces
}

// MaterialData is a material resource.
type MaterialData struct{ asset.Material }

// Bytes implements [Data].
func (m *MaterialData) Bytes() int64 { return int64(unsafe.Sizeof(*m)) }

// model turns a decoded file into a resource whose meshes, materials and
// embedded images are resources too, named by their content.
func (l loader) model(file string, m *asset.Model) Loaded {
	meshes := map[*asset.Mesh]namedMesh{}
	loaded := l.modelWith(file, m, meshes)
	if m.Poser != nil {
		data := loaded.Data.(*ModelData)
		data.Clips, data.animated = m.Clips, &animated{file, m, meshes}
	}
	return loaded
}

// namedMesh is the one copy of a mesh's content, and its name.
type namedMesh struct {
	mesh *asset.Mesh
	name string
}

// modelWith is model for a caller that has some of the meshes named already. It adds the others.
func (l loader) modelWith(file string, m *asset.Model, meshes map[*asset.Mesh]namedMesh) Loaded {
	data := &ModelData{Objects: make([]ModelObject, len(m.Objects)), parts: make(map[string]int, len(m.Objects))}
	loaded := Loaded{Data: data, Files: m.Files, Problems: m.Problems}
	data.ImageLabels = make(map[string]string, len(m.Images))
	for name, image := range m.Images {
		data.ImageLabels[name] = image.Label
	}
	materials := map[asset.Material]Entry{}
	parts, placements := m.Parts(), m.Placements()
	for i, o := range m.Objects {
		object := ModelObject{
			Name:     o.Name,
			Part:     parts[i],
			Parent:   o.Parent,
			Local:    o.Local,
			Hidden:   o.Hidden,
			Fittings: o.Fittings,
		}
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
				geometry.mesh.Bounds()
				if !l.headless {
					geometry.mesh.BVH()
				}
				meshes[s.Mesh] = geometry
			}
			material, ok := materials[s.Material]
			if !ok {
				label := file + "#" + materialLabel(s.MaterialName, len(materials))
				material = materialEntry(label, s.Material, l.embedded(file, m, s.Material))
				materials[s.Material] = material
			}
			label := file + "#" + parts[i]
			if len(o.Surfaces) > 1 {
				label += "/" + materialLabel(s.MaterialName, n)
			}
			entry := meshEntry(label, geometry.name, geometry.mesh, material)
			loaded.Needs.Put(entry)
			piece := Piece{
				Mesh:         geometry.mesh,
				MeshName:     entry.Name,
				Material:     &s.Material,
				MaterialName: s.MaterialName,
				Matrix:       mgl64.Translate3D(s.Mesh.Origin.Elem()),
			}
			object.Pieces = append(object.Pieces, piece)
			if !placements[i].Hidden {
				piece.Matrix = placements[i].Matrix.Mul4(piece.Matrix)
				data.Whole = append(data.Whole, piece)
			}
		}
		data.Objects[i] = object
		data.parts[parts[i]] = i
	}
	return loaded
}

func materialLabel(name string, index int) string {
	if name == "" {
		return fmt.Sprint("material ", index+1)
	}
	return name
}
