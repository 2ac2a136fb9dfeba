package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"diorama/engine"
)

// loopRig is a fake clock and a display, which note what a loop does.
type loopRig struct {
	now    time.Duration
	events []string
	loop   *engine.Loop
}

func (r *loopRig) clock() time.Duration { return r.now }
func (r *loopRig) note(event string)    { r.events = append(r.events, event) }
func (r *loopRig) SetVSync(on bool)     { r.note(fmt.Sprint("vsync=", on)) }
func (r *loopRig) Flush()               { r.note("flush") }
func (r *loopRig) Present()             { r.note("present") }

// step runs a frame after some time, and returns what happened in it.
func (r *loopRig) step(after time.Duration) string {
	r.now, r.events = r.now+after, nil
	if !r.loop.Step() {
		r.note("quit")
	}
	return strings.Join(r.events, " ")
}

func (r *loopRig) due() string { return fmt.Sprint(r.loop.Due()) }

// newGameRig runs the usual stages, and then last.
func newGameRig(last engine.Stage) *loopRig {
	r := &loopRig{now: time.Hour}
	r.loop = engine.NewLoop(r.clock, r, func(*engine.Scope) []engine.Stage {
		return []engine.Stage{
			r.loop.TimerStage, r.loop.IteratorStage,
			r.loop.LogicStage(func(seconds float64) { r.note(fmt.Sprint("logic=", seconds)) }),
			r.loop.GraphicsStage(func(f *engine.Frame) { r.note(fmt.Sprint("submit=", f.Fraction)) }),
			last,
		}
	})
	r.loop.Logic.Frequency = 10
	return r
}

func noStage(*engine.Frame, func(engine.State)) {}

const ms = time.Millisecond

func TestTimer(t *testing.T) {
	r := &loopRig{now: time.Hour}
	timer := engine.NewTimer(r.clock)
	r.now += 250 * ms
	same(t, "first tick", timer.Tick(), 250*ms)
	r.now += time.Second
	same(t, "second tick", timer.Tick(), time.Second)
	same(t, "seconds", timer.Seconds(), 1.25)
}

func TestAnIteratorNeverDrifts(t *testing.T) {
	it, total := engine.Iterator{Frequency: 60}, 0
	for left := 24 * time.Hour; left > 0; left -= 70_000_001 {
		total += it.Advance(min(left, 70_000_001))
	}
	same(t, "iterations in a day", total, 60*86400)
	same(t, "fraction", it.Fraction(), 0)
	same(t, "iterations in a century at once", it.Advance(876_000*time.Hour), 60*3600*876_000)
}

func TestAnIteratorsFractionAndCap(t *testing.T) {
	it := engine.Iterator{Frequency: 10, Cap: 5}
	for _, c := range []struct {
		elapsed time.Duration
		want    string
	}{{0, "0 0 100ms"}, {25 * ms, "0 0.25 75ms"}, {75 * ms, "1 0 100ms"}, {350 * ms, "3 0.5 50ms"}, {time.Minute, "5 0.5 50ms"}, {10 * ms, "0 0.6 40ms"}} {
		same(t, "iterations, fraction and time to the next", fmt.Sprint(it.Advance(c.elapsed), it.Fraction(), it.Until()), c.want)
	}
	third := engine.Iterator{Frequency: 3}
	same(t, "waiting for Until is enough", third.Advance(third.Until()), 1)
}

func TestTheCPUWorksBetweenFlushAndPresent(t *testing.T) {
	var r *loopRig
	r = newGameRig(func(*engine.Frame, func(engine.State)) { r.note("work") })
	same(t, "first frame", r.step(250*ms), "vsync=true logic=0.1 logic=0.1 submit=0.5 flush work present")
	same(t, "a frame with no logic step", r.step(25*ms), "submit=0.75 flush work present")
}

