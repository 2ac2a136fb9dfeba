// Package engine runs scenes: a timed [Loop] of states, and a [World] that joins
// a scene to its resources, picker and cameras. It needs no window and no cgo,
// so a game, the editor, a command and a test all drive it the same way.
package engine

import (
	"slices"
	"time"
)

// State is one mode of an application, such as a menu. It is called when the
// state begins, and returns the stages that each of its frames runs, in order.
type State func(*Scope) []Stage

// Stage is one part of a frame. Calling next chooses the state for the frames
// after this one, and the last call wins. A nil state quits.
type Stage func(f *Frame, next func(State))

// Scope lasts as long as a state.
type Scope struct{ releases []func() }

// Defer has release called when the state ends. Releases run in reverse order.
func (s *Scope) Defer(release func()) { s.releases = append(s.releases, release) }

func (s *Scope) end() {
	for _, release := range slices.Backward(s.releases) {
		release()
	}
	s.releases = nil
}

// Frame is what the stages of one frame tell each other.
type Frame struct {
	// Elapsed is the time since the last frame.
	Elapsed time.Duration
	// Steps is how many logic steps are due, and Fraction how much of the next has gone.
	Steps    int
	Fraction float64
	// Draw says whether the present mode lets this frame draw.
	Draw bool
	// Again asks for another frame even if no input comes. Set it while anything moves.
	Again bool

	submitted, skipped bool
}

// Loop steps an application's states.
type Loop struct {
	Timer *Timer
	// Logic gives the fixed steps: 60 a second unless it is changed.
	Logic Iterator

	display     Display
	mode        PresentMode
	modeApplied bool
	draws       Iterator
	// undrawn is set during StepWithoutDrawing. heldBack is the time that such steps have left to the next one,
	// and drawDue says that a draw has fallen due and not been made.
	undrawn, drawDue bool
	heldBack         time.Duration

	frame    Frame
	scope    Scope
	stages   []Stage
	next     State
	changing bool
	setNext  func(State)
}

// NewLoop returns a loop that begins the first state in its first step. display may be nil.
func NewLoop(clock Clock, display Display, first State) *Loop {
	l := &Loop{
		Timer: NewTimer(clock), Logic: Iterator{Frequency: 60, Cap: 15}, draws: Iterator{Frequency: 30},
		display: display, next: first, changing: true,
	}
	l.setNext = func(s State) { l.next, l.changing = s, true }
	return l
}

// Step runs one frame, and reports whether the application goes on.
func (l *Loop) Step() bool {
	if l.changing {
		l.scope.end()
		if l.next == nil {
			return false
		}
		l.changing = false
		l.stages = l.next(&l.scope)
	}
	if !l.modeApplied && l.display != nil {
		l.display.SetVSync(l.mode == VSync)
		l.modeApplied = true
	}
	l.frame = Frame{}
	for _, stage := range l.stages {
		stage(&l.frame, l.setNext)
	}
	if l.frame.submitted && l.display != nil {
		l.display.Present()
	}
	if l.changing && l.next == nil {
		l.Close()
		return false
	}
	return true
}

// StepWithoutDrawing is [Loop.Step] for a frame that only takes in input, when more of that waits than one frame
// can tell apart. The frame may not draw, and gets at most one logic step's time. The next frame gets the rest.
func (l *Loop) StepWithoutDrawing() bool {
	l.undrawn = true
	defer func() { l.undrawn = false }()
	return l.Step()
}

// Close ends the current state and the loop, for an application that stops without a stage quitting.
func (l *Loop) Close() {
	l.scope.end()
	l.stages, l.next, l.changing = nil, nil, true
}

// Due returns how long to wait before the next step, or false if only input calls for one.
func (l *Loop) Due() (wait time.Duration, wanted bool) {
	if l.mode == FixedRate && !l.changing {
		wait = max(0, l.draws.Until()-l.Timer.sinceTick())
	}
	// What a frame changed but could not draw is still owed to the screen.
	return wait, l.changing || l.frame.Again || l.frame.skipped
}

// TimerStage sets the frame's elapsed time. It comes first.
func (l *Loop) TimerStage(f *Frame, _ func(State)) {
	available := l.heldBack + l.Timer.Tick()
	f.Elapsed = available
	if l.undrawn {
		f.Elapsed = min(available, time.Duration(l.Logic.Period()*float64(time.Second)))
	}
	l.heldBack = available - f.Elapsed
}

// IteratorStage turns the elapsed time into logic steps, and decides whether the frame may draw.
func (l *Loop) IteratorStage(f *Frame, _ func(State)) {
	f.Steps, f.Fraction = l.Logic.Advance(f.Elapsed), l.Logic.Fraction()
	due := l.draws.Advance(f.Elapsed) > 0 || l.mode != FixedRate || l.drawDue
	f.Draw = due && !l.undrawn
	l.drawDue = due && l.undrawn
}

// LogicStage returns the stage that calls step once for each logic step that is due.
func (l *Loop) LogicStage(step func(seconds float64)) Stage {
	return func(f *Frame, _ func(State)) {
		for range f.Steps {
			step(l.Logic.Period())
		}
	}
}

// GraphicsStage returns the stage that, if the frame may draw, calls submit and
// flushes. The stages after it run while the GPU works, and then the frame is presented.
func (l *Loop) GraphicsStage(submit func(*Frame)) Stage {
	return func(f *Frame, _ func(State)) {
		f.skipped = !f.Draw
		if f.skipped {
			return
		}
		submit(f)
		f.submitted = true
		if l.display != nil {
			l.display.Flush()
		}
	}
}
