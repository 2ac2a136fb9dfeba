package viewport

import (
	"diorama/internal/texel"
	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// texture is an image on the GPU. Its bytes mean sRGB where it is used as colour, and plain numbers where it is used
// as data, such as normals. The two are filtered differently, so each use has a GL texture of its own.
type texture struct {
	ids [2]uint32
	// side is the longer side of what is there for colour, in texels.
	side   int
	floats bool

	// image is nil for a streamed texture, which is given each use before it is drawn. The upload of a whole image
	// does not say which use is to come. It assumes colour, and a use as data replaces that if it was wrong.
	image        *asset.Image
	usedAsColour bool
}

func uploadTexture(image *asset.Image) texture {
	t := texture{image: image, side: max(image.Width, image.Height), floats: image.Floats != nil}
	if !t.floats {
		t.ids[texel.AsColour] = newMipmapped(image, texel.AsColour)
		return t
	}
	id := newTexture(gl.RGBA8, 1, 1, nil)
	width, height := int32(image.Width), int32(image.Height)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA16F, width, height, 0, gl.RGB, gl.FLOAT, gl.Ptr(image.Floats))
	gl.GenerateMipmap(gl.TEXTURE_2D)
	// Floats are linear in either use.
	t.ids = [2]uint32{id, id}
	return t
}

// newMipmapped leaves the bindings as they are, since it may be called between those of one draw.
func newMipmapped(image *asset.Image, use texel.Use) uint32 {
	var bound int32
	gl.ActiveTexture(gl.TEXTURE0)
	gl.GetIntegerv(gl.TEXTURE_BINDING_2D, &bound)
	defer gl.BindTexture(gl.TEXTURE_2D, uint32(bound))
	id := newTexture(codings[texel.RGBA].formats[use], image.Width, image.Height, gl.Ptr(image.Pix))
	addMipmaps(image, use)
	return id
}

// UploadLevels is how the resource manager replaces what a streamed texture shows in one use. The handle is
// a new one, so that what was made from the old levels, such as the sky, is made again.
func (r *Renderer) UploadLevels(
	old resources.Handle, use texel.Use, levels texel.Mipmaps,
) (resources.Handle, error) {
	id, err := newFromLevels(levels, use)
	if err != nil {
		return 0, err
	}
	var t texture
	if before := r.uploads[old]; before != nil {
		t = before.texture
		before.texture = texture{}
		deleteTexture(t.ids[use])
		r.Delete(old)
	}
	t.ids[use] = id
	if use == texel.AsColour {
		t.side = max(levels.Width, levels.Height)
	}
	return r.keep(&uploaded{texture: t}), nil
}

// as returns the GL texture for a use.
func (t *texture) as(use texel.Use) uint32 {
	t.usedAsColour = t.usedAsColour || use == texel.AsColour
	if t.ids[use] != 0 || t.image == nil {
		return t.ids[use]
	}
	t.ids[use] = newMipmapped(t.image, use)
	if !t.usedAsColour {
		deleteTexture(t.ids[texel.AsColour])
		t.ids[texel.AsColour] = 0
	}
	return t.ids[use]
}

// asColour returns the GL texture that gives linear light.
func (t *texture) asColour() uint32 { return t.as(texel.AsColour) }

func (t *texture) delete() {
	for _, id := range t.ids {
		deleteTexture(id)
	}
}

// deleteTexture takes a copy of the name, since cgo takes no pointer into memory that holds pointers.
func deleteTexture(id uint32) { gl.DeleteTextures(1, &id) }
