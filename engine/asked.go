package engine

import (
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
)

// Files returns the names of the files that the world's objects name, each once, loaded or not.
// It does not visit every node: what most of them name, the world is already watching.
func (w *World) Files() (names []string) {
	for k, at := range w.watches {
		if !asset.IsContentName(k.Name) && (at.resource == nil || !at.resource.Embedded()) {
			names = append(names, k.Name)
		}
	}
	note := func(name string) string {
		names = append(names, name)
		return name
	}
	for _, unwatched := range []scene.Component{scene.Section{}, scene.Terrain{}, scene.Property{}} {
		for o := range w.With(scene.TypeOf(unwatched)) {
			scene.MapAssets(o.Entries(), note)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
