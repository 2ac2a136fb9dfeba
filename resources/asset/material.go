package asset

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Material says how a surface looks. It is comparable, and two equal materials
// are one resource. Colours are in linear light. Start from [DefaultMaterial].
type Material struct {
	// Ambient scales the ambient light that the surface takes.
	Ambient mgl32.Vec3
	Diffuse mgl32.Vec3
	// Specular scales the highlight of what is not metal: 0.5 is glass or plastic, 0 has none.
	Specular mgl32.Vec3
	Emissive mgl32.Vec3
	// Roughness and Metallic run from 0 to 1, as in glTF.
	Roughness, Metallic float32
	// Reflectivity is how much of the sky the surface mirrors.
	Reflectivity float32
	Opacity      float32
	Alpha        AlphaMode
	// Cutoff is the alpha under which an AlphaCutout texel is a hole.
	Cutoff   float32
	TwoSided bool
	Unlit    bool
	// Texture multiplies Diffuse and Opacity, and EmissiveMap multiplies Emissive.
	// MetalMap multiplies Roughness by its green and Metallic by its blue.
	Texture, NormalMap, MetalMap, EmissiveMap Texture
	// The green of RoughnessMap and the blue of MetallicMap each take the place of that channel of MetalMap.
	// So either may be grey, or one image that packs occlusion, roughness and metal.
	RoughnessMap, MetallicMap Texture
	// NormalScale multiplies how far NormalMap leans. 0 counts as 1.
	NormalScale float32
	// The red of OcclusionMap dims the ambient light and the sky, as far as OcclusionStrength, from 0 to 1, says.
	OcclusionMap      Texture
	OcclusionStrength float32
	// Transmission is how much light passes through, as it does through glass. It is shown by blending.
	// The red of TransmissionMap multiplies it.
	Transmission    float32
	TransmissionMap Texture
}

// AlphaMode says what a material's alpha means.
type AlphaMode uint8

// The alpha modes.
const (
	// AlphaAuto is for formats that do not say: the surface blends if Opacity
	// is under 1, and otherwise does what its texture's [Image.Alpha] says.
	AlphaAuto AlphaMode = iota
	AlphaOpaque
	AlphaCutout
	AlphaBlend
)

// Texture refers to an image. The zero value is no texture.
type Texture struct {
	// Name is a file's path, or for an embedded image its [ContentName].
	Name          string
	WrapU, WrapV  Wrap
	NearestTexels bool
	Shrinking     Shrinking
	// SecondUVs says that the image is laid out by [Mesh.SecondUVs], if the mesh has them.
	// The colour texture never is.
	SecondUVs bool
}

// Shrinking says how a texture is filtered where its texels are smaller than pixels.
// The zero value blends the nearest texels of the two nearest mipmaps.
type Shrinking uint8

// The ways in which filtering can be simpler. ShrinkNearest combines with either of the others.
const (
	// ShrinkNearest takes the nearest texel, and does not blend it with its neighbours.
	ShrinkNearest Shrinking = 1 << iota
	// ShrinkOneMipmap takes the nearest mipmap, and does not blend two.
	ShrinkOneMipmap
	// ShrinkNoMipmaps reads only the full image.
	ShrinkNoMipmaps
)

// Wrap says what lies beyond the edge of a texture.
type Wrap uint8

// The wrap modes.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)

// DefaultMaterial returns the light grey of a surface that names no material.
func DefaultMaterial() Material {
	return Material{
		Ambient: mgl32.Vec3{1, 1, 1}, Diffuse: mgl32.Vec3{0.6, 0.6, 0.6}, Specular: mgl32.Vec3{0.5, 0.5, 0.5},
		Roughness: 0.6, Opacity: 1, Cutoff: 0.5,
	}
}

// Maps returns every texture slot: those of [Material.Textures], and then those for roughness, metal,
// occlusion and transmission.
func (m *Material) Maps() []*Texture {
	return []*Texture{
		&m.Texture, &m.NormalMap, &m.MetalMap, &m.EmissiveMap,
		&m.RoughnessMap, &m.MetallicMap, &m.OcclusionMap, &m.TransmissionMap,
	}
}

// Clearness returns the share of Opacity that Transmission takes away. Some is always left, so that glass can be
// seen and picked, and more of dark glass. Metal lets nothing through.
func (m *Material) Clearness() float32 {
	lightness := min(1, (m.Diffuse[0]+m.Diffuse[1]+m.Diffuse[2])/3)
	clearness := m.Transmission * (0.5 + 0.35*lightness)
	if m.MetalMap.Name == "" && m.MetallicMap.Name == "" {
		clearness *= 1 - m.Metallic
	}
	return clearness
}

// Textures returns the slots for colour, normals, metal and emission. [Material.Maps] has the others too.
func (m *Material) Textures() [4]*Texture {
	return [4]*Texture{&m.Texture, &m.NormalMap, &m.MetalMap, &m.EmissiveMap}
}

// AlphaWith resolves AlphaAuto against the material's decoded texture, which may be nil.
// Transmission blends, whatever the mode.
func (m *Material) AlphaWith(texture *Image) AlphaMode {
	switch {
	case m.Transmission > 0:
		return AlphaBlend
	case m.Alpha != AlphaAuto:
		return m.Alpha
	case m.Opacity < 1:
		return AlphaBlend
	case texture != nil:
		return texture.Alpha
	}
	return AlphaOpaque
}

// Roughness returns the roughness whose highlight matches a Phong exponent.
func Roughness(shininess float64) float32 {
	return float32(math.Pow(2/(max(shininess, 0)+2), 0.25))
}
