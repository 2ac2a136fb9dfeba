package document

import (
	"context"
	"errors"

	"diorama/editor/internal/job"
	"diorama/editor/internal/sidefile"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// reading returns a task that reads a document's files, and calls then with their content or the error.
// It does not call then if the document has been closed, or saved under another name, meanwhile.
func (w *Workspace) reading(d *Document, then func(theirs stored, err error) error) job.Task {
	name, schema := d.file, d.Scene.Schema()
	if name == "" {
		return job.Failing(errors.New("the scene has never been saved"))
	}
	return func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		var theirs stored
		f, err := xmlio.ReadWith(ctx, asset.Disk{}, name, schema, progress)
		if err == nil {
			theirs = storedAs(f, name)
		}
		return func() error {
			if !w.Has(d) || d.file != name {
				return nil
			}
			theirs.base = d.Redeclared(theirs.base) // The project may have changed meanwhile.
			return then(theirs, err)
		}, ctx.Err()
	}
}

// Reloading takes the file's version, as a step that can be undone. The document is then unmodified,
// unless it was edited while the file was being read: those edits are kept, and any conflicts with them are reported.
func (w *Workspace) Reloading(d *Document, report func([]scene.Conflict)) job.Task {
	abandoned, revision := d.Scene.File(), d.Scene.Revision()
	return w.reading(d, func(theirs stored, err error) error {
		if err != nil {
			return err
		}
		if d.Scene.Revision() == revision {
			return w.adopt(d, "Reload", theirs.base, theirs)
		}
		// In a conflict the edit wins, as the later word. The file's sculpting then stays in a hidden child.
		merged, conflicts := sidefile.MergeKeepingBoth(d.Redeclared(abandoned), d.Scene.File(), theirs.base)
		if err := w.adopt(d, "Reload", merged, theirs); err != nil {
			return err
		}
		report(conflicts)
		return nil
	})
}

// Merging adds the file's changes to the document's, as a step that can be undone, and then reports
// the conflicts. In those, ours is the document.
func (w *Workspace) Merging(d *Document, report func([]scene.Conflict)) job.Task {
	return w.reading(d, func(theirs stored, err error) error {
		if err != nil {
			return err
		}
		merged, conflicts := sidefile.MergeKeepingBoth(d.Redeclared(d.stored.base), d.Scene.File(), theirs.base)
		if d.stored.base == nil {
			conflicts = conflictsWithoutBase(d.Scene.File(), theirs.base, merged)
		}
		if err := w.adopt(d, "Merge from disk", merged, theirs); err != nil {
			return err
		}
		report(conflicts)
		return nil
	})
}

// adopt turns a document's scene into f, as one undo step, and records that its files hold theirs.
func (w *Workspace) adopt(d *Document, step string, f *scene.File, theirs stored) error {
	if err := d.become(step, f); err != nil {
		return err
	}
	d.stored, d.saved, d.stoodIn = theirs, unsaved, unsaved
	// Content whose side file has gone must be saved again, though Diff does not list it.
	sameContents := countSideContents(f) == countSideContents(theirs.base)
	if f == theirs.base || sameContents && len(scene.Diff(f, theirs.base)) == 0 {
		d.saved = d.Scene.Serial()
	}
	w.Library.Reload(d.file)
	return nil
}

// countSideContents returns how many components of f hold the content of a side file.
func countSideContents(f *scene.File) (count int) {
	for _, c := range f.Nodes.Bulky() {
		if c.SideFile().Content != nil {
			count++
		}
	}
	return count
}

// KeepingMine accepts that the file has changed, so that a save may overwrite it. The document is then modified.
func (w *Workspace) KeepingMine(d *Document) job.Task {
	return w.reading(d, func(theirs stored, err error) error {
		if err == nil {
			d.stored = theirs
		} else {
			for i := range d.stored.files {
				d.stored.files[i].known = d.stored.files[i].look(true)
			}
		}
		d.saved, d.stoodIn = unsaved, unsaved
		return nil
	})
}
