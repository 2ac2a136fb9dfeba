package gltf

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"
	"unsafe"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/internal/polygons"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// mesh returns the mesh that has these surfaces. The first object to show it names it.
func (w *writer) mesh(name string, surfaces []asset.Surface) int {
	var key []byte
	var primitives []*gltf.Primitive
	for _, s := range surfaces {
		p := w.geometry(s.Mesh)
		p.Material = new(w.material(namedMaterial{s.MaterialName, s.Material}))
		w.addMissingUVs(&p, &s)
		key = fmt.Appendln(key, *p.Indices, *p.Material)
		primitives = append(primitives, &p)
	}
	index, ok := w.meshes[string(key)]
	if !ok {
		index = push(&w.doc.Meshes, &gltf.Mesh{Name: name, Primitives: primitives})
		w.meshes[string(key)] = index
	}
	return index
}

// addMissingUVs gives a primitive the texture coordinates that its material uses and its mesh lacks, since glTF
// forbids a texture without. As in Diorama, the first set stands in for the second, and zeros for the first.
func (w *writer) addMissingUVs(p *gltf.Primitive, s *asset.Surface) {
	needsFirst, needsSecond := s.Mesh.SecondUVs != nil, false
	for _, t := range s.Material.Maps() {
		if _, isWritten := w.Model.Images[t.Name]; isWritten {
			needsFirst, needsSecond = true, needsSecond || t.SecondUVs
		}
	}
	p.Attributes = maps.Clone(p.Attributes)
	if needsFirst && s.Mesh.UVs == nil {
		if _, ok := w.blankUVs[s.Mesh]; !ok {
			w.blankUVs[s.Mesh] = floats(w, make([]mgl32.Vec2, len(s.Mesh.Positions)), gltf.AccessorVec2)
		}
		p.Attributes[gltf.TEXCOORD_0] = w.blankUVs[s.Mesh]
	}
	if needsSecond && s.Mesh.SecondUVs == nil {
		p.Attributes[gltf.TEXCOORD_1] = p.Attributes[gltf.TEXCOORD_0]
	}
}

// geometry returns a primitive with no material. Those of one mesh share their accessors.
func (w *writer) geometry(m *asset.Mesh) gltf.Primitive {
	if p, ok := w.geometries[m]; ok {
		return p
	}
	p := gltf.Primitive{Attributes: gltf.PrimitiveAttributes{gltf.POSITION: w.positions(m)}}
	if m.Normals != nil {
		p.Attributes[gltf.NORMAL] = floats(w, unitNormals(m.Normals), gltf.AccessorVec3)
	}
	if m.UVs != nil {
		p.Attributes[gltf.TEXCOORD_0] = floats(w, m.UVs, gltf.AccessorVec2)
	}
	if m.SecondUVs != nil {
		p.Attributes[gltf.TEXCOORD_1] = floats(w, m.SecondUVs, gltf.AccessorVec2)
	}
	if tangents := wholeTangents(m); tangents != nil {
		p.Attributes[gltf.TANGENT] = floats(w, tangents, gltf.AccessorVec4)
	}
	if m.Colours != nil {
		// Eight bits are too few for dark colours in linear light.
		data := make([]byte, 0, 8*len(m.Colours))
		for _, c := range m.Colours {
			for _, channel := range [4]uint16{linear16[c[0]], linear16[c[1]], linear16[c[2]], 257 * uint16(c[3])} {
				data = binary.LittleEndian.AppendUint16(data, channel)
			}
		}
		p.Attributes[gltf.COLOR_0] = push(&w.doc.Accessors, &gltf.Accessor{
			BufferView:    w.view(data, gltf.TargetArrayBuffer),
			ComponentType: gltf.ComponentUshort,
			Normalized:    true,
			Count:         len(m.Colours),
			Type:          gltf.AccessorVec4,
		})
	}
	p.Indices = new(w.indices(m))
	w.geometries[m] = p
	return p
}

