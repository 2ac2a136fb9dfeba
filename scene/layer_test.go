package scene_test

import (
	"testing"

	"diorama/scene"
)

func TestLayersMergeOneByOne(t *testing.T) {
	inLayers := func(names ...string) *scene.File {
		r := scene.Record{ID: 1, Parent: -1, Transform: scene.Identity()}
		for _, name := range names {
			r.Entries = append(r.Entries, scene.Entry{Component: scene.Layer{Name: name}})
		}
		return &scene.File{Nodes: scene.Tree{r}}
	}
	merged, conflicts := scene.Merge(inLayers("a", "b"), inLayers("b", "ours"), inLayers("a", "b", "theirs", "ours"))
	entries := merged.Nodes[0].Entries
	if len(conflicts) > 0 || len(entries) != 3 || scene.InLayers(entries, "a") || !scene.InLayers(entries, "THEIRS") {
		t.Errorf("got %v, with the conflicts %v", entries, conflicts)
	}
}
