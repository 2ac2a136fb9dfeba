package engine

import (
	"math"
	"path"
	"sync"

	"diorama/picking"
	"diorama/resources"
	"diorama/scene"
)

// World is a scene as it is seen and touched. It mirrors each node that has
// components as an [Object], orders what they need, and expands prefabs, sections
// and forests into objects of its own. Those never enter the scene, so streaming
// and reloading are not edits.
//
// A world follows its scene only in [World.Update], by draining a change list.
type World struct {
	// Name is that of the scene's file, for messages.
	Name string
	// Placeholders shows a box for whatever could not be loaded. Set it before the first update.
	Placeholders bool

	library *Library
	scene   *scene.Scene
	changes *scene.Changes

	objects     []object
	freeObjects []objectID
	bySlot      []objectID
	byType      map[*scene.Type]*objectSet
	expanded    int
	unbuilt     []objectID
	complaining objectSet
	referring   objectSet
	isolated    func(scene.Node) bool

	watches  map[resources.Key]*watch
	seen     int // the library's revision at the last look
	order    resources.List
	scratch  resources.List
	farewell []farewell

	solids    picking.Index
	items     []item
	freeItems []int32
	looks     looks
	canvas    canvas

	streams   streams
	attaching []*link
	limit     limit

	revision, work int
}

// workPerUpdate bounds the objects that one update builds or attaches, so that a large arrival is spread over frames.
const workPerUpdate = 8192

// NewWorld returns the world of a scene whose file has the given name. It shows nothing until it is updated.
// Until it is given a viewer, it loads every section.
//
// It takes time in proportion to the scene, but leaves the library alone, so it may run on the worker that read the scene.
func NewWorld(l *Library, s *scene.Scene, name string) *World {
	w := &World{
		Name: name, library: l, scene: s,
		changes: s.Watch(scene.Moved | scene.Recomposed | scene.Reshown),
		// Most nodes draw one thing, and growing these step by step would copy them many times over.
		objects: make([]object, 1, s.Len()+1), items: make([]item, 0, s.Len()), bySlot: make([]objectID, 0, s.Len()+1),
		byType: map[*scene.Type]*objectSet{}, watches: map[resources.Key]*watch{},
	}
	w.canvas.world = w
	w.looks.init(l)
	w.streams.init()
	w.limit.init()
	// The system makes memory real only as it is first written, which is slow. Here another core has time for that.
	var room sync.WaitGroup
	room.Go(func() {
		clear(w.items[:cap(w.items)])
		w.solids.Reserve(cap(w.items))
	})
	w.changes.Drain(w.follow)
	room.Wait()
	return w
}

// Scene returns the world's scene.
func (w *World) Scene() *scene.Scene { return w.scene }

// Library returns the world's resources.
func (w *World) Library() *Library { return w.library }

// Revision changes whenever the world would be drawn differently.
func (w *World) Revision() int { return w.revision + w.library.Revision() }

// Update follows the scene's changes, takes in loaded resources, and streams.
// Call it once a frame. Moves apply at once; building many new objects is spread over calls.
func (w *World) Update() { w.update(workPerUpdate) }

// Settle updates until everything that is wanted is loaded and in place.
func (w *World) Settle() {
	for w.update(math.MaxInt); w.Busy(); w.update(math.MaxInt) {
		w.library.Wait()
	}
}

// Busy reports whether more updates would change the world even if nothing else did.
func (w *World) Busy() bool { return w.library.Busy() || w.Building() }

// Building reports whether an update has work that waits for no worker.
func (w *World) Building() bool {
	return w.changes.Len() > 0 || len(w.unbuilt) > 0 || w.seen != w.library.Revision() || w.streams.stale || w.canAttach()
}

func (w *World) update(budget int) {
	w.library.Pump()
	if w.changes.Drain(w.follow); w.order.Len() > 0 {
		w.library.Order("Nodes of "+w.title(), &w.order)
		w.order.Reset()
	}
	// What is revived needs no worker, so one pass can make work for the next.
	for more := true; more; {
		w.noticeArrivals()
		w.stream()
		budget = w.buildSome(budget)
		w.reconsider()
		budget = w.attach(budget)
		more = budget > 0 && w.Building()
	}
	if len(w.attaching)+len(w.unbuilt)+len(w.limit.refused) == 0 && !w.streams.stale {
		w.dismissScouts()
	}
	// What leaves is released last, so that what has just come can keep what they share.
	for i := range w.farewell {
		w.library.Order(w.farewell[i].reason, &w.farewell[i].list)
	}
	w.farewell = nil
	w.noticeArrivals()
}

// title names the scene in the log of orders.
func (w *World) title() string {
	if w.Name == "" {
		return "an untitled scene"
	}
	return path.Base(w.Name)
}

// follow brings the object of one slot up to date with the scene.
func (w *World) follow(n scene.Node, what scene.Change) {
	w.work++
	w.revision++
	id := w.objectInSlot(n)
	if len(w.scene.Entries(n)) == 0 && (id == 0 || !w.objects[id].found) || !w.scene.Has(n) {
		w.vacate(n.Slot())
		return
	}
	if id == 0 {
		id, what = w.occupy(object{node: n}), scene.AnyChange
	}
	if what&scene.Moved != 0 {
		w.place(id, w.scene.World(n))
	}
	if what&scene.Reshown != 0 {
		w.show(id, w.shows(n))
	}
	if what&scene.Recomposed != 0 {
		w.compose(id, w.scene.Entries(n), &w.order)
	}
}

// objectInSlot returns the object of one of the scene's nodes, or 0.
func (w *World) objectInSlot(n scene.Node) objectID {
	if n.Slot() < len(w.bySlot) {
		if id := w.bySlot[n.Slot()]; id != 0 && w.objects[id].node == n {
			return id
		}
	}
	return 0
}

// vacate destroys the object in a slot of the scene, if there is one.
func (w *World) vacate(slot int) {
	if slot < len(w.bySlot) && w.bySlot[slot] != 0 {
		w.destroy(w.bySlot[slot], &w.order)
		w.bySlot[slot] = 0
	}
}

// occupy creates the object of one of the scene's nodes, in place of that of its slot's last node.
func (w *World) occupy(o object) objectID {
	slot := o.node.Slot()
	w.vacate(slot)
	for slot >= len(w.bySlot) {
		w.bySlot = append(w.bySlot, 0)
	}
	w.bySlot[slot] = w.create(o)
	return w.bySlot[slot]
}

func (w *World) shows(n scene.Node) bool {
	return w.scene.Shown(n) && (w.isolated == nil || w.isolated(n))
}

// Isolate shows only the nodes that keep accepts, or with nil all that are not hidden. It is no edit.
func (w *World) Isolate(keep func(scene.Node) bool) {
	w.isolated = keep
	for _, id := range w.bySlot {
		if id != 0 && w.scene.Has(w.objects[id].node) {
			w.show(id, w.shows(w.objects[id].node))
		}
	}
}

// Close releases everything that the world holds.
func (w *World) Close() {
	w.changes.Close()
	for _, id := range w.bySlot {
		if id != 0 {
			w.destroy(id, &w.order)
		}
	}
	w.dismissScouts()
	for i := range w.farewell {
		w.order.Concat(&w.farewell[i].list)
	}
	w.library.Order("Close "+w.title(), &w.order)
	w.order.Reset()
	w.bySlot, w.farewell, w.unbuilt, w.attaching = nil, nil, nil, nil
}
