package window

import (
	"time"

	"diorama/engine"
	"diorama/geom"
	"diorama/viewport"
	"diorama/viewport/internal/pacing"
)

// Drafter keeps one camera moving smoothly through a level that is too heavy for the machine. While its pictures
// are slow and it moves, they are drawn as drafts: with coarser meshes and fewer pixels. The zero value is ready.
type Drafter struct{ governor pacing.Governor }

// Draw is [viewport.Renderer.Draw] with the draft chosen. Call it at most once in each frame of the window.
func (d *Drafter) Draw(
	w *Window, t *viewport.Target, world *engine.World, view geom.View, o *viewport.Options,
) (viewport.Stats, error) {
	o.Draft = d.governor.Begin(pacing.Camera{Pose: view.Pose, FOV: view.FOV, Span: view.Span}, time.Now())
	w.timed = append(w.timed, &d.governor)
	stats, err := w.renderer.Draw(t, world, view, o)
	if o.Draft == 0 && d.governor.Strained() {
		// A GPU would take a lone picture into its queue at once, and so make it seem quick.
		w.renderer.Finish()
	}
	return stats, err
}

// FullAt reports whether the last picture was a draft, and from when Draw gives the full one if the camera stays.
func (d *Drafter) FullAt() (at time.Time, owed bool) { return d.governor.FullAt() }

// endPictures runs once a frame is on the screen.
func (w *Window) endPictures() {
	for _, governor := range w.timed {
		governor.End(time.Now())
	}
	w.timed = w.timed[:0]
}
