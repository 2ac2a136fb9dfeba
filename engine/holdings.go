package engine

import (
	"slices"

	"diorama/resources"
	"diorama/scene"
)

// watch is who in a world depends on one key, so that a resource's arrival rebuilds only them.
type watch struct {
	resource *resources.Resource
	version  int
	objects  objectSet
	links    []*link
}

func (w *World) watch(k resources.Key) *watch {
	if w.watches[k] == nil {
		w.watches[k] = &watch{}
		w.seen = -1
	}
	return w.watches[k]
}

func (w *World) tidyWatch(k resources.Key) {
	if at := w.watches[k]; len(at.objects.ids)+len(at.links) == 0 {
		delete(w.watches, k)
	}
}

// setNeeds brings an object's needs up to date with its components. A node holds
// each once. An expanded object holds nothing: its prefab or section does.
func (w *World) setNeeds(id objectID, order *resources.List) {
	o := &w.objects[id]
	w.scratch.Reset()
	addNeeds(&w.scratch, o.entries)
	old := o.needs
	o.needs = nil
	for _, k := range old {
		w.quit(&w.watches[k].objects, id)
		if o.from == nil {
			order.Put(resources.Entry{Key: k, Change: -1})
		}
	}
	for e := range w.scratch.All() {
		o.needs = append(o.needs, e.Key)
		w.join(&w.watch(e.Key).objects, id)
		if e.Change = 1; o.from == nil {
			order.Put(e)
		}
	}
	for _, k := range old {
		w.tidyWatch(k)
	}
}

// noticeArrivals rebuilds what depends on each resource that has loaded, failed or changed.
func (w *World) noticeArrivals() {
	if w.seen == w.library.Revision() {
		return
	}
	w.seen = w.library.Revision()
	clear(w.limit.sizes)
	first := len(w.unbuilt)
	for k, at := range w.watches {
		r := w.library.Find(k)
		if r == at.resource && (r == nil || r.Version() == at.version) {
			continue
		}
		if at.resource = r; r != nil {
			at.version = r.Version()
		}
		for _, id := range at.objects.ids {
			w.rebuild(id)
		}
		for _, l := range at.links {
			w.rebuild(l.owner)
		}
	}
	// The map's order must not reach the picture.
	slices.Sort(w.unbuilt[first:])
	w.looks.resolve()
}

// Holders returns the objects that hold a resource directly.
func (w *World) Holders(r *resources.Resource) []Object {
	var ids []objectID
	for _, at := range w.watches {
		if at.resource != r {
			continue
		}
		for _, id := range at.objects.ids {
			if w.objects[id].from == nil {
				ids = append(ids, id)
			}
		}
		for _, l := range at.links {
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
	streamed := func(id objectID) {
		for _, l := range w.objects[id].links {
			if l.streamed && l.on {
				list.Put(resources.Entry{Key: l.entry.Key, Change: 1})
			}
		}
	}
	for _, top := range w.scene.Tops(nodes) {
		for n := range w.scene.Walk(top) {
			if o, ok := w.ObjectOf(n); ok {
				for _, k := range o.data().needs {
					list.Put(resources.Entry{Key: k, Change: 1})
				}
				streamed(o.id)
				w.eachInside(o.id, streamed)
			}
		}
	}
	return &list
}
