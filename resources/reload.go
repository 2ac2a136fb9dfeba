package resources

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// Files returns the names of the files whose change would alter a resource in memory.
func (m *Manager) Files() []string {
	names := map[string]struct{}{}
	for _, r := range m.resources {
		if r.tier == OnDisk {
			continue
		}
		if r.source == nil && !isBuiltin(r.key.Name) {
			names[r.key.Name] = struct{}{}
		}
		for _, name := range r.files {
			names[name] = struct{}{}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Reload loads again whatever was read from the named files. A resource keeps
// its data until the new data is whole.
func (m *Manager) Reload(names ...string) {
	// A file that was missing may appear in another letter case than it was asked for.
	changed := map[string]bool{}
	for _, name := range names {
		changed[strings.ToLower(name)] = true
		changed[strings.ToLower(m.paths[name])] = true
	}
	isChanged := func(name string) bool { return changed[strings.ToLower(name)] }
	m.reload(func(r *Resource) bool { return isChanged(r.key.Name) || slices.ContainsFunc(r.files, isChanged) })
}

// SearchPaths returns the further folders in which models' textures are looked for.
func (m *Manager) SearchPaths() []string { return slices.Clone(m.loader.searchPaths) }

// SetSearchPaths sets the extra folders in which models' textures are looked for,
// and reloads the models that had problems.
func (m *Manager) SetSearchPaths(folders []string) {
	m.loader.searchPaths = slices.Clone(folders)
	m.reload(func(r *Resource) bool { return r.key.Type == Model && len(r.problems) > 0 })
}

func (m *Manager) reload(outdated func(*Resource) bool) {
	var stale []*Resource
	for _, r := range m.resources {
		if r.tier != OnDisk && outdated(r) {
			stale = append(stale, r)
		}
	}
	slices.SortFunc(stale, compareResources)
	for _, r := range stale {
		r.opaque = false
		switch {
		case r.tier == Sidelined:
			m.evict(r)
		case r.tier != Loading || r.ticket != 0:
			m.start(r, m.newFill("Reload "+path.Base(r.label), &List{}))
		}
	}
	m.advance()
}