// positions adds an accessor for a mesh's positions.
func (w *writer) positions(m *asset.Mesh) int {
	index, bounds := floats(w, m.Positions, gltf.AccessorVec3), m.Bounds()
	w.doc.Accessors[index].Min, w.doc.Accessors[index].Max = bounds.Min[:], bounds.Max[:]
	return index
}

// indices adds an accessor for a mesh's indices.
func (w *writer) indices(m *asset.Mesh) int {
	indices := &gltf.Accessor{ComponentType: gltf.ComponentUint, Count: len(m.Indices), Type: gltf.AccessorScalar}
	data := make([]byte, 0, 4*len(m.Indices))
	for _, i := range m.Indices {
		// The largest index of a type is reserved.
		if len(m.Positions) < math.MaxUint16 {
			indices.ComponentType = gltf.ComponentUshort
			data = binary.LittleEndian.AppendUint16(data, uint16(i))
		} else {
			data = binary.LittleEndian.AppendUint32(data, i)
		}
	}
	indices.BufferView = w.view(data, gltf.TargetElementArrayBuffer)
	return push(&w.doc.Accessors, indices)
}

// copies returns the instancing that draws a node's mesh at some places.
func (w *writer) copies(places []mgl64.Mat4) instancing {
	var translations, scales []mgl32.Vec3
	var rotations []mgl32.Vec4
	for _, place := range places {
		t, _, _ := decompose(place)
		turn := t.Rotation.Normalize()
		translations = append(translations, geom.Narrow(t.Translation))
		rotations = append(rotations, geom.Narrow(turn.Vec3()).Vec4(float32(turn[3])))
		scales = append(scales, geom.Narrow(t.Scale))
	}
	first := len(w.doc.BufferViews)
	use := instancing{Attributes: map[string]int{
		"TRANSLATION": floats(w, translations, gltf.AccessorVec3),
		"ROTATION":    floats(w, rotations, gltf.AccessorVec4),
		"SCALE":       floats(w, scales, gltf.AccessorVec3),
	}}
	for _, view := range w.doc.BufferViews[first:] {
		view.Target = gltf.TargetNone // These are not vertices.
	}
	// A reader without the extension would show one copy, and say nothing.
	w.doc.ExtensionsRequired = []string{extInstancing}
	return use
}

var linear16 = func() (table [256]uint16) {
	for i := range table {
		table[i] = uint16(asset.Linear(float64(i)/255)*math.MaxUint16 + 0.5)
	}
	return table
}()

// unitNormals returns a copy in which every normal has length 1, as glTF requires. A degenerate triangle's may not.
func unitNormals(normals []mgl32.Vec3) []mgl32.Vec3 {
	normals = slices.Clone(normals)
	for i, n := range normals {
		if length := n.Len(); !(length > 1e-10) {
			normals[i] = polygons.Up
		} else if mgl32.Abs(length-1) > 1e-5 {
			normals[i] = n.Mul(1 / length)
		}
	}
	return normals
}

// wholeTangents returns a tangent for every vertex, as glTF requires. A few that are missing, as at the poles of a
// sphere, get any direction. If many are, it returns nil, and readers work them all out.
func wholeTangents(m *asset.Mesh) []mgl32.Vec4 {
	tangents, missing := slices.Clone(m.Tangents), 0
	for i, t := range tangents {
		if t[3] == 0 {
			tangents[i] = mgl32.Vec4{1, 0, 0, 1}
			missing++
		}
	}
	if m.Normals == nil || missing > len(tangents)/20 {
		return nil
	}
	return tangents
}

// floats adds an accessor for an attribute.
func floats[T mgl32.Vec2 | mgl32.Vec3 | mgl32.Vec4](w *writer, values []T, kind gltf.AccessorType) int {
	// As one slice of numbers they are encoded without reflection.
	flat := unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*len(values[0]))
	data, _ := binary.Append(nil, binary.LittleEndian, flat) // Numbers always encode.
	return push(&w.doc.Accessors, &gltf.Accessor{
		BufferView:    w.view(data, gltf.TargetArrayBuffer),
		ComponentType: gltf.ComponentFloat,
		Count:         len(values),
		Type:          kind,
	})
}
