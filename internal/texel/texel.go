// Package texel has the forms in which textures go from the resource manager to the renderer, and makes mipmaps.
package texel

// Use says what the numbers of a texture mean. The two uses are filtered differently.
type Use uint8

// The uses of a texture.
const (
	// AsColour is sRGB, which is averaged as light.
	AsColour Use = iota
	// AsData is plain numbers, such as normals or roughness.
	AsData
)

// Coding is a way of storing texels.
type Coding uint8

// The codings. RGBA has a byte for each channel. The others store squares of 4 by 4 texels, as in Direct3D.
const (
	RGBA Coding = iota
	BC1
	BC2
	BC3
	// BC4 has one channel, which stands for grey.
	BC4
	// BC5 has red and green, which are the X and Y of normals.
	BC5
	BC7
)

// Bytes returns the size of an image in the coding.
func (c Coding) Bytes(width, height int) int {
	blocks := (width + 3) / 4 * ((height + 3) / 4)
	switch c {
	case RGBA:
		return 4 * width * height
	case BC1, BC4:
		return 8 * blocks
	}
	return 16 * blocks
}

// Mipmaps are an image at ever smaller sizes. Each side of a level is half that of the one before,
// rounded down, and at least 1.
type Mipmaps struct {
	// Width and Height are those of the first level.
	Width, Height int
	Coding        Coding
	Levels        [][]byte
}

// Size returns the width and the height of a level.
func (m Mipmaps) Size(level int) (width, height int) {
	return max(1, m.Width>>level), max(1, m.Height>>level)
}

// Bytes returns the size of all the levels.
func (m Mipmaps) Bytes() (size int64) {
	for _, level := range m.Levels {
		size += int64(len(level))
	}
	return size
}
