// Package meshopt decodes the buffer views of glTF's EXT_meshopt_compression and KHR_meshopt_compression.
package meshopt

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Stream describes compressed data, with the names and values that the extensions use.
type Stream struct {
	// Mode is ATTRIBUTES, TRIANGLES or INDICES.
	Mode string
	// Filter is NONE, OCTAHEDRAL, QUATERNION, EXPONENTIAL, COLOR or empty.
	Filter string
	// Count is the number of elements, and ByteStride the size of each.
	Count, ByteStride int
}

var (
	errCut     = errors.New("its data ends early")
	errVersion = errors.New("its data is damaged, or of an unknown version")
)

// Size returns the number of bytes that the stream decodes to.
// It fails if the description is impossible for data of the given length.
func (s Stream) Size(length int) (int, error) {
	var strideFits bool
	// Each mode has a best case: a byte for a triangle, a byte for an index, or a byte for a block of attributes.
	var elementsPerByte int
	switch s.Mode {
	case "ATTRIBUTES":
		strideFits, elementsPerByte = s.ByteStride > 0 && s.ByteStride <= 256 && s.ByteStride%4 == 0, maxBlock
	case "TRIANGLES":
		strideFits, elementsPerByte = s.ByteStride == 2 || s.ByteStride == 4, 3
	case "INDICES":
		strideFits, elementsPerByte = s.ByteStride == 2 || s.ByteStride == 4, 1
	default:
		return 0, fmt.Errorf("the mode %.20q is unknown", s.Mode)
	}
	switch {
	case !strideFits:
		return 0, fmt.Errorf("%s cannot have a byteStride of %d", s.Mode, s.ByteStride)
	case s.Count < 0 || s.Mode == "TRIANGLES" && s.Count%3 != 0:
		return 0, fmt.Errorf("%s cannot have a count of %d", s.Mode, s.Count)
	case s.Count > elementsPerByte*length:
		return 0, fmt.Errorf("%d bytes cannot hold %d elements", length, s.Count)
	}
	return s.Count * s.ByteStride, nil
}

// Decode returns the stream's elements. Judge their [Stream.Size] first.
func (s Stream) Decode(data []byte) ([]byte, error) {
	size, err := s.Size(len(data))
	if err != nil {
		return nil, err
	}
	if len(data) == 0 {
		return nil, errCut
	}
	out := make([]byte, size)
	switch s.Mode {
	case "TRIANGLES":
		return out, decodeTriangles(out, s.ByteStride, data)
	case "INDICES":
		return out, decodeIndices(out, s.ByteStride, data)
	}
	if err := decodeAttributes(out, s.ByteStride, data); err != nil {
		return nil, err
	}
	return out, unfilter(out, s.ByteStride, s.Filter)
}

// input is unread data. Reading past its end gives zeros, so that a decoder checks only once.
type input struct {
	rest    []byte
	overran bool
}

var zeros [maxBlock]byte

// take returns the next count bytes, of at most maxBlock.
func (in *input) take(count int) []byte {
	if count > len(in.rest) {
		in.overran = true
		return zeros[:count]
	}
	taken := in.rest[:count]
	in.rest = in.rest[count:]
	return taken
}

func (in *input) next() byte { return in.take(1)[0] }

// varint reads a number of seven bits to a byte.
func (in *input) varint() uint32 {
	value, size := binary.Uvarint(in.rest)
	if size <= 0 {
		in.overran = true
		return 0
	}
	in.rest = in.rest[size:]
	return uint32(value)
}

// finish fails unless exactly all the data was read.
func (in *input) finish() error {
	switch {
	case in.overran:
		return errCut
	case len(in.rest) > 0:
		return errors.New("its data goes on after its last element")
	}
	return nil
}

// unzigzag returns the difference that 0, 1, 2, 3 and so on stand for: 0, -1, 1, -2.
func unzigzag[T uint8 | uint16 | uint32](code T) T { return code>>1 ^ -(code & 1) }
