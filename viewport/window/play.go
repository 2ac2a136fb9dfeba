package window

import (
	"errors"
	"path"

	"diorama/engine"
	"diorama/engine/play"
)

// Play runs a session in a window of its own, until Escape is pressed.
func Play(session *play.Session) error {
	world := session.World()
	w, err := Open(Options{Title: "Diorama"})
	if err != nil {
		return err
	}
	// The first title is also the window's class, by which a desktop finds the program's entry.
	w.SetTitle(path.Base(world.Name) + " - Diorama")
	var loop *engine.Loop
	var drawErr error
	loop = engine.NewLoop(engine.SystemClock(), w, func(scope *engine.Scope) []engine.Stage {
		screen := w.NewScreen(scope, world.Library())
		w.CaptureMouse(true)
		return []engine.Stage{
			loop.TimerStage,
			loop.IteratorStage,
			func(*engine.Frame, func(engine.State)) { session.Feed(w.Input(true)) },
			loop.LogicStage(session.Step),
			loop.GraphicsStage(func(f *engine.Frame) {
				session.Update(f.Fraction)
				drawErr = screen.Draw(world, session.View(w.Size()), session.Moment())
			}),
			func(f *engine.Frame, next func(engine.State)) {
				screen.Show()
				w.Crosshair()
				w.Text(0.5, 0.96, Controls+"   Esc quit")
				if session.Waiting() {
					w.Text(0.5, 0.1, "Loading")
				}
				f.Again = true
				if w.Escaped() || w.CloseRequested() || drawErr != nil {
					next(nil)
				}
			},
		}
	})
	err = w.Run(loop)
	return errors.Join(err, drawErr)
}
