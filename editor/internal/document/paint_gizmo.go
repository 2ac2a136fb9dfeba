package document

import (
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

func (t *Tools) paintGizmo(c *canvas, d *Document, own bool) {
	g, ok := t.gizmoIn(d, &c.view)
	if !ok {
		return
	}
	active, _ := t.gesture.(*drag)
	dragging := own && active != nil && active.tx != nil
	ink := func(h handle) (themes.Colour, bool) {
		colour := c.theme.Text
		if h.kind != freeHandle {
			colour = c.axis(h.axis)
		}
		if own && h == t.hot {
			return colour.Mix(hotInk, 0.75), true
		}
		return colour, !dragging
	}
	for axis := range 3 {
		colour, shown := ink(handle{kind: axisHandle, axis: axis})
		if from, to, ok := g.arrow(axis); t.Tool == RotateTool && shown {
			c.line(new(g.ring(handle{kind: axisHandle, axis: axis}))[:], colour, 3*t.Scale)
		} else if ok && shown {
			t.paintArrow(c, from, to, colour)
		}
		colour, shown = ink(handle{kind: planeHandle, axis: axis})
		if corners, ok := g.square(axis); ok && shown && t.Tool == MoveTool {
			c.fill(corners[:], colour.Fade(0.4))
			c.line([]mgl64.Vec2{corners[0], corners[1], corners[2], corners[3], corners[0]}, colour, 1.5*t.Scale)
		}
	}
	if colour, shown := ink(handle{kind: freeHandle}); t.Tool == RotateTool && shown {
		c.line(new(g.ring(handle{kind: freeHandle}))[:], colour.Fade(0.8), 2*t.Scale)
	} else if shown {
		c.Disc(g.pixel, 7*t.Scale, c.theme.Backdrop.Fade(0.6))
		c.Disc(g.pixel, 5*t.Scale, colour)
	}
	if own && t.hot.kind == vertexHandle && !dragging {
		c.point(t.hot.vertex, hotInk)
	}
	if dragging {
		active.paint(c)
	}
}

var hotInk = themes.Colour{R: 255, G: 214, B: 51, A: 255}

func (t *Tools) paintArrow(c *canvas, from, to mgl64.Vec2, colour themes.Colour) {
	if from == to {
		return
	}
	along := to.Sub(from).Normalize().Mul(t.Scale)
	across := mgl64.Vec2{-along[1], along[0]}
	c.line([]mgl64.Vec2{from, to.Sub(along.Mul(8))}, colour, 3*t.Scale)
	if t.Tool == ScaleTool {
		back := to.Sub(along.Mul(9))
		tip := to.Add(along.Mul(2))
		c.fill([]mgl64.Vec2{back.Sub(across.Mul(5.5)), tip.Sub(across.Mul(5.5)), tip.Add(across.Mul(5.5)), back.Add(across.Mul(5.5))}, colour)
		return
	}
	back := to.Sub(along.Mul(13))
	c.fill([]mgl64.Vec2{back.Sub(across.Mul(6.5)), to.Add(along.Mul(5)), back.Add(across.Mul(6.5))}, colour)
}
