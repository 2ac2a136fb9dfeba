package viewport

import (
	"diorama/resources"
	"diorama/viewport/internal/draw"
)

// DrawList lets tests see the list of the picture that they draw.
func (r *Renderer) DrawList(t *Target, l *draw.List) error {
	r.builder.ForgetLampMaps() // The list may draw over them.
	return r.drawList(t, l)
}

// VariantOf returns functions that ask a new shader for one of its variants, and that delete the shader.
func VariantOf(user *resources.ShaderData) (ask func() error, unload func()) {
	s := &shader{vertex: "mesh", fragment: "mesh", user: user}
	ask = func() error {
		_, err := s.variant(withCustom | withUV | withUnlit)
		return err
	}
	return ask, s.delete
}
