package tools

import (
	"fmt"

	"diorama/editor/internal/overlay"
	"diorama/icons"

	"github.com/go-gl/mathgl/mgl64"
)

// MeasureTool stretches a tape between two points. That is no edit.
const MeasureTool ID = "tool-measure"

var measureKind = Kind{
	ID: MeasureTool, Label: "Measure", Icon: icons.Measure, Keys: "M",
	Help: "Drag from one point to another. Ctrl snaps to vertices.",
	New:  func() Tool { return &measureTool{} },
}

type measureTool struct {
	cursor *spot
	// tape is the last measurement, or nil. It stays until the next.
	tape *tape
}

type tape struct{ from, to mgl64.Vec3 }

// measurePoint returns the point under the cursor, or the nearest vertex with Ctrl or vertex snapping.
func measurePoint(c *Context, in Input) mgl64.Vec3 {
	hit := c.doc.Views.Surface(c.pane, in.Cursor, nil)
	if c.Snap.Vertex != in.Ctrl {
		return nearestCorner(c.view(), in.Cursor, hit.Corners)
	}
	return hit.Point
}

func (m *measureTool) Hover(c *Context, in Input) {
	m.cursor = nil
	if in.Over {
		m.cursor = &spot{point: measurePoint(c, in)}
	}
}

func (m *measureTool) Press(c *Context, in Input) (Gesture, error) {
	at := measurePoint(c, in)
	m.tape, m.cursor = &tape{at, at}, nil
	return &measuring{c, m}, nil
}

func (m *measureTool) Paint(c *Context, p Picture) {
	if m.tape != nil && p.Doc == c.doc {
		m.tape.paint(p.Canvas)
	}
	m.cursor.paint(p, 0)
}

func (t *tape) paint(canvas *overlay.Canvas) {
	canvas.Segment(t.from, t.to, canvas.Theme.Backdrop.Fade(0.7), 4)
	canvas.Segment(t.from, t.to, hotInk, 2)
	canvas.Point(t.from, hotInk)
	canvas.Point(t.to, hotInk)
	if middle, ok := canvas.View.Project(t.from.Add(t.to).Mul(0.5)); ok {
		span := t.to.Sub(t.from)
		text := fmt.Sprintf("%.3f m    %s", span.Len(), formatVector(span))
		canvas.Label(middle.Add(mgl64.Vec2{8, 8}), text, canvas.Theme.Text)
	}
}

// measuring drags the far end of the tape.
type measuring struct {
	c    *Context
	tool *measureTool
}

func (m *measuring) Update(in Input) { m.tool.tape.to = measurePoint(m.c, in) }
func (m *measuring) Cancel()         { m.tool.tape = nil }

func (m *measuring) End(Input) error {
	if m.tool.tape.from == m.tool.tape.to {
		m.Cancel()
	}
	return nil
}
