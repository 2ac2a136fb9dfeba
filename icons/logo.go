package icons

import (
	"image"
	"image/color"
	"image/draw"
)

// Logo draws the application's icon, a house and a fir on a block of land, in a
// new square of size pixels with a transparent background.
func Logo(size int) *image.NRGBA {
	size = max(size, 0)
	small := image.NewRGBA(image.Rect(0, 0, size, size))
	large := image.NewRGBA(image.Rect(0, 0, size*oversample, size*oversample))
	for _, f := range logoFaces {
		ink := color.RGBA{uint8(f.rgb >> 16), uint8(f.rgb >> 8), uint8(f.rgb), 0xff}
		// Draw through a mask: the rasteriser would blend every pixel of the square, which slows the launch.
		mask := &image.Alpha{Pix: coverage(large.Rect, f.shape), Stride: large.Rect.Dx(), Rect: large.Rect}
		draw.DrawMask(large, large.Rect, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
	}
	shrink(small.Pix, large.Pix, size, 4)
	logo := image.NewNRGBA(small.Rect)
	draw.Draw(logo, logo.Rect, small, image.Point{}, draw.Src)
	return logo
}

// isometric projects x, y, z triples onto the grid. The land spans 0 to 10 in X,
// to the lower right, and in Z, to the lower left; Y is up from the grass.
func isometric(xyz ...float64) path {
	var p path
	for ; len(xyz) >= 3; xyz = xyz[3:] {
		x, y, z := xyz[0], xyz[1], xyz[2]
		p = append(p, point{12 + 1.15*(x-z), 7.4 + 0.62*(x+z) - 1.3*y})
	}
	return p
}

// logoFaces is the picture, from back to front.
var logoFaces = []struct {
	rgb   uint32
	shape path
}{
	// Earth, turf and grass.
	{0xb5764a, isometric(0, 0, 10, 5, 0, 5, 10, 0, 10, 10, -2.8, 10, 0, -2.8, 10)},
	{0x86533a, isometric(10, 0, 0, 5, 0, 5, 10, 0, 10, 10, -2.8, 10, 10, -2.8, 0)},
	{0x55b053, isometric(0, 0, 10, 5, 0, 5, 10, 0, 10, 10, -0.9, 10, 0, -0.9, 10)},
	{0x3b8f48, isometric(10, 0, 0, 5, 0, 5, 10, 0, 10, 10, -0.9, 10, 10, -0.9, 0)},
	{0x86d65f, isometric(0, 0, 0, 10, 0, 0, 10, 0, 10, 0, 0, 10)},

	// Water, cut by the block's edge.
	{0x62c2ff, isometric(6.6, 0, 6.6, 10, 0, 6.6, 10, 0, 10, 6.6, 0, 10)},
	{0x3d9bf0, isometric(6.6, 0, 10, 10, 0, 10, 10, -1.8, 10, 6.6, -1.8, 10)},
	{0x2a74d0, isometric(10, 0, 6.6, 10, 0, 10, 10, -1.8, 10, 10, -1.8, 6.6)},

	// The house: shadow, walls, door, window, eaves and roof.
	{0x67bd55, isometric(8, 0, 0.8, 9.4, 0, 0.8, 9.4, 0, 4.2, 8, 0, 5, 4, 0, 5)},
	{0xfff4dc, isometric(3.5, 0, 5, 8, 0, 5, 8, 3.4, 5, 5.75, 5.7, 5, 3.5, 3.4, 5)},
	{0xe0c7a4, isometric(8, 0, 5, 8, 0, 0.8, 8, 3.4, 0.8, 8, 3.4, 5)},
	{0x86533a, isometric(5, 0, 5, 6.5, 0, 5, 6.5, 2.4, 5, 5, 2.4, 5)},
	{0x2a74d0, isometric(8, 1, 3.7, 8, 1, 2.1, 8, 2.3, 2.1, 8, 2.3, 3.7)},
	{0xc2453a, isometric(3.1, 3.1, 5.3, 5.7, 6, 5.3, 5.7, 6, 5, 8.4, 3.1, 5.3,
		8.4, 2.6, 5.3, 5.7, 5.4, 5.3, 3.1, 2.6, 5.3)},
	{0xf2644b, isometric(5.7, 6, 0.4, 5.7, 6, 5.3, 8.4, 3.1, 5.3, 8.4, 3.1, 0.4)},

	// The fir: trunk and two tiers, each with a lit and a shaded side.
	{0x86533a, through(4.9, 11, 6.3, 11, 6.3, 14.2, 5.6, 14.6, 4.9, 14.2)},
	{0x2fa866, through(5.6, 5, 2.1, 11.4, 5.6, 13, 7, 11)},
	{0x1a7a55, through(5.6, 5, 9.1, 11.4, 5.6, 13)},
	{0x41c077, through(5.6, 2.4, 2.9, 8, 5.6, 9.2, 6.5, 8)},
	{0x228e5f, through(5.6, 2.4, 8.3, 8, 5.6, 9.2)},
}
