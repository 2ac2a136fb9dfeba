package files

import (
	"fmt"
	"path"
	"slices"

	"diorama/editor/internal/watch"
	"diorama/internal/slash"
	"diorama/scene/project"
)

// Watcher reloads the resources whose files change on disk.
type Watcher struct {
	*Services
	// Folders are watched as well as those of the open scenes.
	Folders []string

	changes   *Changes
	listeners []func(names []string)
	// system is nil if the operating system refuses to watch.
	system *watch.Watcher
	// files and folders are what is being watched, as of a revision of the library.
	files, folders []string
	revision       int
	// wanted is kept between frames, so that working it out allocates nothing.
	wanted []string
}

func newWatcher(s *Services, changes *Changes) *Watcher {
	system, err := watch.New(s.Desktop.Wake)
	if err != nil {
		s.Notices.Report(fmt.Errorf("changed files will not reload by themselves: %w", err))
	}
	return &Watcher{Services: s, changes: changes, system: system}
}

// Listen has a function called, in a frame, with the names of the files that have changed.
func (w *Watcher) Listen(changed func(names []string)) { w.listeners = append(w.listeners, changed) }

func (w *Watcher) stop() {
	if w.system != nil {
		_ = w.system.Close() // The editor is ending anyway.
	}
}

// follow keeps the watch on the files that are in memory, and on the wanted folders.
func (w *Watcher) follow() {
	library := w.Workspace.Library
	if w.system == nil || library.Busy() {
		return
	}
	w.wanted = append(w.wanted[:0], w.Folders...)
	for _, d := range w.Workspace.Documents {
		if d.File() != "" {
			w.wanted = append(w.wanted, d.Folder())
		}
		if name := library.ProjectFile(d.ProjectFolder()); name != "" {
			w.wanted = append(w.wanted, slash.Dir(name))
		}
	}
	sameFolders := slices.Equal(w.wanted, w.folders)
	if sameFolders && w.revision == library.Revision() {
		return
	}
	w.revision = library.Revision()
	files := library.Files()
	if sameFolders && slices.Equal(files, w.files) {
		return
	}
	w.files, w.folders = files, slices.Clone(w.wanted)
	w.system.Watch(w.files, w.folders)
	w.Notices.Report(w.system.TakeRefusal())
}

func (w *Watcher) poll() {
	if w.system == nil {
		return
	}
	if names := w.system.Take(); len(names) > 0 {
		w.announce(names)
		w.Notices.Report(w.system.TakeRefusal())
	}
}

// announce takes in that files have changed.
func (w *Watcher) announce(names []string) {
	if slices.ContainsFunc(names, func(name string) bool { return path.Base(name) == project.FileName }) {
		w.Workspace.ReloadProjects()
	}
	w.Workspace.Library.Reload(names...)
	w.changes.suspect()
	for _, listener := range w.listeners {
		listener(names)
	}
}
