package picture

import (
	"math"
	"sync"

	"diorama/resources/asset"
)

// maxLight is the largest half float, which is how a GPU holds linear light.
const maxLight = 65504

// lightSteps is the number of steps of linear light that tell the darkest sRGB values apart.
const lightSteps = 1 << 13

var srgbOfStep = sync.OnceValue(func() *[lightSteps + 1]byte {
	var table [lightSteps + 1]byte
	for i := range table {
		table[i] = byte(asset.SRGB(float32(i)/lightSteps)*255 + 0.5)
	}
	return &table
})

// SRGB returns linear light as an sRGB byte. What is brighter than white clips.
func SRGB(light float32) byte { return srgbOfStep()[int(max(0, min(1, light))*lightSteps+0.5)] }

// floatImage wraps RGB texels of linear light. It replaces the values that are no amount of light.
func floatImage(width, height int, floats []float32) *asset.Image {
	pix := make([]byte, 0, 4*width*height)
	for i, light := range floats {
		if !(light > 0) {
			light = 0
		}
		floats[i] = min(light, maxLight)
		pix = append(pix, SRGB(light))
		if i%3 == 2 {
			pix = append(pix, 255)
		}
	}
	return &asset.Image{Width: width, Height: height, Pix: pix, Alpha: asset.AlphaOpaque, Floats: floats}
}

// HoldsFloats reports whether the header of an image says that it holds linear light.
func HoldsFloats(name string, data []byte) bool {
	f, err := identify(name, data)
	if err != nil {
		return false
	}
	h, err := f.open(data)
	return err == nil && h.decodeFloats != nil
}

// AsData returns an image whose bytes are proportional to the numbers in its file, as those of a normal
// or roughness map must be. Only an image of floats differs from that. img may be nil.
func AsData(img *asset.Image) *asset.Image {
	if img == nil || img.Floats == nil {
		return img
	}
	return Paint(img.Width, img.Height, func(x, y int) [4]byte {
		texel := [4]byte{3: 255}
		for c, value := range img.Floats[3*(y*img.Width+x):][:3] {
			texel[c] = byte(math.Round(255 * float64(min(value, 1))))
		}
		return texel
	})
}
