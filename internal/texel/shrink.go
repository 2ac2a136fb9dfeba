package texel

import (
	"slices"
	"sync"
)

// lightSteps is the number of steps of linear light: enough to tell the darkest sRGB values apart.
const lightSteps = 1 << 13

// sum adds up the values of one channel both ways at once: as plain numbers in its low half, and as light in its high.
type sum = uint64

type tables struct {
	sums [256]sum
	srgb [lightSteps + 1]byte
}

var theTables = sync.OnceValue(func() *tables {
	t := &tables{}
	for i := range t.sums {
		t.sums[i] = sum(Linear(float64(i)/255)*lightSteps+0.5)<<32 | sum(i)
	}
	for i := range t.srgb {
		t.srgb[i] = byte(SRGB(float32(i)/lightSteps)*255 + 0.5)
	}
	return t
})

// Shrinker makes one level of an image from its rows, without the levels between.
// Each texel is the mean of a box of the image's texels, which may be up to 256 on a side.
type Shrinker struct {
	tables *tables
	// ends has, for each column of the level, the offset in a row at which its box ends.
	ends []int
	// sums are those of the row of boxes in hand, which has had rowsSummed rows.
	sums                    [][4]sum
	rowsSummed              int
	rowsSeen, rowsMade      int
	imageHeight, madeHeight int
	// Made has the level's texels for each use that was asked for.
	Made [2][]byte
}

// NewShrinker returns a shrinker that makes a level of an image for each of some uses.
func NewShrinker(width, height, level int, uses ...Use) *Shrinker {
	madeWidth, madeHeight := max(1, width>>level), max(1, height>>level)
	s := &Shrinker{
		tables: theTables(), ends: make([]int, madeWidth), sums: make([][4]sum, madeWidth),
		imageHeight: height, madeHeight: madeHeight,
	}
	for x := range s.ends {
		s.ends[x] = 4 * boxEnd(x, width, madeWidth)
	}
	for _, use := range uses {
		s.Made[use] = make([]byte, 4*madeWidth*madeHeight)
	}
	return s
}

// boxEnd returns where box i ends, if a side is cut into boxes as evenly as whole texels allow.
func boxEnd(i, side, boxes int) int { return ((i+1)*side + boxes/2) / boxes }

// Add takes the image's next row.
func (s *Shrinker) Add(row []byte) {
	of, at := &s.tables.sums, 0
	sums := s.sums[:len(s.ends)]
	for x, end := range s.ends {
		box := &sums[x]
		r, g, b, a := box[0], box[1], box[2], box[3]
		for ; at < end; at += 4 {
			texel := (*[4]byte)(row[at : at+4])
			r += of[texel[0]]
			g += of[texel[1]]
			b += of[texel[2]]
			a += sum(texel[3])
		}
		box[0], box[1], box[2], box[3] = r, g, b, a
	}
	s.rowsSeen++
	s.rowsSummed++
	if s.rowsSeen == boxEnd(s.rowsMade, s.imageHeight, s.madeHeight) {
		s.finishRow()
	}
}

// finishRow turns the sums into the level's next row.
func (s *Shrinker) finishRow() {
	colour, data := s.Made[AsColour], s.Made[AsData]
	at, start := 4*s.rowsMade*len(s.ends), 0
	for x, end := range s.ends {
		box, share := &s.sums[x], 4/float32((end-start)*s.rowsSummed)
		mean := func(total uint32) int { return int(float32(total)*share + 0.5) }
		alpha := byte(mean(uint32(box[3])))
		if colour != nil {
			encoded := func(c int) byte { return s.tables.srgb[mean(uint32(box[c]>>32))] }
			*(*[4]byte)(colour[at:]) = [4]byte{encoded(0), encoded(1), encoded(2), alpha}
		}
		if data != nil {
			plain := func(c int) byte { return byte(mean(uint32(box[c]))) }
			*(*[4]byte)(data[at:]) = [4]byte{plain(0), plain(1), plain(2), alpha}
		}
		at, start = at+4, end
	}
	clear(s.sums)
	s.rowsSummed = 0
	s.rowsMade++
}

// MipmapsOf returns RGBA texels with all their smaller levels. The first level is pix itself.
func MipmapsOf(width, height int, pix []byte, use Use) Mipmaps {
	m := Mipmaps{Width: width, Height: height, Levels: [][]byte{pix}}
	for width > 1 || height > 1 {
		half := NewShrinker(width, height, 1, use)
		for row := range slices.Chunk(pix, 4*width) {
			half.Add(row)
		}
		width, height = m.Size(len(m.Levels))
		pix = half.Made[use]
		m.Levels = append(m.Levels, pix)
	}
	return m
}
