package tools

import (
	"diorama/editor/internal/overlay"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// handlePainter draws the handles of a gizmo. During a drag it draws only the one that is held.
type handlePainter struct {
	*overlay.Canvas
	gizmo    gizmo
	hot      handle
	dragging bool
}

// ink returns a handle's colour, or false if it is not drawn.
func (p *handlePainter) ink(h handle) (themes.Colour, bool) {
	colour := p.Theme.Text
	if h.kind != freeHandle {
		colour = p.Axis(h.axis)
	}
	if h == p.hot {
		return colour.Mix(hotInk, 0.75), true
	}
	return colour, !p.dragging
}

// arrow draws an axis handle. The corners of its head are in pixels from its end: along it, and across.
func (p *handlePainter) arrow(axis int, head ...mgl64.Vec2) {
	colour, shown := p.ink(handle{kind: axisHandle, axis: axis})
	from, to, ok := p.gizmo.arrow(axis)
	if !shown || !ok || from == to {
		return
	}
	along := to.Sub(from).Normalize().Mul(p.Scale)
	across := mgl64.Vec2{-along[1], along[0]}
	p.Line([]mgl64.Vec2{from, to.Sub(along.Mul(8))}, colour, 3*p.Scale)
	corners := make([]mgl64.Vec2, 0, 4)
	for _, corner := range head {
		corners = append(corners, to.Add(along.Mul(corner[0])).Add(across.Mul(corner[1])))
	}
	p.Fill(corners, colour)
}

func (p *handlePainter) square(axis int) {
	colour, shown := p.ink(handle{kind: planeHandle, axis: axis})
	if corners, ok := p.gizmo.square(axis); ok && shown {
		p.Fill(corners[:], colour.Fade(0.4))
		p.Line([]mgl64.Vec2{corners[0], corners[1], corners[2], corners[3], corners[0]}, colour, 1.5*p.Scale)
	}
}

func (p *handlePainter) ring(h handle, strength, width float64) {
	if colour, shown := p.ink(h); shown {
		points := p.gizmo.ring(h)
		p.Line(points[:], colour.Fade(strength), width*p.Scale)
	}
}

func (p *handlePainter) centre() {
	if colour, shown := p.ink(handle{kind: freeHandle}); shown {
		p.Disc(p.gizmo.pixel, 7*p.Scale, p.Theme.Backdrop.Fade(0.6))
		p.Disc(p.gizmo.pixel, 5*p.Scale, colour)
	}
}
