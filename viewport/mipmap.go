package viewport

import (
	"fmt"
	"strings"
	"sync"

	"diorama/internal/texel"
	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// software reports whether the processor does the drawing.
var software = sync.OnceValue(func() bool { return strings.Contains(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe") })

// addMipmaps completes the bound texture, whose first level is an image.
func addMipmaps(image *asset.Image, use texel.Use) {
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	if !software() {
		gl.GenerateMipmap(gl.TEXTURE_2D)
		return
	}
	// A software driver's GenerateMipmap first compiles a shader for each kind of texture, which takes
	// a tenth of a second each in every run. Halving the image here is quicker.
	sendLevels(texel.MipmapsOf(image.Width, image.Height, image.Pix, use), 1, use)
}

// The sRGB forms of S3TC, which the binding of the core profile does not name.
const srgbDXT1, srgbDXT3, srgbDXT5 = 0x8c4d, 0x8c4e, 0x8c4f

// The extensions that add codings to OpenGL 4.1.
const s3tc, bptc = "GL_EXT_texture_compression_s3tc", "GL_ARB_texture_compression_bptc"

// codings has GL's format for each coding and use, and the extension that it needs.
var codings = [...]struct {
	formats   [2]int32
	extension string
}{
	texel.RGBA: {[2]int32{gl.SRGB8_ALPHA8, gl.RGBA8}, ""},
	texel.BC1:  {[2]int32{srgbDXT1, gl.COMPRESSED_RGBA_S3TC_DXT1_EXT}, s3tc},
	texel.BC2:  {[2]int32{srgbDXT3, gl.COMPRESSED_RGBA_S3TC_DXT3_EXT}, s3tc},
	texel.BC3:  {[2]int32{srgbDXT5, gl.COMPRESSED_RGBA_S3TC_DXT5_EXT}, s3tc},
	texel.BC4:  {[2]int32{texel.AsData: gl.COMPRESSED_RED_RGTC1}, ""},
	texel.BC5:  {[2]int32{texel.AsData: gl.COMPRESSED_RG_RGTC2}, ""},
	texel.BC7:  {[2]int32{gl.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_ARB, gl.COMPRESSED_RGBA_BPTC_UNORM_ARB}, bptc},
}

// extensions returns the names of the driver's extensions.
var extensions = sync.OnceValue(func() map[string]bool {
	var count int32
	gl.GetIntegerv(gl.NUM_EXTENSIONS, &count)
	names := map[string]bool{}
	for i := range uint32(count) {
		names[gl.GoStr(gl.GetStringi(gl.EXTENSIONS, i))] = true
	}
	return names
})

// Takes tells the resource manager whether the driver can read a coding.
func (r *Renderer) Takes(c texel.Coding) bool {
	needed := codings[c].extension
	return needed == "" || extensions()[needed]
}

// sendLevels gives the bound texture its levels from first on.
func sendLevels(m texel.Mipmaps, first int, use texel.Use) {
	format := codings[m.Coding].formats[use]
	for level := first; level < len(m.Levels); level++ {
		width, height := m.Size(level)
		texels := m.Levels[level]
		if m.Coding == texel.RGBA {
			gl.TexImage2D(gl.TEXTURE_2D, int32(level), format, int32(width), int32(height), 0,
				gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(texels))
		} else {
			gl.CompressedTexImage2D(gl.TEXTURE_2D, int32(level), uint32(format), int32(width), int32(height), 0,
				int32(len(texels)), gl.Ptr(texels))
		}
	}
}

// newFromLevels returns a GL texture that holds some levels, or an error if the driver has no room for them.
func newFromLevels(m texel.Mipmaps, use texel.Use) (id uint32, err error) {
	gl.GetError() // What went wrong before is not this texture's fault.
	gl.GenTextures(1, &id)
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindTexture(gl.TEXTURE_2D, id)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, int32(len(m.Levels)-1))
	if m.Coding == texel.BC4 {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_SWIZZLE_G, gl.RED)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_SWIZZLE_B, gl.RED)
	}
	sendLevels(m, 0, use)
	if code := gl.GetError(); code != gl.NO_ERROR {
		deleteTexture(id)
		return 0, fmt.Errorf("the graphics card refused a texture of %d×%d (error %#x)", m.Width, m.Height, code)
	}
	return id, nil
}
