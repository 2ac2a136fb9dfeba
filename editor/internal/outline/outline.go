// Package outline works out the outliner's rows: a scene's tree as far as it is expanded, or the matches of a filter.
package outline

import "diorama/editor/internal/document"

// Outlines keeps the rows of each open document. The zero value is ready to use.
type Outlines struct {
	rows map[*document.Document]*Rows
}

// New returns a document's rows, up to date. It may run on the worker that has made the document.
func New(d *document.Document) *Rows {
	rows := newRows(d.Scene)
	rows.Update()
	d.Outline = rows
	return rows
}

// Of returns a document's rows, and makes them if it has none. Call [Rows.Update] before reading them.
func (o *Outlines) Of(d *document.Document) *Rows {
	if o.rows[d] == nil {
		o.Keep(d, New(d))
	}
	return o.rows[d]
}

// Keep gives a document the rows that [New] has made for it.
func (o *Outlines) Keep(d *document.Document, rows *Rows) {
	if o.rows == nil {
		o.rows = map[*document.Document]*Rows{}
	}
	o.rows[d] = rows
}

// Forget lets go of the rows of a document that has been closed.
func (o *Outlines) Forget(d *document.Document) { delete(o.rows, d) }
