package document

import (
	"diorama/engine"
	"diorama/scene"
)

// Isolated reports whether only part of the scene is showing.
func (d *Document) Isolated() bool { return d.isolated != nil }

// ToggleIsolation shows only the selection, with the scene's light, or else the whole scene again. It is no edit.
func (d *Document) ToggleIsolation() error {
	if d.isolated != nil {
		d.isolated = nil
		d.World.Isolate(nil)
		return nil
	}
	if d.Selection.Len() == 0 {
		return ErrNoSelection
	}
	// It lists what is left out, so that nodes which are added meanwhile show.
	d.isolated = map[scene.ID]bool{}
	for n := range d.Scene.All() {
		if !d.Selection.Covers(n) {
			d.isolated[d.Scene.ID(n)] = true
		}
	}
	for _, n := range d.Selection.Nodes() {
		delete(d.isolated, d.Scene.ID(d.Outermost(n)))
	}
	d.World.Isolate(func(n scene.Node) bool {
		_, isLight := scene.Get[scene.Light](d.Scene, n)
		_, isEnvironment := scene.Get[scene.Environment](d.Scene, n)
		return d.inIsolation(n) || (isLight || isEnvironment) && ModelIndex(d.Scene.Entries(n)) < 0
	})
	return nil
}

// Isolation returns a function that hides what isolation and hidden layers now leave out, in the world of a
// snapshot of the scene. A worker may call that function.
func (d *Document) Isolation() func(*engine.World) {
	leftOut := d.isolated // The map is replaced, and never changed.
	hiddenLayers := d.layers.Hidden
	return func(w *engine.World) {
		w.HideLayers(hiddenLayers...)
		if leftOut != nil {
			w.Isolate(func(n scene.Node) bool { return !leftOut[w.Scene().ID(n)] })
		}
	}
}

func (d *Document) inIsolation(n scene.Node) bool { return !d.isolated[d.Scene.ID(d.Outermost(n))] }

// Selectable reports whether the viewport and the Select commands may take a node: it shows, and is not locked.
func (d *Document) Selectable(n scene.Node) bool {
	return d.Scene.Has(n) && d.Shown(n) && d.Free(n) && d.inIsolation(n)
}
