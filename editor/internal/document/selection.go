package document

import (
	"slices"

	"diorama/geom"
	"diorama/scene"
)

// Selection is a set of nodes, in the order in which they were selected. The last is the active one.
// Any may be an inner node, which stands for an object inside an instance.
type Selection struct {
	scene *scene.Scene
	nodes []scene.Node
	// bySlot holds each selected node at its slot.
	bySlot   []scene.Node
	revision int
	// changes reports added, removed and reparented nodes, and shape counts the times that it has.
	// A drag does none of those, so it does not have to find the tops again.
	changes *scene.Changes
	shape   int

	tops    []scene.Node
	topsAt  Stamp
	idCache []scene.ID
	idsAt   int
}

func newSelection(s *scene.Scene) Selection {
	return Selection{scene: s, changes: s.WatchInner(scene.Rearranged)}
}

// Stamp names a state of a scene and its selection, for what is worked out from both and kept.
type Stamp struct{ scene, selection int }

// Stamp returns a value that changes whenever the scene or the selection does. It is never zero.
func (s *Selection) Stamp() Stamp { return Stamp{s.scene.Revision() + 1, s.Revision()} }

// Nodes returns the selected nodes. The caller must not change the slice.
func (s *Selection) Nodes() []scene.Node {
	s.prune()
	return s.nodes
}

// Len returns the number of selected nodes.
func (s *Selection) Len() int { return len(s.Nodes()) }

// Revision changes whenever the selection does.
func (s *Selection) Revision() int {
	s.prune()
	return s.revision
}

// Active returns the node that was selected last.
func (s *Selection) Active() (scene.Node, bool) {
	if s.Len() == 0 {
		return scene.Node{}, false
	}
	return s.nodes[len(s.nodes)-1], true
}

// Has reports whether a node is selected.
func (s *Selection) Has(n scene.Node) bool {
	return n.Slot() > 0 && n.Slot() < len(s.bySlot) && s.bySlot[n.Slot()] == n
}

// Covers reports whether a node or one of its ancestors is selected.
func (s *Selection) Covers(n scene.Node) bool {
	for ; len(s.nodes) > 0 && n.Slot() != 0; n = s.scene.Parent(n) {
		if s.Has(n) {
			return true
		}
	}
	return false
}

// Tops returns, in the order of the scene, the selected nodes that lie beneath no other.
func (s *Selection) Tops() []scene.Node {
	s.prune()
	if now := (Stamp{s.shape, s.revision}); s.topsAt != now {
		s.tops, s.topsAt = s.scene.Tops(s.nodes), now
	}
	return s.tops
}

// Set selects exactly these nodes.
func (s *Selection) Set(nodes ...scene.Node) {
	for _, n := range s.nodes {
		s.bySlot[n.Slot()] = scene.Node{}
	}
	s.nodes = nil
	s.Add(nodes...)
}

// Add selects more nodes.
func (s *Selection) Add(nodes ...scene.Node) {
	s.prune()
	s.revision++
	for _, n := range nodes {
		if s.Has(n) || !s.scene.Has(n) {
			continue
		}
		for n.Slot() >= len(s.bySlot) {
			s.bySlot = append(s.bySlot, scene.Node{})
		}
		s.bySlot[n.Slot()], s.nodes = n, append(s.nodes, n)
	}
}

// Toggle selects a node, or leaves it out if it is selected.
func (s *Selection) Toggle(n scene.Node) {
	if s.Has(n) {
		s.drop(func(other scene.Node) bool { return other == n })
	} else {
		s.Add(n)
	}
}

func (s *Selection) drop(unwanted func(scene.Node) bool) {
	if slices.ContainsFunc(s.nodes, unwanted) {
		s.Set(slices.DeleteFunc(slices.Clone(s.nodes), unwanted)...)
	}
}

// prune leaves out the nodes that have left the scene.
func (s *Selection) prune() {
	if s.changes.Len() > 0 {
		s.changes.Drain(func(scene.Node, scene.Change) {})
		s.shape++
		s.drop(func(n scene.Node) bool { return !s.scene.Has(n) })
	}
}

// ids returns the selection in a form that outlasts undo. Steps that follow each other share the slice.
func (s *Selection) ids() []scene.ID {
	s.prune()
	if s.idsAt != s.revision {
		s.idCache, s.idsAt = make([]scene.ID, len(s.nodes)), s.revision
		for i, n := range s.nodes {
			s.idCache[i] = s.scene.ID(n)
		}
	}
	return s.idCache
}

func (s *Selection) setIDs(ids []scene.ID) {
	if slices.Equal(ids, s.ids()) {
		return // What has been worked out from the selection still holds.
	}
	nodes := make([]scene.Node, 0, len(ids))
	for _, id := range ids {
		if n, ok := s.scene.ByID(id); ok {
			nodes = append(nodes, n)
		}
	}
	s.Set(nodes...)
}

// SelectionBounds returns bounds around all that the selection shows.
func (d *Document) SelectionBounds() geom.Box {
	d.World.Update()
	box := geom.EmptyBox()
	for _, n := range d.Selection.Tops() {
		box = box.Union(d.World.Bounds(n))
	}
	return box
}

// SelectedCamera returns the active node if it has a camera.
func (d *Document) SelectedCamera() (scene.Node, bool) {
	n, _ := d.Selection.Active()
	_, ok := scene.Get[scene.Camera](d.Scene, n)
	return n, ok
}
