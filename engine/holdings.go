package engine

import (
	"slices"

	"diorama/resources"
	"diorama/scene"
)

// holdings orders and releases the resources of a world, and knows which objects each one's arrival concerns.
type holdings struct {
	library *Library
	objects *objectStore

	watches map[resources.Key]*watch
	// extras are what expanded objects hold themselves: the needs that only an override or a game has given them.
	extras map[objectID][]resources.Key
	// seen is the library's revision at the last catchUp, or -1 if a watch has been added since.
	seen int
	// order collects what changes to the scene's own objects need and release, until sendOrder.
	order           resources.List
	scratch         resources.List
	pendingReleases []pendingRelease
}

// watch lists the objects and streamed links that depend on one key, with the resource as they last saw it.
type watch struct {
	resource *resources.Resource
	version  int
	objects  objectSet
	links    []*link
}

// pendingRelease frees resources at the end of an update, so that new objects keep those that they share.
type pendingRelease struct {
	reason string
	list   resources.List
}

// watch returns the watch of a key, and starts one if there is none.
func (h *holdings) watch(k resources.Key) *watch {
	if h.watches[k] == nil {
		h.watches[k] = &watch{}
		h.seen = -1
	}
	return h.watches[k]
}

func (h *holdings) dropUnusedWatch(k resources.Key) {
	if watch := h.watches[k]; len(watch.objects.ids)+len(watch.links) == 0 {
		delete(h.watches, k)
	}
}

// setNeeds brings an object's needs up to date with its components, and adds the difference to order. One of
// the scene's own objects holds each need once. The needs of an expanded object are held by its
// prefab or section, except for its extras.
func (h *holdings) setNeeds(id objectID, order *resources.List) {
	o := h.objects.at(id)
	holds := o.from == nil
	h.scratch.Reset()
	addNeeds(&h.scratch, o.entries)
	if model, ok := h.objects.typeModel(o); ok {
		model.Load(&h.scratch)
	}
	old := o.needs
	o.needs = nil
	for _, k := range old {
		h.objects.quit(&h.watches[k].objects, id)
		if holds {
			order.Put(resources.Entry{Key: k, Change: -1})
		}
	}
	for need := range h.scratch.All() {
		o.needs = append(o.needs, need.Key)
		h.objects.join(&h.watch(need.Key).objects, id)
		if holds {
			need.Change = 1
			order.Put(need)
		}
	}
	for _, k := range old {
		h.dropUnusedWatch(k)
	}
	if !holds && (len(h.extras) > 0 || o.from.content != o.from.source) {
		h.setExtras(id, order)
	}
}

// setExtras makes an expanded object hold those of the needs in scratch that its file does not order.
func (h *holdings) setExtras(id objectID, order *resources.List) {
	for _, k := range h.extras[id] {
		order.Put(resources.Entry{Key: k, Change: -1})
	}
	delete(h.extras, id)
	o := h.objects.at(id)
	if h.scratch.Len() == 0 || sameSlice(o.record().Entries, o.unchangedEntries()) {
		return
	}
	var ordered resources.List
	addNeeds(&ordered, o.unchangedEntries())
	isOrdered := func(k resources.Key) bool {
		for need := range ordered.All() {
			if need.Key == k {
				return true
			}
		}
		return false
	}
	for need := range h.scratch.All() {
		if !isOrdered(need.Key) {
			need.Change = 1
			order.Put(need)
			h.extras[id] = append(h.extras[id], need.Key)
		}
	}
}

// holdStream orders the resource of a streamed link at once.
func (h *holdings) holdStream(l *link) {
	watch := h.watch(l.request.Key)
	l.watchIndex = int32(len(watch.links))
	watch.links = append(watch.links, l)
	var order resources.List
	order.Put(resources.Entry{Key: l.request.Key, Change: 1, Source: l.request.Source})
	h.library.Order("Load "+l.label(), &order)
}

// releaseStream undoes holdStream, by adding to order.
func (h *holdings) releaseStream(l *link, order *resources.List) {
	moved := takeOut(&h.watches[l.request.Key].links, l.watchIndex)
	moved.watchIndex = l.watchIndex
	h.dropUnusedWatch(l.request.Key)
	order.Put(resources.Entry{Key: l.request.Key, Change: -1, Source: l.request.Source})
}

