package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"diorama/internal/texel"
)

// The flags of a DDS pixel format.
const (
	ddsAlpha     = 0x1
	ddsFourCC    = 0x4
	ddsRGB       = 0x40
	ddsLuminance = 0x20000
)

// ddsVolume marks a file of three dimensions.
const ddsVolume = 0x200000

// blockCoding is a way of storing squares of 4 by 4 texels.
type blockCoding struct {
	coding           texel.Coding
	hasAlpha, signed bool
	decode           func(block *[64]byte, src []byte)
}

var (
	bc1       = blockCoding{coding: texel.BC1, hasAlpha: true, decode: decodeBC1}
	bc2       = blockCoding{coding: texel.BC2, hasAlpha: true, decode: decodeBC2}
	bc3       = blockCoding{coding: texel.BC3, hasAlpha: true, decode: decodeBC3}
	bc4       = blockCoding{coding: texel.BC4, decode: decodeBC4}
	bc5       = blockCoding{coding: texel.BC5, decode: decodeUnsignedBC5}
	bc5Signed = blockCoding{coding: texel.BC5, signed: true, decode: decodeSignedBC5}
	bc7       = blockCoding{coding: texel.BC7, hasAlpha: true, decode: decodeBC7}
)

// The codings by their names in the header, and by their numbers in the extended one.
var (
	ddsCodings = map[string]blockCoding{
		"DXT1": bc1, "DXT3": bc2, "DXT5": bc3, "ATI1": bc4, "BC4U": bc4, "ATI2": bc5, "BC5U": bc5, "BC5S": bc5Signed,
	}
	dxgiCodings = map[int]blockCoding{
		70: bc1, 71: bc1, 72: bc1, 73: bc2, 74: bc2, 75: bc2, 76: bc3, 77: bc3, 78: bc3,
		79: bc4, 80: bc4, 82: bc5, 83: bc5, 84: bc5Signed, 97: bc7, 98: bc7, 99: bc7,
	}
)

const ddsAdvice = "use BC1 to BC5, BC7 or 8-bit RGBA"

