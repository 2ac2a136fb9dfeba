package tools

import (
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/overlay"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// drag is a press on a handle. It changes nothing until the cursor has moved or a value is typed.
type drag struct {
	c      *Context
	doc    *document.Document
	tool   *gizmoTool
	gizmo  gizmo
	handle handle
	from   mgl64.Vec2
	cursor mgl64.Vec2
	typed  typedNumber

	tx     *scene.Transaction
	nodes  []scene.Node
	starts []edit.Pose
	// motion is what the drag does now, and last what it did in the frame before.
	motion, last edit.Motion
	// turned is the angle swept so far, which may pass a full turn.
	turned float64
	// clearance is the gizmo's height over the selection's underside.
	clearance float64
	// anchor is the point that snaps to the grid, and up the leading node's vertical. The nodes keep their
	// distance from anchor: snapping their centre would put two neighbouring tiles half a step off.
	anchor, up mgl64.Vec3
}

func (g *drag) start() {
	d := g.doc
	g.nodes, _ = edit.Movable(d)
	lead, _ := d.Selection.Active()
	if len(g.nodes) > 0 && !slices.Contains(g.nodes, lead) {
		lead = g.nodes[len(g.nodes)-1]
	}
	world := d.Scene.World(lead)
	g.anchor = edit.GridAnchor(d, g.nodes, geom.Origin(&world), g.c.Snap.Move)
	g.up = mgl64.Vec3{0, 1, 0}
	if g.c.Snap.Normal {
		g.up = geom.Rigid(&world).Col(1).Vec3()
	}
	g.tool.prepare(g)
	g.tx = d.Begin(g.name())
	if g.motion.Duplicate {
		g.nodes = edit.DuplicateIn(d, g.tx, g.nodes, g.nodes)
		d.Selection.Set(g.nodes...)
	}
	for _, n := range g.nodes {
		g.starts = append(g.starts, edit.PoseOf(d, n))
	}
}

// onPlane returns where a pixel's ray meets the plane through the gizmo with some normal.
func (g *drag) onPlane(pixel mgl64.Vec2, normal mgl64.Vec3) (mgl64.Vec3, bool) {
	ray, length := g.gizmo.view.Ray(pixel)
	t, ok := geom.PlaneThrough(g.gizmo.origin, normal).Meet(ray)
	return ray.At(t), ok && t <= length
}

func (g *drag) name() string {
	if g.motion.Duplicate {
		return "Duplicate and " + strings.ToLower(g.tool.step())
	}
	return g.tool.step()
}

// value returns the number that has been typed, or nil if there is none.
func (g *drag) value() (*float64, error) {
	value, err := g.typed.value()
	if value == nil {
		return nil, err
	}
	if err := g.tool.accept(*value); err != nil {
		return nil, err
	}
	return value, nil
}

func (g *drag) Update(in Input) {
	c := g.c
	g.typed.take(in)
	if g.tx == nil {
		if g.typed.text == "" && !c.dragged(g.from, in.Cursor) {
			return
		}
		g.start()
	}
	g.last = g.motion
	g.motion = edit.Motion{Linear: mgl64.Ident3(), Each: c.Each, Duplicate: g.last.Duplicate}
	if c.Local {
		g.motion.Frame = g.gizmo.axes
	}
	typed, _ := g.value() // It may be only half typed.
	snap := c.Snap.Steps != in.Ctrl
	g.tool.follow(g, in.Cursor, snap, typed)
	g.cursor = in.Cursor
	if g.typed.text != "" {
		c.Status += "   [" + g.typed.text + "]"
	}
	if g.motion == g.last {
		return
	}
	for i, n := range g.nodes {
		edit.Place(g.doc, g.tx, n, &g.starts[i], g.motion.Of(g.starts[i].World, g.gizmo.origin))
	}
}

func (g *drag) End(in Input) error {
	g.tool.drag = nil
	if g.tx == nil {
		in.Cursor = g.from
		g.c.click(in, true)
		return nil
	}
	if !g.tx.Open() {
		return nil // Undo, or another command, has ended it.
	}
	_, err := g.value()
	g.tx.Fail(err)
	g.motion.Step = g.name()
	g.doc.RepeatWith(g.motion)
	return g.doc.Commit(g.tx)
}

func (g *drag) Cancel() {
	g.tool.drag = nil
	if g.tx != nil {
		g.doc.Cancel(g.tx)
	}
}

func (g *drag) Paint(canvas *overlay.Canvas) {
	if g.tx != nil {
		g.tool.paintDrag(g, canvas)
		canvas.Label(g.cursor.Add(mgl64.Vec2{20, 20}.Mul(canvas.Scale)), g.c.Status, canvas.Theme.Text)
	}
}

// paintAxis draws the line along which an arrow is being dragged.
func (g *drag) paintAxis(canvas *overlay.Canvas) {
	if g.handle.kind == axisHandle {
		origin, reach := g.gizmo.origin, g.gizmo.axes.Col(g.handle.axis).Mul(50*g.gizmo.size)
		canvas.Segment(origin.Sub(reach), origin.Add(reach), canvas.Axis(g.handle.axis).Fade(0.6), 1)
	}
}
