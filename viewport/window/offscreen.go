package window

import (
	"errors"
	"image"
	"time"

	"diorama/engine"
	"diorama/geom"
	"diorama/viewport"

	"github.com/go-gl/mathgl/mgl64"
)

// Snapshot draws a view of a world, with no overlays, in a window that never shows.
func Snapshot(w *engine.World, view geom.View) (picture image.Image, err error) {
	err = uploaded(w, func(r *viewport.Renderer) error {
		target := viewport.Target{Samples: 4}
		defer target.Delete()
		_, err := r.Draw(&target, w, view, &viewport.Options{Once: true})
		picture = target.Image()
		return err
	})
	return picture, err
}

// TimeFrames returns the mean time of drawing a view, without multisampling, until the GPU has finished.
// The camera turns a little each frame, and two more frames come first to warm up.
// The second of those waits for the detail levels that the first has asked for.
func TimeFrames(w *engine.World, view geom.View, frames int) (mean time.Duration, err error) {
	err = uploaded(w, func(r *viewport.Renderer) error {
		var target viewport.Target
		defer target.Delete()
		var start time.Time
		for frame := -2; frame < frames; frame++ {
			if frame == -1 {
				r.AwaitLevels()
			}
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

// Offscreen calls draw with a renderer whose window never shows.
func Offscreen(draw func(*viewport.Renderer) error) error {
	w, err := Open(Options{Title: "Diorama", Width: 64, Height: 64, Hidden: true})
	if err != nil {
		return err
	}
	var drawErr error
	once := func(*engine.Scope) []engine.Stage {
		return []engine.Stage{func(_ *engine.Frame, next func(engine.State)) {
			drawErr = draw(w.renderer)
			next(nil)
		}}
	}
	return errors.Join(w.Run(engine.NewLoop(engine.SystemClock(), w, once)), drawErr)
}

// uploaded is [Offscreen] with all of a world's resources on the GPU.
func uploaded(w *engine.World, draw func(*viewport.Renderer) error) error {
	return Offscreen(func(r *viewport.Renderer) error {
		w.Library().SetDevice(r)
		defer w.Library().SetDevice(nil)
		w.Library().Upload(time.Hour)
		return draw(r)
	})
}