func TestPresentModes(t *testing.T) {
	r := newGameRig(noStage)
	r.loop.SetPresentMode(engine.Immediate, 50)
	same(t, "immediate", r.step(0), "vsync=false submit=0 flush present")
	r.loop.SetPresentMode(engine.FixedRate, 50)
	same(t, "no iteration, no draw", r.step(19*ms), "vsync=false")
	same(t, "one iteration", r.step(1*ms), "submit=0.2 flush present")
	same(t, "several iterations, one draw", r.step(70*ms), "submit=0.9 flush present")
	r.loop.SetPresentMode(engine.FixedRate, 1)
	same(t, "logic goes on without drawing", r.step(100*ms), "vsync=false logic=0.1")
	r.loop.SetPresentMode(engine.VSync, 1)
	same(t, "v-sync", r.step(0), "vsync=true submit=0.9 flush present")
}

func TestPresentModesAsText(t *testing.T) {
	var mode engine.PresentMode
	same(t, "error", mode.UnmarshalText([]byte("Fixed Rate")), nil)
	text, _ := mode.MarshalText()
	same(t, "text", string(text), "fixed rate")
	same(t, "error", fmt.Sprint(mode.UnmarshalText([]byte("fast"))), `"fast" is not one of v-sync, immediate, fixed rate`)
}

func TestNoFrameIsDueWhenIdle(t *testing.T) {
	moving := false
	r := newGameRig(func(f *engine.Frame, _ func(engine.State)) { f.Again = moving })
	same(t, "before the first frame", r.due(), "0s true")
	r.step(0)
	same(t, "idle", r.due(), "0s false")
	moving = true
	r.step(0)
	same(t, "moving", r.due(), "0s true")

	moving = false
	r.loop.SetPresentMode(engine.FixedRate, 50)
	r.step(5 * ms)
	r.now += 3 * ms
	same(t, "after input that came too early to be drawn", r.due(), "12ms true")
	r.step(12 * ms)
	same(t, "once it is drawn", r.due(), "20ms false")
}

func TestStates(t *testing.T) {
	r := &loopRig{}
	var choices map[string]engine.State // by the stage that makes them
	state := func(name string) engine.State {
		return func(scope *engine.Scope) (stages []engine.Stage) {
			r.note("+" + name)
			for _, part := range []string{name + "1", name + "2"} {
				scope.Defer(func() { r.note("-" + part) })
				stages = append(stages, func(_ *engine.Frame, next func(engine.State)) {
					r.note(part)
					if choice, chooses := choices[part]; chooses {
						next(choice)
					}
				})
			}
			return stages
		}
	}
	r.loop = engine.NewLoop(r.clock, nil, state("menu"))
	for _, frame := range []struct {
		name    string
		choices map[string]engine.State
		want    string
	}{
		{"begins", nil, "+menu menu1 menu2"},
		{"stays", nil, "menu1 menu2"},
		{"finishes the frame", map[string]engine.State{"menu1": state("edit")}, "menu1 menu2"},
		{"changes between frames", map[string]engine.State{"edit1": nil, "edit2": state("play")}, "-menu2 -menu1 +edit edit1 edit2"},
		{"the last stage decided", nil, "-edit2 -edit1 +play play1 play2"},
		{"nil quits", map[string]engine.State{"play1": nil}, "play1 play2 -play2 -play1 quit"},
		{"and stays quit", nil, "quit"},
	} {
		choices = frame.choices
		same(t, frame.name, r.step(0), frame.want)
	}

	r.loop = engine.NewLoop(r.clock, nil, state("menu"))
	r.step(0)
	r.loop.Close()
	same(t, "closing releases", r.events[3:], []string{"-menu2", "-menu1"})
	same(t, "and ends the loop", r.step(0), "quit")
}

func TestStepsWithoutDrawingLoseNeitherTimeNorADraw(t *testing.T) {
	r := newGameRig(noStage)
	r.loop.SetPresentMode(engine.FixedRate, 10)
	r.step(0)
	undrawn := func(after time.Duration) string {
		r.now, r.events = r.now+after, nil
		r.loop.StepWithoutDrawing()
		return strings.Join(r.events, " ")
	}
	same(t, "one step's share of a slow frame", undrawn(350*ms), "logic=0.1")
	same(t, "the rest of it", r.step(0), "logic=0.1 logic=0.1 submit=0.5 flush present")
	same(t, "a draw falls due", undrawn(50*ms), "logic=0.1")
	same(t, "and the next frame makes it", r.step(0), "submit=0 flush present")
}
