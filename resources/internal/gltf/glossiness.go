package gltf

import (
	"cmp"
	"math"
	"strings"
	"sync"

	"diorama/resources/asset"
	"diorama/resources/internal/picture"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
)

// glossiness is the older specular-glossiness material, which is converted to a metallic-roughness one.
type glossiness struct {
	glossFactors
	DiffuseTexture, SpecularGlossinessTexture *gltf.TextureInfo
}

type glossFactors struct {
	DiffuseFactor    [4]float64
	SpecularFactor   [3]float64
	GlossinessFactor float64
}

// glossiness returns the specular-glossiness form of a material, or nil if that is not the one to show.
func (r *reader) glossiness(at item, given *checkedMaterial) (*glossiness, error) {
	// assimp fills the extension with the highlight colours of older formats, which would all look like metal.
	if given.PBRMetallicRoughness != nil && isByAssimp(r.Asset.Generator) {
		return nil, nil
	}
	g := &glossiness{glossFactors: glossFactors{[4]float64{1, 1, 1, 1}, [3]float64{1, 1, 1}, 1}}
	if ok, err := extension(r, at, given.Extensions, extGlossiness, g); !ok {
		return nil, err
	}
	return g, nil
}

func isByAssimp(generator string) bool {
	return strings.HasPrefix(generator, "Open Asset Import Library")
}

// asMetallic returns the material that looks the same. Its metal map is still the specular-glossiness one,
// for bakeGlossiness to replace.
func (g *glossiness) asMetallic() *gltf.PBRMetallicRoughness {
	base, metallic := colour([3]float64(g.DiffuseFactor[:])), float32(0)
	// A factor that multiplies a map says little by itself.
	if g.SpecularGlossinessTexture == nil {
		base, metallic = metalOf(base, colour(g.SpecularFactor))
	}
	return &gltf.PBRMetallicRoughness{
		BaseColorFactor:          &[4]float64{wide(base[0]), wide(base[1]), wide(base[2]), g.DiffuseFactor[3]},
		BaseColorTexture:         g.DiffuseTexture,
		MetallicFactor:           new(wide(metallic)),
		RoughnessFactor:          new(1 - g.GlossinessFactor),
		MetallicRoughnessTexture: g.SpecularGlossinessTexture,
	}
}

// metalOf returns the base colour and the share of metal that reflect as much as a diffuse and a specular colour.
//
// With a base colour b and a share m, the diffuse colour is (1-m)·b and the specular one (1-m)·plastic + m·b.
// Taking out b leaves a quadratic equation in m, which is solved for the colours' brightness.
func metalOf(diffuse, specular mgl32.Vec3) (base mgl32.Vec3, metallic float32) {
	const plastic = 0.04
	brightness := func(c mgl32.Vec3) float64 { return float64(c.Dot(mgl32.Vec3{0.2126, 0.7152, 0.0722})) }
	// What is mirrored does not reach the diffuse layer.
	scattered := diffuse.Mul((1 - max(specular[0], specular[1], specular[2])) / (1 - plastic))
	d, s := brightness(scattered), brightness(specular)
	if s <= plastic {
		return diffuse, 0
	}
	b := d + s - 2*plastic
	metallic = fraction((math.Sqrt(b*b+4*plastic*(s-plastic)) - b) / (2 * plastic))
	for i := range base {
		base[i] = max(0, min(1, scattered[i]+specular[i]-(1-metallic)*plastic))
	}
	return base, metallic
}

// baking is all that a pair of converted maps is made from.
type baking struct {
	diffuse, specular string
	factors           glossFactors
}

var linearOfByte = sync.OnceValue(func() *[256]float32 {
	var table [256]float32
	for i := range table {
		table[i] = asset.Linear(float64(i) / 255)
	}
	return &table
})

// bakeGlossiness replaces a material's diffuse and specular-glossiness maps by colour and metal maps.
func (r *reader) bakeGlossiness(m *material, g *glossiness) {
	look := &m.look
	key := baking{look.Texture.Name, look.MetalMap.Name, g.glossFactors}
	if look.MetalMap.SecondUVs {
		r.src.Warnf(r.src.At(0), "specular maps that are laid out otherwise than their diffuse maps are skipped")
		look.MetalMap = asset.Texture{}
		return
	}
	names, done := r.baked[key]
	if !done {
		var err error
		names, err = r.bake(cmp.Or(m.name, "material"), key)
		if err != nil {
			r.skip("the specular map is skipped", err)
		}
		r.baked[key] = names
	}
	if names[0] == "" {
		look.MetalMap = asset.Texture{}
		return
	}
	if look.Texture.Name == "" {
		look.Texture = look.MetalMap
	}
	look.Texture.Name, look.MetalMap.Name = names[0], names[1]
	look.Diffuse, look.Metallic, look.Roughness = mgl32.Vec3{1, 1, 1}, 1, 1
}

// bake embeds a colour map and a metal map, and returns their names.
func (r *reader) bake(label string, from baking) (names [2]string, err error) {
	diffuse, specular, err := r.src.DecodePair(from.diffuse, from.specular)
	if err != nil {
		return names, err
	}
	linear := linearOfByte()
	tinted := func(texel [4]byte, tint mgl32.Vec3) mgl32.Vec3 {
		return mgl32.Vec3{linear[texel[0]] * tint[0], linear[texel[1]] * tint[1], linear[texel[2]] * tint[2]}
	}
	diffuseTint, specularTint := colour([3]float64(from.factors.DiffuseFactor[:])), colour(from.factors.SpecularFactor)
	gloss := fraction(from.factors.GlossinessFactor)
	// Combine visits the texels in order, so the metal map is filled in alongside.
	var finish []byte
	colours := picture.Combine(diffuse, specular, func(d, s [4]byte) [4]byte {
		base, metallic := metalOf(tinted(d, diffuseTint), tinted(s, specularTint))
		finish = append(finish, 255, 255-byte(gloss*float32(s[3])+0.5), byte(255*metallic+0.5), 255)
		return [4]byte{picture.SRGB(base[0]), picture.SRGB(base[1]), picture.SRGB(base[2]), d[3]}
	})
	metal := asset.NewImage(colours.Width, colours.Height, finish)
	names[0] = r.src.Embed(label+" colour", picture.EncodePNG(colours))
	names[1] = r.src.Embed(label+" metal", picture.EncodePNG(metal))
	return names, nil
}
