package document

import "diorama/scene"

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
		return errNoSelection
	}
	// It lists what is left out, so that nodes which are added meanwhile show.
	d.isolated = map[scene.ID]bool{}
	for n := range d.Scene.All() {
		if !d.Selection.Covers(n) {
			d.isolated[d.Scene.ID(n)] = true
		}
	}
	d.World.Isolate(func(n scene.Node) bool {
		_, isLight := scene.Get[scene.Light](d.Scene, n)
		_, isEnvironment := scene.Get[scene.Environment](d.Scene, n)
		return d.inIsolation(n) || (isLight || isEnvironment) && d.modelOf(n) == nil
	})
	return nil
}

func (d *Document) inIsolation(n scene.Node) bool { return !d.isolated[d.Scene.ID(n)] }
