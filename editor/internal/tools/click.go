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
	// Inside is the address of the very object under the cursor if that is inside an instance, and otherwise zero.
	Inside scene.Address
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
		found = append(found, Candidate{Node: m.Node, Label: d.Label(m.Node), Inside: m.Inside()})
	}
	return found
}

func candidate(d *document.Document, hit engine.Hit) Candidate {
	c := Candidate{Node: hit.Object.Node(), Label: d.Label(hit.Object.Node())}
	if hit.Object.Expanded() {
		c.Label += " / " + hit.Object.Name()
	}
	if object := d.World.ObjectAt(hit.Solid); object.Expanded() {
		c.Inside = object.Address()
	}
	// Once the user is inside an instance, clicks stay inside it.
	if active, _ := d.Selection.Active(); d.Scene.IsInner(active) && d.Outermost(active) == c.Node {
		c.Node = c.innermost(d)
		c.Label = d.PathLabel(c.Node)
	}
	return c
}

// innermost returns the inner node of the object under the cursor, or else of the nearest unlocked one around it.
// It opens the instances on the way. What a forest or a path makes has no inner nodes.
func (c Candidate) innermost(d *document.Document) scene.Node {
	for a := c.Inside; !a.IsZero(); a = a.Instance() {
		if n, ok := d.At(a); ok && d.Selectable(n) {
			return n
		}
	}
	return c.Node
}

// SelectInside is a double click. If the nearest thing at a pixel is a selected instance, it selects the object
// inside, at any depth. The press that is under way then starts no gesture.
func (t *Tools) SelectInside(pixel mgl64.Vec2) {
	if t.doc == nil || t.Busy() {
		return
	}
	under := t.nearest(pixel)
	if inner := under.innermost(t.doc); inner != under.Node && t.doc.Selection.Has(under.Node) {
		t.doc.Selection.Set(inner)
		t.spent, t.Status = true, ""
	}
}

// pickable is [document.Document.Selectable] for a ray, which must meet an instance whether or not it is open.
func (c *Context) pickable(n scene.Node) bool { return c.doc.Selectable(c.doc.Outermost(n)) }

// point answers a request to point at a node: with the innermost object, or with Shift the instance.
func (c *Context) point(in Input) {
	under := c.nearest(in.Cursor)
	if in.Shift {
		c.doc.PointAt(c.doc.Outermost(under.Node))
	} else {
		c.doc.PointAt(under.innermost(c.doc))
	}
}

// nearest returns the first of the candidates at a pixel, without finding the rest.
func (c *Context) nearest(pixel mgl64.Vec2) Candidate {
	if markers := c.markersAt(pixel); len(markers) > 0 {
		return markers[0]
	}
	if hit, ok := c.doc.World.Pick(picking.Under(c.view(), pixel), c.pickable); ok {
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
		next := candidate(d, hit)
		isKnown := slices.ContainsFunc(found, func(other Candidate) bool { return other.Node == next.Node })
		if d.Selectable(next.Node) && !isKnown {
			found = append(found, next)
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
	active, _ := selection.Active()
	switch {
	case len(found) == 0:
		if !in.Shift && !onHandle {
			selection.Set()
		}
	case in.Shift && c.doc.Scene.IsInner(active):
		selection.Toggle(found[0].innermost(c.doc))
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
