package tools

import (
	"slices"

	"diorama/editor/internal/overlay"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// SelectTool selects by a click or a box.
const SelectTool ID = "tool-select"

var selectKind = Kind{
	ID: SelectTool, Label: "Select", Icon: icons.Select, Keys: "Q", Selects: true,
	Help: "Click to select, Shift+click to add, drag for a box.",
	New:  func() Tool { return selectTool{} },
}

type selectTool struct{}

func (selectTool) Hover(c *Context, in Input) {
	if in.Over {
		c.Hovered = c.nearest(in.Cursor)
	}
}

func (selectTool) Press(c *Context, in Input) (Gesture, error) {
	return &boxSelect{c: c, from: in.Cursor, to: in.Cursor}, nil
}

func (selectTool) Paint(*Context, Picture) {}

// boxSelect is a press on no handle: a click or, once it has moved, a box.
type boxSelect struct {
	c        *Context
	from, to mgl64.Vec2
	dragging bool
}

func (b *boxSelect) Update(in Input) {
	b.to, b.dragging = in.Cursor, b.dragging || b.c.dragged(b.from, in.Cursor)
}

func (b *boxSelect) Cancel() {}

func (b *boxSelect) End(in Input) error {
	c, d := b.c, b.c.doc
	if !b.dragging {
		in.Cursor = b.from
		c.click(in, false)
		return nil
	}
	view := c.view()
	low := mgl64.Vec2{max(0, min(b.from[0], b.to[0])), max(0, min(b.from[1], b.to[1]))}
	high := mgl64.Vec2{
		min(view.Width, max(b.from[0], b.to[0], low[0]+1)),
		min(view.Height, max(b.from[1], b.to[1], low[1]+1)),
	}
	nodes := d.World.PickRegion(view, low, high, c.Enclosed)
	for m := range overlay.Markers(d, view) {
		x, y := m.Pixel.Elem()
		if !c.noIcons && m.Radius > 0 && x >= low[0] && x <= high[0] && y >= low[1] && y <= high[1] {
			nodes = append(nodes, m.Node)
		}
	}
	nodes = c.pathPointsIn(low, high, nodes)
	if !in.Shift {
		d.Selection.Set()
	}
	d.Selection.Add(slices.DeleteFunc(nodes, func(n scene.Node) bool { return !d.Selectable(n) })...)
	return nil
}

func (b *boxSelect) Paint(canvas *overlay.Canvas) {
	if !b.dragging {
		return
	}
	outline := []mgl64.Vec2{b.from, {b.to[0], b.from[1]}, b.to, {b.from[0], b.to[1]}, b.from}
	canvas.Fill(outline[:4], canvas.Theme.Accent.Fade(0.15))
	canvas.Line(outline, canvas.Theme.Accent, canvas.Scale)
}
