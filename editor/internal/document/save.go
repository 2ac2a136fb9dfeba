package document

import (
	"context"
	"errors"
	"os"
	"slices"

	"diorama/editor/internal/job"
	"diorama/engine"
	"diorama/resources/asset"
	"diorama/xmlio"
)

// Save writes a document to a file, as [Workspace.Saving] does, and waits.
func (w *Workspace) Save(d *Document, name string) error { return w.Saving(d, name).Now() }

// Saving writes a document, as it is now, to a file, which becomes its own. Others go to their own
// files with it: all are written under temporary names before any is renamed. If that fails or is
// cancelled, no file has changed and each document is as modified as it was.
//
// It fails with [ErrChangedOnDisk] instead of overwriting a change that a document has not seen.
// The documents may be edited meanwhile, but not saved or closed.
func (w *Workspace) Saving(d *Document, name string, others ...*Document) job.Task {
	if other := w.Find(name); other != nil && other != d {
		return job.Failing(asset.Errorf(name, 0, "is open in another tab; close that first, or choose another name"))
	}
	if resolved(w.Library, name) != d.file && w.used(name) {
		return job.Failing(asset.Errorf(name, 0, "is a prefab or section of an open scene; choose another name"))
	}
	saves := []*save{d.saveAs(name)}
	for _, other := range others {
		if !w.Has(other) {
			continue // It was closed while this save waited for its turn, and its changes were let go.
		}
		if other.file == "" {
			return job.Failing(errors.New(other.Title() + " has no file yet; save it under a name first"))
		}
		saves = append(saves, other.saveAs(other.file))
	}
	return func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		scenes := make([]xmlio.Named, len(saves))
		for i, s := range saves {
			if s.overwritesChange() {
				return func() error {
					// The document learns the digests that were just read, so that ChangedOnDisk agrees.
					s.doc.stored.files = s.stored.files
					return changedError{asset.Errorf(s.from, 0, "%v", ErrChangedOnDisk)}
				}, nil
			}
			scenes[i] = s.Named
		}
		written, err := xmlio.SaveAll(ctx, scenes, progress)
		if err != nil {
			return nil, err
		}
		for i, s := range saves {
			s.Name = resolved(w.Library, s.Name)
			s.stored = storedAs(written[i], s.Name)
		}
		return func() error {
			for _, s := range saves {
				w.saved(s)
			}
			return nil
		}, nil
	}
}

// save is what a worker knows of a document that it saves.
type save struct {
	xmlio.Named
	doc    *Document
	from   string
	serial int
	stored stored
}

func (d *Document) saveAs(name string) *save {
	s := &save{Named: xmlio.Named{File: d.Scene.File(), Name: name}, doc: d, from: d.file, serial: d.Scene.Serial()}
	s.stored.files = slices.Clone(d.stored.files)
	if d.Scene.Editing() {
		s.serial = unsaved // The file will hold half a step, which is no state of the history.
	}
	return s
}

// overwritesChange reports whether the save is to the document's own file, and someone else has changed that.
func (s *save) overwritesChange() bool {
	own, err := os.Stat(s.from)
	other, otherErr := os.Stat(s.Name)
	// A file that is gone holds nothing that could be lost.
	return err == nil && otherErr == nil && os.SameFile(own, other) && s.stored.changed(true)
}

// saved updates a document once its save has succeeded.
func (w *Workspace) saved(s *save) {
	w.saves++
	d := s.doc
	w.Library.StandIn(d.file, nil)
	if s.Name != d.file {
		d.Outer = nil
	}
	d.file, d.World.Name = s.Name, s.Name
	d.stored = s.stored
	d.saved, d.stoodIn = s.serial, s.serial
	w.Library.Reload(d.file)
}

// changedError is ErrChangedOnDisk for one file.
type changedError struct{ asset.Problem }

func (e changedError) Unwrap() []error { return []error{e.Problem, ErrChangedOnDisk} }

// used reports whether an open scene shows a file, or would once the viewer came near.
func (w *Workspace) used(name string) bool {
	name = resolved(w.Library, name)
	isIt := func(other string) bool { return engine.IsScene(other) && resolved(w.Library, other) == name }
	return w.shown(name) || slices.ContainsFunc(w.Documents, func(d *Document) bool {
		d.World.Update()
		return slices.ContainsFunc(d.World.Files(), isIt)
	})
}
