package meshopt

import (
	"encoding/binary"
	"slices"
)

// putIndex stores an index in two bytes or four.
func putIndex(dst []byte, index uint32) {
	if len(dst) == 2 {
		binary.LittleEndian.PutUint16(dst, uint16(index))
	} else {
		binary.LittleEndian.PutUint32(dst, index)
	}
}

// decodeIndices reads indices that each differ a little from one of two earlier ones.
func decodeIndices(out []byte, stride int, data []byte) error {
	const tailSize = 4
	if data[0]&^1 != 0xd0 {
		return errVersion
	}
	if len(data) < 1+tailSize {
		return errCut
	}
	in := &input{rest: data[1 : len(data)-tailSize]}
	var baselines [2]uint32
	for dst := range slices.Chunk(out, stride) {
		code := in.varint()
		baselines[code&1] += unzigzag(code >> 1)
		putIndex(dst, baselines[code&1])
	}
	return in.finish()
}

// recent remembers the last 16 things that were pushed.
type recent[T any] struct {
	items  [16]T
	pushed uint
}

func (r *recent[T]) push(item T) {
	r.items[r.pushed%16] = item
	r.pushed++
}

// back returns the newest item at 0, and older ones after that.
func (r *recent[T]) back(age byte) T { return r.items[(r.pushed-1-uint(age))%16] }

// triangleDecoder reads triangles that mostly reuse recent edges and vertices. Each has a code of one byte.
type triangleDecoder struct {
	input
	edges    recent[[2]uint32]
	vertices recent[uint32]
	// unseen is the lowest index that has not been used, and spelt the last one that was written out.
	unseen, spelt uint32
}

// The values of half a code that do not pick a recent vertex or edge.
const (
	unseenVertex = 0
	beforeSpelt  = 13
	afterSpelt   = 14
	speltVertex  = 15
	noEdge       = 15
)

func decodeTriangles(out []byte, stride int, data []byte) error {
	const tableSize = 16
	if data[0] != 0xe1 {
		return errVersion
	}
	count := len(out) / stride / 3
	if len(data) < 1+count+tableSize {
		return errCut
	}
	codes, table := data[1:][:count], data[len(data)-tableSize:]
	d := triangleDecoder{input: input{rest: data[1+count : len(data)-tableSize]}}
	for i, code := range codes {
		var corners [3]uint32
		if code>>4 == noEdge {
			corners = d.apart(code&15, table)
		} else {
			corners = d.onEdge(code>>4, code&15)
		}
		d.edges.push([2]uint32{corners[2], corners[1]})
		d.edges.push([2]uint32{corners[0], corners[2]})
		for k, index := range corners {
			putIndex(out[(3*i+k)*stride:][:stride], index)
		}
	}
	return d.finish()
}

// newVertex reads a vertex that is not among the recent ones.
func (d *triangleDecoder) newVertex(kind byte) uint32 {
	switch kind {
	case unseenVertex:
		d.unseen++
		return d.unseen - 1
	case beforeSpelt:
		d.spelt--
	case afterSpelt:
		d.spelt++
	default:
		d.spelt += unzigzag(d.varint())
	}
	return d.spelt
}

// onEdge reads a triangle that shares a recent edge.
func (d *triangleDecoder) onEdge(age, third byte) [3]uint32 {
	edge := d.edges.back(age)
	if third != unseenVertex && third < beforeSpelt {
		return [3]uint32{edge[0], edge[1], d.vertices.back(third)}
	}
	vertex := d.newVertex(third)
	d.vertices.push(vertex)
	return [3]uint32{edge[0], edge[1], vertex}
}

// apart reads a triangle that shares no edge. A byte from the table or from the data describes two of its corners.
func (d *triangleDecoder) apart(code byte, table []byte) (corners [3]uint32) {
	const firstWithoutTable = 14
	first, others := byte(unseenVertex), table[code]
	if code >= firstWithoutTable {
		others = d.next()
		if others == 0 {
			d.unseen = 0
		}
		if code == speltVertex {
			first = speltVertex
		}
	}
	// Ages count from before this triangle.
	before := d.vertices
	for i, kind := range [3]byte{first, others >> 4, others & 15} {
		if kind == unseenVertex || kind == speltVertex {
			corners[i] = d.newVertex(kind)
			d.vertices.push(corners[i])
		} else {
			corners[i] = before.back(kind - 1)
		}
	}
	d.edges.push([2]uint32{corners[1], corners[0]})
	return corners
}
