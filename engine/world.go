package engine

import (
	"math"
	"path"
	"sync"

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

	// The parts. Each uses only parts above it, and none knows the World.
	objects  objectStore
	items    drawItems
	holdings holdings
	streams  streams
	limit    sizeLimit
	derivers derivers
	links    links
	builder  builder
	mirror   mirror
}

// workPerUpdate bounds the objects that one update builds or attaches, so that a large arrival is spread over frames.
const workPerUpdate = 8192

// NewWorld returns the world of a scene whose file has the given name. It shows nothing until it is updated.
// Until it is given a viewer, it loads every section.
//
// It takes time in proportion to the scene, but leaves the library alone, so it may run on the worker that
// read the scene.
func NewWorld(l *Library, s *scene.Scene, name string) *World {
	w := &World{Name: name, library: l, scene: s}
	w.objects = newObjectStore(s)
	w.items = drawItems{objects: &w.objects, looks: newLooks(l)}
	w.holdings = holdings{
		library: l, objects: &w.objects, watches: map[resources.Key]*watch{}, extras: map[objectID][]resources.Key{},
	}
	w.streams = streams{scene: s, objects: &w.objects, pinned: map[scene.ID]bool{}}
	w.limit = sizeLimit{library: l, holdings: &w.holdings, streams: &w.streams, sizes: map[*resources.Resource]int{}}
	w.derivers = newDerivers(s, &w.objects, &w.holdings)
	w.links = links{
		library: l, sceneName: &w.Name, refused: map[*link]*SceneData{},
		objects: &w.objects, items: &w.items, holdings: &w.holdings, streams: &w.streams, limit: &w.limit,
		derivers: &w.derivers,
	}
	w.builder = builder{library: l, objects: &w.objects, items: &w.items, links: &w.links, canvas: canvas{library: l}}
	w.mirror = newMirror(s, &w.objects, &w.holdings, &w.links)

	// Most nodes draw one thing. Reserving that much memory is slow, so another core does it meanwhile.
	var reserving sync.WaitGroup
	reserving.Go(func() { w.items.reserve(s.Len()) })
	w.mirror.catchUp()
	w.derivers.catchUp()
	reserving.Wait()
	return w
}

// Scene returns the world's scene.
func (w *World) Scene() *scene.Scene { return w.scene }

// Library returns the world's resources.
func (w *World) Library() *Library { return w.library }

// Revision changes whenever the world would be drawn differently.
func (w *World) Revision() int { return w.objects.revision + w.library.Revision() }

// Update follows the scene's changes, takes in loaded resources, and streams.
// Call it once a frame. Moves apply at once; building many new objects is spread over calls.
func (w *World) Update() { w.update(workPerUpdate) }

// Settle updates until everything that is wanted is loaded and in place.
func (w *World) Settle() {
	w.update(math.MaxInt)
	for w.Busy() {
		w.library.Wait()
		w.update(math.MaxInt)
	}
}

// Busy reports whether more updates would change the world even if nothing else did.
func (w *World) Busy() bool { return w.library.Busy() || w.Building() }

// Building reports whether an update has work that waits for no worker.
func (w *World) Building() bool {
	return w.mirror.behind() || len(w.objects.unbuilt) > 0 || w.holdings.behind() || w.streams.stale ||
		w.links.canAttach() || w.limit.wantsScouts() || w.derivers.behind() || w.holdings.order.Len() > 0
}

// update builds or attaches at most budget objects.
func (w *World) update(budget int) {
	w.library.Pump()
	w.mirror.catchUp()
	// A resource that is still in memory arrives without a worker, so one pass can make work for the next.
	for more := true; more; {
		w.derivers.catchUp()
		w.holdings.sendOrder(w.title())
		w.noticeArrivals()
		w.links.stream()
		budget = w.builder.buildSome(budget, w.Placeholders)
		w.links.placeRepeats()
		w.links.retryRefused()
		budget = w.links.attachSome(budget)
		w.limit.orderScouts(w.title())
		more = budget > 0 && w.Building()
	}
	if w.links.idle() && len(w.objects.unbuilt) == 0 && !w.streams.stale {
		w.limit.releaseScouts(w.title())
	}
	w.holdings.sendOrder(w.title())
	w.holdings.sendReleases()
	w.noticeArrivals()
}

// noticeArrivals passes on to the parts that resources have loaded, failed or changed.
func (w *World) noticeArrivals() {
	if w.holdings.behind() {
		w.limit.forgetSizes()
		w.holdings.catchUp()
		w.derivers.noticeArrivals()
		w.items.looks.resolve()
	}
}

// title names the scene in the log of orders.
func (w *World) title() string {
	if w.Name == "" {
		return "an untitled scene"
	}
	return path.Base(w.Name)
}

// Close releases everything that the world holds.
func (w *World) Close() {
	w.mirror.close()
	w.limit.releaseScouts(w.title())
	w.holdings.close(w.title())
	w.objects.unbuilt, w.links.attaching = nil, nil
}
