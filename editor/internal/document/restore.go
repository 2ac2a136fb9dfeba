package document

import (
	"context"

	"diorama/editor/internal/job"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// Snapshot is what must be kept of a document to restore it after a crash.
type Snapshot struct {
	// Scene has the unsaved changes. Its Digest stands for the files on disk that it was made from.
	Scene *scene.File
	// Base is what those files held, which a merge starts from. It is nil if that is not known.
	Base *scene.File
}

// Snapshot returns the document as it is now.
func (d *Document) Snapshot() Snapshot {
	f := d.Scene.File()
	f.Digest = d.stored.digest()
	return Snapshot{Scene: f, Base: d.Base()}
}

// Base returns what the document's files held when it last read or wrote them, or nil.
// It returns the same pointer until they are read or written again.
func (d *Document) Base() *scene.File { return d.stored.base }

// Restoring opens a recovered scene as the active document, modified. name may be empty. If its file is open and
// unmodified, that document takes the scene as an undo step; if it is open with changes, the scene opens untitled.
// If the file or a side file has changed since the snapshot, ChangedOnDisk says so.
func (w *Workspace) Restoring(read func() (Snapshot, error), name string) job.Task {
	return func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		snapshot, err := read()
		if err != nil {
			return nil, err
		}
		recovered := snapshot.Scene
		fresh := New(w.Library, scene.New(recovered), name)
		lastSeen := stored{base: snapshot.Base, files: []storedFile{{name: fresh.file, known: recovered.Digest}}}
		if theirs, err := xmlio.ReadContext(ctx, asset.Disk{}, fresh.file, progress); err == nil {
			if now := storedAs(theirs, fresh.file); now.digest() == recovered.Digest {
				lastSeen = now
			}
		}
		return func() error {
			d := w.Find(name)
			if d == nil {
				d = w.Take(fresh)
			} else if !d.takeRecovered(recovered) {
				d = w.Add(scene.New(recovered), "")
			}
			w.Active = d
			d.saved, d.stoodIn = unsaved, unsaved
			if d.file != "" {
				d.stored = lastSeen
			}
			return nil
		}, ctx.Err()
	}
}

// takeRecovered makes the document show a recovered scene, and reports whether it could do so without losing work.
func (d *Document) takeRecovered(recovered *scene.File) bool {
	if d.Modified() || d.Scene.Editing() {
		return false
	}
	return d.become("Recover", d.Redeclared(recovered)) == nil
}

// conflictsWithoutBase lists every difference between a merge and its two sides. It is for a document that was
// recovered without a base: a node that one side lacks may be new or deleted, so nothing counts as settled.
func conflictsWithoutBase(ours, theirs, merged *scene.File) (conflicts []scene.Conflict) {
	list := func(side *scene.File, prefix string) {
		for _, d := range scene.Diff(side, merged) {
			conflicts = append(conflicts, scene.Conflict{ID: d.ID, Name: d.Name, What: prefix + d.What})
		}
	}
	list(ours, "compared with ours, ")
	list(theirs, "compared with the file, ")
	if conflicts == nil {
		return nil
	}
	cause := scene.Conflict{What: "the recovery data lacks the file's earlier version, so the merge cannot tell " +
		"which side made each change; it keeps all nodes, and our values"}
	return append([]scene.Conflict{cause}, conflicts...)
}
