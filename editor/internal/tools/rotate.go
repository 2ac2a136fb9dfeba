package tools

import (
	"fmt"
	"math"

	"diorama/editor/internal/overlay"
	"diorama/editor/internal/round"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// RotateTool turns the selection by rings.
const RotateTool ID = "tool-rotate"

var rotateKind = Kind{
	ID: RotateTool, Label: "Rotate", Icon: icons.Rotate, Keys: "E", Selects: true,
	Help: "Drag a ring to turn. Ctrl snaps, and a typed number is exact.",
	New:  func() Tool { return &gizmoTool{manipulator: rotator{}} },
}

type rotator struct{}

func (rotator) step() string         { return "Rotate" }
func (rotator) prepare(*drag)        {}
func (rotator) accept(float64) error { return nil }

func (rotator) handleAt(c *Context, g gizmo, pixel mgl64.Vec2) handle {
	nearest := nearestHandle{reach: handleReach * c.Scale}
	consider := func(h handle) {
		points := g.ring(h)
		nearest.consider(h, distanceToPath(pixel, points[:]...))
	}
	consider(handle{kind: freeHandle})
	for axis := range 3 {
		consider(handle{kind: axisHandle, axis: axis})
	}
	return nearest.handle
}

func (rotator) paintHandles(p handlePainter) {
	for axis := range 3 {
		p.ring(handle{kind: axisHandle, axis: axis}, 1, 3)
	}
	p.ring(handle{kind: freeHandle}, 0.8, 2)
}

func (rotator) paintDrag(g *drag, canvas *overlay.Canvas) {
	canvas.Line([]mgl64.Vec2{g.from, g.gizmo.pixel, g.cursor}, canvas.Theme.Text.Fade(0.6), canvas.Scale)
}

func (rotator) follow(g *drag, cursor mgl64.Vec2, snap bool, typed *float64) {
	axis := g.gizmo.toEye()
	if g.handle.kind == axisHandle {
		axis = g.gizmo.axes.Col(g.handle.axis)
	}
	from, okFrom := g.onPlane(g.cursor, axis)
	to, okTo := g.onPlane(cursor, axis)
	from, to = from.Sub(g.gizmo.origin), to.Sub(g.gizmo.origin)
	if okFrom && okTo && math.Abs(axis.Dot(g.gizmo.toEye())) > 0.25 {
		g.turned += mgl64.RadToDeg(math.Atan2(axis.Dot(from.Cross(to)), from.Dot(to)))
	} else if tangent := g.gizmo.at(axis.Cross(g.gizmo.toEye())).Sub(g.gizmo.pixel); tangent.Len() > 0 {
		// Seen edge on, a ring is rolled like a wheel.
		g.turned += mgl64.RadToDeg(cursor.Sub(g.cursor).Dot(tangent) / tangent.Dot(tangent))
	}
	degrees := round.Multiple(g.turned, 0.1)
	if typed != nil {
		degrees = *typed
	} else if snap {
		degrees = round.Multiple(g.turned, g.c.Snap.Angle)
	}
	if degrees != 0 {
		g.motion.Linear = mgl64.HomogRotate3D(mgl64.DegToRad(degrees), axis).Mat3()
	}
	g.c.Status = fmt.Sprintf("Rotate  %s°", scene.FormatNumbers(degrees))
}
