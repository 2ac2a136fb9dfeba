package tools

import (
	"errors"
	"fmt"
	"math"

	"diorama/editor/internal/overlay"
	"diorama/editor/internal/round"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// ScaleTool scales the selection along an axis, or evenly.
const ScaleTool ID = "tool-scale"

var scaleKind = Kind{
	ID: ScaleTool, Label: "Scale", Icon: icons.Scale, Keys: "R", Selects: true,
	Help: "Drag a handle to scale, or the centre to scale evenly. Ctrl snaps.",
	New:  func() Tool { return &gizmoTool{manipulator: scaler{}} },
}

type scaler struct{}

func (scaler) step() string                              { return "Scale" }
func (scaler) prepare(*drag)                             {}
func (scaler) paintDrag(g *drag, canvas *overlay.Canvas) { g.paintAxis(canvas) }

func (scaler) accept(factor float64) error {
	if factor == 0 {
		return errors.New("nothing can be scaled by 0")
	}
	return nil
}

func (scaler) handleAt(c *Context, g gizmo, pixel mgl64.Vec2) handle {
	return g.arrowAt(pixel, c.Scale, false)
}

func (scaler) paintHandles(p handlePainter) {
	for axis := range 3 {
		p.arrow(axis, mgl64.Vec2{-9, -5.5}, mgl64.Vec2{2, -5.5}, mgl64.Vec2{2, 5.5}, mgl64.Vec2{-9, 5.5})
	}
	p.centre()
}

func (scaler) follow(g *drag, cursor mgl64.Vec2, snap bool, typed *float64) {
	moved := cursor.Sub(g.from)
	factor := math.Exp2((moved[0] - moved[1]) / (gizmoLength * g.c.Scale))
	if g.handle.kind == axisHandle {
		along := g.gizmo.at(g.gizmo.axes.Col(g.handle.axis)).Sub(g.gizmo.pixel)
		factor = 1 + moved.Dot(along)/along.Dot(along)
	}
	step := 0.01
	if snap {
		step = g.c.Snap.Scale
	}
	// Scaled to nothing, a node would lose its rotation.
	factor = round.Multiple(factor, step)
	if factor == 0 {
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
		g.motion.Linear = g.gizmo.axes.Mul3(mgl64.Diag3(factors)).Mul3(g.gizmo.axes.Transpose())
	}
	g.c.Status = fmt.Sprintf("Scale  ×%s", scene.FormatNumbers(factor))
}
