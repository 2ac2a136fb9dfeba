package engine

import (
	"slices"

	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// objectStore holds a world's objects, finds them by their components, and queues those that must be built again.
type objectStore struct {
	scene *scene.Scene

	all  []object // by id
	free []objectID
	// bySlot has the scene's own objects, by the slots of their nodes.
	bySlot []objectID
	byType map[*scene.Type]*objectSet
	// crowded has the materials of each object with more than fewEntries components. See materialsOf.
	crowded map[objectID][]scene.Entry
	// declaredTypes are the declared ones among the keys of byType, in the order of their coming.
	declaredTypes []*scene.Type
	// typeModels is set by [World.ShowTypeModels].
	typeModels bool
	// referring are the objects with a component that refers to a node, or could not be read.
	// Expanded ones count only if their file reaches out: the rest of a file is checked once, as it loads.
	// Any object with a declared value of no use counts too, since an override may cause or cure that.
	referring objectSet
	// complaining are the objects with a complaint, a refused link or an override that does nothing.
	complaining objectSet
	// expanded counts the objects that lie inside prefabs, sections and forests.
	expanded int
	unbuilt  []objectID

	// changes are a game's run-time changes, by the address of their instance, or zero for the scene's own nodes.
	changes map[scene.Address]runtimeChanges
	logs    []*objectLog

	// revision grows whenever an object would be drawn differently.
	revision int
	// work counts what updates have touched, for tests of how they scale.
	work int
}

// objectID is an index into objectStore.all. Zero is none.
type objectID int32

type object struct {
	// node is the scene's node that the object is, or was expanded from.
	node scene.Node
	// from is the link that expanded the object, and index its place there. It is nil for the scene's own.
	from  *link
	index int32
	// serial tells the object from earlier ones with its id.
	serial  uint32
	matrix  mgl64.Mat4
	entries []scene.Entry
	// needs are the keys that the object is built from. Only the scene's own objects hold them.
	needs     []resources.Key
	seats     []seat
	items     []int32
	links     []*link
	complaint *complaint
	shown     bool
	// unbuilt is set while the id is in objectStore.unbuilt, even after the object has gone.
	unbuilt bool
	alive   bool
	// found is set if the object was asked for, as by World.Find. It then stays even while its node has no components.
	found bool
}

// record returns the node that an expanded object was made from.
func (o *object) record() *scene.Record { return &o.from.content.Nodes[o.index] }

// newObjectStore returns a store with room for the nodes of a scene.
func newObjectStore(s *scene.Scene) objectStore {
	room := s.Len()
	return objectStore{
		scene: s, all: make([]object, 1, room+1), bySlot: make([]objectID, 0, room+1),
		byType: map[*scene.Type]*objectSet{}, crowded: map[objectID][]scene.Entry{},
	}
}

// at returns an object. The pointer is good until the next create.
func (s *objectStore) at(id objectID) *object { return &s.all[id] }

// inSlot returns the object in a slot of the scene, or 0. Its node may have left the scene since.
func (s *objectStore) inSlot(slot int) objectID {
	if slot >= len(s.bySlot) {
		return 0
	}
	return s.bySlot[slot]
}

// ofNode returns the object of one of the scene's nodes, or 0.
func (s *objectStore) ofNode(n scene.Node) objectID {
	if id := s.inSlot(n.Slot()); id != 0 && s.all[id].node == n {
		return id
	}
	return 0
}

// create adds a copy of an object. If it is one of the scene's own, its slot must be empty.
func (s *objectStore) create(o *object) objectID {
	o.alive = true
	id := s.store(o)
	if o.from != nil {
		s.expanded++
		return id
	}
	for o.node.Slot() >= len(s.bySlot) {
		s.bySlot = append(s.bySlot, 0)
	}
	s.bySlot[o.node.Slot()] = id
	return id
}

// store copies an object to a free id, or else to a new one.
func (s *objectStore) store(o *object) objectID {
	if n := len(s.free); n > 0 {
		id := s.free[n-1]
		s.free = s.free[:n-1]
		o.serial, o.unbuilt = s.all[id].serial+1, s.all[id].unbuilt
		s.all[id] = *o
		return id
	}
	s.all = append(doubled(s.all), *o)
	return objectID(len(s.all) - 1)
}

// doubled returns a slice with room for one more. append's small steps would copy a large one several times over.
func doubled[T object | item](s []T) []T {
	if len(s) < cap(s) {
		return s
	}
	return slices.Grow(s, len(s))
}

// remove frees the id of an object that has no components, items or links left.
func (s *objectStore) remove(id objectID) {
	s.quit(&s.complaining, id)
	o := s.at(id)
	if o.from != nil {
		s.expanded--
	} else {
		s.bySlot[o.node.Slot()] = 0
	}
	*o = object{serial: o.serial, unbuilt: o.unbuilt}
	s.free = append(s.free, id)
}

// setEntries gives an object its components, and queues all that they make look different.
func (s *objectStore) setEntries(id objectID, entries []scene.Entry) {
	o := s.at(id)
	for _, e := range o.entries {
		t := scene.TypeOf(e.Component)
		if !slices.ContainsFunc(entries, func(other scene.Entry) bool { return scene.TypeOf(other.Component) == t }) {
			s.quit(s.byType[t], id)
		}
	}
	s.quit(&s.referring, id)
	if o.seats == nil && len(entries) > 0 {
		// Most objects are in a set for each component, and in that of one file.
		o.seats = make([]seat, 0, min(len(entries)+1, usualSeats))
	}
	for _, e := range entries {
		t := scene.TypeOf(e.Component)
		if s.byType[t] == nil {
			s.byType[t] = &objectSet{}
			if t.Declaration != nil {
				s.declaredTypes = append(s.declaredTypes, t)
			}
		}
		s.join(s.byType[t], id)
		if (o.from == nil || o.from.content.reachesOut) && needsCheck(t, e) || hasFault(t, e.Component) {
			s.join(&s.referring, id)
		}
	}
	// A material on an instance also covers what lies inside it.
	reshaded := has[scene.HasMaterial](o.entries) || has[scene.HasMaterial](entries)
	o.entries = entries
	s.noteMaterials(id)
	s.rebuild(id)
	if reshaded {
		s.eachInside(id, s.rebuild)
	}
}

// fewEntries is the most components that are searched for materials each time.
const fewEntries = 16

// materialsOf returns some of an object's components, among which are all its materials. Each object inside an
// instance asks this of the instance, which may have an override for every one of them.
func (s *objectStore) materialsOf(id objectID) []scene.Entry {
	if entries := s.at(id).entries; len(entries) <= fewEntries {
		return entries
	}
	return s.crowded[id]
}

// noteMaterials keeps materialsOf in step with an object's components.
func (s *objectStore) noteMaterials(id objectID) {
	delete(s.crowded, id)
	entries := s.at(id).entries
	if len(entries) <= fewEntries {
		return
	}
	for _, e := range entries {
		if _, isMaterial := e.Component.(scene.HasMaterial); isMaterial {
			s.crowded[id] = append(s.crowded[id], e)
		}
	}
}

// rebuild queues an object to have its draw items and links made again.
func (s *objectStore) rebuild(id objectID) {
	if o := s.at(id); !o.unbuilt {
		o.unbuilt = true
		s.unbuilt = append(s.unbuilt, id)
	}
}

// eachInside visits every object that an object has expanded, to any depth.
func (s *objectStore) eachInside(id objectID, visit func(objectID)) {
	for _, l := range s.at(id).links {
		for _, inner := range l.inner {
			visit(inner)
			s.eachInside(inner, visit)
		}
	}
}

// outer returns the link that expanded a link's owner, or nil if the owner is one of the scene's own.
func (s *objectStore) outer(l *link) *link { return s.at(l.owner).from }

// pickable returns what a hit on an object names: the outermost instance of a prefab or forest around it,
// or else the object.
func (s *objectStore) pickable(id objectID) objectID {
	for l := s.at(id).from; l != nil; l = s.outer(l) {
		if l.request.Type != resources.Section {
			id = l.owner
		}
	}
	return id
}
