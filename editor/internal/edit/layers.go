package edit

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/scene"
)

var errNoLayerName = errors.New("a layer needs a name")

// AddToLayer puts the selected nodes in a layer. One whose ancestor is selected too is in it through that.
func AddToLayer(d *document.Document, name string) error {
	if name == "" {
		return errNoLayerName
	}
	return d.EditSelection("Add to layer", func(tx *scene.Transaction, tops []scene.Node) {
		for _, n := range tops {
			join(d, tx, n, name)
		}
	})
}

// join gives a node a layer of its own, unless it has that one.
func join(d *document.Document, tx *scene.Transaction, n scene.Node, name string) {
	if !scene.InLayers(d.Scene.Entries(n), name) {
		tx.AddComponent(n, scene.Layer{Name: name})
	}
}

// leave takes a layer from a node's own entries.
func leave(d *document.Document, tx *scene.Transaction, n scene.Node, name string) {
	if entries := d.Scene.Entries(n); scene.InLayers(entries, name) {
		tx.SetEntries(n, slices.DeleteFunc(slices.Clone(entries), func(e scene.Entry) bool { return isLayer(e, name) }))
	}
}

func isLayer(e scene.Entry, name string) bool {
	layer, ok := e.Component.(scene.Layer)
	return ok && strings.EqualFold(layer.Name, name)
}

// RemoveFromLayer takes the selected nodes, and those beneath them, out of a layer.
func RemoveFromLayer(d *document.Document, name string) error {
	return d.EditSelection("Remove from layer", func(tx *scene.Transaction, tops []scene.Node) {
		for _, top := range tops {
			if d.Scene.InLayers(d.Scene.Parent(top), name) {
				tx.Fail(errors.New(d.Label(top) + " is in the layer through a node above it; move it out of that"))
			}
			for n := range d.Scene.Walk(top) {
				leave(d, tx, n, name)
			}
		}
	})
}

// SelectLayer selects the nodes that name a layer themselves, also inside instances.
func SelectLayer(d *document.Document, name string) error {
	nodes := members(d, document.WalkInside(d.Scene, scene.Node{}), name)
	if len(nodes) == 0 {
		return errors.New("no node is in that layer")
	}
	d.Selection.Set(nodes...)
	return nil
}

func members(d *document.Document, among iter.Seq[scene.Node], name string) (found []scene.Node) {
	for n := range among {
		if scene.InLayers(d.Scene.Entries(n), name) {
			found = append(found, n)
		}
	}
	return found
}

// DissolveLayer takes the scene's own nodes out of a layer.
func DissolveLayer(d *document.Document, name string) error {
	return d.Edit("Dissolve layer", func(tx *scene.Transaction) {
		for _, n := range members(d, d.Scene.All(), name) {
			leave(d, tx, n, name)
		}
	})
}

// RenameLayer gives a layer another name in this scene. If a layer has that name, the two become one.
func RenameLayer(d *document.Document, name, newName string) error {
	if newName == "" {
		return errNoLayerName
	}
	return d.Edit("Rename layer", func(tx *scene.Transaction) {
		for _, n := range members(d, d.Scene.All(), name) {
			entries := d.Scene.Entries(n)
			if !strings.EqualFold(name, newName) && scene.InLayers(entries, newName) {
				leave(d, tx, n, name)
				continue
			}
			for i, e := range entries {
				if isLayer(e, name) {
					tx.SetComponent(n, i, scene.Layer{Name: newName})
				}
			}
		}
	})
}

// inheritLayers puts a node in the layers that another names itself.
func inheritLayers(d *document.Document, tx *scene.Transaction, n, from scene.Node) {
	for _, e := range d.Scene.Entries(from) {
		if layer, ok := e.Component.(scene.Layer); ok {
			join(d, tx, n, layer.Name)
		}
	}
}
