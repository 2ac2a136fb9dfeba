package resources

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// trail is a file system that records which files are read. A reader that fails returns
// no model to list them, but they must be watched, since a change to one may mend the model.
type trail struct {
	fs.FS
	mu   sync.Mutex
	read []string
	// missed is the last file that was not found. A reader tries many places for optional
	// files, and stops at a missing required one, so only the last matters.
	missed string
	// found is the last file that was there. Locate then tries it in another letter case, and that is no miss.
	found string
}

// Stat implements fs.StatFS.
func (t *trail) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(t.FS, name)
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case err == nil:
		t.found = name
	case errors.Is(err, fs.ErrNotExist) && !strings.EqualFold(name, t.found):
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
