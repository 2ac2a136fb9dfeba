package editor

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync/atomic"

	"diorama/editor/internal/document"
)

// jobs are long tasks on workers. The status bar shows their progress, and can cancel them.
type jobs struct {
	wake    func()
	running []*job
}

type job struct {
	title string
	// thousandths is the progress, or negative if that is not known.
	thousandths atomic.Int32
	cancel      context.CancelFunc
	done        chan func() error
	// ended, if it is set, is told in a frame how the job ended, and tells the user itself.
	ended func(error)
}

func (j *jobs) start(title string, task document.Task) *job {
	ctx, cancel := context.WithCancel(context.Background())
	started := &job{title: title, cancel: cancel, done: make(chan func() error, 1)}
	started.thousandths.Store(-1)
	j.running = append(j.running, started)
	go func() {
		defer j.wake()
		defer func() {
			// A fault in a job must not take the user's unsaved scenes with it.
			if fault := recover(); fault != nil {
				started.done <- func() error { return fmt.Errorf("an internal error: %v", fault) }
			}
		}()
		finish, err := task(ctx, func(done, total int) {
			if now := int32(1000 * done / max(total, 1)); started.thousandths.Swap(now)/20 != now/20 {
				j.wake()
			}
		})
		if err != nil {
			finish = func() error { return err }
		}
		started.done <- finish
	}()
	return started
}

// poll finishes the jobs whose workers are done. One that was cancelled too late to stop counts as done.
func (j *jobs) poll(n *notices) {
	for i := 0; i < len(j.running); i++ {
		running := j.running[i]
		if len(running.done) == 0 {
			continue
		}
		j.running, i = slices.Delete(j.running, i, i+1), i-1
		running.cancel()
		err := (<-running.done)()
		cancelled := errors.Is(err, context.Canceled)
		if cancelled {
			n.say("Cancelled")
		}
		if running.ended != nil {
			running.ended(err)
		} else if !cancelled {
			n.fail(running.title+" failed", err)
		}
	}
}

// work is what the start page and the status bar show of a file that is opening, or of a job.
type work struct {
	caption  string
	fraction float32
	cancel   func()
}

// underWay returns the first file that is opening, or else the first job.
func (a *app) underWay() (w work, ok bool) {
	switch {
	case len(a.files.opening) > 0:
		o := a.files.opening[0]
		return work{"Opening " + path.Base(o.name), float32(o.Progress()), a.files.cancelOpening}, true
	case len(a.jobs.running) > 0:
		j := a.jobs.running[0]
		return work{j.title, float32(j.thousandths.Load()) / 1000, j.cancel}, true
	}
	return w, false
}
