package gltf

import (
	"bytes"
	"cmp"
	"fmt"
	"math"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/polygons"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// mapping is a choice of TEXCOORD attribute, and an affine transform of it.
type mapping struct {
	set  int
	u, v mgl64.Vec3
}

var unmapped = mapping{u: mgl64.Vec3{1, 0, 0}, v: mgl64.Vec3{0, 1, 0}}

func (m mapping) apply(uv []float32) mgl32.Vec2 {
	p := mgl64.Vec3{float64(uv[0]), float64(uv[1]), 1}
	return mgl32.Vec2{polygons.Clamp32(m.u.Dot(p)), polygons.Clamp32(m.v.Dot(p))}
}

func (r *reader) mapping(at item, info *gltf.TextureInfo) (mapping, error) {
	t := struct {
		Offset, Scale []float64
		Rotation      float64
		TexCoord      int
	}{[]float64{0, 0}, []float64{1, 1}, 0, info.TexCoord}
	if _, err := extension(r, at, info.Extensions, extTransform, &t); err != nil {
		return unmapped, err
	}
	if len(t.Offset) != 2 || len(t.Scale) != 2 || max(math.Abs(t.Scale[0]), math.Abs(t.Scale[1])) > lines.MaxNumber {
		return unmapped, r.errorf(at, "the offset and the scale of %s each need 2 numbers within %g",
			extTransform, lines.MaxNumber)
	}
	// The rotation is counter-clockwise as the image is seen, where V points down.
	sin, cos := math.Sincos(t.Rotation)
	return mapping{
		t.TexCoord,
		mgl64.Vec3{cos * t.Scale[0], sin * t.Scale[1], t.Offset[0]},
		mgl64.Vec3{-sin * t.Scale[0], cos * t.Scale[1], t.Offset[1]},
	}, nil
}

// texture returns a texture, or the zero value if it has no image that can be found.
func (r *reader) texture(from item, index int) (asset.Texture, error) {
	given, at, err := follow(r, from, "textures", r.Textures, index)
	if err != nil {
		return asset.Texture{}, err
	}
	var webp, dds struct{ Source *int }
	_, webpErr := extension(r, at, given.Extensions, extWebP, &webp)
	_, ddsErr := extension(r, at, given.Extensions, extDDS, &dds)
	if err := cmp.Or(webpErr, ddsErr); err != nil {
		return asset.Texture{}, err
	}
	image := cmp.Or(webp.Source, given.Source, dds.Source)
	if image == nil {
		// The problem with an extension says why already.
		if len(given.Extensions) == 0 {
			r.warnf(at, "textures with no image are skipped")
		}
		return asset.Texture{}, nil
	}
	var t asset.Texture
	t.Name, err = r.image(at, *image)
	if err != nil || t.Name == "" || given.Sampler == nil {
		return t, err
	}
	sampler, _, err := follow(r, at, "samplers", r.Samplers, *given.Sampler)
	if err != nil {
		return t, err
	}
	t.WrapU, t.WrapV = wrap(sampler.WrapS), wrap(sampler.WrapT)
	t.NearestTexels = sampler.MagFilter == gltf.MagNearest
	t.Shrinking = shrinkings[sampler.MinFilter]
	return t, nil
}

var shrinkings = map[gltf.MinFilter]asset.Shrinking{
	gltf.MinLinearMipMapLinear:   0,
	gltf.MinNearestMipMapLinear:  asset.ShrinkNearest,
	gltf.MinLinearMipMapNearest:  asset.ShrinkOneMipmap,
	gltf.MinNearestMipMapNearest: asset.ShrinkOneMipmap | asset.ShrinkNearest,
	gltf.MinLinear:               asset.ShrinkNoMipmaps,
	gltf.MinNearest:              asset.ShrinkNoMipmaps | asset.ShrinkNearest,
}

func wrap(mode gltf.WrappingMode) asset.Wrap {
	switch mode {
	case gltf.WrapClampToEdge:
		return asset.Clamp
	case gltf.WrapMirroredRepeat:
		return asset.Mirror
	}
	return asset.Repeat
}

// image returns the name that a texture has for an image, or "" if its file is missing.
func (r *reader) image(from item, index int) (string, error) {
	if name, ok := r.images[index]; ok {
		return name, nil
	}
	image, at, err := follow(r, from, "images", r.Images, index)
	if err != nil {
		return "", err
	}
	var encoded []byte
	switch {
	case image.BufferView != nil:
		encoded, _, err = r.view(at, *image.BufferView)
	case isData(image.URI):
		encoded, err = r.decodeData(at, image.URI)
	case image.URI == "":
		err = r.errorf(at, "has neither a uri nor a bufferView")
	default:
		r.images[index] = r.src.Texture(r.src.At(r.line(at)), spellings(image.URI)...)
		return r.images[index], nil
	}
	if err == nil {
		err = r.spend(at, &r.imageBytes, len(encoded), asset.MaxFileSize, "bytes in embedded images")
	}
	if err != nil {
		return "", err
	}
	// Copy the bytes, so that the image does not keep the whole file in memory.
	r.images[index] = r.src.Embed(cmp.Or(image.Name, fmt.Sprintf("image %d", index)), bytes.Clone(encoded))
	return r.images[index], nil
}
