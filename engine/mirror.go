package engine

import "diorama/scene"

// mirror keeps an object for each of the scene's nodes that has components, in step with the scene's changes.
type mirror struct {
	scene    *scene.Scene
	objects  *objectStore
	holdings *holdings
	links    *links

	changes *scene.Changes
	// isolated accepts the nodes that may show. Nil accepts all.
	isolated func(scene.Node) bool
}

func newMirror(s *scene.Scene, objects *objectStore, holdings *holdings, links *links) mirror {
	return mirror{
		scene: s, objects: objects, holdings: holdings, links: links,
		changes: s.Watch(scene.Moved | scene.Recomposed | scene.Reshown | scene.Rearranged),
	}
}

// behind reports whether the scene has changed since the last catchUp.
func (m *mirror) behind() bool { return m.changes.Len() > 0 }

func (m *mirror) catchUp() { m.changes.Drain(m.follow) }

// follow brings the object of one slot up to date with the scene.
func (m *mirror) follow(n scene.Node, what scene.Change) {
	m.objects.work++
	m.objects.revision++
	m.links.derivers.nodeChanged(n)
	// A changed component may be a hidden layer, which holds for the node's descendants too.
	if what&scene.Recomposed != 0 && len(m.links.hiddenLayers) > 0 && m.scene.Has(n) {
		m.showAgain(n)
	}
	id := m.objects.ofNode(n)
	if !m.wantsObject(n, id) {
		m.vacate(n.Slot())
		return
	}
	if id == 0 {
		id, what = m.occupy(&object{node: n}), scene.AnyChange
	}
	if what&scene.Moved != 0 {
		m.links.place(id, m.objects.nodeMatrix(n))
	}
	if what&scene.Reshown != 0 {
		m.links.show(id, m.shows(n))
	}
	if what&scene.Recomposed != 0 {
		m.links.compose(id, m.objects.nodeEntries(n), &m.holdings.order)
	}
}

// followBelow is follow for a node with its descendants.
func (m *mirror) followBelow(top scene.Node, what scene.Change) {
	for n := range m.scene.Walk(top) {
		m.follow(n, what)
	}
}

// wantsObject reports whether a node should have an object. id is the one that it has now, or 0.
func (m *mirror) wantsObject(n scene.Node, id objectID) bool {
	if !m.scene.Has(n) || m.objects.nodeRemoved(n) {
		return false
	}
	return len(m.objects.nodeEntries(n)) > 0 || id != 0 && m.objects.at(id).found
}

// demand returns the object of one of the scene's nodes, and makes one if there is none.
func (m *mirror) demand(n scene.Node) objectID {
	if id := m.objects.ofNode(n); id != 0 {
		return id
	}
	return m.occupy(&object{node: n, matrix: m.objects.nodeMatrix(n), shown: m.shows(n), found: true})
}

// occupy creates the object of one of the scene's nodes, in place of that of its slot's last node.
func (m *mirror) occupy(o *object) objectID {
	m.vacate(o.node.Slot())
	return m.objects.create(o)
}

// vacate destroys the object in a slot of the scene, if there is one.
func (m *mirror) vacate(slot int) {
	if id := m.objects.inSlot(slot); id != 0 {
		m.links.destroy(id, &m.holdings.order)
	}
}

func (m *mirror) shows(n scene.Node) bool {
	if m.scene.InLayers(n, m.links.hiddenLayers...) {
		return false
	}
	return m.objects.nodeShown(n) && (m.isolated == nil || m.isolated(n))
}

// Isolate shows only the nodes that keep accepts, or with nil all that are not hidden. It is no edit.
func (w *World) Isolate(keep func(scene.Node) bool) { w.mirror.isolate(keep) }

func (m *mirror) isolate(keep func(scene.Node) bool) {
	m.isolated = keep
	for _, id := range m.objects.bySlot {
		if n := m.objects.at(id).node; id != 0 && m.scene.Has(n) {
			m.links.show(id, m.shows(n))
		}
	}
}

func (m *mirror) close() {
	m.changes.Close()
	for slot := range m.objects.bySlot {
		m.vacate(slot)
	}
}