// releaseLater returns a list that is ordered at the end of the update. Fill it before the next call.
func (h *holdings) releaseLater(reason string) *resources.List {
	h.pendingReleases = append(h.pendingReleases, pendingRelease{reason: reason})
	return &h.pendingReleases[len(h.pendingReleases)-1].list
}

// sendOrder hands the library what has collected in order.
func (h *holdings) sendOrder(title string) {
	if h.order.Len() > 0 {
		h.library.Order("Nodes of "+title, &h.order)
		h.order.Reset()
	}
}

// sendReleases hands the library the lists of releaseLater.
func (h *holdings) sendReleases() {
	for i := range h.pendingReleases {
		h.library.Order(h.pendingReleases[i].reason, &h.pendingReleases[i].list)
	}
	h.pendingReleases = nil
}

// close sends all that is pending as one order.
func (h *holdings) close(title string) {
	for i := range h.pendingReleases {
		h.order.Concat(&h.pendingReleases[i].list)
	}
	h.pendingReleases = nil
	h.library.Order("Close "+title, &h.order)
	h.order.Reset()
}

// behind reports whether any resource may have changed since the last catchUp.
func (h *holdings) behind() bool { return h.seen != h.library.Revision() }

// catchUp queues the objects that depend on each resource that has loaded, failed or changed.
func (h *holdings) catchUp() {
	h.seen = h.library.Revision()
	first := len(h.objects.unbuilt)
	for k, watch := range h.watches {
		r := h.library.Find(k)
		if r == watch.resource && (r == nil || r.Version() == watch.version) {
			continue
		}
		watch.resource = r
		if r != nil {
			watch.version = r.Version()
		}
		for _, id := range watch.objects.ids {
			h.objects.rebuild(id)
		}
		for _, l := range watch.links {
			h.objects.rebuild(l.owner)
		}
	}
	// A map's order is random, and the picture must not be.
	slices.Sort(h.objects.unbuilt[first:])
}

// edition tells one load of a resource from another, without decoding either. The zero value is no data.
type edition struct {
	resource *resources.Resource
	version  int
}

// lastSeen returns a watched resource, or nil, and its edition. It leaves the library alone, as [NewWorld] must.
func (h *holdings) lastSeen(k resources.Key) (*resources.Resource, edition) {
	watch := h.watches[k]
	if watch == nil || watch.resource == nil {
		return nil, edition{}
	}
	r := watch.resource
	if !r.InMemory() {
		return r, edition{}
	}
	return r, edition{r, r.Version()}
}

// loading reports whether a resource is on its way. A texture that a headless library leaves undecoded is not.
func (h *holdings) loading(k resources.Key) bool {
	r := h.library.Find(k)
	return (r == nil || r.Tier() == resources.Loading) && h.library.Busy()
}

// Holders returns the objects that hold a resource directly. An instance holds what its overrides name.
func (w *World) Holders(r *resources.Resource) []Object {
	var ids []objectID
	for k, watch := range w.holdings.watches {
		if watch.resource != r {
			continue
		}
		for _, id := range watch.objects.ids {
			if from := w.objects.at(id).from; from == nil {
				ids = append(ids, id)
			} else if slices.Contains(w.holdings.extras[id], k) {
				ids = append(ids, from.owner)
			}
		}
		for _, l := range watch.links {
			ids = append(ids, l.owner)
		}
	}
	slices.Sort(ids)
	holders := make([]Object, len(ids))
	for i, id := range ids {
		holders[i] = w.handle(id)
	}
	return holders
}

// Held returns what nodes and their descendants hold: the order that deleting them would release.
func (w *World) Held(nodes []scene.Node) *resources.List {
	var list resources.List
	heldInside := func(id objectID) {
		for _, k := range w.holdings.extras[id] {
			list.Put(resources.Entry{Key: k, Change: 1})
		}
		for _, l := range w.objects.at(id).links {
			if l.streamed && l.on {
				list.Put(resources.Entry{Key: l.request.Key, Change: 1})
			}
		}
	}
	for _, top := range w.scene.Tops(nodes) {
		for n := range w.scene.Walk(top) {
			if o, ok := w.ObjectOf(n); ok {
				for _, k := range o.data().needs {
					list.Put(resources.Entry{Key: k, Change: 1})
				}
				heldInside(o.id)
				w.objects.eachInside(o.id, heldInside)
			}
		}
	}
	return &list
}
