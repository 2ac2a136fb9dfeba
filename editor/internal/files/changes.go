package files

import (
	"fmt"
	"os"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/notice"
	"diorama/icons"
	"diorama/scene"
)

// Changes asks what to do when someone else changes the file of an open document.
type Changes struct {
	*Services
	queue *queue
	// suspected says that files have changed, among which may be those of open documents.
	suspected bool
	// asked holds the documents whose question is waiting for its answer.
	asked map[*document.Document]bool
}

func (c *Changes) suspect() { c.suspected = true }

func (c *Changes) poll() {
	// While a job runs, the change may be its own save, or one that it is already taking in.
	if !c.suspected || c.Jobs.Shown() != nil {
		return
	}
	c.suspected = false
	for _, d := range c.Workspace.Documents {
		c.check(d)
	}
}

// check asks what to do if a document's file is no longer what it read or wrote.
func (c *Changes) check(d *document.Document) {
	if c.asked[d] || !c.Workspace.ChangedOnDisk(d) {
		return
	}
	if c.asked == nil {
		c.asked = map[*document.Document]bool{}
	}
	c.asked[d] = true
	c.Notices.Ask(c.question(d))
}

func (c *Changes) question(d *document.Document) *notice.Prompt {
	merge := c.choice(d, "Merge", c.merging)
	reload := c.choice(d, "Reload", c.reloading)
	keep := c.choice(d, "Keep mine", c.Workspace.KeepingMine)
	later := notice.Do("Later", func() { delete(c.asked, d) })

	question := &notice.Prompt{Title: d.Title() + " has changed on disk", Icon: icons.Warning}
	_, err := os.Stat(d.File())
	switch {
	case err != nil:
		question.Title = d.Title() + " is no longer on disk"
		question.Text = "Keep it, and saving will write it again."
		question.Choices = []notice.Choice{keep, later}
	case d.Modified():
		question.Text = "You have unsaved changes too. Merging keeps both, and it can be undone, as can reloading."
		question.Choices = []notice.Choice{merge, reload, keep, later}
	default:
		question.Text = "Reloading can be undone."
		question.Choices = []notice.Choice{reload, keep, later}
	}
	return question
}

// choice returns a button that reads a document's file with a task.
func (c *Changes) choice(d *document.Document, text string, task func(*document.Document) job.Task) notice.Choice {
	ended := func(err error) { c.Notices.Fail(d.Title()+" could not be read", err) }
	return notice.Do(text, func() {
		delete(c.asked, d)
		c.queue.whenFree(func() {
			if c.Workspace.Has(d) {
				c.queue.start("Reading "+d.Title(), task(d), ended)
			}
		})
	})
}

func (c *Changes) reloading(d *document.Document) job.Task {
	return c.Workspace.Reloading(d, func(conflicts []scene.Conflict) {
		if len(conflicts) > 0 {
			c.listConflicts(`Reloaded, with %s. "Ours" is what you did meanwhile.`, conflicts)
		}
	})
}

func (c *Changes) merging(d *document.Document) job.Task {
	return c.Workspace.Merging(d, func(conflicts []scene.Conflict) {
		if len(conflicts) == 0 {
			c.Notices.Say("Merged the changes on disk into " + d.Title())
			return
		}
		c.listConflicts(`Merged, with %s. "Ours" is your version.`, conflicts)
	})
}

// listConflicts shows conflicts under a title, whose %s is their count.
func (c *Changes) listConflicts(title string, conflicts []scene.Conflict) {
	var lines []string
	for _, conflict := range conflicts {
		lines = append(lines, conflict.String())
	}
	c.Notices.List(fmt.Sprintf(title, label.Count(len(lines), "conflict")), lines)
}
