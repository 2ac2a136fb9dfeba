package files

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/notice"
	"diorama/icons"
)

// Quit asks about the jobs that are writing files, and then about each document with changes.
// After the last answer, Quitting is true.
func (c *Closer) Quit() {
	// A question that is already showing must be answered first. A mere message need not be.
	if prompt := c.Notices.Prompt(); prompt != nil && len(prompt.Choices) > 1 {
		return
	}
	c.quitWhenDone = false
	c.quitAfter(slices.Clone(c.Workspace.Documents))
}

// Quitting reports whether the editor should now end.
func (c *Closer) Quitting() bool { return c.quitting }

func (c *Closer) quitAfter(unasked []*document.Document) {
	c.queue.whenFree(func() {
		switch writers := c.writers(); {
		case len(writers) > 0:
			c.askAboutJobs(writers)
		case len(unasked) > 0:
			c.letGo(unasked[0], func() { c.quitAfter(unasked[1:]) })
		default:
			c.quitting = true
			c.Desktop.Wake()
		}
	})
}

// writers returns the jobs that quitting must not drop unasked.
func (c *Closer) writers() (writers []*job.Running) {
	for _, running := range c.Jobs.All() {
		if running.BlocksQuit {
			writers = append(writers, running)
		}
	}
	return writers
}

func (c *Closer) askAboutJobs(writers []*job.Running) {
	wait := func() { c.quitWhenDone = true }
	// A cancelled job is waited for too, so that it can remove what it has half written.
	stop := func() {
		for _, running := range writers {
			running.Cancel()
		}
		wait()
	}
	question := &notice.Prompt{
		Title: "Quit before this is done?", Icon: icons.Warning,
		Choices: []notice.Choice{
			notice.Do("Finish, then quit", wait), notice.Do("Stop it and quit", stop), notice.Cancel,
		},
	}
	for _, running := range writers {
		question.Lines = append(question.Lines, running.Title)
	}
	c.Notices.Ask(question)
}

// poll goes on with quitting once the jobs have ended, and the user has seen what they had to say.
func (c *Closer) poll() {
	if c.quitWhenDone && len(c.writers()) == 0 && c.Notices.Prompt() == nil {
		c.Quit()
	}
}
