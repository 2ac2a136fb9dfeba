package icons

import (
	"image"

	"golang.org/x/image/vector"
)

// oversample is how many times larger than its result a drawing is made. Shapes
// that overlap or abut inside one pixel would otherwise leave blots and seams.
const oversample = 4

// outline returns a rasteriser of size pixels that holds the union of shapes,
// which must all wind the same way.
func outline(size int, shapes ...path) *vector.Rasterizer {
	z := vector.NewRasterizer(size, size)
	scale := float64(size) / grid
	for _, shape := range shapes {
		z.MoveTo(float32(shape[0].x*scale), float32(shape[0].y*scale))
		for _, p := range shape[1:] {
			z.LineTo(float32(p.x*scale), float32(p.y*scale))
		}
		z.ClosePath()
	}
	return z
}

// coverage returns how much of each pixel of a square the shapes cover.
func coverage(square image.Rectangle, shapes ...path) []uint8 {
	mask := image.NewAlpha(square)
	outline(square.Dx(), shapes...).Draw(mask, square, image.Opaque, image.Point{})
	return mask.Pix
}

// shrink averages an oversampled square into one of size pixels. A plain mean
// is a pixel's exact coverage; the scalers of x/image/draw are wider, and blur.
func shrink(small, large []uint8, size, channels int) {
	const samples = oversample * oversample
	stride := size * oversample * channels
	for i := range small {
		pixel, channel := i/channels, i%channels
		first := (pixel/size*stride+pixel%size*channels)*oversample + channel
		sum := samples / 2
		for s := range samples {
			sum += int(large[first+s/oversample*stride+s%oversample*channels])
		}
		small[i] = uint8(sum / samples)
	}
}
