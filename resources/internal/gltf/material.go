package gltf

import (
	"cmp"
	"encoding/json"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
)

type material struct {
	name string
	look asset.Material
	// mapping is that of the first texture, and is baked into the meshes that have this material.
	mapping mapping
}

// checkedMaterial is a material as the file has it, with the true lengths of its colours.
type checkedMaterial struct {
	gltf.Material
	lengths struct {
		EmissiveFactor       []float64
		PBRMetallicRoughness struct{ BaseColorFactor []float64 }
	}
}

func (m *checkedMaterial) UnmarshalJSON(data []byte) error {
	return cmp.Or(m.Material.UnmarshalJSON(data), json.Unmarshal(data, &m.lengths))
}

// glossiness is the part of the older specular-glossiness material that carries over.
type glossiness struct {
	DiffuseFactor    [4]float64
	DiffuseTexture   *gltf.TextureInfo
	GlossinessFactor float64
}

func (r *reader) material(from item, index int) (*material, error) {
	if m, ok := r.materials[index]; ok {
		return m, nil
	}
	given, at, err := follow(r, from, "materials", r.Materials, index)
	if err != nil {
		return nil, err
	}
	err = cmp.Or(r.checkLength(at, "emissiveFactor", given.lengths.EmissiveFactor, 3),
		r.checkLength(at, "baseColorFactor", given.lengths.PBRMetallicRoughness.BaseColorFactor, 4))
	if err != nil {
		return nil, err
	}
	pbr := cmp.Or(given.PBRMetallicRoughness, &gltf.PBRMetallicRoughness{})
	glossy := glossiness{DiffuseFactor: [4]float64{1, 1, 1, 1}, GlossinessFactor: 1}
	if ok, err := extension(r, at, given.Extensions, extGlossiness, &glossy); err != nil {
		return nil, err
	} else if ok && given.PBRMetallicRoughness == nil {
		pbr = &gltf.PBRMetallicRoughness{
			BaseColorFactor: &glossy.DiffuseFactor, BaseColorTexture: glossy.DiffuseTexture,
			MetallicFactor: new(0.0), RoughnessFactor: new(1 - glossy.GlossinessFactor),
		}
	}
	emission := struct{ EmissiveStrength float64 }{1}
	if _, err := extension(r, at, given.Extensions, extEmissive, &emission); err != nil {
		return nil, err
	}

	m := &material{given.Name, asset.DefaultMaterial(), unmapped}
	look, base := &m.look, pbr.BaseColorFactorOrDefault()
	look.Diffuse = colour([3]float64(base[:3]))
	look.Emissive = colour(given.EmissiveFactor).Mul(float32(max(0, min(lines.MaxNumber, emission.EmissiveStrength))))
	look.Metallic, look.Roughness = fraction(pbr.MetallicFactorOrDefault()), fraction(pbr.RoughnessFactorOrDefault())
	look.TwoSided = given.DoubleSided
	_, look.Unlit = given.Extensions[extUnlit]
	switch given.AlphaMode {
	case gltf.AlphaMask:
		look.Alpha, look.Opacity = asset.AlphaCutout, fraction(base[3])
		look.Cutoff = float32(max(0, min(2, given.AlphaCutoffOrDefault())))
	case gltf.AlphaBlend:
		look.Alpha, look.Opacity = asset.AlphaBlend, fraction(base[3])
	default:
		look.Alpha = asset.AlphaOpaque
	}
	var normal *gltf.TextureInfo
	if n := given.NormalTexture; n != nil && n.Index != nil {
		normal = &gltf.TextureInfo{Index: *n.Index, TexCoord: n.TexCoord, Extensions: n.Extensions}
	}
	r.materials[index] = m
	return m, r.addTextures(at, m, [4]*gltf.TextureInfo{
		pbr.BaseColorTexture, normal, pbr.MetallicRoughnessTexture, given.EmissiveTexture,
	})
}

// addTextures fills the slots of [asset.Material.Textures].
func (r *reader) addTextures(at item, m *material, infos [4]*gltf.TextureInfo) error {
	first := true
	for i, slot := range m.look.Textures() {
		if infos[i] == nil {
			continue
		}
		mapping, err := r.mapping(at, infos[i])
		if err != nil {
			return err
		}
		if first {
			m.mapping, first = mapping, false
		}
		if mapping != m.mapping {
			r.warnf(at, "maps whose texture coordinates differ from those of the material's first map are skipped")
			continue
		}
		*slot, err = r.texture(at, infos[i].Index)
		if err != nil {
			return err
		}
	}
	// The emissive factor is usually white, so without its map the whole surface would glow.
	if infos[3] != nil && m.look.EmissiveMap.Name == "" {
		m.look.Emissive = mgl32.Vec3{}
	}
	return nil
}

func fraction(x float64) float32 { return float32(max(0, min(1, x))) }

func colour(c [3]float64) mgl32.Vec3 {
	return mgl32.Vec3{fraction(c[0]), fraction(c[1]), fraction(c[2])}
}
