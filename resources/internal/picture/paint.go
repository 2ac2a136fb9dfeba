package picture

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"diorama/resources/asset"
)

// Paint makes an image from a function of each texel's column and row.
func Paint(width, height int, texel func(x, y int) [4]byte) *asset.Image {
	pix := make([]byte, 4*width*height)
	for y := range height {
		for x := range width {
			*(*[4]byte)(pix[4*(y*width+x):]) = texel(x, y)
		}
	}
	return asset.NewImage(width, height, pix)
}

// Combine makes an image from the texels that two others have at each place. It has the size of the larger one.
// Either may be nil, which counts as white.
func Combine(a, b *asset.Image, mix func(a, b [4]byte) [4]byte) *asset.Image {
	width, height := 1, 1
	for _, img := range []*asset.Image{a, b} {
		if img != nil && img.Width*img.Height > width*height {
			width, height = img.Width, img.Height
		}
	}
	stretched := func(img *asset.Image, x, y int) [4]byte {
		if img == nil {
			return [4]byte{255, 255, 255, 255}
		}
		column, row := x*img.Width/width, y*img.Height/height
		return [4]byte(img.Pix[4*(row*img.Width+column):])
	}
	return Paint(width, height, func(x, y int) [4]byte { return mix(stretched(a, x, y), stretched(b, x, y)) })
}

// EncodePNG returns an image as a PNG file.
func EncodePNG(img *asset.Image) []byte {
	var out bytes.Buffer
	texels := &image.NRGBA{Pix: img.Pix, Stride: 4 * img.Width, Rect: image.Rect(0, 0, img.Width, img.Height)}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&out, texels) // It fails only for an empty image, which no decoder returns.
	return out.Bytes()
}

// IsNormalMap reports whether most texels are unit vectors that point out of the surface. Those of a height
// map are grey instead.
func IsNormalMap(img *asset.Image) bool {
	const mostSamples = 10_000
	texels := img.Width * img.Height
	// An odd step does not stay in one column of an image whose width is a power of two.
	step := texels/mostSamples | 1
	samples, normals := 0, 0
	for i := 0; i < texels; i += step {
		component := func(c int) float64 { return float64(img.Pix[4*i+c])/127.5 - 1 }
		x, y, z := component(0), component(1), component(2)
		isGrey := max(x, y, z)-min(x, y, z) < 0.1
		if !isGrey && z > 0 && math.Abs(math.Sqrt(x*x+y*y+z*z)-1) < 0.25 {
			normals++
		}
		samples++
	}
	return 2*normals > samples
}
