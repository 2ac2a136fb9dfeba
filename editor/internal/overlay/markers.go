package overlay

import (
	"iter"
	"slices"
	"sync"

	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// MarkerRadius is half the size of a marker with an icon, and dotRadius of an empty node's. Both are in pixels.
const (
	MarkerRadius = 13
	dotRadius    = 6
)

// Marker stands for a node that has nothing else to click, such as a light, a trigger or an empty node.
type Marker struct {
	Node  scene.Node
	Pixel mgl64.Vec2
	// Radius is in pixels at a UI scale of 1. It is 0 where a model is there to be seen and clicked instead.
	Radius float64

	depth float64
	// component is nil, and object is not set, for a node whose components have no marker.
	component scene.Component
	object    engine.Object
}

var markerTypes = sync.OnceValue(func() []*scene.Type {
	return slices.DeleteFunc(scene.Types(), func(t *scene.Type) bool { return !t.Marker })
})

// Markers yields the markers that a view shows.
func Markers(d *document.Document, view *geom.View) iter.Seq[Marker] {
	return func(yield func(Marker) bool) {
		for _, types := range [...][]*scene.Type{markerTypes(), d.World.DeclaredTypes()} {
			for _, t := range types {
				for o := range d.World.With(t) {
					if m, ok := markerOf(d, o, t, view); ok && !yield(m) {
						return
					}
				}
			}
		}
		for _, n := range d.BareNodes() {
			if m, ok := bareMarkerOf(d, n, view); ok && !yield(m) {
				return
			}
		}
		eachCutMarker(d, view, yield)
	}
}

// Inside returns the address of the marker's object if that is inside an instance, and otherwise zero.
func (m Marker) Inside() scene.Address {
	if m.object.Valid() && m.object.Expanded() {
		return m.object.Address()
	}
	return scene.Address{}
}

// isBeingEdited reports whether an expanded object has an inner node, and the active node is in the same instance.
func isBeingEdited(d *document.Document, o engine.Object) bool {
	active, _ := d.Selection.Active()
	return d.Scene.IsInner(active) && d.Outermost(active) == o.Node() && d.Scene.Address(o.InnerNode()) == o.Address()
}

// markerOf returns an object's marker, if that is in view and stands for its component of type t.
func markerOf(d *document.Document, o engine.Object, t *scene.Type, view *geom.View) (Marker, bool) {
	edited := o.Expanded() && isBeingEdited(d, o)
	if o.Expanded() && !edited && !showsInsideInstances(t) {
		return Marker{}, false
	}
	component := markedComponent(o.Entries())
	if scene.TypeOf(component) != t {
		return Marker{}, false
	}
	m, ok := markerAt(o, component, view)
	if edited {
		m.Node = o.InnerNode()
	}
	if declaration := t.Declaration; declaration != nil {
		hasTypeModel := declaration.Model != "" && !o.Expanded()
		if hasTypeModel || document.HasGeometry(o.Entries()) {
			m.Radius = 0
		}
	}
	return m, ok
}

// showsInsideInstances reports whether a type is part of a level's design, and so is marked in prefabs and
// sections too. The lights of a thousand torches would only be clutter.
func showsInsideInstances(t *scene.Type) bool {
	switch t.Default.(type) {
	case scene.Declared, scene.Start, scene.Trigger:
		return true
	}
	return false
}

// markedComponent returns the one of a node's components that its marker shows: the first that has a marker.
// On a node with geometry a declared one has no icon, and so comes after the others.
func markedComponent(entries []scene.Entry) (marked scene.Component) {
	for _, e := range entries {
		t := scene.TypeOf(e.Component)
		switch {
		case !t.Marker:
		case t.Declaration == nil || len(entries) == 1 || !document.HasGeometry(entries):
			return e.Component
		case marked == nil:
			marked = e.Component
		}
	}
	return marked
}

// markerAt returns the marker of an object's component, if the object shows and is in view.
func markerAt(o engine.Object, component scene.Component, view *geom.View) (Marker, bool) {
	m := Marker{Node: o.Node(), Radius: MarkerRadius, component: component, object: o}
	ok := o.Shown() && m.place(o.Matrix().Col(3).Vec3(), view)
	return m, ok
}

// bareMarkerOf returns the marker of one of a document's bare nodes. A group has none, since its children show it.
func bareMarkerOf(d *document.Document, n scene.Node, view *geom.View) (Marker, bool) {
	m := Marker{Node: n, Radius: dotRadius}
	ok := d.Scene.FirstChild(n).Slot() == 0 && m.place(d.Scene.World(n).Col(3).Vec3(), view) && d.Selectable(n)
	return m, ok
}

// place puts the marker at a point of the world, and reports whether that is in view.
func (m *Marker) place(origin mgl64.Vec3, view *geom.View) bool {
	pixel, ahead := view.Project(origin)
	m.Pixel, m.depth = pixel, view.Depth(origin)
	return ahead && inPicture(view, pixel) && origin != view.Eye()
}

// inPicture reports whether a marker at a pixel would show at least in part.
func inPicture(view *geom.View, pixel mgl64.Vec2) bool {
	return pixel[0] > -MarkerRadius && pixel[0] < view.Width+MarkerRadius &&
		pixel[1] > -MarkerRadius && pixel[1] < view.Height+MarkerRadius
}
