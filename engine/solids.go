package engine

import (
	"iter"

	"diorama/geom"
	"diorama/picking"
	"diorama/scene"
)

// LookOf returns how a solid is drawn.
func (w *World) LookOf(solid int32) *Look { return w.items.all[solid].look }

// ObjectAt returns the object that draws a solid.
func (w *World) ObjectAt(solid int32) Object { return w.handle(w.items.all[solid].object) }

// SolidsOf yields the solids that a node draws, itself and through its prefab or section, without its children's.
func (w *World) SolidsOf(n scene.Node) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		if o, ok := w.ObjectOf(n); ok {
			o.Solids()(yield)
		}
	}
}

// Solids yields the solids that the object draws, itself and through its prefab or section.
func (o Object) Solids() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		going := true
		visit := func(id objectID) {
			for _, solid := range o.world.objects.at(id).items {
				going = going && yield(solid)
			}
		}
		visit(o.id)
		o.world.objects.eachInside(o.id, visit)
	}
}

// Solids returns every mesh that is drawn, for culling and for queries.
func (w *World) Solids() *picking.Index { return &w.items.solids }

// Bounds returns bounds around a node and its descendants, with all they show.
// A node that shows nothing counts as its origin. The root gives the whole world.
func (w *World) Bounds(n scene.Node) geom.Box {
	box, origins := geom.EmptyBox(), geom.EmptyBox()
	for below := range w.scene.Walk(n) {
		origins = origins.Extend(w.objects.nodeMatrix(below).Col(3).Vec3())
		for id := range w.SolidsOf(below) {
			box = box.Union(w.items.solids.Solid(id).Bounds())
		}
	}
	if box.Empty() {
		return origins
	}
	return box
}
