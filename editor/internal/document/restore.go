package document

import (
	"context"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// Restoring opens a recovered scene as the active document, modified. name may be empty. If its file is open and
// unmodified, that document takes the scene as an undo step; if it is open with changes, the scene opens untitled.
// If the file or a side file has changed since the scene's [Document.Snapshot], ChangedOnDisk says so.
func (w *Workspace) Restoring(read func() (*scene.File, error), name string) Task {
	return func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		recovered, err := read()
		if err != nil {
			return nil, err
		}
		fresh := New(w.Library, scene.New(recovered), name)
		onDisk := stored{files: []storedFile{{name: fresh.file, known: recovered.Digest}}}
		if theirs, err := xmlio.ReadContext(ctx, asset.Disk{}, fresh.file, progress); err == nil {
			if now := storedAs(theirs, fresh.file); now.digest() == recovered.Digest {
				onDisk = now
			}
		}
		return func() error {
			d := w.Find(name)
			if d == nil {
				d = w.Take(fresh)
			} else if d.Modified() || d.Scene.Editing() || d.become("Recover", recovered) != nil {
				d = w.Add(scene.New(recovered), "")
			}
			if w.Active, d.saved, d.stoodIn = d, unsaved, unsaved; d.file != "" {
				d.stored = onDisk
			}
			return nil
		}, ctx.Err()
	}
}

// Snapshot returns the scene as it is now, with a digest of the files on disk that it was made from.
func (d *Document) Snapshot() *scene.File {
	f := d.Scene.File()
	f.Digest = d.stored.digest()
	return f
}
