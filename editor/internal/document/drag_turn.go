package document

import (
	"fmt"
	"math"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

func (g *drag) rotate(cursor mgl64.Vec2, snap bool, typed *float64) {
	axis := g.gizmo.toEye()
	if g.handle.kind == axisHandle {
		axis = g.gizmo.axes.Col(g.handle.axis)
	}
	from, okFrom := g.onPlane(g.cursor, axis)
	to, okTo := g.onPlane(cursor, axis)
	if from, to = from.Sub(g.gizmo.origin), to.Sub(g.gizmo.origin); okFrom && okTo && math.Abs(axis.Dot(g.gizmo.toEye())) > 0.25 {
		g.turned += mgl64.RadToDeg(math.Atan2(axis.Dot(from.Cross(to)), from.Dot(to)))
	} else if tangent := g.gizmo.at(axis.Cross(g.gizmo.toEye())).Sub(g.gizmo.pixel); tangent.Len() > 0 {
		// Seen edge on, a ring is rolled like a wheel.
		g.turned += mgl64.RadToDeg(cursor.Sub(g.cursor).Dot(tangent) / tangent.Dot(tangent))
	}
	degrees := multiple(g.turned, 0.1)
	if typed != nil {
		degrees = *typed
	} else if snap {
		degrees = multiple(g.turned, g.tools.Snap.Angle)
	}
	if degrees != 0 {
		g.motion.linear = mgl64.HomogRotate3D(mgl64.DegToRad(degrees), axis).Mat3()
	}
	g.tools.Status = fmt.Sprintf("Rotate  %s°", scene.FormatNumbers(degrees))
}

func (g *drag) scale(cursor mgl64.Vec2, snap bool, typed *float64) {
	moved := cursor.Sub(g.from)
	factor := math.Exp2((moved[0] - moved[1]) / (gizmoLength * g.tools.Scale))
	if g.handle.kind == axisHandle {
		along := g.gizmo.at(g.gizmo.axes.Col(g.handle.axis)).Sub(g.gizmo.pixel)
		factor = 1 + moved.Dot(along)/along.Dot(along)
	}
	step := 0.01
	if snap {
		step = g.tools.Snap.Scale
	}
	// Scaled to nothing, a node would lose its rotation.
	if factor = multiple(factor, step); factor == 0 {
		factor = step
	}
	if typed != nil {
		factor = *typed
	}
	factors := mgl64.Vec3{factor, factor, factor}
	if g.handle.kind == axisHandle {
		factors = mgl64.Vec3{1, 1, 1}
		factors[g.handle.axis] = factor
	}
	if factor != 1 {
		g.motion.linear = g.gizmo.axes.Mul3(mgl64.Diag3(factors)).Mul3(g.gizmo.axes.Transpose())
	}
	g.tools.Status = fmt.Sprintf("Scale  ×%s", scene.FormatNumbers(factor))
}
