package picture

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image/png"
	"io"

	"github.com/klauspost/compress/zlib"
)

// Nearly every large texture is a PNG of 8 bits a channel that is not interlaced. Those are read here, a row at
// a time, because image/png needs room for the whole image and is slower. It reads the other kinds.

// The places of the fields in a PNG's first chunk.
const pngDepth, pngColourType, pngInterlace = 24, 25, 28

// pngChannels is the number of channels of each colour type that has no palette.
var pngChannels = map[byte]int{0: 1, 2: 3, 4: 2, 6: 4}

func openPNG(data []byte) (header, error) {
	// A texel takes at least a bit, and deflate packs at most 1032 to 1.
	h, err := openWith(data, png.DecodeConfig, png.Decode, 8*1032)
	if err != nil {
		return h, err
	}
	hasClearColours := listsClearColours(data)
	const alphaBit = 4
	h.mayHaveAlpha = hasClearColours || data[pngColourType]&alphaBit != 0
	channels := pngChannels[data[pngColourType]]
	if channels > 0 && data[pngDepth] == 8 && data[pngInterlace] == 0 && !hasClearColours {
		rows := pngRows{data: data, width: h.width, height: h.height, channels: channels}
		h.eachRow = rows.each
	}
	return h, nil
}

// listsClearColours reports whether a PNG makes some of its colours clear, by a chunk before its texels.
func listsClearColours(data []byte) bool {
	for rest := data[pngSignatureSize:]; ; {
		chunk, after, err := nextChunk(rest)
		if err != nil || chunk.kind() == "IDAT" {
			return false
		}
		if chunk.kind() == "tRNS" {
			return true
		}
		rest = after
	}
}

const pngSignatureSize = 8

// pngChunk is the whole of a chunk: its length, kind, content and checksum.
type pngChunk []byte

func (c pngChunk) kind() string    { return string(c[4:8]) }
func (c pngChunk) content() []byte { return c[8 : len(c)-4] }

func (c pngChunk) isIntact() bool {
	return crc32.ChecksumIEEE(c[4:len(c)-4]) == binary.BigEndian.Uint32(c[len(c)-4:])
}

func nextChunk(data []byte) (chunk pngChunk, rest []byte, err error) {
	const overhead = 12
	if len(data) < overhead {
		return nil, nil, errCut
	}
	size := overhead + int64(binary.BigEndian.Uint32(data))
	if size > int64(len(data)) {
		return nil, nil, errCut
	}
	return data[:size], data[size:], nil
}

// pngRows is a file of the kind that can be read by rows.
type pngRows struct {
	data                    []byte
	width, height, channels int
}

// compressed checks every chunk, and returns the content of those that hold texels.
func (p pngRows) compressed() (io.Reader, error) {
	var parts []io.Reader
	for rest := p.data[pngSignatureSize:]; ; {
		chunk, after, err := nextChunk(rest)
		switch {
		case err != nil:
			return nil, err
		case !chunk.isIntact():
			return nil, fmt.Errorf("the checksum of its %q chunk is wrong", chunk.kind())
		case chunk.kind() == "IDAT":
			parts = append(parts, bytes.NewReader(chunk.content()))
		case chunk.kind() == "IEND":
			return bufio.NewReaderSize(io.MultiReader(parts...), 32<<10), nil
		}
		rest = after
	}
}

func (p pngRows) each(visit func(row []byte)) error {
	compressed, err := p.compressed()
	if err != nil {
		return err
	}
	filtered, err := zlib.NewReader(compressed)
	if err != nil {
		return err
	}
	// A line is the number of a filter, and then the row. Three spare bytes let any texel be read as four.
	size := 1 + p.channels*p.width
	line, above := make([]byte, size, size+3), make([]byte, size, size+3)
	rgba := make([]byte, 4*p.width)
	for range p.height {
		if _, err := io.ReadFull(filtered, line); err != nil {
			return err
		}
		if err := unfilter(line[0], line[1:], above[1:], p.channels); err != nil {
			return err
		}
		visit(widen(rgba, line[1:], p.channels))
		line, above = above, line
	}
	// Reading to the end checks the sum of the texels.
	_, err = io.ReadFull(filtered, line[:1])
	switch err {
	case io.EOF:
		return nil
	case nil:
		return errors.New("it has more texels than its size allows")
	}
	return err
}

// unfilter adds to each byte of a row what a filter predicts from its neighbours, step bytes to the left and above.
func unfilter(filter byte, row, above []byte, step int) error {
	const none, left, up, average, paeth = 0, 1, 2, 3, 4
	above = above[:len(row)]
	switch filter {
	case none:
	case left:
		for i := step; i < len(row); i++ {
			row[i] += row[i-step]
		}
	case up:
		for i, b := range above {
			row[i] += b
		}
	case average:
		for i := range step {
			row[i] += above[i] / 2
		}
		for i := step; i < len(row); i++ {
			row[i] += byte((int(row[i-step]) + int(above[i])) / 2)
		}
	case paeth:
		for i := range step {
			row[i] += above[i]
		}
		for i := step; i < len(row); i++ {
			row[i] += byte(paethGuess(int(row[i-step]), int(above[i]), int(above[i-step])))
		}
	default:
		return fmt.Errorf("a row has the unknown filter %d", filter)
	}
	return nil
}

// paethGuess returns the neighbour that is nearest to left + up - corner. It chooses with masks, since in
// a photograph the processor would guess half of the branches wrong.
func paethGuess(left, up, corner int) int {
	toLeft, toUp, toCorner := abs(up-corner), abs(left-corner), abs(left+up-2*corner)
	upIsNearer := (toUp - toLeft) >> 31
	guess := left ^ (left^up)&upIsNearer
	cornerIsNearer := (toCorner - (toLeft ^ (toLeft^toUp)&upIsNearer)) >> 31
	return guess ^ (guess^corner)&cornerIsNearer
}

func abs(n int) int {
	sign := n >> 31
	return (n ^ sign) - sign
}

// widen returns a row as RGBA, in rgba unless it is that already. The row must have three bytes of spare capacity.
func widen(rgba, row []byte, channels int) []byte {
	const opaque, grey = 0xff000000, 0x010101
	switch channels {
	case 1:
		for x, value := range row {
			binary.LittleEndian.PutUint32(rgba[4*x:], uint32(value)*grey|opaque)
		}
	case 2:
		for x := range len(row) / 2 {
			binary.LittleEndian.PutUint32(rgba[4*x:], uint32(row[2*x])*grey|uint32(row[2*x+1])<<24)
		}
	case 3:
		for from, to := 0, 0; to < len(rgba); from, to = from+3, to+4 {
			binary.LittleEndian.PutUint32(rgba[to:to+4], binary.LittleEndian.Uint32(row[from:from+4])|opaque)
		}
	default:
		return row
	}
	return rgba
}
