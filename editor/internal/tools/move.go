package tools

import (
	"fmt"
	"math"

	"diorama/editor/internal/direction"
	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/icons"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// MoveTool moves the selection by arrows and squares.
const MoveTool ID = "tool-move"

var moveKind = Kind{
	ID: MoveTool, Label: "Move", Icon: icons.Move, Keys: "W", Selects: true,
	Help: "Drag a handle to move. Ctrl snaps, Alt duplicates, and a typed number is exact.",
	New:  func() Tool { return &gizmoTool{manipulator: mover{}} },
}

type mover struct{}

func (mover) step() string         { return "Move" }
func (mover) accept(float64) error { return nil }

func (mover) prepare(g *drag) {
	if g.c.Snap.Surface {
		g.clearance = reach(g.doc, g.nodes, g.gizmo.origin, g.up.Mul(-1))
	}
}

func (mover) handleAt(c *Context, g gizmo, pixel mgl64.Vec2) handle {
	if c.Snap.Vertex {
		if hit, ok := c.doc.World.Pick(picking.Under(g.view, pixel), c.doc.Selection.Covers); ok {
			return handle{kind: vertexHandle, vertex: nearestCorner(g.view, pixel, hit.Corners)}
		}
	}
	return g.arrowAt(pixel, c.Scale, true)
}

func (mover) paintHandles(p handlePainter) {
	for axis := range 3 {
		p.arrow(axis, mgl64.Vec2{-13, -6.5}, mgl64.Vec2{5, 0}, mgl64.Vec2{-13, 6.5})
		p.square(axis)
	}
	p.centre()
	if p.hot.kind == vertexHandle && !p.dragging {
		p.Point(p.hot.vertex, hotInk)
	}
}

func (mover) paintDrag(g *drag, canvas *overlay.Canvas) {
	g.paintAxis(canvas)
	if g.handle.kind == vertexHandle {
		canvas.Point(g.handle.vertex.Add(g.motion.Shift), hotInk)
	}
}

// travel returns how far the cursor has gone across the handle's plane, or along a plane that holds its axis.
func (g *drag) travel(cursor mgl64.Vec2) (mgl64.Vec3, bool) {
	normal, axis := g.gizmo.toEye(), g.gizmo.axes.Col(g.handle.axis)
	switch g.handle.kind {
	case axisHandle:
		normal = normal.Sub(axis.Mul(axis.Dot(normal)))
	case planeHandle:
		normal = axis
	default:
		normal = g.gizmo.view.Forward()
	}
	from, okFrom := g.onPlane(g.from, normal)
	to, okTo := g.onPlane(cursor, normal)
	return to.Sub(from), okFrom && okTo
}

func (mover) follow(g *drag, cursor mgl64.Vec2, snap bool, typed *float64) {
	c, axes := g.c, g.gizmo.axes
	others := func(n scene.Node) bool { return !g.doc.Selection.Covers(n) }
	travel, ok := g.travel(cursor)
	amounts := axes.Transpose().Mul3x1(travel)
	// Unsnapped, a drag is rounded to what a pixel can tell apart, so that files hold short numbers.
	step := math.Pow(10, math.Floor(math.Log10(g.gizmo.size/gizmoLength/c.Scale)))
	if snap {
		step = c.Snap.Move
	}
	for i := range amounts {
		held := g.handle.kind == axisHandle && i != g.handle.axis || g.handle.kind == planeHandle && i == g.handle.axis
		switch {
		case held, math.Abs(amounts[i]) < 1e-6*g.gizmo.size:
			amounts[i] = 0
		case snap && axes == mgl64.Ident3():
			amounts[i] = round.Multiple(g.anchor[i]+amounts[i], step) - g.anchor[i]
		default:
			amounts[i] = round.Multiple(amounts[i], step)
		}
	}
	g.motion.Shift = axes.Mul3x1(amounts)
	switch {
	case typed != nil && g.handle.kind == axisHandle:
		g.motion.Shift = axes.Col(g.handle.axis).Mul(*typed)
	case typed != nil && travel.Len() > 0:
		g.motion.Shift = travel.Normalize().Mul(*typed)
	case g.handle.kind == vertexHandle:
		if hit, found := g.doc.World.Pick(picking.Under(g.gizmo.view, cursor), others); found {
			g.motion.Shift = round.Micrometres(nearestCorner(g.gizmo.view, cursor, hit.Corners).Sub(g.handle.vertex))
		}
	case c.Snap.Surface && g.handle.kind != axisHandle:
		g.land(cursor, snap, others)
	case !ok:
		g.motion.Shift = g.last.Shift
	}
	c.Status = fmt.Sprintf("Move  %s m", formatVector(g.motion.Shift))
}

// land stands the selection on the surface under the cursor.
func (g *drag) land(cursor mgl64.Vec2, snap bool, others func(scene.Node) bool) {
	hit := g.doc.Views.Surface(g.c.pane, cursor, others)
	up, at := mgl64.Vec3{0, 1, 0}, hit.Point
	if hit.Normal[1] > 0.999 {
		step, offset := 0.001, g.anchor.Sub(g.gizmo.origin)
		if snap {
			step = g.c.Snap.Move
		}
		at[0], at[2] = round.Multiple(at[0]+offset[0], step)-offset[0], round.Multiple(at[2]+offset[2], step)-offset[2]
		at[1] -= at.Sub(hit.Point).Dot(hit.Normal) / hit.Normal[1]
	}
	if g.c.Snap.Normal {
		up = hit.Normal
		g.motion.Linear, g.motion.Each = direction.Turn(g.up, up), false
	}
	g.motion.Shift = round.Micrometres(at.Add(up.Mul(g.clearance)).Sub(g.gizmo.origin))
}

// reach returns how far what nodes show extends from a point in a direction, or 0 if they show nothing.
func reach(d *document.Document, nodes []scene.Node, from, towards mgl64.Vec3) float64 {
	d.World.Update()
	type posed struct {
		mesh    *asset.Mesh
		towards mgl64.Vec3
	}
	// Instances that are turned alike share the pass over their mesh.
	reach, known := math.Inf(-1), map[posed]float64{}
	for _, top := range nodes {
		for n := range d.Scene.Walk(top) {
			for id := range d.World.SolidsOf(n) {
				solid := d.World.Solids().Solid(id)
				key := posed{solid.Mesh, solid.Matrix.Mat3().Transpose().Mul3x1(towards)}
				own, ok := known[key]
				if !ok {
					own = math.Inf(-1)
					for _, p := range solid.Mesh.Positions {
						own = max(own, geom.Wide(p).Dot(key.towards))
					}
					known[key] = own
				}
				reach = max(reach, own+geom.Origin(&solid.Matrix).Sub(from).Dot(towards))
			}
		}
	}
	if math.IsInf(reach, -1) {
		return 0
	}
	return reach
}

func formatVector(v mgl64.Vec3) string {
	v = round.Millimetres(v)
	x, y, z := scene.FormatNumbers(v[0]), scene.FormatNumbers(v[1]), scene.FormatNumbers(v[2])
	return fmt.Sprintf("X %s  Y %s  Z %s", x, y, z)
}
