package viewport

import (
	"diorama/internal/texel"
	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// UploadPicture returns a new GL texture of sRGB pixels for the UI to show as they are, top row first.
func UploadPicture(width, height int, rgba []byte) uint32 {
	texture := newTexture(gl.RGBA8, width, height, gl.Ptr(rgba))
	addMipmaps(&asset.Image{Width: width, Height: height, Pix: rgba}, texel.AsData)
	return texture
}

// DeletePicture frees a texture from [UploadPicture].
func DeletePicture(texture uint32) { gl.DeleteTextures(1, &texture) }
