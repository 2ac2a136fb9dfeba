package tools

import (
	"fmt"
	"slices"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/placing"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// laying is a press of the place tool. It only moves ghosts, and changes the scene when it ends.
type laying struct {
	c     *Context
	tool  *placeTool
	first placing.Aim
	from  mgl64.Vec2
	run   placing.Run
	// places are the free ones of a run that has been dragged out, and err is why it has none.
	places []scene.Transform
	err    error
	// dragged says that the cursor has left the press, and laid that places and err belong to run.
	dragged, laid bool
}

func (g *laying) Update(in Input) {
	c, preview := g.c, &g.tool.preview
	preview.cursor = in.Cursor
	g.dragged = g.dragged || c.dragged(g.from, in.Cursor)
	if !g.dragged {
		return
	}
	run, ok := g.first.Stretch(placing.Cursor{Doc: c.doc, Pane: c.pane, Pixel: in.Cursor})
	if !ok || g.laid && run == g.run {
		return
	}
	g.run, g.laid = run, true
	g.places, g.err = c.Placer.Lay(c.doc, run)
	c.doc.Ghost.Show(g.places...)
	columns, rows := run.Size()
	c.Status = fmt.Sprintf("%.0f × %.0f, %d new", columns, rows, len(g.places))
	if g.err != nil {
		c.Status = g.err.Error()
	}
	preview.aimed, preview.caption = false, c.Status
}

func (g *laying) End(in Input) error {
	c := g.c
	c.doc.Ghost.Show()
	g.tool.preview.caption = ""
	if g.err != nil {
		return g.err
	}
	if g.run != g.first.Only() {
		return c.Placer.Add(c.doc, g.places)
	}
	g.tool.lastClick = placeClick{c.Placer.Piece, *c.view(), in.Cursor}
	return c.Placer.Put(c.doc, g.first.Place)
}

func (g *laying) Cancel() { g.c.doc.Ghost.Show() }

// erasing marks the pieces that the cursor passes over, and removes them when it ends. It takes only those with
// the model of the first, so that sweeping up walls leaves the floor.
type erasing struct {
	c      *Context
	last   mgl64.Vec2
	pieces []scene.Node
	bounds []geom.Box
}

func newErasing(c *Context, in Input) *erasing {
	g := &erasing{c: c, last: in.Cursor}
	g.mark(in.Cursor)
	return g
}

func (g *erasing) Update(in Input) {
	// Looking every few pixels of the way misses nothing, however fast the cursor went.
	const stride, mostStrides = 3, 2000
	way := in.Cursor.Sub(g.last)
	strides := min(int(way.Len()/stride)+1, mostStrides)
	for i := 1; i <= strides; i++ {
		g.mark(g.last.Add(way.Mul(float64(i) / float64(strides))))
	}
	g.last = in.Cursor
}

func (g *erasing) mark(pixel mgl64.Vec2) {
	d, n := g.c.doc, g.c.pieceAt(pixel)
	if n.Slot() == 0 || slices.Contains(g.pieces, n) {
		return
	}
	if len(g.pieces) == 0 || edit.ModelOf(d, n) == edit.ModelOf(d, g.pieces[0]) {
		g.pieces, g.bounds = append(g.pieces, n), append(g.bounds, d.World.Bounds(n))
		g.c.Status = fmt.Sprint("Erase ", len(g.pieces))
	}
}

func (g *erasing) Paint(canvas *overlay.Canvas) {
	for _, box := range g.bounds {
		canvas.Box(box, mgl64.Ident4(), canvas.Theme.Error, 1)
	}
}

func (g *erasing) End(Input) error {
	d := g.c.doc
	// A file that was merged meanwhile may have taken some away.
	return placing.Erase(d, slices.DeleteFunc(g.pieces, func(n scene.Node) bool { return !d.Scene.Has(n) }))
}

func (*erasing) Cancel() {}
