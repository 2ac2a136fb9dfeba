package resources

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"

	"diorama/resources/asset"
)

// GridTexture is the name of a texture for a [GeneratedMesh]: a white square with a dark border,
// divided into quarters each way by fainter lines. It is exported as an embedded image is.
const GridTexture = "builtin:grid"

// builtinTextures has the sources of the textures that need no file, by name.
var builtinTextures = sync.OnceValue(func() map[string]*Source {
	grid := &asset.Embedded{Label: "grid.png", Encoded: gridPNG()}
	// It is too small to be worth streaming.
	source := loader{textures: WholeTextures}.embeddedTexture(GridTexture, grid)
	source.Quick = true
	return map[string]*Source{GridTexture: source}
})

func gridPNG() []byte {
	const size, quarter = 128, 32
	// Each line is two texels wide, one on either side of where it belongs.
	shade := func(i int) uint8 {
		switch {
		case i == 0 || i == size-1:
			return 96
		case i%quarter == 0 || i%quarter == quarter-1:
			return 232
		}
		return 255
	}
	picture := image.NewGray(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			picture.SetGray(x, y, color.Gray{Y: min(shade(x), shade(y))})
		}
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, picture) // A buffer takes any image.
	return encoded.Bytes()
}
