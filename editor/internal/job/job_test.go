package job

import (
	"context"
	"errors"
	"slices"
	"testing"
)

// frames runs a runner as the editor does, and keeps what the user would be told.
type frames struct {
	*Runner
	woken chan struct{}
	told  []string
}

func newFrames() *frames {
	f := &frames{woken: make(chan struct{}, 1000)}
	f.Runner = NewRunner(func() { f.woken <- struct{}{} }, f)
	return f
}

func (f *frames) Say(message string) { f.told = append(f.told, message) }

func (f *frames) Fail(title string, err error) {
	if err != nil {
		f.Say(title + ": " + err.Error())
	}
}

func (f *frames) until(condition func() bool) {
	for !condition() {
		<-f.woken
		f.Poll()
	}
}

func (f *frames) idle() bool { return len(f.All()) == 0 }

func untilCancelled(ctx context.Context, progress Progress) (func() error, error) {
	progress(1, 4)
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestTheUserIsToldOfEveryFailure(t *testing.T) {
	for want, task := range map[string]Task{
		"Work failed: on the worker":           Failing(errors.New("on the worker")),
		"Work failed: an internal error: oops": func(context.Context, Progress) (func() error, error) { panic("oops") },
		"Work failed: in the frame": func(context.Context, Progress) (func() error, error) {
			return func() error { return errors.New("in the frame") }, nil
		},
	} {
		f := newFrames()
		f.Start(Job{Title: "Work", Task: task})
		f.until(f.idle)
		if !slices.Equal(f.told, []string{want}) {
			t.Errorf("the user was told %q, want %q", f.told, want)
		}
	}
}

func TestAJobShowsProgressAndCancels(t *testing.T) {
	f := newFrames()
	quiet := f.Start(Job{Title: "Listing", Task: untilCancelled, Quiet: true})
	asked := f.Start(Job{Title: "Exporting", Task: untilCancelled})
	f.until(func() bool { return asked.Fraction() == 0.25 })
	if f.Shown() != asked {
		t.Errorf("%q is shown, want the job that the user asked for", f.Shown().Title)
	}
	quiet.Cancel()
	asked.Cancel()
	f.until(f.idle)
	if !slices.Equal(f.told, []string{"Cancelled"}) {
		t.Errorf("the user was told %q, want one Cancelled", f.told)
	}
}

func TestAHeldJobFinishesOnlyOnceReleased(t *testing.T) {
	f := newFrames()
	held, finished := true, false
	running := f.Start(Job{
		Held: func() bool { return held },
		Task: func(context.Context, Progress) (func() error, error) {
			return func() error { finished = true; return nil }, nil
		},
	})
	f.until(func() bool { return !running.Working() })
	if f.Poll() || finished {
		t.Fatal("the job finished while it was held")
	}
	held = false
	if !f.Poll() || !finished {
		t.Error("the job did not finish once it was released")
	}
}
