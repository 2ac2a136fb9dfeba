package document

import (
	"slices"
	"strings"

	"diorama/scene"
)

// LayerView is the layers that the user has hidden or locked for their own sake. It is no part of the scene.
type LayerView struct {
	Hidden LayerNames `json:"hidden,omitempty"`
	Locked LayerNames `json:"locked,omitempty"`
}

// LayerNames is a set of layers. It never changes: an edit makes another.
type LayerNames []string

// Has reports whether the set holds a name, in any letter case.
func (names LayerNames) Has(name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// With returns the set with a name put in, or else left out.
func (names LayerNames) With(name string, in bool) LayerNames {
	others := slices.DeleteFunc(slices.Clone(names), func(other string) bool { return strings.EqualFold(other, name) })
	if in {
		return append(others, name)
	}
	return others
}

// Layers returns which layers are hidden and which locked.
func (d *Document) Layers() LayerView { return d.layers }

// SetLayers hides and locks layers. It is no edit.
func (d *Document) SetLayers(view LayerView) {
	d.layers = view
	d.World.HideLayers(view.Hidden...)
}

// Shown reports whether a node is neither hidden in the scene nor in a hidden layer.
func (d *Document) Shown(n scene.Node) bool {
	return d.Scene.Shown(n) && !d.Scene.InLayers(n, d.layers.Hidden...)
}

// Free reports whether a node is neither locked in the scene nor in a locked layer.
func (d *Document) Free(n scene.Node) bool {
	return d.Scene.Free(n) && !d.Scene.InLayers(n, d.layers.Locked...)
}

// Principal returns the component that says what a node is: its first that is no layer. It is nil if there is none.
func Principal(entries []scene.Entry) scene.Component {
	for _, e := range entries {
		if _, isLayer := e.Component.(scene.Layer); !isLayer {
			return e.Component
		}
	}
	return nil
}
