package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// The flags of a DDS pixel format.
const (
	ddsAlpha     = 0x1
	ddsFourCC    = 0x4
	ddsRGB       = 0x40
	ddsLuminance = 0x20000
)

// dds is the first image of a file: its largest level, and the first face of a cube.
type dds struct {
	width, height int
	body          []byte
	// dxt is 1, 3 or 5, or 0 for plain texels of size bytes, whose channels lie under masks.
	dxt, size int
	masks     [4]uint64
}

func openDDS(data []byte) (header, error) {
	const headerSize, extendedSize = 128, 148
	if len(data) < headerSize {
		return header{}, errCut
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
	d := &dds{width: word(16), height: word(12), body: data[headerSize:]}
	switch flags, code := word(80), string(data[84:88]); {
	case flags&ddsFourCC != 0 && (code == "DXT1" || code == "DXT3" || code == "DXT5"):
		d.dxt = int(code[3] - '0')
	case flags&ddsFourCC != 0 && code == "DX10":
		if len(data) < extendedSize {
			return header{}, errCut
		}
		d.body = data[extendedSize:]
		if err := d.setDXGI(word(headerSize)); err != nil {
			return header{}, err
		}
	case flags&ddsFourCC != 0:
		return header{}, fmt.Errorf("compression %q is not supported; use DXT1, DXT3 or DXT5", code)
	case flags&(ddsRGB|ddsLuminance) == 0:
		return header{}, errors.New("its texels are neither RGB nor grey")
	case word(88) != 8 && word(88) != 16 && word(88) != 24 && word(88) != 32:
		return header{}, fmt.Errorf("a texel cannot have %d bits", word(88))
	default:
		d.size, d.masks = word(88)/8, [4]uint64{uint64(word(92)), uint64(word(96)), uint64(word(100))}
		if flags&ddsLuminance != 0 {
			d.masks[1], d.masks[2] = d.masks[0], d.masks[0]
		}
		if flags&ddsAlpha != 0 {
			d.masks[3] = uint64(word(104))
		}
	}
	start := len(data) - len(d.body)
	if d.dxt == 0 {
		return header{d.width, d.height, d.masks[3] != 0, start + d.width*d.height*d.size, d.decodePlain}, nil
	}
	d.size = 16
	if d.dxt == 1 {
		d.size = 8
	}
	return header{d.width, d.height, true, start + (d.width+3)/4*((d.height+3)/4)*d.size, d.decodeBlocks}, nil
}

// setDXGI takes the format from the extended header, which has other names for the same encodings.
func (d *dds) setDXGI(format int) error {
	switch format {
	case 70, 71, 72:
		d.dxt = 1
	case 73, 74, 75:
		d.dxt = 3
	case 76, 77, 78:
		d.dxt = 5
	case 27, 28, 29:
		d.size, d.masks = 4, [4]uint64{0xff, 0xff00, 0xff0000, 0xff000000}
	case 87, 90, 91:
		d.size, d.masks = 4, [4]uint64{0xff0000, 0xff00, 0xff, 0xff000000}
	case 88, 92, 93:
		d.size, d.masks = 4, [4]uint64{0xff0000, 0xff00, 0xff}
	default:
		return fmt.Errorf("DXGI format %d is not supported; use BC1, BC2, BC3 or 8-bit RGBA", format)
	}
	return nil
}

func (d *dds) decodePlain() ([]byte, error) {
	pix := make([]byte, 4*d.width*d.height)
	for i := range d.width * d.height {
		v := littleEndian(d.body[i*d.size:][:d.size])
		pix[4*i+3] = 255
		for c, mask := range d.masks {
			if mask != 0 {
				pix[4*i+c] = channel(v, mask)
			}
		}
	}
	return pix, nil
}

func (d *dds) decodeBlocks() ([]byte, error) {
	pix, body := make([]byte, 4*d.width*d.height), d.body
	var block [16 * 4]byte
	for y := 0; y < d.height; y += 4 {
		for x := 0; x < d.width; x += 4 {
			blockColours(&block, body[d.size-8:d.size], d.dxt == 1)
			switch d.dxt {
			case 3:
				for i := range 16 {
					block[4*i+3] = body[i/2] >> (i % 2 * 4) & 0xf * 17
				}
			case 5:
				blockAlphas(&block, body[:8])
			}
			for row := range min(4, d.height-y) {
				copy(pix[4*((y+row)*d.width+x):], block[16*row:][:4*min(4, d.width-x)])
			}
			body = body[d.size:]
		}
	}
	return pix, nil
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

// blockAlphas decodes the alpha of DXT5: two values and six mixes or, in rising order, four mixes, 0 and 255.
func blockAlphas(block *[64]byte, src []byte) {
	a, b, steps := int(src[0]), int(src[1]), 7
	palette := [8]byte{src[0], src[1], 7: 255}
	if a <= b {
		steps = 5
	}
	for i := 1; i < steps; i++ {
		palette[i+1] = byte(((steps-i)*a + i*b + steps/2) / steps)
	}
	choices := littleEndian(src[2:])
	for i := range 16 {
		block[4*i+3] = palette[choices>>(3*i)&7]
	}
}
