package editor

import (
	"fmt"
	"slices"

	"diorama/editor/internal/watch"
)

// diskWatch reloads what changes on disk.
type diskWatch struct {
	*app
	watcher *watch.Watcher
	// files and folders are what is watched, as of a revision of the library.
	files, folders []string
	revision       int
	wanted         []string
}

func (w *diskWatch) start(a *app) {
	var err error
	w.app = a
	if w.watcher, err = watch.New(a.window.Wake); err != nil {
		a.notices.report(fmt.Errorf("changed files will not reload by themselves: %w", err))
	}
}

func (w *diskWatch) stop() {
	if w.watcher != nil {
		_ = w.watcher.Close() // The editor is ending anyway.
	}
}

// follow keeps the watcher on the files that are in memory, and on the folders of the open scenes and the Assets panel.
func (w *diskWatch) follow() {
	folders := append(w.wanted[:0], w.bench.assets.folders...)
	for _, d := range w.workspace.Documents {
		if d.File() != "" {
			folders = append(folders, d.Folder())
		}
	}
	if w.wanted = folders; w.watcher == nil || w.library().Busy() || w.revision == w.library().Revision() && slices.Equal(folders, w.folders) {
		return
	}
	w.revision = w.library().Revision()
	if files := w.library().Files(); !slices.Equal(files, w.files) || !slices.Equal(folders, w.folders) {
		w.files, w.folders = files, slices.Clone(folders)
		w.watcher.Watch(w.files, w.folders)
	}
}

func (w *diskWatch) poll() {
	if w.watcher == nil {
		return
	}
	changed := w.watcher.Take()
	if len(changed) == 0 {
		return
	}
	w.library().Reload(changed...)
	w.bench.assets.changed(changed)
	w.safety.suspect()
}
