package files

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/notice"
	"diorama/icons"
)

// Quit asks about the jobs that are writing files, and then about each document with changes.
// After the last answer, Quitting is true.
func (c *Closer) Quit() {
	c.queue.whenFree(func() {
		// A question that is already showing must be answered first. A mere message need not be.
		if prompt := c.Notices.Prompt(); prompt != nil && len(prompt.Choices) > 1 {
			return
		}
		c.quitWhenDone = false
		c.quitAfter(answers{})
	})
}

// Quitting reports whether the editor should now end.
func (c *Closer) Quitting() bool { return c.quitting }

// answers holds the serial at which each document was saved, or had its changes given up, for one attempt to quit.
type answers map[*document.Document]int

// quitAfter asks the next question, or quits if none is left. It looks at every document again each time,
// because the user can go on editing while a save runs or a file dialog is open.
func (c *Closer) quitAfter(answered answers) {
	c.queue.whenFree(func() {
		if writers := c.writers(); len(writers) > 0 {
			c.askAboutJobs(writers)
			return
		}
		for _, d := range c.Workspace.Documents {
			if serial, ok := answered[d]; ok && serial == d.Scene.Serial() {
				continue
			}
			c.letGo(d, func() {
				answered[d] = d.Scene.Serial()
				c.quitAfter(answered)
			})
			return
		}
		c.quitting = true
		c.Desktop.Wake()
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
		c.quitWhenDone = false
		c.Quit()
	}
}
