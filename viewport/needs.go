package viewport

import (
	"cmp"

	"diorama/engine"
	"diorama/resources"
	"diorama/viewport/internal/draw"
)

// askForTextures tells the library which levels of its streamed textures a list needs.
// Unless the target is progressive, it waits for them.
func (r *Renderer) askForTextures(t *Target, library *engine.Library, l *draw.List) {
	if library.TextureMode() != resources.StreamedTextures {
		return
	}
	if t.number == 0 {
		r.targets++
		t.number = r.targets
	}
	library.NeedTextures(t.number, r.needs.Of(l, cmp.Or(t.Scale, 1)))
	if !t.Progressive {
		library.AwaitTextures()
	}
}

// spansOf measures the texture coordinates of a look's mesh, once for each upload of it.
func (r *Renderer) spansOf(look *engine.Look) [2]float64 {
	u := r.find(look.Resource)
	if u == nil {
		return [2]float64{}
	}
	if u.spans == nil {
		u.spans = &[2]float64{draw.SpanOf(look.Mesh, look.Mesh.UVs), draw.SpanOf(look.Mesh, look.Mesh.SecondUVs)}
	}
	return *u.spans
}
