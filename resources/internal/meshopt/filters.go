package meshopt

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// unfilter undoes the filter that made attributes easier to compress.
func unfilter(data []byte, stride int, filter string) error {
	var undo func(quad)
	switch hasQuads := stride == 4 || stride == 8; {
	case filter == "" || filter == "NONE":
		return nil
	case filter == "EXPONENTIAL":
		undo, stride = undoExponential, 4
	case filter == "OCTAHEDRAL" && hasQuads:
		undo = undoOctahedral
	case filter == "QUATERNION" && stride == 8:
		undo = undoQuaternion
	case filter == "COLOR" && hasQuads:
		undo = undoColour
	default:
		return fmt.Errorf("there is no filter %.20q for a byteStride of %d", filter, stride)
	}
	for element := range slices.Chunk(data, stride) {
		undo(element)
	}
	return nil
}

// quad is four integers of one byte each, or of two.
type quad []byte

func (q quad) bits() int { return 2 * len(q) }

func (q quad) unsigned(i int) int {
	if len(q) == 4 {
		return int(q[i])
	}
	return int(binary.LittleEndian.Uint16(q[2*i:]))
}

func (q quad) signed(i int) float64 {
	if len(q) == 4 {
		return float64(int8(q[i]))
	}
	return float64(int16(q.unsigned(i)))
}

func (q quad) set(i int, value float64) {
	rounded := int64(math.Round(value))
	if len(q) == 4 {
		q[i] = byte(rounded)
	} else {
		binary.LittleEndian.PutUint16(q[2*i:], uint16(rounded))
	}
}

// undoExponential makes a float of a mantissa of 24 bits and an exponent of 8.
func undoExponential(q quad) {
	word := int32(binary.LittleEndian.Uint32(q))
	value := math.Ldexp(float64(word<<8>>8), int(word>>24))
	binary.LittleEndian.PutUint32(q, math.Float32bits(float32(value)))
}

// undoOctahedral makes a unit vector of a point on an unfolded octahedron. The third integer stands for 1.
func undoOctahedral(q quad) {
	x, y := q.signed(0), q.signed(1)
	z := q.signed(2) - math.Abs(x) - math.Abs(y)
	if z < 0 {
		x, y = x-math.Copysign(z, x), y-math.Copysign(z, y)
	}
	length := math.Sqrt(x*x + y*y + z*z)
	if length == 0 {
		return
	}
	largest := float64(int(1)<<(q.bits()-1) - 1)
	for i, component := range [3]float64{x, y, z} {
		q.set(i, component/length*largest)
	}
}

// undoQuaternion restores the largest component. The fourth integer gives its place, and the scale of the others.
func undoQuaternion(q quad) {
	last := int(q.signed(3))
	scale := 1 / math.Sqrt2 / float64(last|3)
	x, y, z := q.signed(0)*scale, q.signed(1)*scale, q.signed(2)*scale
	largest := math.Sqrt(max(0, 1-x*x-y*y-z*z))
	for i, component := range [4]float64{largest, x, y, z} {
		q.set((last+i)&3, component*math.MaxInt16)
	}
}

// undoColour makes RGBA of YCoCg. The highest bit that is set in alpha says how many bits each channel uses.
func undoColour(q quad) {
	luma, orange, green := float64(q.unsigned(0)), q.signed(1), q.signed(2)
	largest := 1<<max(1, bits.Len(uint(q.unsigned(3)))) - 1
	alpha := q.unsigned(3) & (largest >> 1)
	alpha = alpha<<1 | alpha&1
	scale := float64(int(1)<<q.bits()-1) / float64(largest)
	for i, channel := range [4]float64{luma + orange - green, luma + green, luma - orange - green, float64(alpha)} {
		q.set(i, channel*scale)
	}
}
