package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"

	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// openWith reads a header through an image library's functions.
// texelsPerByte is the best compression that the format can reach.
func openWith(
	data []byte,
	config func(io.Reader) (image.Config, error),
	decode func(io.Reader) (image.Image, error),
	texelsPerByte int,
) (header, error) {
	c, err := config(bytes.NewReader(data))
	h := header{width: c.Width, height: c.Height, mayHaveAlpha: true, leastBytes: c.Width * c.Height / texelsPerByte}
	h.decode = func() ([]byte, error) {
		img, err := decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		if img.Bounds() != image.Rect(0, 0, c.Width, c.Height) {
			return nil, errors.New("its headers disagree about its size")
		}
		return texels(img), nil
	}
	return h, err
}

func openJPEG(data []byte) (header, error) {
	// A block of 64 texels takes at least a bit.
	h, err := openWith(data, jpeg.DecodeConfig, jpeg.Decode, 8*64)
	h.mayHaveAlpha = false
	return h, err
}

func openTIFF(data []byte) (header, error) {
	// A texel takes at least a bit, and neither deflate nor LZW packs more than 1,400 to 1.
	h, err := openWith(data, tiff.DecodeConfig, tiff.Decode, 8*1400)
	if _, ok := errors.AsType[tiff.UnsupportedError](err); ok {
		err = fmt.Errorf("%w; save it as PNG", err)
	}
	return h, err
}

func openWebP(data []byte) (header, error) {
	h, err := openWith(data, webp.DecodeConfig, decodeWebP, maxTexels)
	const firstChunk, flags, alphaBit = 12, 20, 0x10
	if err == nil && len(data) > flags {
		kind := string(data[firstChunk : firstChunk+4])
		lossy := kind == "VP8 " || kind == "VP8X" && !bytes.Contains(data, []byte("VP8L"))
		h.mayHaveAlpha = !lossy || kind == "VP8X" && data[flags]&alphaBit != 0
	}
	return h, err
}

// decodeWebP corrects the library, which returns lossy images as if they used
// JPEG's full range of values and not video's 16 to 235, so that black is grey.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	var planes *image.YCbCr
	switch img := img.(type) {
	case *image.YCbCr:
		planes = img
	case *image.NYCbCrA:
		planes = &img.YCbCr
	default:
		return img, err
	}
	stretch := func(plane []byte, centre, newCentre, span int) {
		var table [256]byte
		for i := range table {
			table[i] = byte(max(0, min(255, float64(newCentre)+float64((i-centre)*255)/float64(span)+0.5)))
		}
		for i, v := range plane {
			plane[i] = table[v]
		}
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
	return img, err
}

// texels converts an image without premultiplying, which would blacken the colour under clear texels.
func texels(img image.Image) []byte {
	size := img.Bounds().Size()
	if same, ok := img.(*image.NRGBA); ok && len(same.Pix) == 4*size.X*size.Y {
		return same.Pix
	}
	if same, ok := img.(*image.RGBA); ok && len(same.Pix) == 4*size.X*size.Y && same.Opaque() {
		return same.Pix
	}
	out := image.NewRGBA(img.Bounds())
	switch img := img.(type) {
	case *image.NRGBA64:
		for i := range out.Pix {
			out.Pix[i] = img.Pix[2*i]
		}
	case *image.RGBA, *image.RGBA64:
		// A TIFF may be premultiplied already.
		straight := &image.NRGBA{Pix: out.Pix, Stride: out.Stride, Rect: out.Rect}
		draw.Draw(straight, out.Rect, img, image.Point{}, draw.Src)
	case *image.Paletted:
		var palette [256][4]byte
		for i := range palette {
			palette[i][3] = 255
			if i < len(img.Palette) {
				c := color.NRGBAModel.Convert(img.Palette[i]).(color.NRGBA)
				palette[i] = [4]byte{c.R, c.G, c.B, c.A}
			}
		}
		for y := range size.Y {
			for x, index := range img.Pix[y*img.Stride:][:size.X] {
				*(*[4]byte)(out.Pix[y*out.Stride+4*x:]) = palette[index]
			}
		}
	case *image.NYCbCrA:
		draw.Draw(out, out.Rect, &img.YCbCr, image.Point{}, draw.Src)
		for y := range size.Y {
			for x, alpha := range img.A[y*img.AStride:][:size.X] {
				out.Pix[y*out.Stride+4*x+3] = alpha
			}
		}
	default:
		// The remaining kinds are opaque, so premultiplied is the same.
		draw.Draw(out, out.Rect, img, image.Point{}, draw.Src)
	}
	return out.Pix
}
