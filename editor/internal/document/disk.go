package document

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"time"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// ErrChangedOnDisk is why a save is refused when it would overwrite someone else's change.
// [Workspace.Reload], [Workspace.KeepMine] and [Workspace.MergeFromDisk] each settle it.
var ErrChangedOnDisk = errors.New("the file has changed on disk since it was opened or saved")

// unsaved is a serial that no state of a scene has.
const unsaved = -1

// stored is what a document's files held when it last read or wrote them.
type stored struct {
	// base is what a merge starts from. It is nil if it is not known.
	base *scene.File
	// files is the scene's own, then its side files.
	files []storedFile
}

type storedFile struct {
	name string
	// known is the digest of what was read or written, and seen that of the last look. A file that cannot be read has zeros.
	known, seen [sha256.Size]byte
	// info is from the last look, if it can vouch for the content.
	info fs.FileInfo
}

// look returns the digest of the file now. Unless it is to be thorough, it reads only a file whose size or time has changed.
func (f *storedFile) look(thorough bool) [sha256.Size]byte {
	info, err := os.Stat(f.name)
	if !thorough && err == nil && f.info != nil && os.SameFile(info, f.info) && info.Size() == f.info.Size() && info.ModTime().Equal(f.info.ModTime()) {
		return f.seen
	}
	f.seen, f.info = [sha256.Size]byte{}, nil
	settled := err == nil && time.Since(info.ModTime()).Abs() > clockTick(info.ModTime())
	if raw, err := asset.ReadFile(asset.Disk{}, f.name); err == nil {
		if f.seen = sha256.Sum256(raw); settled {
			f.info = info
		}
	}
	return f.seen
}

// clockTick is how long a file may go on changing without getting a new time. Some file systems count in whole seconds.
func clockTick(modified time.Time) time.Duration {
	if modified.Nanosecond() == 0 {
		return 2 * time.Second
	}
	return 50 * time.Millisecond
}

// storedAs notes that f is what the file name holds. Its own digest counts, if it has one, since the file may have changed since it was read.
func storedAs(f *scene.File, name string) stored {
	s := stored{base: f, files: []storedFile{{name: name, known: f.Digest}}}
	for _, side := range xmlio.SideFiles(f) {
		found, _ := asset.Locate(asset.Disk{}, side)
		s.files = append(s.files, storedFile{name: found})
	}
	for i := range s.files {
		if file := &s.files[i]; file.known == [sha256.Size]byte{} {
			file.known = file.look(true)
		}
	}
	return s
}

func (s *stored) changed(thorough bool) bool {
	for i := range s.files {
		if s.files[i].look(thorough) != s.files[i].known {
			return true
		}
	}
	return false
}

// Snapshot returns the scene as it is now, with the digest of the version on disk that it was made from.
func (d *Document) Snapshot() *scene.File {
	f := d.Scene.File()
	if f.Digest = [sha256.Size]byte{}; len(d.stored.files) > 0 {
		f.Digest = d.stored.files[0].known
	}
	return f
}

// Become makes the scene equal to f as one undo step, by the fewest edits, so the selection stays.
func (d *Document) Become(step string, f *scene.File) error {
	return d.Edit(step, func(tx *scene.Transaction) { tx.Become(f) })
}

// ChangedOnDisk reports whether a document's file, or a terrain's side file, is gone or differs
// from what the document last read or wrote. While nothing changes it costs one stat for each.
func (w *Workspace) ChangedOnDisk(d *Document) bool { return d.stored.changed(false) }

// OnDisk returns what a document's file holds now.
func (w *Workspace) OnDisk(d *Document) (*scene.File, error) {
	if d.file == "" {
		return nil, errors.New("the scene has never been saved")
	}
	return xmlio.Read(asset.Disk{}, d.file)
}

// Reload takes the file's version, as a step that can be undone. The document is then unmodified.
func (w *Workspace) Reload(d *Document) error {
	theirs, err := w.OnDisk(d)
	if err != nil {
		return err
	}
	return w.adopt(d, "Reload", theirs, theirs)
}

