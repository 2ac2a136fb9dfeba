package picture

import (
	"encoding/binary"

	"diorama/internal/texel"
)

// square is the texels of one block, row by row.
type square [16][4]byte

// Compress returns RGBA texels in a block coding. It is for the mipmaps that a compressed file lacks, and so is
// quick before it is exact: the two ends of a block are corners of the box around its colours.
func Compress(coding texel.Coding, width, height int, pix []byte) []byte {
	out := make([]byte, 0, coding.Bytes(width, height))
	var s square
	for top := 0; top < height; top += 4 {
		for left := 0; left < width; left += 4 {
			for i := range s {
				x, y := min(left+i%4, width-1), min(top+i/4, height-1)
				s[i] = [4]byte(pix[4*(y*width+x):])
			}
			out = s.appendAs(coding, out)
		}
	}
	return out
}

func (s *square) appendAs(coding texel.Coding, out []byte) []byte {
	const red, green, alpha = 0, 1, 3
	switch coding {
	case texel.BC1:
		low, _ := s.extent(alpha)
		return s.appendColours(out, low < leastSolid)
	case texel.BC2:
		return s.appendColours(s.appendNibbles(out, alpha), false)
	case texel.BC3:
		return s.appendColours(s.appendChannel(out, alpha), false)
	case texel.BC4:
		return s.appendChannel(out, red)
	case texel.BC5:
		return s.appendChannel(s.appendChannel(out, red), green)
	}
	return s.appendBC7(out)
}

// leastSolid is the least alpha that does not become a hole in BC1.
const leastSolid = 128

// extent returns the least and the greatest value of a channel.
func (s *square) extent(channel int) (low, high int) {
	low = 255
	for i := range s {
		low, high = min(low, int(s[i][channel])), max(high, int(s[i][channel]))
	}
	return low, high
}

// line is a run of colours, of which a block can show a few.
type line struct{ from, to [3]int }

// diagonal returns that diagonal of the box around the colours along which they lie.
func (s *square) diagonal() (l line) {
	widest := 0
	for c := range 3 {
		l.from[c], l.to[c] = s.extent(c)
		if l.to[c]-l.from[c] > l.to[widest]-l.from[widest] {
			widest = c
		}
	}
	offCentre := func(i, c int) int { return 2*int(s[i][c]) - l.from[c] - l.to[c] }
	for c := range 3 {
		agreement := 0
		for i := range s {
			agreement += offCentre(i, c) * offCentre(i, widest)
		}
		if agreement < 0 {
			l.from[c], l.to[c] = l.to[c], l.from[c]
		}
	}
	return l
}

// place returns how many of some equal steps along the line lead nearest to a texel.
func (l *line) place(value [4]byte, steps int) int {
	along, length := 0, 0
	for c := range 3 {
		span := l.to[c] - l.from[c]
		along += (int(value[c]) - l.from[c]) * span
		length += span * span
	}
	return nearestStep(along, length, steps)
}

// nearestStep returns along/length as a whole number of steps, from none to all.
func nearestStep(along, length, steps int) int {
	if length == 0 {
		return 0
	}
	return max(0, min(steps, (2*along*steps+length)/(2*length)))
}

// appendColours is the inverse of blockColours.
func (s *square) appendColours(out []byte, withHoles bool) []byte {
	pack := func(c [3]int) uint16 {
		return uint16(nearestStep(c[0], 255, 31)<<11 | nearestStep(c[1], 255, 63)<<5 | nearestStep(c[2], 255, 31))
	}
	l := s.diagonal()
	// The order of the ends says whether there are holes.
	if isFalling := pack(l.from) > pack(l.to); isFalling == withHoles {
		l.from, l.to = l.to, l.from
	}
	const hole = 3
	choiceAt := []uint32{0, 2, 3, 1}
	if pack(l.from) <= pack(l.to) {
		choiceAt = []uint32{0, 2, 1}
	}
	var choices uint32
	for i, value := range s {
		choice := choiceAt[l.place(value, len(choiceAt)-1)]
		if withHoles && value[3] < leastSolid {
			choice = hole
		}
		choices |= choice << (2 * i)
	}
	out = binary.LittleEndian.AppendUint16(out, pack(l.from))
	out = binary.LittleEndian.AppendUint16(out, pack(l.to))
	return binary.LittleEndian.AppendUint32(out, choices)
}

// appendChannel is the inverse of blockChannel.
func (s *square) appendChannel(out []byte, channel int) []byte {
	low, high := s.extent(channel)
	choiceAt := [8]uint64{0, 2, 3, 4, 5, 6, 7, 1}
	block := uint64(high) | uint64(low)<<8
	for i := range s {
		block |= choiceAt[nearestStep(high-int(s[i][channel]), high-low, 7)] << (16 + 3*i)
	}
	return binary.LittleEndian.AppendUint64(out, block)
}

// appendNibbles stores four bits of a channel for each texel.
func (s *square) appendNibbles(out []byte, channel int) []byte {
	var block uint64
	for i := range s {
		block |= uint64(nearestStep(int(s[i][channel]), 255, 15)) << (4 * i)
	}
	return binary.LittleEndian.AppendUint64(out, block)
}

// appendBC7 uses the mode that has one line for colour, and another for alpha.
func (s *square) appendBC7(out []byte) []byte {
	const mode, rotationBits, steps = 5, 2, 3
	colours := s.diagonal()
	low, high := s.extent(3)
	alphas := line{from: [3]int{low}, to: [3]int{high}}
	var alphasAsRed square
	for i := range s {
		alphasAsRed[i][0] = s[i][3]
	}
	// The first texel's index is stored without its high bit, so it must lie in the first half.
	indicesAlong := func(l *line, texels *square) (indices [16]int) {
		if l.place(texels[0], steps) > steps/2 {
			l.from, l.to = l.to, l.from
		}
		for i, value := range texels {
			indices[i] = l.place(value, steps)
		}
		indices[0] = min(indices[0], steps/2)
		return indices
	}
	indices := [2][16]int{indicesAlong(&colours, s), indicesAlong(&alphas, &alphasAsRed)}

	var b bc7Bits
	b.put(1<<mode, mode+1+rotationBits)
	for c := range 3 {
		b.put(nearestStep(colours.from[c], 255, 127), 7)
		b.put(nearestStep(colours.to[c], 255, 127), 7)
	}
	b.put(alphas.from[0], 8)
	b.put(alphas.to[0], 8)
	for _, set := range indices {
		b.put(set[0], 1)
		for _, index := range set[1:] {
			b.put(index, 2)
		}
	}
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(out, b.low), b.high)
}

// put shifts bits in from the top, so that the first ones are lowest once the block is full.
func (b *bc7Bits) put(value, count int) {
	b.low = b.low>>count | b.high<<(64-count)
	b.high = b.high>>count | uint64(value)<<(64-count)
}
