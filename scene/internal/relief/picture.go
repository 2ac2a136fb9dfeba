package relief

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/color"
	"image/png"
)

const maxPictureSide = 8193

// Picture is a height map. Its top row lies at the least Z.
type Picture struct {
	sum           [sha256.Size]byte
	width, height int
	grey          []uint16
}

// DecodePicture reads a PNG, with all 16 bits if it has them.
func DecodePicture(data []byte) (*Picture, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("a height map must be a PNG, a .r16 or a .raw: %w", err)
	}
	if max(size.Width, size.Height) > maxPictureSide {
		return nil, fmt.Errorf("the height map is %d by %d; the limit is %d on a side",
			size.Width, size.Height, maxPictureSide)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("cannot read this PNG: %w", err)
	}
	p := &Picture{sha256.Sum256(data), size.Width, size.Height, make([]uint16, size.Width*size.Height)}
	for i := range p.grey {
		p.grey[i] = color.Gray16Model.Convert(img.At(i%p.width, i/p.width)).(color.Gray16).Y
	}
	return p, nil
}

// Bytes returns the size of the heights. p may be nil.
func (p *Picture) Bytes() int64 {
	if p == nil {
		return 0
	}
	return 2 * int64(len(p.grey))
}

func (p *Picture) at(u, v float64) float64 {
	i, x := cellOf(u*float64(p.width-1), p.width-1)
	j, y := cellOf(v*float64(p.height-1), p.height-1)
	row := func(j int) float64 {
		return mix(float64(p.grey[j*p.width+i]), float64(p.grey[j*p.width+min(i+1, p.width-1)]), x)
	}
	return mix(row(j), row(min(j+1, p.height-1)), y) / 0xffff
}
