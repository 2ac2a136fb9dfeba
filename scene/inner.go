package scene

import (
	"iter"
	"reflect"
)

// This file lets an editor work on the objects inside instances as it does on the scene's own nodes.
//
// Opening an instance gives each node of its file an inner node: a view of that node with the instance's overrides.
// An inner node has a handle, an id and a parent, and the setters of a transaction turn a change to it into
// overrides. But its instance does not count it among its children, so no walk of the scene, snapshot or save meets it.

// innerNodes is a scene's open instances.
type innerNodes struct {
	// source is nil in a scene that has no editor.
	source func(Instancer) Tree
	// openings are by the slot of their instance, and origins by that of each inner node.
	openings map[int32]*opening
	origins  map[int32]innerOrigin
	// opened has every instance that has been open, so that one that undo brings back is open again.
	opened map[ID]bool
	// free are slots for inner nodes only, so that a reader of changes who ignores those never meets one.
	free []int32
}

// opening is one open instance.
type opening struct {
	// file is the nodes of its prefab or section, or nil while that is not loaded.
	file  Tree
	slots []int32
	// first is the first of its top-level inner nodes, which are linked as siblings.
	first int32
}

// innerOrigin is where an inner node comes from: the slot of its instance, and its index in that one's file.
type innerOrigin struct{ instance, index int32 }

// SetInnerSource lets [Scene.Open] work. source returns the nodes of a component's file, or nil if that is not
// loaded. It returns the same slice until the file changes. Call it again when any file may have, to bring the
// open instances up to date.
func (s *Scene) SetInnerSource(source func(Instancer) Tree) {
	if s.inner.source == nil {
		s.inner.openings, s.inner.origins, s.inner.opened = map[int32]*opening{}, map[int32]innerOrigin{}, map[ID]bool{}
	}
	s.inner.source = source
	for instance, o := range s.inner.openings {
		if !sameTree(o.file, s.fileOf(instance)) {
			s.refreshInner(instance)
		}
	}
}

// Open gives an instance its inner nodes, which then follow its overrides and its file. It is no edit.
// It does nothing to a node that shows no prefab or section.
func (s *Scene) Open(instance Node) {
	if s.inner.source == nil || !s.Has(instance) || s.inner.openings[instance.slot] != nil {
		return
	}
	if instancerOf(s.entries[instance.slot]) != nil {
		s.inner.opened[s.ID(instance)] = true
		s.reopen(instance.slot)
	}
}

// IsInner reports whether a node is a view of one inside a prefab or section.
func (s *Scene) IsInner(n Node) bool { return s.flags[n.slot]&innerFlag != 0 }

// Inner yields the top-level inner nodes of an open instance. Those beneath them are their children.
func (s *Scene) Inner(instance Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for slot := s.firstInner(instance.slot); slot != 0 && yield(s.node(slot)); {
			slot = s.links[slot].next
		}
	}
}

// InnerByID returns the inner node of an open instance that has an id in its own file.
func (s *Scene) InnerByID(instance Node, id ID) (Node, bool) {
	if s.firstInner(instance.slot) == 0 {
		return Node{}, false
	}
	return s.ByID(innerID(s.ID(instance), id))
}

// Address returns a node's address. [Scene.ID] of an inner node is made from that, and belongs in no file.
func (s *Scene) Address(n Node) Address {
	own := AddressOf(s.idInFile(n.slot))
	if origin, isInner := s.inner.origins[n.slot]; isInner {
		return s.Address(s.node(origin.instance)).Join(own)
	}
	return own
}

// WatchInner is [Scene.Watch] for a reader that also wants the changes to inner nodes, from now on.
func (s *Scene) WatchInner(wanted Change) *Changes {
	c := s.Watch(wanted)
	c.inner = true
	return c
}

func (s *Scene) firstInner(instance int32) int32 {
	if o := s.inner.openings[instance]; o != nil {
		return o.first
	}
	return 0
}

func (s *Scene) idInFile(slot int32) ID {
	if origin, isInner := s.inner.origins[slot]; isInner {
		return s.inner.openings[origin.instance].file[origin.index].ID
	}
	return s.ids[slot]
}

// entriesFromTop returns the components of an inner node with references that count from the top of the scene,
// as those of a copy must.
func (s *Scene) entriesFromTop(slot int32) []Entry {
	return MapReferences(s.entries[slot], s.Address(s.node(slot)).Instance().Join)
}

// innerID mixes the id of an instance in the scene with that of a node in its file.
func innerID(instance, node ID) ID {
	mix := func(x ID) ID {
		x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
		x = (x ^ x>>27) * 0x94d049bb133111eb
		return x ^ x>>31
	}
	return max(1, mix(mix(instance)+node))
}

