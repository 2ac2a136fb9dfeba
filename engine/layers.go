package engine

import (
	"slices"

	"diorama/scene"
)

// HideLayers hides the objects in the layers with these names, also inside prefabs and sections,
// and shows again those that an earlier call hid. It is no edit.
func (w *World) HideLayers(names ...string) {
	if slices.Equal(names, w.links.hiddenLayers) {
		return
	}
	w.links.hiddenLayers = slices.Clone(names)
	w.mirror.showAgain(scene.Node{})
}

// showAgain works out anew whether each object of a node and its descendants shows.
func (m *mirror) showAgain(top scene.Node) {
	for n := range m.scene.Walk(top) {
		if id := m.objects.ofNode(n); id != 0 {
			m.links.showDeeply(id, m.shows(n))
		}
	}
}

// showDeeply is show, but also looks inside an object that does not change itself.
func (ls *links) showDeeply(id objectID, shown bool) {
	ls.show(id, shown)
	for _, l := range ls.objects.at(id).links {
		for i, inner := range l.inner {
			ls.showDeeply(inner, ls.innerShown(l, i))
		}
	}
}