// MergeFromDisk adds the file's changes to the document's, as a step that can be undone. In the conflicts, ours is the document.
func (w *Workspace) MergeFromDisk(d *Document) ([]scene.Conflict, error) {
	theirs, err := w.OnDisk(d)
	if err != nil {
		return nil, err
	}
	merged, conflicts := scene.Merge(d.stored.base, d.Scene.File(), theirs)
	return conflicts, w.adopt(d, "Merge from disk", merged, theirs)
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

// KeepMine accepts that the file has changed, so that Save may overwrite it. The document is then modified.
func (w *Workspace) KeepMine(d *Document) {
	if theirs, err := w.OnDisk(d); err == nil {
		d.stored = storedAs(theirs, d.file)
	} else {
		for i := range d.stored.files {
			d.stored.files[i].known = d.stored.files[i].look(true)
		}
	}
	d.saved, d.stoodIn = unsaved, unsaved
}

// Restore opens a recovered scene, as modified. name may be empty. If its file is open and unmodified,
// that document takes the scene as an undo step; if it is open with changes, the scene opens untitled.
// If the file has changed since the scene's [Document.Snapshot], ChangedOnDisk says so.
func (w *Workspace) Restore(s *scene.Scene, name string) *Document {
	recovered := s.File()
	d := w.Find(name)
	if d == nil {
		d = w.Add(s, name)
	} else if d.Modified() || d.Become("Recover", recovered) != nil {
		d = w.Add(s, "")
	}
	if w.Active, d.saved, d.stoodIn = d, unsaved, unsaved; d.file == "" {
		return d
	}
	if theirs, err := w.OnDisk(d); err == nil && theirs.Digest == recovered.Digest {
		d.stored = storedAs(theirs, d.file)
	} else {
		d.stored = stored{files: []storedFile{{name: d.file, known: recovered.Digest}}}
	}
	return d
}

// SaveAll saves documents to their own files, all of which are written under temporary
// names before any is renamed. If it fails, no file has changed and each document is as modified as it was.
func (w *Workspace) SaveAll(docs []*Document) error {
	names := make([]string, len(docs))
	for i, d := range docs {
		if names[i] = d.file; d.file == "" {
			return errors.New(d.Title() + " has no file yet; save it under a name first")
		}
	}
	return w.write(docs, names)
}

// changedError is ErrChangedOnDisk for one file.
type changedError struct{ asset.Problem }

func (e changedError) Unwrap() []error { return []error{e.Problem, ErrChangedOnDisk} }

func (w *Workspace) write(docs []*Document, names []string) error {
	scenes := make([]xmlio.Named, len(docs))
	for i, d := range docs {
		// A file that is gone holds nothing that could be lost.
		if d.savesOver(names[i]) && d.stored.changed(true) && exists(d.file) {
			return changedError{asset.Errorf(d.file, 0, "%v", ErrChangedOnDisk)}
		}
		scenes[i] = xmlio.Named{File: d.Scene.File(), Name: names[i]}
	}
	saved, err := xmlio.SaveAll(scenes)
	if err != nil {
		return err
	}
	for i, d := range docs {
		w.Library.StandIn(d.file, nil)
		name := resolved(w.Library, names[i])
		if name != d.file {
			d.Outer = nil
		}
		d.file, d.World.Name, d.saved, d.stoodIn = name, name, d.Scene.Serial(), d.Scene.Serial()
		if d.stored = storedAs(saved[i], d.file); d.Scene.Editing() {
			// The file holds half a step, which is no state of the history.
			d.saved, d.stoodIn = unsaved, unsaved
		}
		w.Library.Reload(d.file)
	}
	return nil
}

func (d *Document) savesOver(name string) bool {
	own, err := os.Stat(d.file)
	other, otherErr := os.Stat(name)
	return name == d.file || err == nil && otherErr == nil && os.SameFile(own, other)
}
