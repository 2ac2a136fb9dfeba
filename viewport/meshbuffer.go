package viewport

import (
	"unsafe"

	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
)

type mesh struct {
	array, buffer uint32
	// levels are the indices of each level of detail.
	levels []indexRun
	edges  indexRun
}

// indexRun lies in a mesh's buffer, after the vertices.
type indexRun struct {
	start uintptr
	count int32
}

// leastIndexOffset is how far into its buffer a mesh's indices start at least. The binding passes that offset as
// a pointer, and Go ends the program if it finds a smaller pointer while it moves a stack.
const leastIndexOffset = 4096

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
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, out.buffer)
	size := uintptr(m.Bytes())
	end := leastIndexOffset - min(leastIndexOffset, 12*uintptr(len(m.Positions)))
	gl.BufferData(gl.ARRAY_BUFFER, int(end+size), nil, gl.STATIC_DRAW)
	for location, a := range []struct {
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
	} {
		if a.bytes > 0 {
			gl.BufferSubData(gl.ARRAY_BUFFER, int(end), a.bytes, a.data)
			gl.EnableVertexAttribArray(uint32(location))
			gl.VertexAttribPointerWithOffset(uint32(location), a.components, a.kind, a.kind != gl.FLOAT, 0, end)
			end += uintptr(a.bytes)
		}
	}
	addIndices := func(indices []uint32) indexRun {
		gl.BufferSubData(gl.ARRAY_BUFFER, int(end), 4*len(indices), unsafe.Pointer(unsafe.SliceData(indices)))
		run := indexRun{end, int32(len(indices))}
		end += 4 * uintptr(len(indices))
		return run
	}
	for level := range len(m.Levels) + 1 {
		out.levels = append(out.levels, addIndices(m.IndicesAt(level)))
	}
	out.edges = addIndices(m.Edges)
	for row := range uint32(3) {
		gl.EnableVertexAttribArray(attributeRows + row)
		gl.VertexAttribDivisor(attributeRows+row, 1)
	}
	gl.BindVertexArray(0)
	return out
}

func (m *mesh) delete() {
	gl.DeleteVertexArrays(1, &m.array)
	gl.DeleteBuffers(1, &m.buffer)
}
