package engine

import (
	"iter"

	"diorama/resources"
	"diorama/scene"
)

// Address returns the object's address in its world.
func (o Object) Address() scene.Address { return o.world.objects.addressOf(o.id) }

// At returns the object at an address, even if it has no components. There is none inside a prefab or section
// that is not loaded.
func (w *World) At(a scene.Address) (Object, bool) {
	first, within := a.Split()
	if n, ok := w.scene.ByID(first); ok && within.IsZero() && !w.objects.nodeRemoved(n) {
		return w.handle(w.mirror.demand(n)), true
	}
	id, _ := w.search(a)
	if id == 0 {
		return Object{}, false
	}
	return w.handle(id), true
}

// Resolve returns the object that a reference in one of the object's components names.
// Such an address counts from the top of the object's own file.
func (o Object) Resolve(reference scene.Address) (Object, bool) {
	return o.world.At(o.Address().Instance().Join(reference))
}

// search returns the object at an address, or 0. gone says that there is no such node, and that no loading
// will bring one.
func (w *World) search(a scene.Address) (id objectID, gone bool) {
	first, within := a.Split()
	n, ok := w.scene.ByID(first)
	if !ok {
		return 0, first != 0
	}
	id = w.objects.ofNode(n)
	if id == 0 {
		return 0, !within.IsZero() && len(w.scene.Entries(n)) == 0
	}
	for id != 0 && !within.IsZero() {
		first, within = within.Split()
		id, gone = w.objects.inside(id, first)
	}
	return id, gone
}

// inside returns the object of a node in what an owner shows, or 0. gone says that all of that has loaded,
// and that no game has removed the node.
func (s *objectStore) inside(owner objectID, node scene.ID) (id objectID, gone bool) {
	o := s.at(owner)
	gone = !o.unbuilt
	for _, l := range o.links {
		if l.content == nil || l.unfinished() {
			gone = false
		}
		if l.content == nil {
			continue
		}
		if index := l.content.indexOf(node); index >= 0 && index < len(l.inner) {
			return l.inner[index], false
		}
	}
	return 0, gone && len(s.changesInside(owner)) == 0
}

// innerNode is [Object.InnerNode], and also reports whether the node is the object's own.
func (s *objectStore) innerNode(id objectID) (n scene.Node, own bool) {
	o := s.at(id)
	if o.from == nil {
		return o.node, true
	}
	n, own = s.innerNode(o.from.owner)
	if own {
		if inner, found := s.scene.InnerByID(n, o.record().ID); found {
			return inner, true
		}
	}
	return n, false
}

// idOf returns the id of an object's own node.
func (s *objectStore) idOf(id objectID) scene.ID {
	if o := s.at(id); o.from != nil {
		return o.record().ID
	}
	return s.scene.ID(s.at(id).node)
}

func (s *objectStore) addressOf(id objectID) scene.Address {
	own := scene.AddressOf(s.idOf(id))
	if from := s.at(id).from; from != nil {
		return s.addressOf(from.owner).Join(own)
	}
	return own
}

// Parent returns the object above this one. That of a top-level node of a prefab or section is the instance.
func (o Object) Parent() (Object, bool) {
	parent := o.member().parent()
	if parent.isRoot() {
		return Object{}, false
	}
	return parent.demand(), true
}

// Children yields the top-level objects of the prefab or loaded section that the object shows, and then its
// children in its own file.
func (o Object) Children() iter.Seq[Object] {
	return func(yield func(Object) bool) {
		// They are gathered first, so that the caller may remove them as they come.
		var children []Object
		for _, l := range o.data().links {
			if l.request.Type == resources.Forest {
				continue
			}
			for child := range membersUnder(o.world, l, -1) {
				children = append(children, child.demand())
			}
		}
		for child := range o.member().children() {
			children = append(children, child.demand())
		}
		for _, child := range children {
			if child.Valid() && !yield(child) {
				return
			}
		}
	}
}

// Record returns the object's own node as it shows: with the overrides of the instances around it, and with
// run-time changes. Its Parent means nothing.
func (o Object) Record() scene.Record {
	if d := o.data(); d.from != nil {
		return *d.record()
	}
	return o.world.objects.nodeRecord(o.Node())
}
