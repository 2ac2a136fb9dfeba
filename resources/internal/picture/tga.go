package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// The kinds of TGA image, and the bits of its descriptor.
const (
	tgaMapped = 1
	tgaColour = 2
	tgaGrey   = 3
	tgaPacked = 8

	tgaAlphaBits   = 0x0f
	tgaRightToLeft = 0x10
	tgaTopDown     = 0x20
)

type tga struct {
	width, height    int
	kind, descriptor byte
	packed, alpha    bool
	// size is the bytes of a stored texel, which in a mapped image is an index.
	size int
	// palette has colours of colourSize bytes, and starts at index firstColour.
	palette                 []byte
	firstColour, colourSize int
	body                    []byte
}

func openTGA(data []byte) (header, error) {
	const headerSize = 18
	if len(data) < headerSize {
		return header{}, errCut
	}
	word := func(at int) int { return int(binary.LittleEndian.Uint16(data[at:])) }
	t := &tga{
		width:       word(12),
		height:      word(14),
		kind:        data[2] &^ tgaPacked,
		packed:      data[2]&tgaPacked != 0,
		descriptor:  data[17],
		size:        (int(data[16]) + 7) / 8,
		firstColour: word(3),
		colourSize:  (int(data[7]) + 7) / 8,
	}
	depth := data[16]
	switch {
	case data[1] > 1 || t.kind < tgaMapped || t.kind > tgaGrey:
		return header{}, fmt.Errorf("image type %d with colour map type %d is unknown", data[2], data[1])
	case t.kind != tgaColour && depth != 8 && depth != 16:
		return header{}, fmt.Errorf("a grey or mapped texel cannot have %d bits", depth)
	case t.kind == tgaMapped:
		depth = data[7]
	}
	if t.kind != tgaGrey && !slices.Contains([]byte{15, 16, 24, 32}, depth) {
		return header{}, fmt.Errorf("a colour cannot have %d bits", depth)
	}
	t.alpha = depth == 32 || depth == 16 && (t.kind == tgaGrey || t.descriptor&tgaAlphaBits != 0)
	start := headerSize + int(data[0])
	end := start + int(data[1])*word(5)*t.colourSize
	if end > len(data) {
		return header{}, errCut
	}
	t.palette, t.body = data[start:end], data[end:]
	least := t.width * t.height * t.size
	if t.packed {
		least /= 128
	}
	return header{
		width:        t.width,
		height:       t.height,
		mayHaveAlpha: t.alpha,
		leastBytes:   end + least,
		decode:       t.decode,
	}, nil
}

func (t *tga) decode() ([]byte, error) {
	count := t.width * t.height
	pix, body := make([]byte, 0, 4*count), t.body
	// A run may go on into the next row.
	for count > 0 {
		run, stored := count, count
		if t.packed {
			if len(body) == 0 {
				return nil, errCut
			}
			run = min(count, int(body[0]&0x7f)+1)
			stored = run
			if body[0]&0x80 != 0 {
				stored = 1
			}
			body = body[1:]
		}
		if len(body) < stored*t.size {
			return nil, errCut
		}
		var texel [4]byte
		for i := range run {
			if i < stored {
				var ok bool
				texel, ok = t.texel(body[i*t.size:][:t.size])
				if !ok {
					return nil, errors.New("a texel is not in the colour map")
				}
			}
			pix = append(pix, texel[0], texel[1], texel[2], texel[3])
		}
		body = body[stored*t.size:]
		count -= run
	}
	t.orient(pix)
	dropUnusedAlpha(pix)
	return pix, nil
}

func (t *tga) texel(b []byte) ([4]byte, bool) {
	switch t.kind {
	case tgaGrey:
		if len(b) == 2 {
			return [4]byte{b[0], b[0], b[0], b[1]}, true
		}
		return [4]byte{b[0], b[0], b[0], 255}, true
	case tgaMapped:
		at := (int(littleEndian(b)) - t.firstColour) * t.colourSize
		if at < 0 || at >= len(t.palette) {
			return [4]byte{}, false
		}
		b = t.palette[at:][:t.colourSize]
	}
	switch len(b) {
	case 4:
		return [4]byte{b[2], b[1], b[0], b[3]}, true
	case 3:
		return [4]byte{b[2], b[1], b[0], 255}, true
	}
	v := littleEndian(b)
	texel := [4]byte{channel(v, 0x7c00), channel(v, 0x03e0), channel(v, 0x001f), 255}
	if t.alpha {
		texel[3] = channel(v, 0x8000)
	}
	return texel, true
}

// orient puts the top left texel first.
func (t *tga) orient(pix []byte) {
	stride := 4 * t.width
	if t.descriptor&tgaTopDown == 0 {
		spare := make([]byte, stride)
		for y := range t.height / 2 {
			upper, lower := pix[y*stride:][:stride], pix[(t.height-1-y)*stride:][:stride]
			copy(spare, upper)
			copy(upper, lower)
			copy(lower, spare)
		}
	}
	if t.descriptor&tgaRightToLeft != 0 {
		for row := range slices.Chunk(pix, stride) {
			for x := range t.width / 2 {
				left, right := (*[4]byte)(row[4*x:]), (*[4]byte)(row[stride-4-4*x:])
				*left, *right = *right, *left
			}
		}
	}
}

// dropUnusedAlpha makes an image opaque if its alpha is zero everywhere, since many programs pad with zeros.
func dropUnusedAlpha(pix []byte) {
	for i := 3; i < len(pix); i += 4 {
		if pix[i] != 0 {
			return
		}
	}
	for i := 3; i < len(pix); i += 4 {
		pix[i] = 255
	}
}
