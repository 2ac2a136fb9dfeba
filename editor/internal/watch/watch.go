// Package watch tells which files have changed on disk.
//
// It watches folders, not files, because most programs save by renaming a new
// file over the old. It reports a file only once writes to it have paused, so
// that a file which is still being written is rarely read.
package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"

	"diorama/internal/slash"
)

// pause is how long a file must be left alone to count as written.
const pause = 200 * time.Millisecond

// everything stands among the changed names when there is no knowing which have changed.
const everything = ""

// Watcher collects changes until they are taken. Its methods are for one goroutine.
type Watcher struct {
	events *fsnotify.Watcher
	wake   func()
	// files and folders are what was asked for.
	files, folders []string
	// missing are the wanted folders that could not be watched.
	missing map[string]bool
	// aliases maps a folder's real name to the names that it was asked for by. Folders are watched under their
	// real names, since the system has one watch for each. An alias is never removed, because a change may be
	// taken after its folder's watch has ended.
	aliases map[string][]string
	// links maps the target of a symbolic link to the wanted files that lead to it.
	links map[string][]string
	// refusal is the one that has not been taken yet, and causes has the reasons of all so far.
	refusal error
	causes  map[string]bool

	mu      sync.Mutex
	timers  map[string]*time.Timer
	changed map[string]struct{}
	closed  bool
}

// New returns a watcher that calls wake, from another goroutine, when there are changes to take.
func New(wake func()) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{
		events:  events,
		wake:    wake,
		aliases: map[string][]string{},
		causes:  map[string]bool{},
		timers:  map[string]*time.Timer{},
		changed: map[string]struct{}{},
	}
	go func() {
		// An error means that events were lost, as when a checkout makes more than the system's queue holds.
		for range events.Errors {
			w.touch(everything)
		}
	}()
	go func() {
		for event := range events.Events {
			// Some systems also report a write to the folder of each file that changes.
			if event.Op != fsnotify.Chmod && !(event.Op == fsnotify.Write && isFolder(event.Name)) {
				w.touch(filepath.ToSlash(event.Name))
			}
		}
	}()
	return w, nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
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
		closed := w.closed
		w.mu.Unlock()
		if !closed {
			w.wake()
		}
	})
}

// Watch replaces what is watched with the folders that hold files, and with folders. For a folder that does
// not exist yet it watches the nearest ancestor, and reports the files when their folder appears or goes.
func (w *Watcher) Watch(files, folders []string) {
	w.files, w.folders = slices.Clone(files), slices.Clone(folders)
	w.renew()
}

func (w *Watcher) renew() {
	w.links = map[string][]string{}
	wanted, watched := map[string]bool{}, map[string]bool{}
	for _, file := range w.files {
		wanted[slash.Dir(file)] = true
		// A chain of links is followed to its end, even if nothing is there yet.
		for name, hops := file, 0; hops < maxHops; hops++ {
			target, err := os.Readlink(name)
			if err != nil {
				break
			}
			if !filepath.IsAbs(target) {
				folder, _ := realName(slash.Dir(name))
				target = slash.Join(folder, filepath.ToSlash(target))
			}
			name = filepath.ToSlash(target)
			wanted[slash.Dir(name)] = true
			w.links[name] = append(w.links[name], file)
		}
	}
	for _, folder := range w.folders {
		wanted[folder] = true
	}
	missing := map[string]bool{}
	for folder := range wanted {
		err := w.add(folder, watched)
		if err == nil {
			resolved, _ := realName(folder)
			if w.missing[folder] {
				w.touch(resolved) // The event of its creation may be lost when its ancestor's watch ends.
			}
			continue
		}
		missing[folder] = true
		for errors.Is(err, fs.ErrNotExist) && slash.Dir(folder) != folder {
			folder = slash.Dir(folder)
			err = w.add(folder, watched)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			w.refused(folder, err)
		}
	}
	w.missing = missing
	for _, folder := range w.events.WatchList() {
		if !watched[filepath.ToSlash(folder)] {
			_ = w.events.Remove(folder) // It fails only for a folder that has gone, and its watch with it.
		}
	}
}

const maxHops = 16

func realName(name string) (string, error) {
	resolved, err := filepath.EvalSymlinks(name)
	return filepath.ToSlash(resolved), err
}

// add watches a folder. One that cannot be reached, for whatever reason, gives [fs.ErrNotExist].
func (w *Watcher) add(folder string, watched map[string]bool) error {
	resolved, err := realName(folder)
	if err != nil {
		return fs.ErrNotExist
	}
	if err := w.events.Add(resolved); err != nil {
		return err
	}
	watched[resolved] = true
	if !slices.Contains(w.aliases[resolved], folder) {
		w.aliases[resolved] = append(w.aliases[resolved], folder)
	}
	return nil
}

// refused notes that the system will not watch a folder, unless it has given that reason before.
func (w *Watcher) refused(folder string, err error) {
	cause := err.Error()
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		cause = errno.Error() // This leaves out the folder's name.
	}
	if errors.Is(err, syscall.ENOSPC) {
		cause = "the system's limit of watched folders is used up; raise fs.inotify.max_user_watches"
	}
	if !w.causes[cause] && w.refusal == nil {
		w.causes[cause] = true
		w.refusal = fmt.Errorf("files in %s will not reload by themselves: %s", folder, cause)
	}
}

// TakeRefusal returns why a folder that exists is not watched, or nil. It gives each reason only once.
func (w *Watcher) TakeRefusal() (err error) {
	err, w.refusal = w.refusal, nil
	return err
}

// addWatched adds the real name of each watched folder, and of all that is in it, to a set.
func (w *Watcher) addWatched(names map[string]struct{}) {
	for _, folder := range w.events.WatchList() {
		folder = filepath.ToSlash(folder)
		names[folder] = struct{}{}
		entries, _ := os.ReadDir(folder) // A folder that has gone has nothing to list.
		for _, entry := range entries {
			names[slash.Join(folder, entry.Name())] = struct{}{}
		}
	}
}

// Take returns the names of the files and folders that have changed since the last call.
func (w *Watcher) Take() []string {
	w.mu.Lock()
	if len(w.changed) == 0 {
		w.mu.Unlock()
		return nil
	}
	changed := w.changed
	w.changed = map[string]struct{}{}
	w.mu.Unlock()

	names := map[string]bool{}
	if _, lost := changed[everything]; lost {
		delete(changed, everything)
		w.addWatched(changed)
		// A watch ends with its folder, so the files of a folder that has gone are known only from this list.
		for _, file := range w.files {
			names[file] = true
		}
	}
	for name := range changed {
		for _, folder := range w.aliases[slash.Dir(name)] {
			names[slash.Join(folder, path.Base(name))] = true
		}
		for _, folder := range w.aliases[name] {
			names[folder] = true
		}
	}
	// A folder may have appeared or gone, or a link changed. Files that a new folder held before
	// it was watched make no events, so every wanted file under a changed folder counts as changed.
	links := w.links
	w.renew()
	for _, file := range slices.Concat(w.files, w.folders, slices.Collect(maps.Keys(links))) {
		for above := slash.Dir(file); above != slash.Dir(above); above = slash.Dir(above) {
			names[file] = names[file] || names[above]
		}
	}
	for target, files := range links {
		for _, file := range files {
			names[file] = names[file] || names[target]
		}
	}
	maps.DeleteFunc(names, func(_ string, changed bool) bool { return !changed })
	return slices.Sorted(maps.Keys(names))
}

// Close stops watching, and waking.
func (w *Watcher) Close() error {
	w.mu.Lock()
	w.closed = true
	w.mu.Unlock()
	return w.events.Close()
}
