package scene

import (
	"strings"

	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
)

// Material overrides the materials of its node's model, quad or prefab. What it leaves unset stays as the model has it.
type Material struct {
	Name         string   `field:"name" label:"Applies to" help:"The name of the model's material to override. Empty overrides them all."`
	Ambient      *Colour  `field:"ambient" start:"1 1 1" help:"Scales the ambient light that the surface takes."`
	Diffuse      *Colour  `field:"diffuse" start:"0.8 0.8 0.8" help:"The surface's colour. It multiplies the texture."`
	Specular     *Colour  `field:"specular" start:"0.735 0.735 0.735" help:"The colour and strength of highlights."`
	Emissive     *Colour  `field:"emissive" start:"0 0 0" help:"Light of the surface's own."`
	Shininess    *float64 `field:"shininess" start:"32" min:"0" max:"100000" step:"1" help:"Higher gives smaller highlights and sharper reflections."`
	Metallic     *float64 `field:"metallic" start:"1" min:"0" max:"1"`
	Reflectivity *float64 `field:"reflectivity" start:"0.5" min:"0" max:"1" help:"How much of the sky the surface mirrors."`
	Opacity      *float64 `field:"opacity" start:"0.5" min:"0" max:"1"`
	Cutout       *float64 `field:"cutout" label:"Cut-out" start:"0.5" min:"0" max:"1" help:"Texels with less alpha than this are holes."`
	TwoSided     *bool    `field:"two-sided" label:"Two-sided" start:"true"`
	Texture      Asset    `field:"texture" asset:"texture"`
	NormalMap    Asset    `field:"normal-map" asset:"texture" help:"In tangent space, with green up."`
	RoughnessMap Asset    `field:"roughness-map" asset:"texture" help:"Grey, or packed with roughness in green. White is rough."`
	MetalMap     Asset    `field:"metal-map" asset:"texture" help:"Grey, or packed with metal in blue. White is metal."`
	OcclusionMap Asset    `field:"occlusion-map" asset:"texture" help:"Grey, or packed with occlusion in red. Black takes no ambient light."`
	EmissiveMap  Asset    `field:"emissive-map" asset:"texture" help:"Where the surface glows, and in what colour."`
	Sharp        *bool    `field:"sharp" yields:"true" label:"Sharp texels" start:"true" help:"Shows texels as squares, as pixel art wants, and does not blur them."`
	Shader       Asset    `field:"shader" asset:"shader" help:"A GLSL file that defines void surface(inout Surface s)."`
	Parameters   []string `field:"parameters" help:"Values for the shader's uniforms, each as its name and numbers."`
}

func init() {
	Register(Material{}, Info{
		Icon: icons.Material, Repeats: true,
		Help: "Overrides the materials of the node's model, all or by name.",
	})
}

// Element implements [Component].
func (Material) Element() string { return "material" }

// Load implements [Loadable].
func (m Material) Load(list *resources.List) {
	for _, name := range [...]Asset{m.Texture, m.NormalMap, m.RoughnessMap, m.MetalMap, m.OcclusionMap, m.EmissiveMap} {
		list.Add(resources.Texture, string(name), 1)
	}
	list.Add(resources.Shader, string(m.Shader), 1)
}

// SetMaterial implements [HasMaterial].
func (m Material) SetMaterial(name string, s *Shading) {
	if m.Name != "" && m.Name != Storable(name) {
		return
	}
	m.setMaps(s)
	override(&s.Ambient, m.Ambient, Colour.Linear)
	override(&s.Diffuse, m.Diffuse, Colour.Linear)
	override(&s.Specular, m.Specular, Colour.Linear)
	override(&s.Emissive, m.Emissive, Colour.Linear)
	override(&s.Roughness, m.Shininess, asset.Roughness)
	narrow := func(n float64) float32 { return float32(n) }
	override(&s.Metallic, m.Metallic, narrow)
	override(&s.Reflectivity, m.Reflectivity, narrow)
	override(&s.Opacity, m.Opacity, narrow)
	override(&s.Cutoff, m.Cutout, narrow)
	if m.TwoSided != nil {
		s.TwoSided = *m.TwoSided
	}
	if m.Opacity != nil {
		s.Transmission = 0
	}
	switch {
	case m.Opacity != nil && *m.Opacity < 1:
		s.Alpha = asset.AlphaBlend
	case m.Cutout != nil:
		s.Alpha = asset.AlphaCutout
	}
	if m.Shader != "" {
		s.Shader, s.Parameters = string(m.Shader), strings.Join(m.Parameters, ";")
	}
}

// setMaps puts in the material's maps. Each is multiplied by a factor, which is reset so that the map shows as it
// is, unless the material gives that factor too.
func (m Material) setMaps(s *Shading) {
	if m.Texture != "" {
		s.Texture, s.Alpha = asset.Texture{Name: string(m.Texture)}, asset.AlphaAuto
	}
	if m.NormalMap != "" {
		s.NormalMap, s.NormalScale = asset.Texture{Name: string(m.NormalMap)}, 0
	}
	if m.RoughnessMap != "" {
		s.RoughnessMap, s.Roughness = asset.Texture{Name: string(m.RoughnessMap)}, 1
	}
	if m.MetalMap != "" {
		s.MetallicMap, s.Metallic = asset.Texture{Name: string(m.MetalMap)}, 1
	}
	if m.OcclusionMap != "" {
		s.OcclusionMap, s.OcclusionStrength = asset.Texture{Name: string(m.OcclusionMap)}, 1
	}
	if m.EmissiveMap != "" {
		s.EmissiveMap, s.Emissive = asset.Texture{Name: string(m.EmissiveMap)}, mgl32.Vec3{1, 1, 1}
	}
	if m.Sharp != nil {
		for _, t := range s.Maps() {
			t.NearestTexels = *m.Sharp
		}
	}
}

func override[From, To comparable](target *To, value *From, convert func(From) To) {
	if value != nil {
		*target = convert(*value)
	}
}
