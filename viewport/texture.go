package viewport

import (
	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// texture is an image on the GPU. Its bytes mean sRGB where it is used as colour, and plain numbers where it is used
// as data, such as normals. The two are filtered differently, so each use has a GL texture of its own.
//
// An upload does not say which use is to come. It assumes colour, and a use as data replaces that if it was wrong.
type texture struct {
	image        *asset.Image
	colour, data uint32
	usedAsColour bool
}

func uploadTexture(image *asset.Image) texture {
	if image.Floats == nil {
		return texture{image: image, colour: newMipmapped(gl.SRGB8_ALPHA8, image)}
	}
	id := newTexture(gl.RGBA8, 1, 1, nil)
	width, height := int32(image.Width), int32(image.Height)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA16F, width, height, 0, gl.RGB, gl.FLOAT, gl.Ptr(image.Floats))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	// Floats are linear in either use.
	return texture{image: image, colour: id, data: id}
}

// newMipmapped leaves the bindings as they are, since it may be called between those of one draw.
func newMipmapped(format int32, image *asset.Image) uint32 {
	var bound int32
	gl.ActiveTexture(gl.TEXTURE0)
	gl.GetIntegerv(gl.TEXTURE_BINDING_2D, &bound)
	defer gl.BindTexture(gl.TEXTURE_2D, uint32(bound))
	id := newTexture(format, image.Width, image.Height, gl.Ptr(image.Pix))
	addMipmaps(format, image.Width, image.Height, image.Pix)
	return id
}

// asColour returns the GL texture that gives linear light.
func (t *texture) asColour() uint32 {
	t.usedAsColour = true
	if t.colour == 0 {
		t.colour = newMipmapped(gl.SRGB8_ALPHA8, t.image)
	}
	return t.colour
}

// asData returns the GL texture that gives the numbers in the file.
func (t *texture) asData() uint32 {
	if t.data != 0 {
		return t.data
	}
	t.data = newMipmapped(gl.RGBA8, t.image)
	if !t.usedAsColour {
		deleteTexture(t.colour)
		t.colour = 0
	}
	return t.data
}

// side returns the length of the longer side, in texels.
func (t *texture) side() int { return max(t.image.Width, t.image.Height) }

func (t *texture) delete() {
	deleteTexture(t.colour)
	deleteTexture(t.data)
}

// deleteTexture takes a copy of the name, since cgo takes no pointer into memory that holds pointers.
func deleteTexture(id uint32) { gl.DeleteTextures(1, &id) }
