package document

import "diorama/scene"

// bareSet is the set of a scene's nodes that neither draw anything nor have an icon of their own.
type bareSet struct {
	// changes is nil until the set is first asked for.
	changes *scene.Changes
	nodes   []scene.Node
	// places has, by slot, one more than the node's index in nodes, or 0.
	places []int32
}

// BareNodes returns the nodes that neither draw anything nor have a marker by type, such as empty ones.
// Groups are among them. The slice is good until the scene changes.
func (d *Document) BareNodes() []scene.Node {
	b := &d.bare
	if b.changes == nil {
		b.changes = d.Scene.Watch(scene.Recomposed | scene.Rearranged)
	}
	b.changes.Drain(func(n scene.Node, _ scene.Change) {
		b.remove(n.Slot())
		if d.Scene.Has(n) && isBare(d.Scene.Entries(n)) {
			b.add(n)
		}
	})
	return b.nodes
}

func isBare(entries []scene.Entry) bool {
	for _, e := range entries {
		if scene.TypeOf(e.Component).Marker {
			return false
		}
	}
	return !HasGeometry(entries)
}

// HasGeometry reports whether any of a node's components draws something, or shows another file.
func HasGeometry(entries []scene.Entry) bool {
	for _, e := range entries {
		switch e.Component.(type) {
		case scene.Renderable, scene.Instancer:
			return true
		}
	}
	return false
}

func (b *bareSet) add(n scene.Node) {
	for n.Slot() >= len(b.places) {
		b.places = append(b.places, 0)
	}
	b.nodes = append(b.nodes, n)
	b.places[n.Slot()] = int32(len(b.nodes))
}

func (b *bareSet) remove(slot int) {
	if slot >= len(b.places) || b.places[slot] == 0 {
		return
	}
	place, last := b.places[slot], b.nodes[len(b.nodes)-1]
	b.nodes[place-1], b.places[last.Slot()] = last, place
	b.nodes, b.places[slot] = b.nodes[:len(b.nodes)-1], 0
}
