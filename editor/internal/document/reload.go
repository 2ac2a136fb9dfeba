package document

import (
	"context"
	"errors"
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// reading reads what a document's file holds now, and gives then that or why it cannot, unless the document has been closed.
func (w *Workspace) reading(d *Document, then func(theirs *scene.File, err error) error) Task {
	name := d.file
	if name == "" {
		return failing(errors.New("the scene has never been saved"))
	}
	return func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		theirs, err := xmlio.ReadContext(ctx, asset.Disk{}, name, progress)
		return func() error {
			if !slices.Contains(w.Documents, d) || d.file != name {
				return nil
			}
			return then(theirs, err)
		}, ctx.Err()
	}
}

// Reloading takes the file's version, as a step that can be undone. The document is then unmodified.
func (w *Workspace) Reloading(d *Document) Task {
	return w.reading(d, func(theirs *scene.File, err error) error {
		if err != nil {
			return err
		}
		return w.adopt(d, "Reload", theirs, theirs)
	})
}

// Merging adds the file's changes to the document's, as a step that can be undone, and then reports the conflicts. In those, ours is the document.
func (w *Workspace) Merging(d *Document, report func([]scene.Conflict)) Task {
	return w.reading(d, func(theirs *scene.File, err error) error {
		if err != nil {
			return err
		}
		merged, conflicts := scene.Merge(d.stored.base, d.Scene.File(), theirs)
		if err = w.adopt(d, "Merge from disk", merged, theirs); err == nil {
			report(conflicts)
		}
		return err
	})
}

// adopt makes a document show f, knowing that its file holds theirs.
func (w *Workspace) adopt(d *Document, step string, f, theirs *scene.File) error {
	if err := d.Become(step, f); err != nil {
		return err
	}
	d.stored, d.saved, d.stoodIn = storedAs(theirs, d.file), unsaved, unsaved
	if f == theirs || len(scene.Diff(f, theirs)) == 0 {
		d.saved = d.Scene.Serial()
	}
	w.Library.Reload(d.file)
	return nil
}

// KeepingMine accepts that the file has changed, so that a save may overwrite it. The document is then modified.
func (w *Workspace) KeepingMine(d *Document) Task {
	return w.reading(d, func(theirs *scene.File, err error) error {
		if err == nil {
			d.stored = storedAs(theirs, d.file)
		} else {
			for i := range d.stored.files {
				d.stored.files[i].known = d.stored.files[i].look(true)
			}
		}
		d.saved, d.stoodIn = unsaved, unsaved
		return nil
	})
}
