package document

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
)

// measurement is a tape between two points. It stays until the next, and is no edit.
type measurement struct {
	tools    *Tools
	from, to mgl64.Vec3
}

// measurePoint returns the point under the cursor, or the nearest vertex with Ctrl or vertex snapping.
func (t *Tools) measurePoint(in Input) mgl64.Vec3 {
	hit := t.target.doc.Surface(t.target.pane, in.Cursor, nil)
	if t.Snap.Vertex != in.Ctrl {
		return nearestCorner(t.target.view(), in.Cursor, hit.Corners)
	}
	return hit.Point
}

func (t *Tools) newMeasurement(in Input) gesture {
	at := t.measurePoint(in)
	t.measured, t.cursor = &measurement{t, at, at}, nil
	return t.measured
}

// tape returns the ends of the last measurement.
func (t *Tools) tape() (from, to mgl64.Vec3, ok bool) {
	if t.measured == nil || t.Tool != MeasureTool {
		return from, to, false
	}
	return t.measured.from, t.measured.to, true
}

func (m *measurement) update(in Input) { m.to = m.tools.measurePoint(in) }
func (m *measurement) cancel()         { m.tools.measured = nil }

func (m *measurement) end(Input) error {
	if m.from == m.to {
		m.cancel()
	}
	return nil
}

func (m *measurement) paint(c *canvas) {
	c.segment(m.from, m.to, c.theme.Backdrop.Fade(0.7), 4)
	c.segment(m.from, m.to, hotInk, 2)
	c.point(m.from, hotInk)
	c.point(m.to, hotInk)
	if at, ok := c.view.Project(m.from.Add(m.to).Mul(0.5)); ok {
		span := m.to.Sub(m.from)
		c.Label(at.Add(mgl64.Vec2{8, 8}), fmt.Sprintf("%.3f m    %s", span.Len(), formatVector(span)), c.theme.Text)
	}
}