func instancerOf(entries []Entry) Instancer {
	for _, e := range entries {
		if instancer, ok := e.Component.(Instancer); ok {
			return instancer
		}
	}
	return nil
}

func sameTree(a, b Tree) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// fileOf returns the nodes that an instance shows, or nil. A file is not shown inside itself.
func (s *Scene) fileOf(instance int32) Tree {
	instancer := instancerOf(s.entries[instance])
	if instancer == nil {
		return nil
	}
	file := s.inner.source(instancer)
	for outer := s.inner.origins[instance].instance; outer != 0; outer = s.inner.origins[outer].instance {
		if sameTree(s.inner.openings[outer].file, file) {
			return nil
		}
	}
	return file
}

// reopen opens the instance in a slot, if its node has been open before.
func (s *Scene) reopen(instance int32) {
	if s.inner.opened[s.ids[instance]] {
		s.inner.openings[instance] = &opening{}
		s.refreshInner(instance)
	}
}

// refreshInner makes the inner nodes of an instance agree with its file and its overrides, if it is open.
// A node that is still there keeps its handle.
func (s *Scene) refreshInner(instance int32) {
	o := s.inner.openings[instance]
	if o == nil {
		return
	}
	file := s.fileOf(instance)
	nodes, _ := file.Overridden(s.idInFile(instance), s.entries[instance])
	old, otherFile := o.slots, !sameTree(o.file, file)
	for _, slot := range old {
		s.links[slot] = links{}
	}
	*o = opening{file: file, slots: make([]int32, len(nodes))}
	var index, lastTop int32
	for i := range nodes {
		for file[index].ID != nodes[i].ID {
			index++
		}
		slot := s.innerSlot(innerID(s.ids[instance], nodes[i].ID))
		o.slots[i], s.inner.origins[slot] = slot, innerOrigin{instance, index}
		if parent := nodes[i].Parent; parent >= 0 {
			s.link(slot, o.slots[parent], 0)
			continue
		}
		s.links[slot].parent, s.links[slot].previous = instance, lastTop
		if lastTop == 0 {
			o.first = slot
		} else {
			s.links[lastTop].next = slot
		}
		lastTop = slot
	}
	for _, slot := range old {
		if s.links[slot].parent == 0 {
			s.dropInner(slot)
		}
	}
	for i, slot := range o.slots {
		s.fillInner(slot, &nodes[i])
	}
	if otherFile {
		s.touchInside(instance, AnyChange)
	}
}

// innerSlot returns the slot of the inner node with an id, and makes a blank one if there is none.
func (s *Scene) innerSlot(id ID) int32 {
	if slot, exists := s.slots[id]; exists {
		return slot
	}
	var slot int32
	if n := len(s.inner.free); n > 0 {
		slot, s.inner.free = s.inner.free[n-1], s.inner.free[:n-1]
	} else {
		slot = s.appendSlot()
	}
	s.ids[slot], s.slots[id], s.flags[slot] = id, slot, innerFlag|staleFlag
	s.touch(slot, AnyChange)
	return slot
}

// fillInner gives an inner node the content of a record, and tells of what that changes.
func (s *Scene) fillInner(slot int32, r *Record) {
	n := s.node(slot)
	if s.names[slot] != r.Name || s.Locked(n) != r.Locked {
		s.touch(slot, Relabelled)
	}
	if s.locals[slot] != r.Transform {
		s.touchBelow(slot, Moved)
	}
	if s.Hidden(n) != r.Hidden {
		s.touchBelow(slot, Reshown)
	}
	s.names[slot], s.locals[slot], s.foreign[slot] = r.Name, r.Transform, r.Foreign
	s.setFlag(slot, hiddenFlag, r.Hidden)
	s.setFlag(slot, lockedFlag, r.Locked)
	if !reflect.DeepEqual(s.entries[slot], r.Entries) {
		s.entries[slot] = r.Entries
		s.touch(slot, Recomposed)
		s.refreshInner(slot)
	}
	if s.inner.openings[slot] == nil {
		s.reopen(slot)
	}
}

// closeInner drops the inner nodes of an instance that is leaving the scene.
func (s *Scene) closeInner(instance int32) {
	if o := s.inner.openings[instance]; o != nil {
		for _, slot := range o.slots {
			s.dropInner(slot)
		}
		delete(s.inner.openings, instance)
	}
}

func (s *Scene) dropInner(slot int32) {
	s.closeInner(slot)
	delete(s.slots, s.ids[slot])
	delete(s.inner.origins, slot)
	s.vacate(slot)
	s.inner.free = append(s.inner.free, slot)
}

// touchInside is touchBelow for the inner nodes of an instance.
func (s *Scene) touchInside(instance int32, what Change) {
	for top := s.firstInner(instance); top != 0; top = s.links[top].next {
		s.touchBelow(top, what)
	}
}
