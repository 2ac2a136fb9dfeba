package scene

import (
	"slices"
	"strings"

	"diorama/icons"
)

// Layer puts its node, with all that is beneath it or that it shows, in a named set. Letter case does not matter.
// A project file may leave a layer out of exports.
type Layer struct {
	Name string `field:"name"`
}

func init() {
	registerYielding(Layer{}, Info{
		Icon: icons.Layers, Repeats: true,
		Help: "Puts the node, and all beneath it, in a named set.",
	})
}

// Element implements [Component].
func (Layer) Element() string { return "layer" }

// InLayers reports whether a node's own entries put it in a layer with one of some names.
func InLayers(entries []Entry, names ...string) bool {
	for _, e := range entries {
		layer, ok := e.Component.(Layer)
		if ok && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, layer.Name) }) {
			return true
		}
	}
	return false
}

// InLayers reports whether a node, or one of its ancestors, is in a layer with one of some names.
func (s *Scene) InLayers(n Node, names ...string) bool {
	for ; len(names) > 0 && n.slot != 0; n = s.Parent(n) {
		if InLayers(s.Entries(n), names...) {
			return true
		}
	}
	return false
}
