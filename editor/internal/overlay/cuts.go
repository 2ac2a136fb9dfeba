package overlay

import (
	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"
)

const (
	// leastCutPixels is how large a cut must appear to get a marker, which would otherwise hide it.
	leastCutPixels = 4 * MarkerRadius
	// maxCutsTested bounds the rays that one picture casts to see whether cuts are in sight.
	maxCutsTested = 256
)

// eachCutMarker yields a marker for each cut that is selected, or near and in sight. A cut draws nothing
// that could be clicked, and a level has too many of them to show those behind walls.
func eachCutMarker(d *document.Document, view *geom.View, yield func(Marker) bool) {
	tested := 0
	for o := range d.World.With(scene.TypeOf(scene.Block{})) {
		m, ok := cutMarkerOf(o, view)
		if !ok {
			continue
		}
		if !d.Selection.Has(m.Node) {
			reach := m.component.(scene.Block).Bounds().Transform(new(o.Matrix()))
			if tested == maxCutsTested || !appearsLarge(reach, view) {
				continue
			}
			tested++
			hit, blocked := d.World.Pick(picking.Under(view, m.Pixel), nil)
			if blocked && view.Depth(hit.Point) < view.Depth(reach.Centre()) && reach.Distance(hit.Point) > 1e-3 {
				continue
			}
		}
		if !yield(m) {
			return
		}
	}
}

// cutMarkerOf returns an object's marker, if it is a cut of the scene's own and is in view.
func cutMarkerOf(o engine.Object, view *geom.View) (Marker, bool) {
	for _, e := range o.Entries() {
		if block, ok := e.Component.(scene.Block); ok && block.Cut && !o.Expanded() {
			return markerAt(o, e.Component, view)
		}
	}
	return Marker{}, false
}

func appearsLarge(box geom.Box, view *geom.View) bool {
	return box.Size().Len() >= leastCutPixels*view.PixelSize(view.Depth(box.Centre()))
}

// outlineCut draws faintly what a marker stands for, if that is a cut.
func (c *Canvas) outlineCut(d *document.Document, m *Marker) {
	if block, ok := m.component.(scene.Block); ok {
		c.guide = guide{canvas: c, world: d.World, object: m.object, colour: Tint(m.component, c.Theme).Fade(0.6)}
		block.Guide(&c.guide)
	}
}
