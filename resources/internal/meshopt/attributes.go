package meshopt

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Elements are stored in blocks. A block has one plane for each byte of an element, which holds how that byte
// differs from the one in the element before. A plane is stored in groups, each with its own number of bits.
const (
	maxBlock      = 256
	maxBlockBytes = 8192
	groupSize     = 16
)

// What the two control bits of a plane mean, in version 1.
const (
	narrowPlane = iota
	widePlane
	zeroPlane
	literalPlane
)

// How each four bytes of an element follow from those before, in version 1. Version 0 has only byteDeltas.
const (
	byteDeltas = iota
	shortDeltas
	rotatedXOR
)

func decodeAttributes(out []byte, stride int, data []byte) error {
	if data[0]&^1 != 0xa0 {
		return errVersion
	}
	isVersion1 := data[0] == 0xa1
	// The tail holds the element before the first and, in version 1, the kinds of delta. It is padded in front.
	tailSize, leastTail := stride, 32
	if isVersion1 {
		tailSize, leastTail = stride+stride/4, 24
	}
	end := len(data) - max(tailSize, leastTail)
	if end < 1 {
		return errCut
	}
	tail := data[len(data)-tailSize:]
	previous, kinds := tail[:stride], make([]byte, stride/4)
	copy(kinds, tail[stride:])
	if slices.ContainsFunc(kinds, func(kind byte) bool { return kind&3 > rotatedXOR }) {
		return errVersion
	}
	in := &input{rest: data[1:end]}
	perBlock := min(maxBlock, maxBlockBytes/stride&^(groupSize-1))
	for block := range slices.Chunk(out, perBlock*stride) {
		in.block(block, stride, isVersion1)
		if in.overran {
			break
		}
		for element := range slices.Chunk(block, stride) {
			addPrevious(element, previous, kinds)
			previous = element
		}
	}
	return in.finish()
}

// twoBits returns the i-th pair of bits, counted from the lowest of the first byte.
func twoBits(data []byte, i int) byte { return data[i/4] >> (i % 4 * 2) & 3 }

// block fills a block's elements with their deltas.
func (in *input) block(block []byte, stride int, isVersion1 bool) {
	count := len(block) / stride
	var controls []byte
	if isVersion1 {
		controls = in.take(stride / 4)
	}
	for offset := range stride {
		var plane [maxBlock]byte
		switch {
		case !isVersion1:
			in.plane(&plane, count, [4]int{0, 2, 4, 8})
		case twoBits(controls, offset) == narrowPlane:
			in.plane(&plane, count, [4]int{0, 1, 2, 4})
		case twoBits(controls, offset) == widePlane:
			in.plane(&plane, count, [4]int{1, 2, 4, 8})
		case twoBits(controls, offset) == literalPlane:
			copy(plane[:], in.take(count))
		}
		for i, delta := range plane[:count] {
			block[i*stride+offset] = delta
		}
	}
}

// plane reads count deltas. Each group chooses one of widths as its number of bits.
func (in *input) plane(plane *[maxBlock]byte, count int, widths [4]int) {
	groups := (count + groupSize - 1) / groupSize
	choices := in.take((groups + 3) / 4)
	for g := range groups {
		group := plane[g*groupSize:][:groupSize]
		switch width := widths[twoBits(choices, g)]; width {
		case 0:
		case 8:
			copy(group, in.take(groupSize))
		default:
			in.packedGroup(group, width)
		}
	}
}

// packedGroup reads deltas of 1, 2 or 4 bits. The largest value means that a whole byte follows the group.
func (in *input) packedGroup(group []byte, width int) {
	packed, escape := in.take(groupSize*width/8), byte(1<<width-1)
	for i := range group {
		// Single bits are packed from the lowest up, and wider values from the highest down.
		shift := i * width % 8
		if width > 1 {
			shift = 8 - width - shift
		}
		group[i] = packed[i*width/8] >> shift & escape
		if group[i] == escape {
			group[i] = in.next()
		}
	}
}

// addPrevious turns an element's deltas into its values.
func addPrevious(element, previous, kinds []byte) {
	order := binary.LittleEndian
	for word, kind := range kinds {
		now, before := element[4*word:][:4], previous[4*word:][:4]
		switch kind & 3 {
		case byteDeltas:
			for i := range now {
				now[i] = before[i] + unzigzag(now[i])
			}
		case shortDeltas:
			for i := 0; i < len(now); i += 2 {
				order.PutUint16(now[i:], order.Uint16(before[i:])+unzigzag(order.Uint16(now[i:])))
			}
		case rotatedXOR:
			order.PutUint32(now, order.Uint32(before)^bits.RotateLeft32(order.Uint32(now), -int(kind>>4)))
		}
	}
}
