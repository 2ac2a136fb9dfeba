// Package job runs whatever is too slow for a frame. It is the editor's one kind of background work:
// every job can be cancelled, reports its progress, and turns a panic into an error.
//
// A job has two halves. Its [Task] runs on a worker, where it sees only names and snapshots.
// The task returns a second function, which runs in a frame and may change the open documents.
package job

import (
	"context"
	"fmt"
	"sync/atomic"
)

// Progress says how much of a task is done. Several goroutines may call it.
type Progress = func(done, total int)

// Task is the half of a job that runs on a worker. It returns what is left to do in a frame.
type Task func(ctx context.Context, progress Progress) (finish func() error, err error)

// Failing returns a task that only fails.
func Failing(err error) Task {
	return func(context.Context, Progress) (func() error, error) { return nil, err }
}

// Now runs both halves in place, for a caller that has no window to keep alive.
func (t Task) Now() error {
	finish := t.run(context.Background(), func(int, int) {})
	return finish()
}

// run calls the task. The function that it returns finishes the job, or gives the task's error or panic.
func (t Task) run(ctx context.Context, progress Progress) (finish func() error) {
	defer func() {
		// A fault in a job must not take the user's unsaved scenes with it.
		if fault := recover(); fault != nil {
			finish = func() error { return fmt.Errorf("an internal error: %v", fault) }
		}
	}()
	finish, err := t(ctx, progress)
	if err != nil || finish == nil {
		return func() error { return err }
	}
	return finish
}

// Job is a task, and how the editor treats it. Only Title and Task are needed.
type Job struct {
	// Title says what is going on, such as "Saving level.xml".
	Title string
	Task  Task
	// BlocksQuit is for a job that writes what the user asked for. Quitting asks before it drops one.
	BlocksQuit bool
	// Quiet is for a job that the user did not ask for. The status bar leaves it out.
	Quiet bool
	// EachFrame runs in every frame until the job has ended.
	EachFrame func()
	// Held puts off the second half for as long as it returns true, unless the job is cancelled.
	Held func() bool
	// Ended is told how the job ended, and then tells the user of any error itself.
	Ended func(error)
}

// Running is a job that has been started.
type Running struct {
	Job
	ctx    context.Context
	cancel context.CancelFunc
	wake   func()
	// thousandths is the progress, or negative while that is not known.
	thousandths atomic.Int32
	// finish is set by the worker before it closes worked.
	finish func() error
	worked chan struct{}
}

// Cancel asks the task to stop. One that is too far on to stop still finishes.
func (r *Running) Cancel() {
	r.cancel()
	r.wake()
}

// Fraction returns the share that is done, or a negative number if that is not known.
func (r *Running) Fraction() float32 { return float32(r.thousandths.Load()) / 1000 }

// thousandthsPerFrame is how far a job gets between the frames that show its progress.
const thousandthsPerFrame = 20

// Report is the job's [Progress].
func (r *Running) Report(done, total int) {
	now := int32(1000 * int64(done) / int64(max(total, 1)))
	before := r.thousandths.Swap(now)
	if before/thousandthsPerFrame != now/thousandthsPerFrame {
		r.wake()
	}
}

// Working reports whether the task is still on its worker.
func (r *Running) Working() bool {
	select {
	case <-r.worked:
		return false
	default:
		return true
	}
}

func (r *Running) work() {
	r.finish = r.Task.run(r.ctx, r.Report)
	close(r.worked)
	r.wake()
}

func (r *Running) readyToFinish() bool {
	held := r.Held != nil && r.Held() && r.ctx.Err() == nil
	return !r.Working() && !held
}
