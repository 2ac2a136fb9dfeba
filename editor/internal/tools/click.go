package tools

import (
	"cmp"
	"fmt"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/engine"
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

func (c *Context) markersAt(pixel mgl64.Vec2) (found []Candidate) {
	d := c.doc
	near := c.pathPointsNear(pixel)
	for m := range overlay.Markers(d, c.view()) {
		if !c.noIcons && m.Pixel.Sub(pixel).Len() < m.Radius*c.Scale && d.Selectable(m.Node) {
			near = append(near, m)
		}
	}
	slices.SortStableFunc(near, func(a, b overlay.Marker) int {
		return cmp.Compare(a.Pixel.Sub(pixel).Len(), b.Pixel.Sub(pixel).Len())
	})
	for _, m := range near {
		found = append(found, Candidate{Node: m.Node, Label: d.Label(m.Node)})
	}
	return found
}

func candidate(d *document.Document, hit engine.Hit) Candidate {
	c := Candidate{Node: hit.Object.Node(), Label: d.Label(hit.Object.Node())}
	if hit.Object.Expanded() {
		c.Label, c.Inner = c.Label+" / "+hit.Object.Name(), hit.Object.Path()[1]
	}
	return c
}

// nearest returns the first of the candidates at a pixel, without finding the rest.
func (c *Context) nearest(pixel mgl64.Vec2) Candidate {
	if markers := c.markersAt(pixel); len(markers) > 0 {
		return markers[0]
	}
	if hit, ok := c.doc.World.Pick(picking.Under(c.view(), pixel), c.doc.Selectable); ok {
		return candidate(c.doc, hit)
	}
	return Candidate{}
}

// Candidates returns all that can be selected at a pixel of the pane that last had input.
// Icons come first, and then the rest by distance.
func (c *Context) Candidates(pixel mgl64.Vec2) []Candidate {
	if c.doc == nil {
		return nil
	}
	d, found := c.doc, c.markersAt(pixel)
	for _, hit := range d.World.PickAll(picking.Under(c.view(), pixel)) {
		n := hit.Object.Node()
		if d.Selectable(n) && !slices.ContainsFunc(found, func(other Candidate) bool { return other.Node == n }) {
			found = append(found, candidate(d, hit))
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

func (c *Context) click(in Input, onHandle bool) {
	selection, found := &c.doc.Selection, c.Candidates(in.Cursor)
	switch {
	case len(found) == 0:
		if !in.Shift && !onHandle {
			selection.Set()
		}
	case in.Shift:
		selection.Toggle(found[0].Node)
	default:
		i := 0
		if !c.dragged(c.clicks.pixel, in.Cursor) && c.clicks.selection == selection.Revision() {
			last := slices.IndexFunc(found, func(other Candidate) bool { return other.Node == c.clicks.node })
			i = (last + 1) % len(found)
		}
		selection.Set(found[i].Node)
		c.clicks = clickCycle{in.Cursor, found[i].Node, selection.Revision()}
		if len(found) > 1 {
			c.Status = fmt.Sprintf("%d of %d", i+1, len(found))
		}
	}
}

// Cycling reports whether another click would step on from the last, to which Status then refers:
// the selection is still that click's, and the cursor is still there.
func (t *Tools) Cycling() bool {
	if t.doc == nil || !t.doc.Selection.Has(t.clicks.node) {
		return false
	}
	return t.clicks.selection == t.doc.Selection.Revision() && !t.dragged(t.clicks.pixel, t.last.Cursor)
}
