package job

import (
	"context"
	"errors"
	"slices"
)

// Listener tells the user how jobs have ended.
type Listener interface {
	Say(message string)
	Fail(title string, err error)
}

// Runner holds the jobs that are under way. Its methods belong to the goroutine that runs the frames.
type Runner struct {
	wake     func()
	listener Listener
	running  []*Running
}

// NewRunner returns a runner that calls wake, from any goroutine, when it needs a frame.
func NewRunner(wake func(), listener Listener) *Runner {
	return &Runner{wake: wake, listener: listener}
}

// Start hands a job to a worker of its own.
func (r *Runner) Start(j Job) *Running {
	ctx, cancel := context.WithCancel(context.Background())
	started := &Running{Job: j, ctx: ctx, cancel: cancel, wake: r.wake, worked: make(chan struct{})}
	started.thousandths.Store(-1)
	r.running = append(r.running, started)
	go started.work()
	r.wake()
	return started
}

// Poll finishes the jobs whose workers are done, and reports whether there were any. Call it once a frame.
func (r *Runner) Poll() (finished bool) {
	// Finishing a job may start another, so the list can change during the loop.
	for i := 0; i < len(r.running); {
		running := r.running[i]
		if running.EachFrame != nil {
			running.EachFrame()
		}
		if !running.readyToFinish() {
			i++
			continue
		}
		r.running = slices.Delete(r.running, i, i+1)
		r.end(running)
		finished = true
	}
	return finished
}

func (r *Runner) end(running *Running) {
	err := running.finish()
	running.cancel()
	if errors.Is(err, context.Canceled) && !running.Quiet {
		r.listener.Say("Cancelled")
	}
	if running.Ended != nil {
		running.Ended(err)
	} else {
		r.Report(running.Title, err)
	}
}

// Report tells the user of a job's error, if it has one and was not just cancelled.
func (r *Runner) Report(title string, err error) {
	if !errors.Is(err, context.Canceled) {
		r.listener.Fail(title+" failed", err)
	}
}

// All returns the jobs that have yet to end, oldest first. The slice is the runner's.
func (r *Runner) All() []*Running { return r.running }

// Shown returns the job whose progress the user sees, or nil.
func (r *Runner) Shown() *Running {
	for _, running := range r.running {
		if !running.Quiet {
			return running
		}
	}
	return nil
}
