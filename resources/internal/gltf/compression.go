package gltf

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"

	"diorama/resources/asset"
	"diorama/resources/internal/meshopt"
	"diorama/resources/internal/native"
	"diorama/resources/internal/source"

	"github.com/qmuntal/gltf"
)

// expand charges bytes that are about to be decompressed against their limit.
func (r *reader) expand(at item, bytes int) error {
	return r.spend(at, &r.expandedBytes, bytes, asset.MaxFileSize, "bytes after decompression")
}

// meshoptView decodes a buffer view that is compressed as the extension called name says.
func (r *reader) meshoptView(at item, view *gltf.BufferView, name string) ([]byte, error) {
	var stream struct {
		meshopt.Stream
		Buffer, ByteOffset, ByteLength int
	}
	if _, err := extension(r, at, view.Extensions, name, &stream); err != nil {
		return nil, err
	}
	compressed, err := r.bytesOf(at, stream.Buffer, stream.ByteOffset, stream.ByteLength)
	if err != nil {
		return nil, err
	}
	size, err := stream.Size(len(compressed))
	if err != nil {
		return nil, r.errorf(at, "%s: %v", name, err)
	}
	if err := r.expand(at, size); err != nil {
		return nil, err
	}
	data, err := stream.Decode(compressed)
	if err != nil {
		return nil, r.errorf(at, "%s: %v", name, err)
	}
	r.views[at.index] = data
	return data, nil
}

// dracoUse is the Draco extension's object on a primitive.
type dracoUse struct {
	BufferView int
	// Attributes has the id of each attribute in the compressed mesh.
	Attributes map[string]uint32
}

// uncompressed returns a primitive whose accessors hold what Draco has compressed. It returns p itself if that is
// not compressed, and nil if this build cannot read it.
func (r *reader) uncompressed(at item, p *primitive) (*primitive, error) {
	var use dracoUse
	if ok, err := extension(r, at, p.Extensions, extDraco, &use); !ok {
		return p, err
	}
	positions, _, err := r.accessor(at, p.accessorOf(gltf.POSITION), gltf.POSITION, gltf.AccessorVec3)
	if err != nil {
		return nil, err
	}
	if positions.BufferView != nil {
		return p, nil // The file has an exact copy too, for readers without Draco.
	}
	if missing := native.Draco.Missing(); missing != nil {
		if !r.lacksDraco {
			r.src.Report(asset.Errorf(r.src.Name, r.line(at), "meshes are left out: %v", missing))
		}
		r.lacksDraco = true
		return nil, nil
	}
	mesh, err := r.decodeDraco(at, p, use.BufferView, positions.Count)
	if err != nil {
		return nil, err
	}
	plain := *p
	plain.Mode = new(triangles)
	plain.Indices = new(r.addAccessor(mesh.indices, gltf.Accessor{Count: 3 * mesh.triangles}))
	plain.Attributes = maps.Clone(p.Attributes)
	for _, name := range slices.Sorted(maps.Keys(use.Attributes)) {
		declared, _, err := follow(r, at, "accessors", r.Accessors, p.accessorOf(name))
		if err != nil {
			continue // The primitive does not use it.
		}
		values, ok := mesh.attributes[use.Attributes[name]]
		if !ok || values.width != declared.Type.Components() {
			return nil, r.errorf(at, "its Draco mesh has no %.40s of the type %v", name, declared.Type)
		}
		form := gltf.Accessor{Count: mesh.vertices, Type: declared.Type, Normalized: declared.Normalized}
		plain.Attributes[name] = r.addAccessor(values, form)
	}
	return &plain, nil
}

// addAccessor adds decoded values to the document, and returns the index of their accessor.
func (r *reader) addAccessor(values dracoValues, form gltf.Accessor) int {
	view := push(&r.BufferViews, &gltf.BufferView{})
	r.views[view] = values.data
	form.BufferView = &view
	return push(&r.Accessors, &accessor{form, values.kind})
}

// decodeDraco decodes a primitive's mesh, once it has judged the size that the primitive's accessors give.
func (r *reader) decodeDraco(at item, p *primitive, view, vertices int) (*dracoMesh, error) {
	corners := vertices
	if p.Indices != nil {
		indices, _, err := r.accessor(at, *p.Indices, "indices", gltf.AccessorScalar)
		if err != nil {
			return nil, err
		}
		corners = indices.Count
	}
	switch {
	case vertices > source.MaxVertices-r.vertices:
		return nil, r.errorf(at, "%s", source.TooMany("vertices", source.MaxVertices))
	case corners/3 > source.MaxTriangles-r.triangles:
		return nil, r.errorf(at, "%s", source.TooMany("triangles", source.MaxTriangles))
	}
	compressed, _, err := r.view(at, view)
	if err != nil {
		return nil, err
	}
	// These are generous, since some encoders count vertices before they split or merge them.
	const baseMemory, memoryPerVertex, memoryPerCorner = 16 << 20, 256, 64
	memory := baseMemory + memoryPerVertex*int64(vertices) + memoryPerCorner*int64(corners)
	decoded, err := native.Draco.Decode(compressed, memory)
	var mesh *dracoMesh
	if err == nil {
		mesh, err = parseDraco(decoded)
	}
	if err != nil {
		return nil, r.errorf(at, "cannot read its Draco mesh: %v", err)
	}
	return mesh, r.expand(at, len(decoded))
}

// dracoMesh is what the library has decoded.
type dracoMesh struct {
	vertices, triangles int
	indices             dracoValues
	attributes          map[uint32]dracoValues
}

// dracoValues are elements of width components each, without padding.
type dracoValues struct {
	kind  component
	width int
	data  []byte
}

// parseDraco splits up the library's result. It trusts none of it, since a damaged file may have misled the library.
func parseDraco(data []byte) (*dracoMesh, error) {
	isShort := false
	take := func(size int) []byte {
		isShort = isShort || size < 0 || size > len(data)
		if isShort {
			return make([]byte, 4)
		}
		taken := data[:size]
		data = data[size:]
		return taken
	}
	word := func() int { return int(binary.LittleEndian.Uint32(take(4))) }
	mesh := &dracoMesh{attributes: map[uint32]dracoValues{}}
	mesh.vertices = word()
	mesh.triangles = word()
	attributes := word()
	mesh.indices = dracoValues{uint32Component, 1, take(12 * mesh.triangles)}
	for i := 0; i < attributes && !isShort; i++ {
		id := word()
		values := dracoValues{kind: component(word())}
		values.width = word()
		if values.kind.size() == 0 && !isShort {
			return nil, fmt.Errorf("attribute %d has a type that glTF does not", id)
		}
		values.data = take(mesh.vertices * values.width * values.kind.size())
		mesh.attributes[uint32(id)] = values
	}
	if isShort {
		return nil, errors.New("it is damaged")
	}
	return mesh, nil
}
