package picture

import (
	"encoding/binary"
	"errors"
	"math"

	"golang.org/x/image/bmp"
)

// The places of a BMP's fields.
const (
	bmpStart       = 10
	bmpInfoSize    = 14
	bmpWidth       = 18
	bmpHeight      = 22
	bmpDepth       = 28
	bmpCompression = 30
	bmpMasks       = 54
)

// The values of a BMP's compression that mean plain texels.
const (
	bmpPlain           = 0
	bmpMasked          = 3
	bmpMaskedWithAlpha = 6
)

func openBMP(data []byte) (header, error) {
	h, err := openWith(data, bmp.DecodeConfig, bmp.Decode, 8)
	if errors.Is(err, bmp.ErrUnsupported) {
		return openMaskedBMP(data)
	}
	h.mayHaveAlpha = err != nil || data[bmpDepth] == 32
	return h, err
}

// openMaskedBMP reads what the library does not: texels of 16 or 32 bits whose channels lie under masks.
func openMaskedBMP(data []byte) (header, error) {
	unsupported := errors.New("compressed and OS/2 bitmaps are not supported; save it as PNG")
	const windowsInfoSize, infoSizeWithAlpha = 40, 56
	word := func(at int) int { return int(int32(binary.LittleEndian.Uint32(data[at:]))) }
	if len(data) < bmpMasks || word(bmpInfoSize) < windowsInfoSize || data[bmpDepth] != 16 && data[bmpDepth] != 32 {
		return header{}, unsupported
	}
	texels := maskedTexels{width: word(bmpWidth), height: word(bmpHeight), size: int(data[bmpDepth]) / 8}
	switch compression := word(bmpCompression); {
	case compression == bmpPlain && texels.size == 2:
		texels.masks = [4]uint64{0x7c00, 0x03e0, 0x001f}
	case compression == bmpPlain:
		texels.masks = [4]uint64{0xff0000, 0xff00, 0xff}
	case compression == bmpMasked || compression == bmpMaskedWithAlpha:
		count := 3
		if compression == bmpMaskedWithAlpha || word(bmpInfoSize) >= infoSizeWithAlpha {
			count = 4
		}
		if len(data) < bmpMasks+4*count {
			return header{}, errCut
		}
		for i := range count {
			texels.masks[i] = uint64(word(bmpMasks+4*i)) & math.MaxUint32
		}
	default:
		return header{}, unsupported
	}
	// A negative height means that the top row comes first.
	texels.bottomUp = texels.height > 0
	texels.height = max(texels.height, -texels.height)
	texels.stride = (texels.width*texels.size + 3) &^ 3
	start := word(bmpStart)
	if start < 0 || start > len(data) {
		return header{}, errCut
	}
	h := texels.header(data, start)
	decode := h.decode
	h.decode = func() ([]byte, error) {
		pix, err := decode()
		dropUnusedAlpha(pix)
		return pix, err
	}
	return h, nil
}
