package document

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sync"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Candidate is something under the cursor.
type Candidate struct {
	// Node is the scene's node that a click selects. The zero Node is nothing.
	Node  scene.Node
	Label string
	// Inner is the id, in its own file, of the section's node that is under the cursor, or 0.
	Inner scene.ID
}

// markerRadius is half the size of a camera's or a light's icon, in pixels.
const markerRadius = 13

// marker is the icon of a node that has nothing else to click.
type marker struct {
	object    engine.Object
	component scene.Component
	pixel     mgl64.Vec2
}

var markerTypes = sync.OnceValue(func() []*scene.Type {
	return slices.DeleteFunc(scene.Types(), func(t *scene.Type) bool { return !t.Marker })
})

// markers yields the icons that a view shows.
func (d *Document) markers(view *geom.View) iter.Seq[marker] {
	return func(yield func(marker) bool) {
		for _, t := range markerTypes() {
			for o := range d.World.With(t) {
				if o.Expanded() || !o.Shown() {
					continue
				}
				entries := o.Entries()
				first := slices.IndexFunc(entries, func(e scene.Entry) bool { return scene.TypeOf(e.Component).Marker })
				at := o.Matrix().Col(3).Vec3()
				pixel, ok := view.Project(at)
				inside := ok && pixel[0] > -markerRadius && pixel[1] > -markerRadius && pixel[0] < view.Width+markerRadius && pixel[1] < view.Height+markerRadius
				if inside && at != view.Eye() && scene.TypeOf(entries[first].Component) == t && !yield(marker{o, entries[first].Component, pixel}) {
					return
				}
			}
		}
	}
}

func (t *Tools) markersAt(pixel mgl64.Vec2) (found []Candidate) {
	d := t.target.doc
	var near []marker
	for m := range d.markers(t.target.view()) {
		if !t.noIcons && m.pixel.Sub(pixel).Len() <= markerRadius*t.Scale && d.Selectable(m.object.Node()) {
			near = append(near, m)
		}
	}
	slices.SortStableFunc(near, func(a, b marker) int { return cmp.Compare(a.pixel.Sub(pixel).Len(), b.pixel.Sub(pixel).Len()) })
	for _, m := range near {
		found = append(found, Candidate{Node: m.object.Node(), Label: d.Label(m.object.Node())})
	}
	return found
}

func (d *Document) candidate(hit engine.Hit) Candidate {
	c := Candidate{Node: hit.Object.Node(), Label: d.Label(hit.Object.Node())}
	if hit.Object.Expanded() {
		c.Label, c.Inner = c.Label+" / "+hit.Object.Name(), hit.Object.Path()[1]
	}
	return c
}

// nearest returns the first of the candidates at a pixel, without finding the rest.
func (t *Tools) nearest(pixel mgl64.Vec2) Candidate {
	if markers := t.markersAt(pixel); len(markers) > 0 {
		return markers[0]
	}
	if hit, ok := t.target.doc.World.Pick(picking.Under(t.target.view(), pixel), t.target.doc.Selectable); ok {
		return t.target.doc.candidate(hit)
	}
	return Candidate{}
}

// Candidates returns all that can be selected at a pixel of the pane that last had input: icons first, then by distance.
func (t *Tools) Candidates(pixel mgl64.Vec2) []Candidate {
	if t.target.doc == nil {
		return nil
	}
	d, found := t.target.doc, t.markersAt(pixel)
	for _, hit := range d.World.PickAll(picking.Under(t.target.view(), pixel)) {
		n := hit.Object.Node()
		if d.Selectable(n) && !slices.ContainsFunc(found, func(c Candidate) bool { return c.Node == n }) {
			found = append(found, d.candidate(hit))
		}
	}
	return found
}

// clickCycle remembers the last click, so that another at the same spot can step to what lies behind.
type clickCycle struct {
	pixel     mgl64.Vec2
	node      scene.Node
	selection int
}

func (t *Tools) click(in Input, onHandle bool) {
	selection, found := &t.target.doc.Selection, t.Candidates(in.Cursor)
	switch {
	case len(found) == 0:
		if !in.Shift && !onHandle {
			selection.Set()
		}
	case in.Shift:
		selection.Toggle(found[0].Node)
	default:
		i := 0
		if !t.dragged(t.clicks.pixel, in.Cursor) && t.clicks.selection == selection.Revision() {
			i = (slices.IndexFunc(found, func(c Candidate) bool { return c.Node == t.clicks.node }) + 1) % len(found)
		}
		selection.Set(found[i].Node)
		if t.clicks = (clickCycle{in.Cursor, found[i].Node, selection.Revision()}); len(found) > 1 {
			t.Status = fmt.Sprintf("%d of %d", i+1, len(found))
		}
	}
}

// Cycling reports whether another click would step on from the last, to which Status then refers:
// the selection is still that click's, and the cursor is still there.
func (t *Tools) Cycling() bool {
	d := t.target.doc
	return d != nil && d.Selection.Has(t.clicks.node) && t.clicks.selection == d.Selection.Revision() && !t.dragged(t.clicks.pixel, t.held.Cursor)
}

// boxSelect is a press on no handle: a click or, once it has moved, a box.
type boxSelect struct {
	tools    *Tools
	from, to mgl64.Vec2
	dragging bool
}

func (b *boxSelect) update(in Input) {
	b.to, b.dragging = in.Cursor, b.dragging || b.tools.dragged(b.from, in.Cursor)
}

func (b *boxSelect) cancel() {}

func (b *boxSelect) end(in Input) error {
	t, d := b.tools, b.tools.target.doc
	if !b.dragging {
		in.Cursor = b.from
		t.click(in, false)
		return nil
	}
	view := t.target.view()
	low := mgl64.Vec2{max(0, min(b.from[0], b.to[0])), max(0, min(b.from[1], b.to[1]))}
	high := mgl64.Vec2{min(view.Width, max(b.from[0], b.to[0], low[0]+1)), min(view.Height, max(b.from[1], b.to[1], low[1]+1))}
	nodes := d.World.PickRegion(view, low, high, t.Enclosed)
	for m := range d.markers(view) {
		if !t.noIcons && m.pixel[0] >= low[0] && m.pixel[0] <= high[0] && m.pixel[1] >= low[1] && m.pixel[1] <= high[1] {
			nodes = append(nodes, m.object.Node())
		}
	}
	if !in.Shift {
		d.Selection.Set()
	}
	d.Selection.Add(slices.DeleteFunc(nodes, func(n scene.Node) bool { return !d.Selectable(n) })...)
	return nil
}
