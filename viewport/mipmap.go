package viewport

import (
	"strings"
	"sync"

	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// software reports whether the processor does the drawing.
var software = sync.OnceValue(func() bool { return strings.Contains(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe") })

// addMipmaps completes the bound texture, whose first level has the given pixels. They are sRGB
// unless format is gl.RGBA8.
func addMipmaps(format int32, width, height int, pixels []byte) {
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	if !software() {
		gl.GenerateMipmap(gl.TEXTURE_2D)
		return
	}
	// A software driver's GenerateMipmap first compiles a shader for each kind of texture, which takes
	// a tenth of a second each in every run. Halving the image here is quicker.
	for level := int32(1); width > 1 || height > 1; level++ {
		width, height, pixels = halve(width, height, pixels, format == gl.RGBA8)
		gl.TexImage2D(gl.TEXTURE_2D, level, format, int32(width), int32(height), 0,
			gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(pixels))
	}
}

// lightSteps is the number of steps of linear light: enough to tell the darkest sRGB values apart.
const lightSteps = 1 << 13

type lightTables struct {
	linear [256]int
	srgb   [lightSteps + 1]uint8
}

var tables = sync.OnceValue(func() *lightTables {
	t := &lightTables{}
	for i := range t.linear {
		t.linear[i] = int(asset.Linear(float64(i)/255)*lightSteps + 0.5)
	}
	for i := range t.srgb {
		t.srgb[i] = uint8(asset.SRGB(float32(i)/lightSteps)*255 + 0.5)
	}
	return t
})

// halve averages an image's pixels in fours. Unless they are data, it does so in linear light.
func halve(width, height int, pixels []byte, isData bool) (w, h int, half []byte) {
	t, srgbChannels := tables(), 3
	if isData {
		srgbChannels = 0
	}
	w, h = max(1, width/2), max(1, height/2)
	half = make([]byte, 0, 4*w*h)
	// Where a side is odd, one of its rows or columns is left out.
	right, down := 4*min(1, width-1), 4*width*min(1, height-1)
	for y := range h {
		for x := range w {
			p := pixels[4*((2*y+1)*height/(2*h)*width+(2*x+1)*width/(2*w))-right-down:]
			for c := range srgbChannels {
				sum := t.linear[p[c]] + t.linear[p[c+right]] + t.linear[p[c+down]] + t.linear[p[c+right+down]]
				half = append(half, t.srgb[(sum+2)/4])
			}
			for c := srgbChannels; c < 4; c++ {
				sum := int(p[c]) + int(p[c+right]) + int(p[c+down]) + int(p[c+right+down])
				half = append(half, uint8((sum+2)/4))
			}
		}
	}
	return w, h, half
}
