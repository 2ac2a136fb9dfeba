package picture

import "math/bits"

// littleEndian returns the value of up to eight bytes.
func littleEndian(b []byte) uint64 {
	var v uint64
	for i, c := range b {
		v |= uint64(c) << (8 * i)
	}
	return v
}

// channel returns the bits of v under a mask that is not zero, stretched to run from 0 to 255.
func channel(v, mask uint64) byte {
	shift := bits.TrailingZeros64(mask)
	full := mask >> shift
	if full == 255 {
		return byte(v >> shift)
	}
	return byte((((v&mask)>>shift)*255 + full/2) / full)
}

// maskedTexels is an image whose texels are integers of size bytes, with each channel under a mask.
type maskedTexels struct {
	width, height int
	// stride is the bytes from one row to the next.
	size, stride int
	bottomUp     bool
	// masks are those of red, green, blue and alpha. A channel that is absent has none.
	masks [4]uint64
}

// header returns the header of the image whose texels begin at start in data.
func (m maskedTexels) header(data []byte, start int) header {
	return header{
		width:        m.width,
		height:       m.height,
		mayHaveAlpha: m.masks[3] != 0,
		leastBytes:   start + m.stride*(m.height-1) + m.size*m.width,
		decode:       func() ([]byte, error) { return m.decode(data[start:]), nil },
	}
}

func (m maskedTexels) decode(body []byte) []byte {
	pix := make([]byte, 0, 4*m.width*m.height)
	for y := range m.height {
		row := body[y*m.stride:]
		if m.bottomUp {
			row = body[(m.height-1-y)*m.stride:]
		}
		for x := range m.width {
			value, texel := littleEndian(row[x*m.size:][:m.size]), [4]byte{3: 255}
			for c, mask := range m.masks {
				if mask != 0 {
					texel[c] = channel(value, mask)
				}
			}
			pix = append(pix, texel[:]...)
		}
	}
	return pix
}
