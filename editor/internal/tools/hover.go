package tools

import (
	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/icons"

	"github.com/go-gl/mathgl/mgl64"
)

// spot is a place on a surface.
type spot struct{ point, normal mgl64.Vec3 }

// paint marks the spot, inside a circle if the radius is not 0. A nil spot is nowhere.
func (s *spot) paint(p Picture, radius float64) {
	if s == nil || !p.HasInput {
		return
	}
	if radius > 0 {
		p.Circle(s.point, s.normal, radius, hotInk, 2)
	}
	p.Point(s.point, hotInk)
}

// hovering is what was last found under the cursor. It spares a frame that changes nothing a pick.
type hovering struct {
	key       hoverKey
	candidate Candidate
}

// hoverKey is all that a tool's Hover may depend on.
type hoverKey struct {
	doc           *document.Document
	pane          *document.Pane
	stamp         document.Stamp
	world, models int
	view          geom.View
	input         Input
	options       Options
	tool          ID
	piece         *document.Piece
	scale         float64
	noIcons       bool
}

func (t *Tools) hover(in Input) {
	if t.carried != nil {
		return
	}
	if t.doc.Pointing() != nil {
		t.hoverForPointing(in)
		return
	}
	now := hoverKey{
		doc: t.doc, pane: t.pane, stamp: t.doc.Selection.Stamp(), world: t.doc.World.Revision(),
		models: len(t.Models), view: t.doc.Views.View(t.pane), input: in, options: t.Options,
		tool: t.Tool, scale: t.Scale, noIcons: t.noIcons, piece: t.Placer.Piece,
	}
	now.input.Seconds = 0
	if t.lastHover.key == now && !in.hasKeys() {
		t.Hovered = t.lastHover.candidate
		return
	}
	t.Hovered, t.onHandle = Candidate{}, false
	if t.hoverExtent(in) {
		in.Over = false // The handle lies over whatever the tool would find.
	}
	t.chosen().Hover(&t.Context, in)
	t.onHandle = t.onHandle || t.hotExtent.Field != nil
	if t.finished {
		t.Tool, t.finished = MoveTool, false
	}
	if t.Tool != PlaceTool {
		t.doc.Ghost.Release()
	}
	t.lastHover = hovering{now, t.Hovered}
}

// hoverForPointing finds the node that a click would point at. No tool and no handle gets that click.
func (t *Tools) hoverForPointing(in Input) {
	t.Hovered, t.lastHover = Candidate{}, hovering{}
	t.onHandle, t.hotExtent = false, extentHandle{}
	t.doc.Ghost.Release()
	selectTool{}.Hover(&t.Context, in)
}

// HoverLabel returns the name and icon of what is under the cursor, or "".
func (t *Tools) HoverLabel() (string, icons.Icon) {
	if t.doc != nil && t.doc.Scene.Has(t.Hovered.Node) {
		return t.Hovered.Label, t.doc.Icon(t.Hovered.Node)
	}
	return "", icons.None
}
