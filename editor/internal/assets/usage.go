package assets

import (
	"sync"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
)

// Usage remembers which files each file uses. The zero value is ready, and safe for concurrent use.
type Usage struct {
	mu    sync.Mutex
	known map[string][]string
}

// Forget drops what is remembered, after files have changed.
func (u *Usage) Forget() {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.known = nil
}

// Closure returns the given files with all that they use, in sections that are not loaded too.
func (u *Usage) Closure(names, searchPaths []string) map[string]bool {
	used := map[string]bool{}
	for _, name := range names {
		name = asset.Resolve(asset.Disk{}, name)
		used[name] = true
		if !engine.IsModel(name) && !engine.IsScene(name) {
			continue
		}
		for _, file := range u.recall(name, func() []string { return filesOf(name, searchPaths) }) {
			used[file] = true
		}
	}
	return used
}

// recall returns what a file uses, and reads that if it is not known.
func (u *Usage) recall(name string, read func() []string) []string {
	u.mu.Lock()
	if u.known == nil {
		u.known = map[string][]string{}
	}
	known := u.known
	files, ok := known[name]
	u.mu.Unlock()
	if !ok {
		// If Forget is called meanwhile, the result may be out of date. It then goes into the old map, and is lost.
		files = read()
		u.mu.Lock()
		known[name] = files
		u.mu.Unlock()
	}
	return files
}

func filesOf(name string, searchPaths []string) []string {
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true})
	library.SetSearchPaths(searchPaths)
	w, err := library.Load(name)
	if err != nil {
		return nil
	}
	return append(library.Files(), w.Files()...)
}
