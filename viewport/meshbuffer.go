package viewport

import (
	"slices"
	"unsafe"

	"diorama/resources/asset"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
)

type mesh struct {
	array, buffer uint32
	// levels has the whole mesh and then each of its Levels. simplified is filled when one of them is first drawn.
	levels, simplified []indexBuffer
	edges              indexBuffer
}

// indexBuffer holds one list of indices. Lists share no buffer, since the binding takes an offset into one
// only as a false pointer, which can end a Go program.
type indexBuffer struct {
	id    uint32
	count int32
}

// uploadIndices needs a vertex array to be bound.
func uploadIndices(indices []uint32) (b indexBuffer) {
	if len(indices) == 0 {
		return b
	}
	b.count = int32(len(indices))
	gl.GenBuffers(1, &b.id)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, b.id)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 4*len(indices), unsafe.Pointer(&indices[0]), gl.STATIC_DRAW)
	return b
}

// The attribute locations of mesh.vert.glsl.
const (
	attributePosition = iota
	attributeNormal
	attributeUV
	attributeColour
	attributeWeights
	attributeSecondUV
	attributeTangent
	attributeRows
)

func uploadMesh(m *asset.Mesh) (out mesh) {
	gl.GenVertexArrays(1, &out.array)
	gl.GenBuffers(1, &out.buffer)
	gl.BindVertexArray(out.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, out.buffer)
	attributes := []struct {
		data       unsafe.Pointer
		bytes      int
		components int32
		kind       uint32
	}{
		attributePosition: {unsafe.Pointer(unsafe.SliceData(m.Positions)), 12 * len(m.Positions), 3, gl.FLOAT},
		attributeNormal:   {unsafe.Pointer(unsafe.SliceData(m.Normals)), 12 * len(m.Normals), 3, gl.FLOAT},
		attributeUV:       {unsafe.Pointer(unsafe.SliceData(m.UVs)), 8 * len(m.UVs), 2, gl.FLOAT},
		attributeColour:   {unsafe.Pointer(unsafe.SliceData(m.Colours)), 4 * len(m.Colours), 4, gl.UNSIGNED_BYTE},
		attributeWeights:  {unsafe.Pointer(unsafe.SliceData(m.Weights)), 4 * len(m.Weights), 4, gl.UNSIGNED_BYTE},
		attributeSecondUV: {unsafe.Pointer(unsafe.SliceData(m.SecondUVs)), 8 * len(m.SecondUVs), 2, gl.FLOAT},
		attributeTangent:  {unsafe.Pointer(unsafe.SliceData(m.Tangents)), 16 * len(m.Tangents), 4, gl.FLOAT},
	}
	size := 0
	for _, a := range attributes {
		size += a.bytes
	}
	gl.BufferData(gl.ARRAY_BUFFER, size, nil, gl.STATIC_DRAW)
	start := 0
	for location, a := range attributes {
		if a.bytes > 0 {
			gl.BufferSubData(gl.ARRAY_BUFFER, start, a.bytes, a.data)
			gl.EnableVertexAttribArray(uint32(location))
			normalised := a.kind != gl.FLOAT
			gl.VertexAttribPointerWithOffset(uint32(location), a.components, a.kind, normalised, 0, uintptr(start))
			start += a.bytes
		}
	}
	for level := range len(m.Levels) + 1 {
		out.levels = append(out.levels, uploadIndices(m.IndicesAt(level)))
	}
	out.edges = uploadIndices(m.Edges)
	for row := range uint32(3) {
		gl.EnableVertexAttribArray(attributeRows + row)
		gl.VertexAttribDivisor(attributeRows+row, 1)
	}
	gl.BindVertexArray(0)
	return out
}

// indicesOf returns the triangles that a batch draws. The mesh's vertex array must be bound.
func (m *mesh) indicesOf(b *draw.Batch) indexBuffer {
	if !b.Simplified {
		return m.levels[b.Level]
	}
	if m.simplified == nil {
		for _, level := range b.Look.Mesh.Simplified() {
			m.simplified = append(m.simplified, uploadIndices(level.Indices))
		}
	}
	return m.simplified[b.Level-1]
}

func (m *mesh) delete() {
	for _, b := range slices.Concat(m.levels, m.simplified, []indexBuffer{m.edges}) {
		gl.DeleteBuffers(1, &b.id)
	}
	gl.DeleteVertexArrays(1, &m.array)
	gl.DeleteBuffers(1, &m.buffer)
}
