package recovery

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// Orphan is an unsaved scene of an editor that no longer runs.
type Orphan struct {
	// Name is the scene's file, or "" if it had none. Title is what its tab showed.
	Name, Title string
	// Time is when the scene was as the data has it.
	Time time.Time

	keeper *Keeper
	path   string
}

// opened is an orphan that may be about to become a document.
type opened struct {
	path string
	file *scene.File
}

// Orphans returns what editors that no longer run have left, the newest first.
func (k *Keeper) Orphans() (orphans []Orphan) {
	folders, _ := os.ReadDir(k.root) // There is none until something has been kept.
	for _, entry := range folders {
		if folder := filepath.Join(k.root, entry.Name()); entry.IsDir() && folder != k.folder {
			orphans = append(orphans, k.orphansIn(folder)...)
		}
	}
	slices.SortStableFunc(orphans, func(a, b Orphan) int { return b.Time.Compare(a.Time) })
	return orphans
}

func (k *Keeper) orphansIn(folder string) (orphans []Orphan) {
	// Only a keeper's folder has a lock beside it. Any other is not ours to tidy.
	lock := lockOf(folder)
	if _, err := os.Stat(lock.Path()); err != nil {
		return nil
	}
	if dead, _ := lock.TryLock(); !dead {
		return nil
	}
	defer lock.Unlock()
	files, err := os.ReadDir(folder)
	for _, file := range files {
		if filepath.Ext(file.Name()) != extension {
			continue
		}
		o := Orphan{Title: "A damaged recovery file", keeper: k, path: filepath.Join(folder, file.Name())}
		if a, err := readAbout(o.path); err == nil {
			o.Name, o.Title, o.Time = a.Name, a.Title, a.Time
		} else if info, err := file.Info(); err == nil {
			o.Time = info.ModTime()
		}
		orphans = append(orphans, o)
	}
	if err == nil && len(orphans) == 0 {
		removeLocked(folder, lock)
	}
	return orphans
}

// Open reads the scene, and may be called on any goroutine. Give it to [document.Workspace.Restoring]:
// the orphan's data goes only when the keeper has written its own copy of that document.
func (o Orphan) Open() (document.Snapshot, error) {
	snapshot, err := read(o.path)
	if err != nil {
		return document.Snapshot{}, err
	}
	o.keeper.mu.Lock()
	defer o.keeper.mu.Unlock()
	o.keeper.opened = append(o.keeper.opened, opened{o.path, snapshot.Scene})
	return snapshot, nil
}

// Discard deletes the orphan's data.
func (o Orphan) Discard() error { return remove(o.path) }
