package window

import (
	"errors"
	"path"

	"diorama/engine"
	"diorama/engine/play"
)

// Play runs a session in a window of its own, until Escape is pressed or the session is over.
func Play(session *play.Session) error {
	w, err := Open(Options{Title: "Diorama"})
	if err != nil {
		return err
	}
	// The first title is also the window's class, by which a desktop finds the program's entry.
	w.SetTitle(path.Base(session.World().Name) + " - Diorama")
	var loop *engine.Loop
	var drawErr error
	loop = engine.NewLoop(engine.SystemClock(), w, func(scope *engine.Scope) []engine.Stage {
		stages := w.PlayStages(loop, scope, session, func(err error) engine.State {
			drawErr = err
			return nil
		})
		// The notes are for a designer, so a game's own stages lack them.
		return append(stages, func(*engine.Frame, func(engine.State)) {
			for i, note := range session.Notes() {
				w.Text(0.5, 0.16+0.04*float64(i), note)
			}
		})
	})
	err = w.Run(loop)
	return errors.Join(err, drawErr)
}

// PlayStages returns the stages of a state that plays a session and shows its status. The state ends when Escape is
// pressed, the window is to close, the session is over, or drawing fails. ended then chooses the next state.
func (w *Window) PlayStages(
	loop *engine.Loop, scope *engine.Scope, session *play.Session, ended func(drawErr error) engine.State,
) []engine.Stage {
	world := session.World()
	screen := w.NewScreen(scope, world.Library())
	w.CaptureMouse(true)
	scope.Defer(func() { w.CaptureMouse(false) })
	var drawErr error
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
			w.Text(0.5, 0.96, NameMovement(Controls+"   Esc quit"))
			if session.Status != "" {
				w.Text(0.5, 0.05, session.Status)
			}
			if session.Waiting() {
				w.Text(0.5, 0.1, "Loading")
			}
			f.Again = true
			if w.Escaped() || w.CloseRequested() || session.Over || drawErr != nil {
				next(ended(drawErr))
			}
		},
	}
}
