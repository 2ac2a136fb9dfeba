package asset

import "math"

// Image is a decoded texture.
type Image struct {
	Width, Height int
	// Pix has four bytes a texel, RGBA, not premultiplied, top row first.
	Pix []byte
	// Alpha is AlphaOpaque if no texel is see-through, AlphaCutout if nearly
	// all are either opaque or holes, and otherwise AlphaBlend.
	Alpha AlphaMode
	// Floats is nil unless the file holds linear light, as a Radiance or OpenEXR file does. It then has
	// three numbers a texel, RGB, and Pix holds the same picture as sRGB, clipped at white.
	Floats []float32
}

// NewImage wraps texels and works out what their alpha is used for.
func NewImage(width, height int, pix []byte) *Image {
	img := &Image{Width: width, Height: height, Pix: pix}
	img.Alpha = img.alphas().mode()
	return img
}

// Bytes returns the size of the texels.
func (m *Image) Bytes() int64 { return int64(len(m.Pix)) + 4*int64(len(m.Floats)) }

// AlphaAt returns the alpha at a texture coordinate, from 0 to 1, filtered as the GPU does close up.
func (m *Image) AlphaAt(u, v float64, t Texture) float64 { return m.alphas().at(u, v, t) }

func (m *Image) alphas() alphas { return alphas{m.Width, m.Height, m.Pix, 4} }

// AlphaMap is the alpha of an image without its colours.
type AlphaMap struct {
	Width, Height int
	// Pix has one byte a texel, top row first.
	Pix []byte
}

// Mode returns what [Image.Alpha] is for the whole image.
func (m *AlphaMap) Mode() AlphaMode { return m.alphas().mode() }

// AlphaAt is [Image.AlphaAt].
func (m *AlphaMap) AlphaAt(u, v float64, t Texture) float64 { return m.alphas().at(u, v, t) }

func (m *AlphaMap) alphas() alphas { return alphas{m.Width, m.Height, m.Pix, 1} }

// alphas are the last bytes of texels that have size bytes each.
type alphas struct {
	width, height int
	pix           []byte
	size          int
}

func (a alphas) mode() AlphaMode {
	var holes, partial int
	for i := a.size - 1; i < len(a.pix); i += a.size {
		switch alpha := a.pix[i]; {
		case alpha < 16:
			holes++
		case alpha < 240:
			partial++
		}
	}
	switch {
	case holes+partial == 0:
		return AlphaOpaque
	case partial <= holes/2:
		// The soft edge of a leaf or a fence is thin beside the hole around it.
		return AlphaCutout
	}
	return AlphaBlend
}

func (a alphas) at(u, v float64, t Texture) float64 {
	texel := func(x, y float64) float64 {
		index := t.WrapV.texel(y, a.height)*a.width + t.WrapU.texel(x, a.width)
		return float64(a.pix[a.size*(index+1)-1]) / 255
	}
	x, y := u*float64(a.width), v*float64(a.height)
	if t.NearestTexels {
		return texel(math.Floor(x), math.Floor(y))
	}
	x0, y0 := math.Floor(x-0.5), math.Floor(y-0.5)
	fx, fy := x-0.5-x0, y-0.5-y0
	top := texel(x0, y0)*(1-fx) + texel(x0+1, y0)*fx
	bottom := texel(x0, y0+1)*(1-fx) + texel(x0+1, y0+1)*fx
	return top*(1-fy) + bottom*fy
}

func (w Wrap) texel(at float64, size int) int {
	i := int(max(-1e15, min(1e15, at)))
	switch w {
	case Clamp:
		return max(0, min(size-1, i))
	case Mirror:
		i = (i%(2*size) + 2*size) % (2 * size)
		return min(i, 2*size-1-i)
	}
	return (i%size + size) % size
}
