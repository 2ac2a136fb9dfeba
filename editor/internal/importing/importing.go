// Package importing adds files to the active document, and follows them until they have loaded.
package importing

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/view"

	"github.com/go-gl/mathgl/mgl64"
)

// spacing is the metres between files that are brought in together.
const spacing = 5

// Importer remembers the last import while its files load. Cancelling undoes that step.
type Importer struct {
	View *view.View

	// doc is nil once everything has loaded. serial is that of the import's step.
	doc       *document.Document
	serial    int
	cancelled bool
	// unframed is a document that was empty, whose first object is to be framed once it has loaded.
	unframed *document.Document
}

// Import adds files to the active document, in a row from a point.
func (m *Importer) Import(names []string, at mgl64.Vec3) error {
	d := m.View.Document()
	wasEmpty := d.Scene.Len() == 0
	if err := edit.Import(d, names, at, spacing); err != nil {
		return err
	}
	m.doc, m.serial, m.cancelled = d, d.Scene.Serial(), false
	if wasEmpty {
		m.unframed = d
	}
	return nil
}

// Update follows the loading. Call it once a frame, after the documents have been updated.
func (m *Importer) Update() {
	if !m.View.Library().Busy() {
		m.doc, m.cancelled = nil, false
	}
	d := m.View.Document()
	if m.unframed != d || d.World.Busy() {
		return
	}
	m.unframed = nil
	// What already shows at a sensible size leaves the camera where the user put it.
	size, distance := d.SelectionBounds().Size().Len(), m.View.Pane().Camera.Distance
	if size > distance || size < distance/8 {
		m.View.Frame()
	}
}

// Cancellable reports whether the last step in the active document is an import that is still loading.
func (m *Importer) Cancellable() bool {
	d := m.View.Document()
	return m.doc == d && m.serial == d.Scene.Serial() && !d.Scene.Editing()
}

// Cancel undoes the import.
func (m *Importer) Cancel() {
	m.doc.Undo()
	m.cancelled, m.unframed = true, nil
}

// Cancelled reports whether the workers are busy only with files whose import was cancelled.
func (m *Importer) Cancelled() bool { return m.cancelled }
