package files

import (
	"context"
	"errors"

	"diorama/editor/internal/job"
)

// queue lets one job at a time read or write the files of open documents, and holds back what must follow that job.
type queue struct {
	jobs    *job.Runner
	busy    bool
	waiting []func()
}

// whenFree runs a step now or, if a job has the files, once that has ended.
func (q *queue) whenFree(step func()) {
	if q.busy {
		q.waiting = append(q.waiting, step)
	} else {
		step()
	}
}

// start gives the files to a job. Call it from a step of whenFree. Unless the user cancels, ended is told how it went.
func (q *queue) start(title string, task job.Task, ended func(error)) {
	q.busy = true
	q.jobs.Start(job.Job{Title: title, Task: task, Ended: func(err error) {
		waiting := q.waiting
		q.busy, q.waiting = false, nil
		if !errors.Is(err, context.Canceled) {
			ended(err)
		}
		for _, step := range waiting {
			q.whenFree(step)
		}
	}})
}
