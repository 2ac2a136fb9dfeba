package engine

import (
	"slices"

	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// doubled returns a slice with room for one more. append's small steps would copy a large one several times over.
func doubled[T object | item](s []T) []T {
	if len(s) < cap(s) {
		return s
	}
	return slices.Grow(s, len(s))
}

func (w *World) create(o object) objectID {
	if o.alive = true; o.from != nil {
		w.expanded++
	}
	if n := len(w.freeObjects); n > 0 {
		id := w.freeObjects[n-1]
		o.serial, o.unbuilt = w.objects[id].serial+1, w.objects[id].unbuilt
		w.objects[id], w.freeObjects = o, w.freeObjects[:n-1]
		return id
	}
	w.objects = append(doubled(w.objects), o)
	return objectID(len(w.objects) - 1)
}

// destroy removes an object with all that it expanded, and adds what they held to order.
func (w *World) destroy(id objectID, order *resources.List) {
	for _, l := range w.objects[id].links {
		w.unlink(l, order)
	}
	w.compose(id, nil, order)
	w.setItems(id, nil)
	w.quit(&w.complaining, id)
	o := &w.objects[id]
	if o.from != nil {
		w.expanded--
	}
	*o = object{serial: o.serial, unbuilt: o.unbuilt}
	w.freeObjects = append(w.freeObjects, id)
}

// compose gives an object its components, and adds the change in what it holds to order.
func (w *World) compose(id objectID, entries []scene.Entry, order *resources.List) {
	o := &w.objects[id]
	for _, e := range o.entries {
		t := scene.TypeOf(e.Component)
		if !slices.ContainsFunc(entries, func(other scene.Entry) bool { return scene.TypeOf(other.Component) == t }) {
			w.quit(w.byType[t], id)
		}
	}
	w.quit(&w.referring, id)
	for _, e := range entries {
		t := scene.TypeOf(e.Component)
		if o.from == nil && refers(t, e.Component) {
			w.join(&w.referring, id)
		}
		if w.byType[t] == nil {
			w.byType[t] = &objectSet{}
		}
		w.join(w.byType[t], id)
	}
	reshaded := hasMaterial(o.entries) || hasMaterial(entries)
	o.entries = entries
	w.setNeeds(id, order)
	if w.rebuild(id); reshaded {
		w.eachInside(id, w.rebuild)
	}
}

func hasMaterial(entries []scene.Entry) bool {
	return slices.ContainsFunc(entries, func(e scene.Entry) bool {
		_, ok := e.Component.(scene.HasMaterial)
		return ok
	})
}

// eachInside visits every object that an object has expanded, to any depth.
func (w *World) eachInside(id objectID, visit func(objectID)) {
	for _, l := range w.objects[id].links {
		for _, inner := range l.inner {
			visit(inner)
			w.eachInside(inner, visit)
		}
	}
}

// place moves an object, with its meshes and all that it expanded.
func (w *World) place(id objectID, matrix mgl64.Mat4) {
	w.work++
	o := &w.objects[id]
	o.matrix = matrix
	for _, itemID := range o.items {
		w.placeItem(itemID)
	}
	for _, l := range o.links {
		w.streams.place(l, &matrix)
		for i, inner := range l.inner {
			w.place(inner, w.innerMatrix(l, i))
		}
	}
}

func (w *World) show(id objectID, shown bool) {
	o := &w.objects[id]
	if o.shown == shown {
		return
	}
	o.shown = shown
	w.revision++
	w.rebuild(id)
	for _, l := range o.links {
		for i, inner := range l.inner {
			w.show(inner, w.innerShown(l, i))
		}
	}
}
