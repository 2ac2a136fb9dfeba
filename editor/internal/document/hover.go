package document

import (
	"diorama/geom"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// spot is a place on a surface that a tool shows under the cursor.
type spot struct{ point, normal mgl64.Vec3 }

// hovering is what was last found under the cursor. It spares a frame that changes nothing a pick.
type hovering struct {
	key       hoverKey
	candidate Candidate
	hot       handle
}

type hoverKey struct {
	target
	stamp
	world   int
	view    geom.View
	cursor  mgl64.Vec2
	options Options
	tool    Tool
	scale   float64
	noIcons bool
}

func (t *Tools) hover(in Input) {
	d := t.target.doc
	now := hoverKey{t.target, d.Selection.stamp(), d.World.Revision(), d.View(t.target.pane), in.Cursor, t.Options, t.Tool, t.Scale, t.noIcons}
	if last := &t.lastHover; in.Over && last.key == now {
		t.Hovered, t.hot, t.cursor = last.candidate, last.hot, nil
		return
	}
	t.Hovered, t.hot, t.cursor = Candidate{}, handle{}, nil
	switch {
	case !in.Over:
		return
	case t.Tool == MeasureTool:
		t.cursor = &spot{point: t.measurePoint(in)}
	case t.Tool == ScatterTool:
		t.cursor = t.scatterSpot(in.Cursor)
	case t.Tool == TerrainTool:
		_, t.cursor = t.terrainSpot(in.Cursor, scene.Node{})
	default:
		if t.hot = t.handleAt(in.Cursor); t.hot.kind == noHandle {
			t.Hovered = t.nearest(in.Cursor)
		}
	}
	if t.Tool <= ScaleTool {
		t.lastHover = hovering{now, t.Hovered, t.hot}
	}
}

// HoverLabel returns the name and icon of what is under the cursor, or "".
func (t *Tools) HoverLabel() (string, icons.Icon) {
	if d := t.target.doc; d != nil && d.Scene.Has(t.Hovered.Node) {
		return t.Hovered.Label, d.Icon(t.Hovered.Node)
	}
	return "", icons.None
}
