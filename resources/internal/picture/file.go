package picture

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"diorama/internal/texel"
	"diorama/resources/asset"
)

// File is an encoded image whose header has been read, and whose size is within the limits.
// Any number of goroutines may decode it at once. Its errors are of type [asset.Problem].
type File struct {
	name, format string
	header       header
}

// Open reads the header of an image. The file keeps data, which must not change.
func Open(name string, data []byte) (*File, error) {
	format, err := identify(name, data)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	h, err := format.open(data)
	f := &File{name: name, format: format.name, header: h}
	limit := maxTexels
	if f.HoldsFloats() {
		limit = maxFloatTexels
	}
	switch {
	case err != nil:
		return nil, f.problem(err)
	case h.width <= 0 || h.height <= 0:
		return nil, f.problem(fmt.Errorf("its size is %d by %d", h.width, h.height))
	case h.width > maxSide || h.height > maxSide || h.width*h.height > limit:
		return nil, asset.Errorf(name, 0, "the image is %d by %d; the limit is %d on a side and %d texels in all",
			h.width, h.height, maxSide, limit)
	case len(data) < h.leastBytes:
		return nil, f.problem(errCut)
	}
	return f, nil
}

func (f *File) problem(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errCut
	}
	return asset.Errorf(f.name, 0, "cannot read this %s: %v", f.format, err)
}

// Size returns the width and the height in texels.
func (f *File) Size() (width, height int) { return f.header.width, f.header.height }

// MayHaveAlpha reports false only if the header shows that every texel is opaque.
func (f *File) MayHaveAlpha() bool { return f.header.mayHaveAlpha }

// HoldsFloats reports whether the file holds linear light.
func (f *File) HoldsFloats() bool { return f.header.decodeFloats != nil }

// Blocks returns the levels of a block-compressed file, still compressed. Any other file has none.
func (f *File) Blocks() texel.Mipmaps {
	if f.header.blocks == nil {
		return texel.Mipmaps{}
	}
	return f.header.blocks()
}

// Decode returns the whole image.
func (f *File) Decode() (*asset.Image, error) {
	h := &f.header
	var pix []byte
	var floats []float32
	var err error
	switch {
	case h.decodeFloats != nil:
		floats, err = h.decodeFloats()
	case h.eachRow != nil:
		pix = make([]byte, 0, 4*h.width*h.height)
		err = h.eachRow(func(row []byte) { pix = append(pix, row...) })
	default:
		pix, err = h.decode()
	}
	switch {
	case err != nil:
		return nil, f.problem(err)
	case floats != nil:
		return floatImage(h.width, h.height, floats), nil
	}
	return asset.NewImage(h.width, h.height, pix), nil
}

// EachRow decodes the image, and hands over its rows from the top, in the form of [asset.Image].
// A row is good until visit returns, and must not be changed.
func (f *File) EachRow(visit func(row []byte)) error {
	if f.header.eachRow != nil {
		if err := f.header.eachRow(visit); err != nil {
			return f.problem(err)
		}
		return nil
	}
	img, err := f.Decode()
	if err != nil {
		return err
	}
	for row := range slices.Chunk(img.Pix, 4*img.Width) {
		visit(row)
	}
	return nil
}
