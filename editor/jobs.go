package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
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
	cancelled   bool
	done        chan func() error
}

// work runs on a worker, and must touch nothing of the editor's. What it returns then runs in a frame.
type work func(ctx context.Context, progress func(done, total int)) (finish func() error, err error)

func (j *jobs) start(title string, w work) {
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
		finish, err := w(ctx, func(done, total int) {
			if now := int32(1000 * done / max(total, 1)); started.thousandths.Swap(now)/20 != now/20 {
				j.wake()
			}
		})
		if err != nil {
			finish = func() error { return err }
		}
		started.done <- finish
	}()
}

func (j *job) stop() {
	j.cancelled = true
	j.cancel()
}

func (j *jobs) poll(n *notices) {
	for _, running := range slices.Clone(j.running) {
		select {
		case finish := <-running.done:
			running.cancel()
			if running.cancelled {
				n.say("Cancelled")
			} else if err := finish(); !errors.Is(err, context.Canceled) {
				n.fail(running.title+" failed", err)
			}
			j.running = slices.DeleteFunc(j.running, func(other *job) bool { return other == running })
		default:
		}
	}
}
