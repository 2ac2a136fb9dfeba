package tools

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/overlay"
	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// manipulator is what tells the move, rotate and scale tools apart.
type manipulator interface {
	// step returns the name of a drag's undo step.
	step() string
	handleAt(c *Context, g gizmo, pixel mgl64.Vec2) handle
	paintHandles(p handlePainter)
	// prepare measures what a drag needs to know of its nodes, before any has moved.
	prepare(g *drag)
	// accept returns why a typed number cannot be used, or nil.
	accept(typed float64) error
	// follow sets the drag's motion and the status from the cursor, or from the typed number if that is not nil.
	follow(g *drag, cursor mgl64.Vec2, snap bool, typed *float64)
	paintDrag(g *drag, canvas *overlay.Canvas)
}

// gizmoTool drags the selection by handles. Away from them it selects.
type gizmoTool struct {
	manipulator
	// hot is the handle under the cursor, and drag the gesture on it, or nil.
	hot   handle
	drag  *drag
	place gizmoPlace
}

// gizmoPlace keeps the gizmo's place, which would otherwise cost a pass over the selection each frame.
type gizmoPlace struct {
	doc            *document.Document
	stamp          document.Stamp
	movable        bool
	centre, active mgl64.Vec3
	axes           mgl64.Mat3
}

func (p *gizmoPlace) update(d *document.Document) {
	if p.doc == d && p.stamp == d.Selection.Stamp() {
		return
	}
	nodes, err := edit.Movable(d)
	*p = gizmoPlace{doc: d, stamp: d.Selection.Stamp(), movable: err == nil}
	if p.movable {
		active, _ := d.Selection.Active()
		world := d.Scene.World(active)
		p.centre, p.active, p.axes = edit.CentreOf(d, nodes), geom.Origin(&world), geom.Rigid(&world).Mat3()
	}
}

// gizmoIn returns where the handles are in a view of a document, or false if there are none.
func (t *gizmoTool) gizmoIn(c *Context, d *document.Document, view *geom.View) (g gizmo, ok bool) {
	t.place.update(d)
	g = gizmo{view: view, origin: t.place.centre, axes: mgl64.Ident3()}
	if c.Each {
		g.origin = t.place.active
	}
	if c.Local {
		g.axes = t.place.axes
	}
	g.pixel, ok = view.Project(g.origin)
	g.size = gizmoLength * c.Scale * view.PixelSize(view.Depth(g.origin))
	return g, ok && t.place.movable && g.size > 0
}

func (t *gizmoTool) Hover(c *Context, in Input) {
	t.hot = handle{}
	if !in.Over {
		return
	}
	if g, ok := t.gizmoIn(c, c.doc, c.view()); ok {
		t.hot = t.handleAt(c, g, in.Cursor)
	}
	c.onHandle = t.hot.kind != noHandle
	if !c.onHandle {
		selectTool{}.Hover(c, in)
	}
}

func (t *gizmoTool) Press(c *Context, in Input) (Gesture, error) {
	if t.hot.kind == noHandle {
		return selectTool{}.Press(c, in)
	}
	g, _ := t.gizmoIn(c, c.doc, c.view())
	t.drag = &drag{c: c, doc: c.doc, tool: t, gizmo: g, handle: t.hot, from: in.Cursor, cursor: in.Cursor}
	t.drag.motion.Duplicate = in.Alt
	return t.drag, nil
}

func (t *gizmoTool) Paint(c *Context, p Picture) {
	g, ok := t.gizmoIn(c, p.Doc, &p.View)
	if !ok {
		return
	}
	painter := handlePainter{Canvas: p.Canvas, gizmo: g}
	if p.HasInput {
		painter.hot, painter.dragging = t.hot, t.drag != nil && t.drag.tx != nil
	}
	t.paintHandles(painter)
}
