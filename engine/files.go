package engine

import (
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
)

// Files returns the names of the files that the world's objects name, each once, loaded or not.
// It does not visit every node: what most of them name, the world is already watching.
func (w *World) Files() (names []string) {
	for k, at := range w.holdings.watches {
		if !asset.IsContentName(k.Name) && (at.resource == nil || !at.resource.Embedded()) {
			names = append(names, k.Name)
		}
	}
	note := func(name string) string {
		names = append(names, name)
		return name
	}
	for _, t := range slices.Concat(scene.Types(), w.DeclaredTypes()) {
		if !namesUnwatchedFiles(t) {
			continue
		}
		for o := range w.With(t) {
			scene.MapAssets(o.Entries(), note)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// namesUnwatchedFiles reports whether a type of component names files that it does not order by those names.
func namesUnwatchedFiles(t *scene.Type) bool {
	_, loads := t.Default.(scene.Loadable)
	_, isBulky := t.Default.(scene.Bulky)
	namesFiles := slices.ContainsFunc(t.Fields, func(f *scene.Field) bool { return f.Asset != "" })
	return namesFiles && (!loads || isBulky)
}
