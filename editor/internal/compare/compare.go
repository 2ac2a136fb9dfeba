// Package compare works out how a document differs from a file, again after each step, for the panels to show.
package compare

import (
	"context"
	"path"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// Comparison compares one document at a time.
type Comparison struct {
	View *view.View
	Jobs *job.Runner

	// subject is nil while nothing is being compared.
	subject *subject
	// results counts those that have been taken in.
	results int
}

// subject is a document, and the file that it is compared with.
type subject struct {
	doc  *document.Document
	name string
	// running is the job that works out the next result, or nil.
	running *job.Running
	// result is nil until the first job has finished.
	result *result
	// ghosts shows the nodes that were removed.
	ghosts *engine.World
}

// Start compares a document with a scene file.
func (c *Comparison) Start(d *document.Document, name string) {
	c.End()
	c.subject = &subject{doc: d, name: name}
	c.compare(nil)
}

// End ends any comparison.
func (c *Comparison) End() {
	s := c.subject
	if s == nil {
		return
	}
	c.subject = nil
	if s.running != nil {
		s.running.Cancel()
	}
	if s.ghosts != nil {
		s.ghosts.Close()
	}
}

// Update compares again if the document has changed. Call it once a frame.
func (c *Comparison) Update() {
	if c.subject != nil && !c.View.Workspace.Has(c.subject.doc) {
		c.End()
	}
	if !c.Showing() {
		return
	}
	s := c.subject
	if s.running == nil && s.result.serial != s.doc.Scene.Serial() && !s.doc.Scene.Editing() {
		c.compare(s.result.other)
	}
	s.ghosts.Update()
}

// compare starts a job on a snapshot of the document. If other is nil, the job reads the file first.
func (c *Comparison) compare(other *scene.File) {
	s := c.subject
	own, serial := s.doc.Scene.File(), s.doc.Scene.Serial()
	title := "Comparing with " + path.Base(s.name)
	task := func(ctx context.Context, progress job.Progress) (finish func() error, err error) {
		if other == nil {
			other, err = xmlio.ReadContext(ctx, asset.Disk{}, s.name, progress)
		}
		if err != nil {
			return nil, err
		}
		r := newResult(other, own, serial)
		return func() error {
			if c.subject == s {
				c.take(r)
			}
			return nil
		}, ctx.Err()
	}
	s.running = c.Jobs.Start(job.Job{Title: title, Task: task, Ended: func(err error) {
		s.running = nil
		if err != nil && c.subject == s {
			c.End()
		}
		c.Jobs.Report(title, err)
	}})
}

func (c *Comparison) take(r *result) {
	s := c.subject
	old := s.ghosts
	s.result, s.ghosts = r, engine.NewWorld(c.View.Library(), r.removed, s.name)
	c.results++
	// The new ghosts take their resources before the old ones let go.
	s.ghosts.Update()
	if old != nil {
		old.Close()
	}
}

// Showing reports whether there is a result, and its document is being edited.
func (c *Comparison) Showing() bool {
	s := c.subject
	return s != nil && s.result != nil && s.doc == c.View.Document() && !c.View.Playing()
}

// Revision changes whenever the comparison would look different. It is 0 if none is showing.
func (c *Comparison) Revision() int {
	if !c.Showing() {
		return 0
	}
	return c.results<<32 + c.subject.ghosts.Revision()
}

// MarkOf says how a node of the active document differs.
func (c *Comparison) MarkOf(n scene.Node) Mark {
	if !c.Showing() {
		return Same
	}
	return c.subject.result.marks[c.subject.doc.Scene.ID(n)]
}

// File returns the name of the file. Like Differences and Ghosts, it is for a comparison that is showing.
func (c *Comparison) File() string { return c.subject.name }

// Differences returns what leads from the file to the document.
func (c *Comparison) Differences() []scene.Difference { return c.subject.result.differences }

// Ghosts returns a world that shows the removed nodes in red.
func (c *Comparison) Ghosts() *engine.World { return c.subject.ghosts }
