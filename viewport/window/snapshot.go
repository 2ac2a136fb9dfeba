package window

import (
	"image"
	"time"

	"diorama/engine"
	"diorama/geom"
	"diorama/viewport"

	"github.com/go-gl/mathgl/mgl64"
)

// Snapshot draws a view of a world, with no overlays, in a window that never shows.
func Snapshot(w *engine.World, view geom.View) (picture image.Image, err error) {
	err = Offscreen(func(r *viewport.Renderer) error {
		w.Library().SetDevice(r)
		defer w.Library().SetDevice(nil)
		w.Library().Upload(time.Hour)
		target := viewport.Target{Samples: 4}
		defer target.Delete()
		_, err := r.Draw(&target, w, view, &viewport.Options{})
		picture = target.Image()
		return err
	})
	return picture, err
}

// TimeFrames returns the mean time of drawing a view, without multisampling, until the GPU has finished.
// The camera turns a little each frame, and two more frames come first to warm up.
func TimeFrames(w *engine.World, view geom.View, frames int) (mean time.Duration, err error) {
	err = Offscreen(func(r *viewport.Renderer) error {
		w.Library().SetDevice(r)
		defer w.Library().SetDevice(nil)
		w.Library().Upload(time.Hour)
		var target viewport.Target
		defer target.Delete()
		var start time.Time
		for frame := -2; frame < frames; frame++ {
			if frame == 0 {
				start = time.Now()
			}
			view.Pose = view.Pose.Mul4(mgl64.HomogRotate3DY(0.001))
			w.Update()
			if _, err := r.Draw(&target, w, view, &viewport.Options{}); err != nil {
				return err
			}
			r.Finish()
		}
		mean = time.Since(start) / time.Duration(frames)
		return nil
	})
	return mean, err
}
