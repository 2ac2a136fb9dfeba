package gltf

import (
	"encoding/binary"
	"math"
	"slices"

	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/qmuntal/gltf"
)

type accessor struct {
	gltf.Accessor
	ComponentType component `json:"componentType"`
}

// component is the type of one number in a buffer, by its OpenGL name.
type component int

const (
	int8Component   component = 5120
	uint8Component  component = 5121
	int16Component  component = 5122
	uint16Component component = 5123
	uint32Component component = 5125
	floatComponent  component = 5126
)

// maxValues limits the numbers decoded from buffers. A buffer's size is no limit, since accessors may overlap
// or have no buffer. It allows a position, a normal, a UV and a colour on each vertex.
const maxValues = 12 * source.MaxVertices

// size returns the bytes of a component, or 0 for an unknown type.
func (c component) size() int {
	switch c {
	case int8Component, uint8Component:
		return 1
	case int16Component, uint16Component:
		return 2
	case uint32Component, floatComponent:
		return 4
	}
	return 0
}

func (c component) isIndex() bool {
	return c == uint8Component || c == uint16Component || c == uint32Component
}

func (c component) index(data []byte) uint32 {
	switch c {
	case uint8Component:
		return uint32(data[0])
	case uint16Component:
		return uint32(binary.LittleEndian.Uint16(data))
	}
	return binary.LittleEndian.Uint32(data)
}

func (c component) float(data []byte, normalized bool) float32 {
	var value, full float32
	switch c {
	case floatComponent:
		return math.Float32frombits(binary.LittleEndian.Uint32(data))
	case int8Component:
		value, full = float32(int8(data[0])), math.MaxInt8
	case int16Component:
		value, full = float32(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16
	default:
		value, full = float32(c.index(data)), float32(uint64(1)<<(8*c.size())-1)
	}
	if normalized {
		return max(-1, value/full)
	}
	return value
}

// elements is a run of elements in a buffer, whose length has been checked.
type elements struct {
	data   []byte
	stride int
}

func (e elements) at(i int) []byte { return e.data[i*e.stride:] }

func (r *reader) elements(at item, view, offset, count, size int) (elements, error) {
	data, stride, err := r.view(at, view)
	if err != nil {
		return elements{}, err
	}
	if stride == 0 {
		stride = size
	}
	if stride < size {
		return elements{}, r.errorf(at, "its elements have %d bytes, but the byteStride of bufferViews[%d] is %d",
			size, view, stride)
	}
	room := len(data) - offset
	fits := offset >= 0 && room >= 0 && (count <= 0 || room >= size && count-1 <= (room-size)/stride)
	if !fits {
		return elements{}, r.errorf(at,
			"%d elements of %d bytes from offset %d do not fit in the %d bytes of bufferViews[%d]",
			count, size, offset, len(data), view)
	}
	return elements{data[offset:], stride}, nil
}

// accessor returns an accessor that has one of the given types.
func (r *reader) accessor(from item, index int, use string, types ...gltf.AccessorType) (*accessor, item, error) {
	a, at, err := follow(r, from, "accessors", r.Accessors, index)
	switch {
	case err != nil:
	case !slices.Contains(types, a.Type):
		err = r.errorf(at, "is %v, but %s must be %v", a.Type, use, types[0])
	case a.ComponentType.size() == 0:
		err = r.errorf(at, "componentType %d is unknown", a.ComponentType)
	case a.Count < 0:
		err = r.errorf(at, "count is negative")
	}
	return a, at, err
}

// decode returns an accessor's components. Once it has checked the count against the buffer, and before it
// allocates, it calls charge to apply the reader's limits.
func decode[T float32 | uint32](
	r *reader, at item, a *accessor, charge func() error, convert func([]byte) T,
) ([]T, error) {
	width, size := a.Type.Components(), a.ComponentType.size()
	var dense elements
	var err error
	if a.BufferView != nil {
		dense, err = r.elements(at, *a.BufferView, a.ByteOffset, a.Count, width*size)
		if err != nil {
			return nil, err
		}
	}
	if err := charge(); err != nil {
		return nil, err
	}
	out := make([]T, a.Count*width)
	put := func(i int, element []byte) {
		for k := range width {
			out[i*width+k] = convert(element[k*size:])
		}
	}
	for i := 0; a.BufferView != nil && i < a.Count; i++ {
		put(i, dense.at(i))
	}
	if a.Sparse != nil {
		err = r.sparse(at, a, width*size, put)
	}
	return out, err
}

// sparse calls put for each element that an accessor replaces.
func (r *reader) sparse(at item, a *accessor, size int, put func(int, []byte)) error {
	s := a.Sparse
	kind := map[gltf.ComponentType]component{
		gltf.ComponentUbyte: uint8Component, gltf.ComponentUshort: uint16Component, gltf.ComponentUint: uint32Component,
	}[s.Indices.ComponentType]
	if !kind.isIndex() {
		return r.errorf(at, "its sparse indices are not unsigned integers")
	}
	if s.Count < 0 || s.Count > a.Count {
		return r.errorf(at, "it replaces %d of its %d elements", s.Count, a.Count)
	}
	indices, err := r.elements(at, s.Indices.BufferView, s.Indices.ByteOffset, s.Count, kind.size())
	if err != nil {
		return err
	}
	values, err := r.elements(at, s.Values.BufferView, s.Values.ByteOffset, s.Count, size)
	if err != nil {
		return err
	}
	for i := range s.Count {
		target := int(kind.index(indices.at(i)))
		if target >= a.Count {
			return r.errorf(at, "sparse index %d is out of range; it has %d elements", target, a.Count)
		}
		put(target, values.at(i))
	}
	return nil
}

// attribute is a vertex attribute as floats. The zero value is an attribute that is not there.
type attribute struct {
	values []float32
	width  int
}

func (a attribute) at(vertex uint32) []float32 { return a.values[int(vertex)*a.width:][:a.width] }

// attributeKey identifies a decoded attribute. One accessor may be read both normalized and not.
type attributeKey struct {
	accessor   int
	normalized bool
}

// attribute reads a vertex attribute, and caches it since primitives often share one.
func (r *reader) attribute(from item, index int, use string, types ...gltf.AccessorType) (attribute, error) {
	a, at, err := r.accessor(from, index, use, types...)
	if err != nil {
		return attribute{}, err
	}
	// Integer colours are always normalized, and joints never, whatever the file says.
	normalized := use == gltf.COLOR_0 || a.Normalized && use != jointsUse
	key, width := attributeKey{index, normalized}, a.Type.Components()
	if values, ok := r.attributes[key]; ok {
		return attribute{values, width}, nil
	}
	values, err := decode(r, at, a, func() error {
		if a.Count > source.MaxVertices {
			return r.errorf(at, "%s", source.TooMany("vertices", source.MaxVertices))
		}
		return r.spend(at, &r.values, a.Count*width, maxValues, "numbers in vertex attributes")
	}, func(data []byte) float32 { return a.ComponentType.float(data, key.normalized) })
	if err != nil {
		return attribute{}, err
	}
	for i, x := range values {
		if !(-lines.MaxNumber <= x && x <= lines.MaxNumber) {
			return attribute{}, r.errorf(at, "%s %d holds %v, which is not a finite number within %g",
				use, i/width, x, lines.MaxNumber)
		}
	}
	r.attributes[key] = values
	return attribute{values, width}, nil
}
