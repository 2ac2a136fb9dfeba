package gltf

import (
	"path"
	"strings"

	"diorama/resources/asset"

	"github.com/qmuntal/gltf"
)

type namedMaterial struct {
	name string
	asset.Material
}

type writtenImage struct {
	index int
	alpha asset.AlphaMode
}

func (w *writer) material(m namedMaterial) int {
	if index, ok := w.materials[m]; ok {
		return index
	}
	part := func(x float32) float64 { return wide(max(0, min(1, x))) }
	out := &gltf.Material{Name: m.name, DoubleSided: m.TwoSided, PBRMetallicRoughness: &gltf.PBRMetallicRoughness{
		BaseColorFactor: &[4]float64{part(m.Diffuse[0]), part(m.Diffuse[1]), part(m.Diffuse[2]), part(m.Opacity)},
		MetallicFactor:  new(part(m.Metallic)), RoughnessFactor: new(part(m.Roughness)),
		BaseColorTexture: w.texture(m.Texture), MetallicRoughnessTexture: w.texture(m.MetalMap),
	}, EmissiveTexture: w.texture(m.EmissiveMap)}
	if normals := w.texture(m.NormalMap); normals != nil {
		out.NormalTexture = &gltf.NormalTexture{Index: &normals.Index}
	}
	var texture *asset.Image
	if image := w.images[m.Texture.Name]; image != nil {
		texture = &asset.Image{Alpha: image.alpha}
	}
	switch m.AlphaWith(texture) {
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

func isTextured(m *gltf.Material) bool {
	pbr := m.PBRMetallicRoughness
	return pbr.BaseColorTexture != nil || pbr.MetallicRoughnessTexture != nil ||
		m.NormalTexture != nil || m.EmissiveTexture != nil
}

var wrapModes = [...]gltf.WrappingMode{
	asset.Repeat: gltf.WrapRepeat,
	asset.Clamp:  gltf.WrapClampToEdge,
	asset.Mirror: gltf.WrapMirroredRepeat,
}

// texture returns nil if there is no image to show.
func (w *writer) texture(t asset.Texture) *gltf.TextureInfo {
	image := w.image(t.Name)
	if image == nil {
		return nil
	}
	index, ok := w.textures[t]
	if !ok {
		sampler := &gltf.Sampler{
			WrapS:     wrapModes[t.WrapU],
			WrapT:     wrapModes[t.WrapV],
			MagFilter: gltf.MagLinear,
			MinFilter: gltf.MinLinearMipMapLinear,
		}
		if t.NearestTexels {
			sampler.MagFilter = gltf.MagNearest
		}
		index = push(&w.doc.Textures, &gltf.Texture{Source: &image.index, Sampler: new(push(&w.doc.Samplers, sampler))})
		w.textures[t] = index
	}
	return &gltf.TextureInfo{Index: index}
}

func (w *writer) image(name string) *writtenImage {
	if image, tried := w.images[name]; tried {
		return image
	}
	w.images[name] = nil
	if p := w.Picture(name); p != nil {
		image := &gltf.Image{Name: strings.TrimSuffix(p.Base, path.Ext(p.Base)), MimeType: p.MediaType}
		if w.packed {
			image.BufferView = w.view(p.Encoded, gltf.TargetNone)
		} else {
			image.URI = uriOf(w.Beside(p.Base, p.Encoded))
		}
		w.images[name] = &writtenImage{push(&w.doc.Images, image), p.Alpha}
	}
	return w.images[name]
}
