package resources

import (
	"errors"
	"io/fs"
	"slices"
	"sync"
)

// trail is a file system that remembers where a reader has been. A reader that
// fails returns no model to list its files, yet a change to one of them may mend it.
type trail struct {
	fs.FS
	mu   sync.Mutex
	read []string
	// missed is only the last file that was not found: a reader looks in many
	// places for what it can do without, and stops at the first file that it cannot.
	missed string
}

// Stat implements fs.StatFS.
func (t *trail) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(t.FS, name)
	if errors.Is(err, fs.ErrNotExist) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.missed = name
	}
	return info, err
}

// ReadFile implements fs.ReadFileFS.
func (t *trail) ReadFile(name string) ([]byte, error) {
	t.mu.Lock()
	t.read = append(t.read, name)
	t.mu.Unlock()
	return fs.ReadFile(t.FS, name)
}

// ReadDir implements fs.ReadDirFS.
func (t *trail) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(t.FS, name) }

func (t *trail) files() []string {
	if t.missed == "" {
		return t.read
	}
	return append(slices.Clip(t.read), t.missed)
}
