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
}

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

// Textures returns the four texture slots, in the order of their fields.
func (m *Material) Textures() [4]*Texture {
	return [4]*Texture{&m.Texture, &m.NormalMap, &m.MetalMap, &m.EmissiveMap}
}

// AlphaWith resolves AlphaAuto against the material's decoded texture, which may be nil.
func (m *Material) AlphaWith(texture *Image) AlphaMode {
	switch {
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
