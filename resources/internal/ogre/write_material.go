package ogre

import (
	"fmt"

	"diorama/resources/asset"
	"diorama/resources/internal/sink"

	"github.com/go-gl/mathgl/mgl32"
)

// AppendMaterial appends the script of a surface's material. Names are not quoted, so they must be plain words.
func AppendMaterial(out []byte, s asset.Surface) []byte {
	m := &s.Material
	say := func(format string, args ...any) { out = fmt.Appendf(out, "\t\t\t"+format+"\n", args...) }
	srgb := func(c mgl32.Vec3) string {
		part := func(i int) float64 { return min(1, asset.SRGB(c[i])) }
		return fmt.Sprintf("%.5f %.5f %.5f", part(0), part(1), part(2))
	}
	out = fmt.Appendf(out, "material %s\n{\n\ttechnique\n\t{\n\t\tpass\n\t\t{\n", s.MaterialName)
	white := m.Diffuse == mgl32.Vec3{1, 1, 1} && m.Opacity == 1
	switch {
	case m.Unlit && (white || s.Mesh.Colours != nil):
		say("lighting off")
	case m.Unlit:
		// With lighting off, Ogre ignores the material's colours.
		say("ambient 0 0 0")
		say("diffuse 0 0 0 %.5f", m.Opacity)
		say("emissive %s", srgb(m.Diffuse))
	case s.Mesh.Colours != nil:
		say("ambient vertexcolour")
		say("diffuse vertexcolour")
	default:
		ambient := mgl32.Vec3{m.Ambient[0] * m.Diffuse[0], m.Ambient[1] * m.Diffuse[1], m.Ambient[2] * m.Diffuse[2]}
		say("ambient %s", srgb(ambient))
		say("diffuse %s %.5f", srgb(m.Diffuse), m.Opacity)
	}
	if !m.Unlit {
		// Dim the highlight of a rough surface, which in Ogre would be as bright as a sharp one.
		shininess := sink.Shininess(m.Roughness)
		say("specular %s 1 %.3f", srgb(m.Specular.Mul(float32(min(1, 0.01*shininess)))), shininess)
		if m.EmissiveMap.Name == "" {
			say("emissive %s", srgb(m.Emissive))
		}
	}
	switch m.AlphaWith(nil) {
	case asset.AlphaBlend:
		say("scene_blend alpha_blend")
		say("depth_write off")
	case asset.AlphaCutout:
		say("alpha_rejection greater_equal %d", channel(m.Cutoff))
	}
	if m.TwoSided {
		say("cull_hardware none")
		say("cull_software none")
	}
	if t := m.Texture; t.Name != "" {
		say("texture_unit\n\t\t\t{")
		say("\ttexture %s", t.Name)
		say("\ttex_address_mode %s %s wrap", wraps[t.WrapU], wraps[t.WrapV])
		if t.NearestTexels {
			say("\tfiltering none")
		}
		say("}")
	}
	return append(out, "\t\t}\n\t}\n}\n\n"...)
}
