package overlay

import (
	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// maxGuided is how many of the selected nodes show their guides. More would only be a tangle.
const maxGuided = 64

// PaintGuides draws the guides of a document's selection, the tags of its active node, and what o asks for.
func (c *Canvas) PaintGuides(d *document.Document, o Overlays) {
	selected := d.Selection.Nodes()
	active, _ := d.Selection.Active()
	for _, n := range selected[max(0, len(selected)-maxGuided):] {
		object, hasObject := d.World.ObjectOf(n)
		switch {
		case hasObject && object.Shown():
			c.guideSelected(d, object, n == active)
		case !hasObject && d.Shown(n):
			c.paintEmpty(d.Scene, n)
		}
	}
	if path, ok := ActivePath(d); ok {
		c.PaintPath(d, path, c.Theme.Accent)
	}
	// The selection's own have been drawn above.
	c.guideWorld(d.World, o, func(object engine.Object) bool {
		return object.Shown() && !isSelected(d, object)
	})
}

func isSelected(d *document.Document, object engine.Object) bool {
	n := object.InnerNode()
	if !d.Selection.Has(n) {
		return false
	}
	selected, _ := d.World.ObjectOf(n)
	return selected == object
}

func (c *Canvas) guideSelected(d *document.Document, object engine.Object, active bool) {
	collect := active && c.tags.restart(d, object.InnerNode())
	for _, e := range object.Entries() {
		if guided, ok := e.Component.(scene.Guided); ok {
			c.guide = guide{canvas: c, doc: d, world: d.World, object: object, component: e.Component}
			c.guide.colour, c.guide.strength, c.guide.collectTags = Tint(e.Component, c.Theme), 1, collect
			guided.Guide(&c.guide)
		}
	}
	c.paintExtents(object.Entries(), object.Matrix(), 1)
	c.paintLinks(d, object, 1)
	if active {
		c.paintTags(object.Matrix().Col(3).Vec3())
	}
}

// PaintWorld draws the section radii, colliders and triggers of a world that has no document, such as one in play.
func PaintWorld(w *engine.World, view *geom.View, painter Painter, theme *themes.Theme, scale float64, o Overlays) {
	var c Canvas
	c.Begin(painter, *view, theme, scale)
	c.guideWorld(w, o, func(engine.Object) bool { return true })
	if o.Icons {
		c.paintTriggers(w)
	}
}

// guideWorld draws the guides that o turns on for whole types of component, on the objects that take accepts.
func (c *Canvas) guideWorld(w *engine.World, o Overlays, take func(engine.Object) bool) {
	if o.Radii {
		guideEach[scene.Section](c, w, take)
	}
	if o.Colliders {
		guideEach[scene.Body](c, w, take)
	}
}

func guideEach[T interface {
	scene.Component
	scene.Guided
}](c *Canvas, w *engine.World, take func(engine.Object) bool) {
	for object, component := range engine.Each[T](w) {
		if take(object) {
			c.guide = guide{canvas: c, world: w, object: object, colour: c.Theme.TextDim, strength: 0.55}
			component.Guide(&c.guide)
		}
	}
}

// paintEmpty marks a node that shows nothing. One whose children are all such is drawn as a route through them.
func (c *Canvas) paintEmpty(s *scene.Scene, n scene.Node) {
	const maxStops = 1000
	stops := make([]mgl64.Vec3, 0, 64)
	for child := range s.Children(n) {
		if document.Principal(s.Entries(child)) != nil || s.FirstChild(child).Slot() != 0 || len(stops) > maxStops {
			return
		}
		stops = append(stops, s.World(child).Col(3).Vec3())
	}
	if len(stops) == 0 {
		stops = append(stops, s.World(n).Col(3).Vec3())
	}
	for i, stop := range stops {
		c.Segment(stops[max(i-1, 0)], stop, c.Theme.Outline, 2)
		c.Point(stop, c.Theme.Outline)
	}
}
