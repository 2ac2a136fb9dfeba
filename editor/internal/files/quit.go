package files

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/notice"
	"diorama/icons"
)

// Quit asks about the jobs that are writing files, and then about each document with changes. It waits for the
// projects' exports, and asks again if any is out of date. After the last answer, Quitting is true.
func (c *Closer) Quit() {
	c.queue.whenFree(func() {
		// A question that is already showing must be answered first. A mere message need not be.
		if prompt := c.Notices.Prompt(); prompt != nil && len(prompt.Choices) > 1 {
			return
		}
		c.quitWhenDone = false
		c.attempt = &attempt{answered: map[*document.Document]int{}, exportedAt: -1}
		c.quitAfter(c.attempt)
	})
}

// Quitting reports whether the editor should now end.
func (c *Closer) Quitting() bool { return c.quitting }

// attempt is what has been settled since the user asked to quit.
type attempt struct {
	// answered holds the serial at which each document was saved, or had its changes given up.
	answered map[*document.Document]int
	// exportedAt is the workspace's count of saves for which the exports were written, or given up.
	exportedAt int
}

// quitAfter asks the next question, or quits if none is left. It looks at every document again each time,
// because the user can go on editing while a save runs or a file dialog is open.
func (c *Closer) quitAfter(a *attempt) {
	c.queue.whenFree(func() {
		if writers := c.writers(); len(writers) > 0 {
			c.askAboutJobs(writers)
			return
		}
		for _, d := range c.Workspace.Documents {
			if serial, ok := a.answered[d]; ok && serial == d.Scene.Serial() {
				continue
			}
			c.letGo(d, func() {
				a.answered[d] = d.Scene.Serial()
				c.quitAfter(a)
			})
			return
		}
		if a.exportedAt != c.Workspace.Saves() {
			c.awaitExports(a)
			return
		}
		c.quitting = true
		c.Desktop.Wake()
	})
}

// awaitExports goes on with quitting once the exports are up to date, or the user knows which are not.
func (c *Closer) awaitExports(a *attempt) {
	c.Exports.CatchUp(func() {
		if c.attempt != a {
			return
		}
		a.exportedAt = c.Workspace.Saves()
		failures := c.Exports.Failures()
		if len(failures) == 0 {
			c.quitAfter(a)
			return
		}
		c.Notices.Ask(&notice.Prompt{
			Title: "Quit with exports out of date?", Icon: icons.Warning, Lines: failures,
			Text:    "The next save in the project tries again, as does diorama export.",
			Choices: []notice.Choice{notice.Do("Quit", func() { c.quitAfter(a) }), notice.Cancel},
		})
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
