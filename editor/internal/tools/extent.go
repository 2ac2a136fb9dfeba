package tools

import (
	"iter"
	"math"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// The active node's extents have handles, with every tool that selects: a trigger's size, and a declared
// field that shows a radius or a box.

// extentHandle is the middle of one side of an extent. Its Field is nil for no handle.
type extentHandle struct {
	overlay.Extent
	node scene.Node
	// axis and sign say which side.
	axis int
	sign float64
}

// extentHandleRadius is how near the cursor must come to a handle, in pixels.
const extentHandleRadius = 8

// outwards returns the direction of the handle in the world, as long as one unit of its extent.
func (h *extentHandle) outwards() mgl64.Vec3 { return h.Space.Col(h.axis).Vec3().Mul(h.sign) }

func (h *extentHandle) place() mgl64.Vec3 {
	return geom.Origin(&h.Space).Add(h.outwards().Mul(h.Half[h.axis]))
}

// extentHandles yields the handles in a view, with their pixels. It leaves out those that would hide the node's
// own marker, and those that point at the eye, which could not be dragged.
func extentHandles(d *document.Document, view *geom.View, scale float64) iter.Seq2[extentHandle, mgl64.Vec2] {
	return func(yield func(extentHandle, mgl64.Vec2) bool) {
		n, ok := d.Selection.Active()
		if !ok || !d.Selectable(n) {
			return
		}
		for extent := range overlay.Extents(d.Scene.Entries(n), d.Scene.World(n)) {
			centre, _ := view.Project(geom.Origin(&extent.Space))
			for side := range 6 {
				h := extentHandle{extent, n, side / 2, float64(side%2*2 - 1)}
				pixel, ahead := view.Project(h.place())
				isClear := pixel.Sub(centre).Len() > (overlay.MarkerRadius+extentHandleRadius)*scale
				if ahead && isClear && !yield(h, pixel) {
					return
				}
			}
		}
	}
}

// hoverExtent finds the handle under the cursor, and reports whether there is one.
func (t *Tools) hoverExtent(in Input) bool {
	t.hotExtent = extentHandle{}
	if !in.Over || !t.Kind().Selects {
		return false
	}
	nearest := extentHandleRadius * t.Scale
	for h, pixel := range extentHandles(t.doc, new(t.doc.Views.View(t.pane)), t.Scale) {
		if distance := pixel.Sub(in.Cursor).Len(); distance <= nearest {
			t.hotExtent, nearest = h, distance
		}
	}
	return t.hotExtent.Field != nil
}

func (t *Tools) paintExtentHandles(p Picture) {
	if !t.Kind().Selects {
		return
	}
	for h, pixel := range extentHandles(p.Doc, &p.View, t.Scale) {
		colour := overlay.Tint(p.Doc.Scene.Entries(h.node)[h.Entry].Component, p.Theme)
		hot := t.hotExtent
		if p.HasInput && h.Field == hot.Field && h.Entry == hot.Entry && h.axis == hot.axis && h.sign == hot.sign {
			colour = hotInk
		}
		p.Disc(pixel, 6.5*t.Scale, p.Theme.Backdrop)
		p.Disc(pixel, 5*t.Scale, colour)
	}
}

// extentDrag changes the field of an extent by one of its handles.
type extentDrag struct {
	c      *Context
	handle extentHandle
	// from is where the button went down.
	from, cursor mgl64.Vec2
	// tx is nil until the cursor has moved.
	tx *scene.Transaction
}

func (g *extentDrag) Update(in Input) {
	c, h := g.c, &g.handle
	g.cursor = in.Cursor
	if g.tx == nil && c.dragged(g.from, in.Cursor) {
		g.tx = c.doc.Begin("Change " + strings.ToLower(h.Field.Label))
	}
	if g.tx == nil || !g.tx.Open() {
		return
	}
	line := geom.Ray{Origin: h.place(), Dir: h.outwards().Normalize()}
	grip, gripped := alongLine(c.view(), g.from, line)
	along, met := alongLine(c.view(), in.Cursor, line)
	if !gripped || !met {
		return
	}
	step := 0.01
	if c.Snap.Steps != in.Ctrl {
		step = c.Snap.Move
	}
	g.tx.Rewind()
	g.resize((along-grip)/h.outwards().Len(), step, in.Alt)
}

// resize moves the handle outwards by some of the extent's units. A trigger's other side stays where it is, by
// moving its node, unless that has more to it or both sides are asked for.
func (g *extentDrag) resize(travel, step float64, bothSides bool) {
	s, h := g.c.doc.Scene, &g.handle
	entries := s.Entries(h.node)
	component := entries[h.Entry].Component
	_, isTrigger := component.(scene.Trigger)
	oneSide := isTrigger && !bothSides && !document.HasGeometry(entries) && s.FirstChild(h.node).Slot() == 0

	v := h.Field.Get(component)
	length := &v.Vector[h.axis]
	if h.Shape == overlay.RadiusExtent {
		length = &v.Number
	} else if !oneSide {
		travel *= 2
	}
	before := *length
	*length = mgl64.Clamp(max(round.Multiple(before+travel, step), 0), h.Field.Min, h.Field.Max)
	if h.Field.Whole {
		*length = math.Round(*length)
	}
	g.tx.SetComponent(h.node, h.Entry, h.Field.With(component, v))
	if oneSide && *length != before {
		place := s.Transform(h.node)
		local := place.Matrix()
		shift := local.Col(h.axis).Vec3().Mul(h.sign * (*length - before) / 2)
		place.Position = round.Micrometres(place.Position.Add(shift))
		g.tx.SetTransform(h.node, place)
	}
	g.c.Status = strings.TrimSpace(h.Field.Label + " " + scene.FormatNumbers(*length) + " " + h.Field.Unit)
}

func (g *extentDrag) End(in Input) error {
	if g.tx == nil {
		in.Cursor = g.from
		g.c.click(in, true)
		return nil
	}
	if !g.tx.Open() {
		return nil // Undo, or another command, has ended it.
	}
	return g.c.doc.Commit(g.tx)
}

func (g *extentDrag) Cancel() {
	if g.tx != nil {
		g.c.doc.Cancel(g.tx)
	}
}

func (g *extentDrag) Paint(canvas *overlay.Canvas) {
	if g.c.Status != "" && g.tx != nil {
		canvas.Label(g.cursor.Add(mgl64.Vec2{20, 20}.Mul(canvas.Scale)), g.c.Status, canvas.Theme.Text)
	}
}

// alongLine returns how far along a line, with a unit direction, it passes nearest to a pixel's ray.
// It reports false for a line that is seen end on.
func alongLine(view *geom.View, pixel mgl64.Vec2, line geom.Ray) (float64, bool) {
	ray, length := view.Ray(pixel)
	towardsEye := ray.Dir.Sub(line.Dir.Mul(ray.Dir.Dot(line.Dir)))
	t, ok := geom.PlaneThrough(line.Origin, towardsEye).Meet(ray)
	return ray.At(t).Sub(line.Origin).Dot(line.Dir), ok && t <= length && math.Abs(ray.Dir.Dot(line.Dir)) < endOn
}