// openDDS reads the first image of a file, such as the first face of a cube.
func openDDS(data []byte) (header, error) {
	const headerSize, extendedSize = 128, 148
	if len(data) < headerSize {
		return header{}, errCut
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
	width, height, levels := word(16), word(12), max(1, word(28))
	if word(112)&ddsVolume != 0 {
		levels = 1 // The other slices follow the first, and not its mipmaps.
	}
	plain := func(start, size int, masks [4]uint64) header {
		texels := maskedTexels{width: width, height: height, size: size, stride: width * size, masks: masks}
		return texels.header(data, start)
	}
	switch flags, code := word(80), string(data[84:88]); {
	case flags&ddsFourCC != 0 && code == "DX10":
		if len(data) < extendedSize {
			return header{}, errCut
		}
		format := word(headerSize)
		if coding, ok := dxgiCodings[format]; ok {
			return coding.header(width, height, levels, data, extendedSize), nil
		}
		masks, err := dxgiMasks(format)
		return plain(extendedSize, 4, masks), err
	case flags&ddsFourCC != 0:
		if coding, ok := ddsCodings[code]; ok {
			return coding.header(width, height, levels, data, headerSize), nil
		}
		return header{}, fmt.Errorf("compression %q is not supported; %s", code, ddsAdvice)
	case flags&(ddsRGB|ddsLuminance) == 0:
		return header{}, errors.New("its texels are neither RGB nor grey")
	case word(88) != 8 && word(88) != 16 && word(88) != 24 && word(88) != 32:
		return header{}, fmt.Errorf("a texel cannot have %d bits", word(88))
	default:
		masks := [4]uint64{uint64(word(92)), uint64(word(96)), uint64(word(100))}
		if flags&ddsLuminance != 0 {
			masks[1], masks[2] = masks[0], masks[0]
		}
		if flags&ddsAlpha != 0 {
			masks[3] = uint64(word(104))
		}
		return plain(headerSize, word(88)/8, masks), nil
	}
}

// dxgiMasks returns the masks of a format of the extended header whose texels have four bytes.
func dxgiMasks(format int) ([4]uint64, error) {
	switch format {
	case 27, 28, 29:
		return [4]uint64{0xff, 0xff00, 0xff0000, 0xff000000}, nil
	case 87, 90, 91:
		return [4]uint64{0xff0000, 0xff00, 0xff, 0xff000000}, nil
	case 88, 92, 93:
		return [4]uint64{0xff0000, 0xff00, 0xff}, nil
	}
	return [4]uint64{}, fmt.Errorf("DXGI format %d is not supported; %s", format, ddsAdvice)
}

// header returns the header of the image whose blocks begin at start in data.
func (c blockCoding) header(width, height, levels int, data []byte, start int) header {
	return header{
		width:        width,
		height:       height,
		mayHaveAlpha: c.hasAlpha,
		leastBytes:   start + c.coding.Bytes(width, height),
		eachRow: func(visit func([]byte)) error {
			c.eachRow(width, height, data[start:], visit)
			return nil
		},
		blocks: func() texel.Mipmaps { return c.mipmaps(width, height, levels, data[start:]) },
	}
}

func (c blockCoding) eachRow(width, height int, body []byte, visit func(row []byte)) {
	size, stride := c.coding.Bytes(4, 4), 4*width
	strip := make([]byte, 4*stride)
	var block [16 * 4]byte
	for y := 0; y < height; y += 4 {
		for x := 0; x < width; x += 4 {
			c.decode(&block, body[:size])
			for row := range 4 {
				copy(strip[row*stride+4*x:], block[16*row:][:4*min(4, width-x)])
			}
			body = body[size:]
		}
		for row := range min(4, height-y) {
			visit(strip[row*stride:][:stride])
		}
	}
}

// mipmaps returns those of the stated levels that body holds whole.
func (c blockCoding) mipmaps(width, height, levels int, body []byte) texel.Mipmaps {
	m := texel.Mipmaps{Width: width, Height: height, Coding: c.coding}
	for level := 0; level < levels && max(width, height)>>level > 0; level++ {
		size := c.coding.Bytes(m.Size(level))
		if size > len(body) {
			break
		}
		blocks := body[:size]
		if c.signed {
			blocks = withoutSigns(blocks)
		}
		m.Levels, body = append(m.Levels, blocks), body[size:]
	}
	return m
}

// withoutSigns returns signed BC5 as unsigned, by adding 128 to the two values of each channel.
func withoutSigns(signed []byte) []byte {
	unsigned := slices.Clone(signed)
	for channel := range slices.Chunk(unsigned, 8) {
		channel[0] += 128
		channel[1] += 128
	}
	return unsigned
}

func decodeBC1(block *[64]byte, src []byte) { blockColours(block, src, true) }

func decodeBC2(block *[64]byte, src []byte) {
	blockColours(block, src[8:], false)
	for i := range 16 {
		block[4*i+3] = src[i/2] >> (i % 2 * 4) & 0xf * 17
	}
}

func decodeBC3(block *[64]byte, src []byte) {
	blockColours(block, src[8:], false)
	blockChannel(block, 3, src[:8], false)
}

// decodeBC4 shows its one channel as grey.
func decodeBC4(block *[64]byte, src []byte) {
	blockChannel(block, 0, src, false)
	for texel := range slices.Chunk(block[:], 4) {
		texel[1], texel[2], texel[3] = texel[0], texel[0], 255
	}
}

func decodeUnsignedBC5(block *[64]byte, src []byte) { decodeBC5(block, src, false) }

func decodeSignedBC5(block *[64]byte, src []byte) { decodeBC5(block, src, true) }

// decodeBC5 reads the X and Y of normals, and works out the Z that gives each a length of 1.
func decodeBC5(block *[64]byte, src []byte, signed bool) {
	blockChannel(block, 0, src[:8], signed)
	blockChannel(block, 1, src[8:], signed)
	for texel := range slices.Chunk(block[:], 4) {
		x, y := float64(texel[0])/127.5-1, float64(texel[1])/127.5-1
		z := math.Sqrt(max(0, 1-x*x-y*y))
		texel[2], texel[3] = byte(math.Round((z+1)*127.5)), 255
	}
}

// blockColours decodes two colours and, for each of 16 texels, a choice among them and two mixes.
// In DXT1, colours in rising order mean one mix and a transparent texel instead.
func blockColours(block *[64]byte, src []byte, mayHaveHoles bool) {
	ends := [2]uint64{littleEndian(src[:2]), littleEndian(src[2:4])}
	var palette [4][4]byte
	for i, v := range ends {
		palette[i] = [4]byte{channel(v, 0xf800), channel(v, 0x07e0), channel(v, 0x001f), 255}
	}
	for c := range 4 {
		a, b := int(palette[0][c]), int(palette[1][c])
		if mayHaveHoles && ends[0] <= ends[1] {
			palette[2][c] = byte((a + b) / 2)
		} else {
			palette[2][c], palette[3][c] = byte((2*a+b+1)/3), byte((a+2*b+1)/3)
		}
	}
	choices := littleEndian(src[4:])
	for i := range 16 {
		*(*[4]byte)(block[4*i:]) = palette[choices>>(2*i)&3]
	}
}

// blockChannel decodes one channel: two values and six mixes or, in rising order, four mixes, 0 and 255.
func blockChannel(block *[64]byte, channel int, src []byte, signed bool) {
	a, b, steps := int(src[0]), int(src[1]), 7
	if signed {
		a, b = int(int8(a))+128, int(int8(b))+128
	}
	palette := [8]byte{byte(a), byte(b), 7: 255}
	if a <= b {
		steps = 5
	}
	for i := 1; i < steps; i++ {
		palette[i+1] = byte(((steps-i)*a + i*b + steps/2) / steps)
	}
	choices := littleEndian(src[2:])
	for i := range 16 {
		block[4*i+channel] = palette[choices>>(3*i)&7]
	}
}
