package document

import (
	"fmt"
	"math"

	"diorama/geom"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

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

func (g *drag) move(cursor mgl64.Vec2, snap bool, typed *float64, last motion) {
	t, axes := g.tools, g.gizmo.axes
	others := func(n scene.Node) bool { return !g.doc.Selection.Covers(n) }
	travel, ok := g.travel(cursor)
	amounts := axes.Transpose().Mul3x1(travel)
	// Unsnapped, a drag is rounded to what a pixel can tell apart, so that files hold short numbers.
	step := math.Pow(10, math.Floor(math.Log10(g.gizmo.size/gizmoLength/t.Scale)))
	if snap {
		step = t.Snap.Move
	}
	for i := range amounts {
		switch {
		case g.handle.kind == axisHandle && i != g.handle.axis, g.handle.kind == planeHandle && i == g.handle.axis, math.Abs(amounts[i]) < 1e-6*g.gizmo.size:
			amounts[i] = 0
		case snap && axes == mgl64.Ident3():
			amounts[i] = multiple(g.anchor[i]+amounts[i], step) - g.anchor[i]
		default:
			amounts[i] = multiple(amounts[i], step)
		}
	}
	switch g.motion.shift = axes.Mul3x1(amounts); {
	case typed != nil && g.handle.kind == axisHandle:
		g.motion.shift = axes.Col(g.handle.axis).Mul(*typed)
	case typed != nil && travel.Len() > 0:
		g.motion.shift = travel.Normalize().Mul(*typed)
	case g.handle.kind == vertexHandle:
		if hit, found := g.doc.World.Pick(picking.Under(g.gizmo.view, cursor), others); found {
			g.motion.shift = micrometres(nearestCorner(g.gizmo.view, cursor, hit.Corners).Sub(g.handle.vertex))
		}
	case t.Snap.Surface && g.handle.kind != axisHandle:
		g.land(cursor, snap, others)
	case !ok:
		g.motion.shift = last.shift
	}
	t.Status = fmt.Sprintf("Move  %s m", formatVector(g.motion.shift))
}

// land stands the selection on the surface under the cursor.
func (g *drag) land(cursor mgl64.Vec2, snap bool, others func(scene.Node) bool) {
	hit := g.doc.Surface(g.tools.target.pane, cursor, others)
	up, at := mgl64.Vec3{0, 1, 0}, hit.Point
	if hit.Normal[1] > 0.999 {
		step, offset := 0.001, g.anchor.Sub(g.gizmo.origin)
		if snap {
			step = g.tools.Snap.Move
		}
		at[0], at[2] = multiple(at[0]+offset[0], step)-offset[0], multiple(at[2]+offset[2], step)-offset[2]
		at[1] -= at.Sub(hit.Point).Dot(hit.Normal) / hit.Normal[1]
	}
	if g.tools.Snap.Normal {
		up = hit.Normal
		g.motion.linear, g.motion.each = rotationBetween(g.up, up), false
	}
	g.motion.shift = micrometres(at.Add(up.Mul(g.clearance)).Sub(g.gizmo.origin))
}

// reach returns how far what nodes show extends from a point in a direction, or 0 if they show nothing.
func (d *Document) reach(nodes []scene.Node, from, direction mgl64.Vec3) float64 {
	d.World.Update()
	type posed struct {
		mesh      *asset.Mesh
		direction mgl64.Vec3
	}
	// Instances that are turned alike share the pass over their mesh.
	reach, known := math.Inf(-1), map[posed]float64{}
	for _, top := range nodes {
		for n := range d.Scene.Walk(top) {
			for id := range d.World.SolidsOf(n) {
				solid := d.World.Solids().Solid(id)
				key := posed{solid.Mesh, solid.Matrix.Mat3().Transpose().Mul3x1(direction)}
				own, ok := known[key]
				if !ok {
					own = math.Inf(-1)
					for _, p := range solid.Mesh.Positions {
						own = max(own, geom.Wide(p).Dot(key.direction))
					}
					known[key] = own
				}
				reach = max(reach, own+geom.Origin(&solid.Matrix).Sub(from).Dot(direction))
			}
		}
	}
	if math.IsInf(reach, -1) {
		return 0
	}
	return reach
}
