package document

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"time"

	"diorama/editor/internal/sidefile"
	"diorama/resources/asset"
	"diorama/scene"
)

// ErrChangedOnDisk is why a save is refused when it would overwrite someone else's change.
// [Workspace.Reloading], [Workspace.KeepingMine] and [Workspace.Merging] each settle it.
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
	// known is the digest of what was read or written, and seen that of the last look.
	// A file that cannot be read has zeros.
	known, seen [sha256.Size]byte
	// info is from the last look. It is nil if the file was then so new that it could change and keep its time.
	info fs.FileInfo
}

// look returns the digest of the file now.
// Unless thorough is set, it reads only a file whose size or time has changed.
func (f *storedFile) look(thorough bool) [sha256.Size]byte {
	info, err := os.Stat(f.name)
	if !thorough && err == nil && f.info != nil && looksUnchanged(f.info, info) {
		return f.seen
	}
	os.SameFile(info, info) // Windows looks a file's identity up when it is first compared, and later is too late.
	f.seen, f.info = [sha256.Size]byte{}, nil
	oldEnough := err == nil && time.Since(info.ModTime()).Abs() > clockTick(info.ModTime())
	if raw, err := asset.ReadFile(asset.Disk{}, f.name); err == nil {
		f.seen = sha256.Sum256(raw)
		if oldEnough {
			f.info = info
		}
	}
	return f.seen
}

func looksUnchanged(was, now fs.FileInfo) bool {
	return os.SameFile(was, now) && was.Size() == now.Size() && was.ModTime().Equal(now.ModTime())
}

// clockTick is how long a file may go on changing without getting a new time. Some file systems count in whole seconds.
func clockTick(modified time.Time) time.Duration {
	if modified.Nanosecond() == 0 {
		return 2 * time.Second
	}
	return 50 * time.Millisecond
}

// storedAs records that the file called name, and its side files, hold f. The digests are those of f
// wherever the files differ from it, so that a change since f was read counts as a change on disk.
func storedAs(f *scene.File, name string) stored {
	own := storedFile{name: name, known: f.Digest}
	if own.known == [sha256.Size]byte{} {
		own.known = own.look(true)
	}
	s := stored{base: f, files: []storedFile{own}}
	for _, c := range f.Nodes.Bulky() {
		if c.SideFile().Name != "" {
			s.files = append(s.files, storedSideFile(c))
		}
	}
	return s
}

// storedSideFile notes that a component's side file holds what the component does.
func storedSideFile(c scene.Bulky) storedFile {
	side := c.SideFile()
	name, _ := asset.Locate(asset.Disk{}, string(side.Name))
	file := storedFile{name: name}
	file.known = file.look(true)
	if side.Content != nil && !sidefile.Holds(name, c) {
		file.known = sha256.Sum256(side.Content.Encode())
	}
	return file
}

// digest stands for all the files. Without side files it is the scene's own, and without any it is zeros.
func (s *stored) digest() (sum [sha256.Size]byte) {
	for i, f := range s.files {
		if i == 0 {
			sum = f.known
		} else {
			sum = sha256.Sum256(append(sum[:], f.known[:]...))
		}
	}
	return sum
}

func (s *stored) changed(thorough bool) bool {
	for i := range s.files {
		if s.files[i].look(thorough) != s.files[i].known {
			return true
		}
	}
	return false
}

// ChangedOnDisk reports whether a document's file, or a side file, is gone or differs
// from what the document last read or wrote. While nothing changes it costs one stat for each.
func (w *Workspace) ChangedOnDisk(d *Document) bool { return d.stored.changed(false) }
