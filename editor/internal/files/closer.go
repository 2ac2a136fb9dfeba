package files

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/notice"
	"diorama/icons"
)

// Closer closes documents and quits, once the user has said what becomes of unsaved changes.
type Closer struct {
	*Services
	queue *queue
	saver *Saver
	// quitWhenDone is set while quitting waits for jobs, and quitting once nothing is left to ask.
	quitWhenDone, quitting bool
	// attempt is the user's latest request to quit.
	attempt *attempt
}

// Close closes a document, after asking about its changes.
func (c *Closer) Close(d *document.Document) {
	c.letGo(d, func() { c.Discard(d) })
}

// Discard closes a document without asking.
func (c *Closer) Discard(d *document.Document) {
	c.queue.whenFree(func() {
		if c.Workspace.Has(d) {
			c.CancelGesture()
			c.Settings.RememberView(d)
			c.Workspace.Close(d)
			c.Outlines.Forget(d)
		}
	})
}

// letGo calls then once a document's changes are saved, or the user has given them up. others are further choices.
func (c *Closer) letGo(d *document.Document, then func(), others ...notice.Choice) {
	c.queue.whenFree(func() {
		c.CancelGesture()
		if !d.Modified() || !c.Workspace.Has(d) {
			then()
			return
		}
		// What is edited while the save runs is asked about in its turn.
		askAgain := func() { c.letGo(d, then, others...) }
		save := notice.Do("Save", func() { c.saver.Save(d, askAgain) })
		choices := append([]notice.Choice{save, notice.Do("Don't save", then)}, others...)
		c.Workspace.Active = d
		c.Notices.Ask(&notice.Prompt{
			Title:   "Save the changes to " + d.Title() + "?",
			Text:    "If you don't save, they will be lost.",
			Icon:    icons.Warning,
			Choices: append(choices, notice.Cancel),
		})
	})
}
