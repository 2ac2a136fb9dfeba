// Package watch tells which files have changed on disk.
//
// It watches folders, not files, because most programs save by renaming a new
// file over the old. It reports a file only once writes to it have paused, so
// that a file which is still being written is rarely read.
package watch

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// pause is how long a file must be left alone to count as written.
const pause = 200 * time.Millisecond

// Watcher collects changes until they are taken. Its methods are for one goroutine.
type Watcher struct {
	events *fsnotify.Watcher
	wake   func()
	// links maps the targets of watched symbolic links to the links' own names.
	links map[string][]string

	mu      sync.Mutex
	timers  map[string]*time.Timer
	changed map[string]struct{}
}

// New returns a watcher that calls wake, from another goroutine, when there are changes to take.
func New(wake func()) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{events: events, wake: wake, timers: map[string]*time.Timer{}, changed: map[string]struct{}{}}
	go func() {
		// An error means that events were lost, and nothing can bring them back.
		for range events.Errors {
		}
	}()
	go func() {
		for event := range events.Events {
			if event.Op != fsnotify.Chmod {
				w.touch(filepath.ToSlash(event.Name))
			}
		}
	}()
	return w, nil
}

func (w *Watcher) touch(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if timer := w.timers[name]; timer != nil {
		timer.Reset(pause)
		return
	}
	w.timers[name] = time.AfterFunc(pause, func() {
		w.mu.Lock()
		delete(w.timers, name)
		w.changed[name] = struct{}{}
		w.mu.Unlock()
		w.wake()
	})
}

// Watch watches exactly the folders of files, and those folders. Where one does not exist yet, it watches the nearest above.
func (w *Watcher) Watch(files, folders []string) {
	wanted := map[string]bool{}
	w.links = map[string][]string{}
	for _, file := range files {
		wanted[path.Dir(file)] = true
		if target, err := filepath.EvalSymlinks(file); err == nil && filepath.ToSlash(target) != file {
			target = filepath.ToSlash(target)
			wanted[path.Dir(target)], w.links[target] = true, append(w.links[target], file)
		}
	}
	for _, folder := range folders {
		wanted[folder] = true
	}
	watched := map[string]bool{}
	for folder := range wanted {
		for w.events.Add(folder) != nil && path.Dir(folder) != folder {
			folder = path.Dir(folder)
		}
		watched[folder] = true
	}
	for _, folder := range w.events.WatchList() {
		if !watched[filepath.ToSlash(folder)] {
			_ = w.events.Remove(folder) // It fails only for a folder that has gone, and its watch with it.
		}
	}
}

// Take returns the names of the files and folders that have changed since the last call.
func (w *Watcher) Take() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.changed) == 0 {
		return nil
	}
	names := slices.Sorted(maps.Keys(w.changed))
	clear(w.changed)
	for _, name := range names {
		names = append(names, w.links[name]...)
	}
	return names
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }
