package gltf

import (
	"cmp"
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/sink"

	"github.com/qmuntal/gltf"
)

type namedMaterial struct {
	name string
	asset.Material
}

// imageKey names an image to write. It is one of the model's, or a metal map that is packed from two.
type imageKey struct {
	name string
	// isData is set unless the image holds colours.
	isData bool
	// isPacked says that name gives the roughness, and metallic the metal. Either may be empty.
	isPacked bool
	metallic string
}

type writtenImage struct {
	index int
	alpha asset.AlphaMode
}

// writtenTexture is an image's index, and a texture of which only the wrapping and the filters count.
type writtenTexture struct {
	image   int
	sampler asset.Texture
}

func part(x float32) float64 { return wide(max(0, min(1, x))) }

func (w *writer) material(m namedMaterial) int {
	if index, ok := w.materials[m]; ok {
		return index
	}
	out := &gltf.Material{Name: m.name, DoubleSided: m.TwoSided, PBRMetallicRoughness: &gltf.PBRMetallicRoughness{
		BaseColorFactor: &[4]float64{part(m.Diffuse[0]), part(m.Diffuse[1]), part(m.Diffuse[2]), part(m.Opacity)},
		MetallicFactor:  new(part(m.Metallic)), RoughnessFactor: new(part(m.Roughness)),
		BaseColorTexture: w.colourMap(m.Texture), MetallicRoughnessTexture: w.metalMap(&m),
	}, EmissiveTexture: w.colourMap(m.EmissiveMap)}
	if normals := w.dataMap(m.NormalMap); normals != nil {
		out.NormalTexture = &gltf.NormalTexture{
			Index: &normals.Index, TexCoord: normals.TexCoord, Scale: new(wide(cmp.Or(m.NormalScale, 1))),
		}
	}
	if occlusion := w.dataMap(m.OcclusionMap); occlusion != nil {
		out.OcclusionTexture = &gltf.OcclusionTexture{
			Index: &occlusion.Index, TexCoord: occlusion.TexCoord, Strength: new(part(m.OcclusionStrength)),
		}
	}
	if m.Transmission > 0 {
		glass := transmission{part(m.Transmission), w.dataMap(m.TransmissionMap)}
		out.Extensions = w.extend(out.Extensions, extTransmission, glass)
	}
	var texture *asset.Image
	if image := w.images[imageKey{name: m.Texture.Name}]; image != nil {
		texture = &asset.Image{Alpha: image.alpha}
	}
	// In glTF, transmission needs no blending.
	solid := m.Material
	solid.Transmission = 0
	switch solid.AlphaWith(texture) {
	case asset.AlphaCutout:
		out.AlphaMode, out.AlphaCutoff = gltf.AlphaMask, new(wide(m.Cutoff))
	case asset.AlphaBlend:
		out.AlphaMode = gltf.AlphaBlend
	}
	// The emissive factor is usually white, so without its map the whole surface would glow.
	if m.EmissiveMap.Name == "" || out.EmissiveTexture != nil {
		strength := max(1, m.Emissive[0], m.Emissive[1], m.Emissive[2])
		for i, c := range m.Emissive {
			out.EmissiveFactor[i] = part(c / strength)
		}
		if strength > 1 {
			emission := map[string]float64{"emissiveStrength": wide(strength)}
			out.Extensions = w.extend(out.Extensions, extEmissive, emission)
		}
	}
	if m.Unlit {
		out.Extensions = w.extend(out.Extensions, extUnlit, struct{}{})
	}
	plain := asset.DefaultMaterial()
	if m.Reflectivity > 0 || m.Ambient != plain.Ambient || m.Specular != plain.Specular && !m.Unlit {
		w.Warnf("the ambient colour, specular colour and reflectivity of materials are left out, such as those of %q",
			m.name)
	}
	w.materials[m] = push(&w.doc.Materials, out)
	return w.materials[m]
}

var wrapModes = [...]gltf.WrappingMode{
	asset.Repeat: gltf.WrapRepeat,
	asset.Clamp:  gltf.WrapClampToEdge,
	asset.Mirror: gltf.WrapMirroredRepeat,
}

func (w *writer) colourMap(t asset.Texture) *gltf.TextureInfo {
	return w.texture(t, imageKey{name: t.Name})
}

func (w *writer) dataMap(t asset.Texture) *gltf.TextureInfo {
	return w.texture(t, imageKey{name: t.Name, isData: true})
}

// metalMap returns the one map in which glTF has both roughness and metal.
func (w *writer) metalMap(m *namedMaterial) *gltf.TextureInfo {
	named := func(own asset.Texture) asset.Texture {
		if own.Name == "" {
			return m.MetalMap
		}
		return own
	}
	roughness, metallic := named(m.RoughnessMap), named(m.MetallicMap)
	if roughness.Name == metallic.Name {
		return w.dataMap(roughness)
	}
	layout := roughness
	if roughness.Name == "" {
		layout = metallic
	} else if metallic.Name != "" && metallic.SecondUVs != roughness.SecondUVs {
		w.Warnf("metal maps are laid out as their roughness maps are, such as that of %q", m.name)
	}
	return w.texture(layout, imageKey{name: roughness.Name, isPacked: true, metallic: metallic.Name})
}

// texture returns nil if there is no image to show.
func (w *writer) texture(t asset.Texture, key imageKey) *gltf.TextureInfo {
	image := w.image(key)
	if image == nil {
		return nil
	}
	info := &gltf.TextureInfo{}
	if t.SecondUVs {
		info.TexCoord = 1
	}
	t.Name, t.SecondUVs = "", false
	index, ok := w.textures[writtenTexture{image.index, t}]
	if !ok {
		sampler := push(&w.doc.Samplers, samplerOf(t))
		index = push(&w.doc.Textures, &gltf.Texture{Source: &image.index, Sampler: &sampler})
		w.textures[writtenTexture{image.index, t}] = index
	}
	info.Index = index
	return info
}

func samplerOf(t asset.Texture) *gltf.Sampler {
	sampler := &gltf.Sampler{WrapS: wrapModes[t.WrapU], WrapT: wrapModes[t.WrapV], MagFilter: gltf.MagLinear}
	if t.NearestTexels {
		sampler.MagFilter = gltf.MagNearest
	}
	for filter, shrinking := range shrinkings {
		if shrinking == t.Shrinking {
			sampler.MinFilter = filter
		}
	}
	return sampler
}

func (w *writer) image(key imageKey) *writtenImage {
	// Only an image of floats is written otherwise as data than as colour.
	key.isData = key.isData && w.HoldsFloats(key.name)
	if image, tried := w.images[key]; tried {
		return image
	}
	w.images[key] = nil
	var p *sink.Picture
	switch {
	case key.isPacked:
		p = w.MetalPicture(key.name, key.metallic)
	case key.isData:
		p = w.DataPicture(key.name)
	default:
		p = w.Picture(key.name)
	}
	if p != nil {
		image := &gltf.Image{Name: strings.TrimSuffix(p.Base, path.Ext(p.Base)), MimeType: p.MediaType}
		if w.packed {
			image.BufferView = w.view(p.Encoded, gltf.TargetNone)
		} else {
			image.URI = uriOf(w.Beside(p.Base, p.Encoded))
		}
		w.images[key] = &writtenImage{push(&w.doc.Images, image), p.Alpha}
	}
	return w.images[key]
}
