package window

import (
	"image"
	"time"

	"diorama/engine"
	"diorama/geom"
	"diorama/viewport"
	"diorama/viewport/draw"
)

// Snapshot draws a view of a world, with no overlays, in a window that never shows.
func Snapshot(w *engine.World, view geom.View) (picture image.Image, err error) {
	err = Offscreen(func(r *viewport.Renderer) error {
		w.Library().SetDevice(r)
		defer w.Library().SetDevice(nil)
		w.Library().Upload(time.Hour)
		target := viewport.Target{Samples: 4}
		defer target.Delete()
		err := r.Draw(&target, new(draw.Builder).Build(w, view, &draw.Options{}))
		picture = target.Image()
		return err
	})
	return picture, err
}
