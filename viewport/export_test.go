package viewport

import "diorama/viewport/internal/draw"

// DrawList lets tests see the list of the picture that they draw.
func (r *Renderer) DrawList(t *Target, l *draw.List) error { return r.drawList(t, l) }
