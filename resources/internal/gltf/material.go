package gltf

import (
	"cmp"
	"encoding/json"
	"slices"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
)

type material struct {
	name string
	look asset.Material
	// mappings are baked into the two sets of texture coordinates of the meshes that have this material.
	mappings [2]mapping
}

func newMaterial(name string) *material {
	second := unmapped
	second.set = 1
	return &material{name, asset.DefaultMaterial(), [2]mapping{unmapped, second}}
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

// transmission is the transmission extension's object.
type transmission struct {
	Factor  float64           `json:"transmissionFactor"`
	Texture *gltf.TextureInfo `json:"transmissionTexture,omitempty"`
}

// mapUse is a slot of a material, and what the file puts there, which may be nil.
type mapUse struct {
	slot *asset.Texture
	info *gltf.TextureInfo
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
	glossy, err := r.glossiness(at, given)
	if err != nil {
		return nil, err
	}
	pbr := cmp.Or(given.PBRMetallicRoughness, &gltf.PBRMetallicRoughness{})
	if glossy != nil {
		pbr = glossy.asMetallic()
	}
	m := newMaterial(given.Name)
	look := &m.look
	setFactors(look, given, pbr)
	uses := []mapUse{{&look.Texture, pbr.BaseColorTexture}}
	if !look.Unlit {
		lit, err := r.litMaps(at, look, given, pbr)
		if err != nil {
			return nil, err
		}
		uses = append(uses, lit...)
	}
	if err := r.addMaps(at, m, uses); err != nil {
		return nil, err
	}
	// The emissive factor is usually white, so without its map the whole surface would glow.
	if given.EmissiveTexture != nil && look.EmissiveMap.Name == "" {
		look.Emissive = mgl32.Vec3{}
	}
	// So is the metallic factor usually 1, though most of what has such a map is no metal.
	if pbr.MetallicRoughnessTexture != nil && look.MetalMap.Name == "" && look.Metallic == 1 {
		look.Metallic = 0
	}
	if glossy != nil && look.MetalMap.Name != "" {
		r.bakeGlossiness(m, glossy)
	}
	r.materials[index] = m
	return m, nil
}

// setFactors sets what every material has, lit or not.
func setFactors(look *asset.Material, given *checkedMaterial, pbr *gltf.PBRMetallicRoughness) {
	base := pbr.BaseColorFactorOrDefault()
	look.Diffuse = colour([3]float64(base[:3]))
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
}

// litMaps sets what only a lit material has, and returns the maps that go with that.
func (r *reader) litMaps(
	at item, look *asset.Material, given *checkedMaterial, pbr *gltf.PBRMetallicRoughness,
) ([]mapUse, error) {
	emission := struct{ EmissiveStrength float64 }{1}
	var glass transmission
	_, emissionErr := extension(r, at, given.Extensions, extEmissive, &emission)
	_, glassErr := extension(r, at, given.Extensions, extTransmission, &glass)
	if err := cmp.Or(emissionErr, glassErr); err != nil {
		return nil, err
	}
	look.Emissive = colour(given.EmissiveFactor).Mul(float32(max(0, min(lines.MaxNumber, emission.EmissiveStrength))))
	look.Transmission = fraction(glass.Factor)
	var normal, occlusion *gltf.TextureInfo
	if n := given.NormalTexture; n != nil && n.Index != nil && n.ScaleOrDefault() != 0 {
		normal = &gltf.TextureInfo{Index: *n.Index, TexCoord: n.TexCoord, Extensions: n.Extensions}
		if scale := n.ScaleOrDefault(); scale != 1 {
			look.NormalScale = float32(max(-maxNormalScale, min(maxNormalScale, scale)))
		}
	}
	if o := given.OcclusionTexture; o != nil && o.Index != nil {
		occlusion = &gltf.TextureInfo{Index: *o.Index, TexCoord: o.TexCoord, Extensions: o.Extensions}
		look.OcclusionStrength = fraction(o.StrengthOrDefault())
	}
	return []mapUse{
		{&look.NormalMap, normal},
		{&look.MetalMap, pbr.MetallicRoughnessTexture},
		{&look.EmissiveMap, given.EmissiveTexture},
		{&look.OcclusionMap, occlusion},
		{&look.TransmissionMap, glass.Texture},
	}, nil
}

// maxNormalScale is far beyond the scale at which every normal lies flat.
const maxNormalScale = 1e6

// addMaps fills a material's slots, of which the colour texture is the first, and chooses its two mappings.
func (r *reader) addMaps(at item, m *material, uses []mapUse) error {
	var chosen [2]bool
	for i, use := range uses {
		if use.info == nil {
			continue
		}
		mapping, err := r.mapping(at, use.info)
		if err != nil {
			return err
		}
		// The sets keep their order, except that the colour texture is always on the first.
		order := [2]int{0, 1}
		if mapping.set != 0 && i > 0 {
			order = [2]int{1, 0}
		}
		set := slices.IndexFunc(order[:], func(set int) bool { return chosen[set] && m.mappings[set] == mapping })
		if set < 0 {
			set = slices.IndexFunc(order[:], func(set int) bool { return !chosen[set] })
		}
		if set < 0 {
			r.warnf(at, "maps that need a third set or transform of texture coordinates are skipped")
			continue
		}
		set = order[set]
		m.mappings[set], chosen[set] = mapping, true
		*use.slot, err = r.texture(at, use.info.Index)
		if err != nil {
			return err
		}
		use.slot.SecondUVs = set == 1 && use.slot.Name != ""
	}
	return nil
}

func fraction(x float64) float32 { return float32(max(0, min(1, x))) }

func colour(c [3]float64) mgl32.Vec3 {
	return mgl32.Vec3{fraction(c[0]), fraction(c[1]), fraction(c[2])}
}
