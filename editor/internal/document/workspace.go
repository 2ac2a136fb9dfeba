package document

import (
	"slices"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

// Workspace is the open documents, over one library. A document with unsaved
// changes stands in for its file wherever another scene shows that file.
type Workspace struct {
	Library   *engine.Library
	Documents []*Document
	// Active is the document being edited, or nil if there is none.
	Active *Document
	taken  int

	saves, projectReloads int
}

// Add opens a scene as a document after the others, and makes it the active one.
func (w *Workspace) Add(s *scene.Scene, name string) *Document {
	return w.Take(New(w.Library, s, name))
}

// Take is Add for a document that a worker has made.
func (w *Workspace) Take(d *Document) *Document {
	if w.Active != nil {
		d.madeIn = w.Active.ProjectFolder()
	}
	w.taken++
	w.Documents, w.Active, d.Number = append(w.Documents, d), d, w.taken
	d.Update()
	return d
}

// Has reports whether a document is still open.
func (w *Workspace) Has(d *Document) bool { return slices.Contains(w.Documents, d) }

// Find returns the document of a file, or nil.
func (w *Workspace) Find(name string) *Document {
	name = resolved(w.Library, name)
	for _, d := range w.Documents {
		if d.World.Name == name && name != "" {
			return d
		}
	}
	return nil
}

// resolved returns the name by which the library knows a file, however it was reached.
func resolved(l *engine.Library, name string) string {
	if name == "" {
		return ""
	}
	return asset.Resolve(l.FS(), name)
}

// Close closes a document, whatever it holds, and releases its resources.
func (w *Workspace) Close(d *Document) {
	i := slices.Index(w.Documents, d)
	if i < 0 {
		return
	}
	w.Documents = slices.Delete(w.Documents, i, i+1)
	d.World.Close()
	d.Ghost.Release()
	w.Library.StandIn(d.file, nil)
	for _, other := range w.Documents {
		if other.Outer == d {
			other.Outer = nil
		}
	}
	if w.Active == d {
		w.Active = d.Outer
		if w.Active == nil && len(w.Documents) > 0 {
			w.Active = w.Documents[min(i, len(w.Documents)-1)]
		}
	}
}

// Update brings the active document up to date, with the one around it. Call it once a frame.
func (w *Workspace) Update() {
	for _, d := range w.Documents {
		w.standIn(d)
	}
	w.Library.Pump()
	if w.Active == nil {
		return
	}
	p, _ := w.Active.Project() // The world reports a broken one.
	w.Library.UseProject(p)
	w.Active.Update()
	w.Active.returnLeftovers()
	if outer := w.Active.Outer; outer != nil {
		outer.Update()
	}
}

// standIn shows a document's latest step to the scenes that use its file. While
// it is being edited that costs a snapshot for each step, so it waits until one does.
func (w *Workspace) standIn(d *Document) {
	if d.file == "" || d.stoodIn == d.Scene.Serial() || d.Scene.Editing() || d == w.Active && !w.shown(d.file) {
		return
	}
	d.stoodIn = d.Scene.Serial()
	if d.Modified() {
		w.Library.StandIn(d.file, d.Scene.File())
	} else {
		w.Library.StandIn(d.file, nil)
	}
}

func (w *Workspace) shown(name string) bool {
	for _, t := range []resources.Type{resources.Prefab, resources.Section} {
		if r := w.Library.Find(resources.Key{Type: t, Name: name}); r != nil && r.Count() > 0 {
			return true
		}
	}
	return false
}
