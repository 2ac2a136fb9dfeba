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

// MarkerRadius is half the size of a marker, in pixels.
const MarkerRadius = 13

// Marker is the icon of a node that has nothing else to click, such as a camera or a light.
type Marker struct {
	Node      scene.Node
	Pixel     mgl64.Vec2
	component scene.Component
}

var markerTypes = sync.OnceValue(func() []*scene.Type {
	return slices.DeleteFunc(scene.Types(), func(t *scene.Type) bool { return !t.Marker })
})

// Markers yields the markers that a view shows.
func Markers(d *document.Document, view *geom.View) iter.Seq[Marker] {
	return func(yield func(Marker) bool) {
		for _, t := range markerTypes() {
			for o := range d.World.With(t) {
				if m, ok := markerOf(o, t, view); ok && !yield(m) {
					return
				}
			}
		}
	}
}

// markerOf returns an object's marker, if that is in view and stands for its component of type t.
// An object with several components that could have one shows only that of the first.
func markerOf(o engine.Object, t *scene.Type, view *geom.View) (Marker, bool) {
	if o.Expanded() || !o.Shown() {
		return Marker{}, false
	}
	entries := o.Entries()
	first := slices.IndexFunc(entries, func(e scene.Entry) bool { return scene.TypeOf(e.Component).Marker })
	component := entries[first].Component
	origin := o.Matrix().Col(3).Vec3()
	pixel, ahead := view.Project(origin)
	inside := pixel[0] > -MarkerRadius && pixel[0] < view.Width+MarkerRadius &&
		pixel[1] > -MarkerRadius && pixel[1] < view.Height+MarkerRadius
	return Marker{o.Node(), pixel, component}, ahead && inside && origin != view.Eye() && scene.TypeOf(component) == t
}

// PaintMarkers draws a document's markers, with a ring around those that are selected or hovered.
func (c *Canvas) PaintMarkers(d *document.Document, hovered scene.Node) {
	for m := range Markers(d, &c.View) {
		if d.Selection.Covers(m.Node) {
			c.Disc(m.Pixel, (MarkerRadius+2)*c.Scale, c.Theme.Outline)
		} else if m.Node == hovered {
			c.Disc(m.Pixel, (MarkerRadius+2)*c.Scale, c.Theme.Hover)
		}
		c.Disc(m.Pixel, MarkerRadius*c.Scale, c.Theme.Backdrop.Fade(0.85))
		c.Icon(m.Pixel, scene.IconOf(m.component), Tint(m.component, c.Theme))
	}
}
