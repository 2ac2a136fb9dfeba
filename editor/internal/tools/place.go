package tools

import (
	"errors"
	"fmt"

	"diorama/editor/internal/document"
	"diorama/editor/internal/label"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/placing"
	"diorama/geom"
	"diorama/icons"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// PlaceTool places copies of a model or a prefab, one for each click.
const PlaceTool ID = "tool-place"

var placeKind = Kind{
	ID: PlaceTool, Label: "Place", Icon: icons.Place, Keys: "A",
	Help: "Click to place, or drag for many. Comma and full stop turn, PageUp raises, Shift erases, Ctrl picks up.",
	New:  func() Tool { return &placeTool{} },
}

var errNoPiece = errors.New(label.Modifiers("click a model in Assets to place it, or Ctrl+click one in the scene"))

// placeKeys are the shortcuts that the tool takes from the commands. See steer for what they do.
var placeKeys = []string{
	",", ".", "Semicolon", "Shift+,", "Shift+.", "Shift+Semicolon",
	"PageUp", "PageDown", "Shift+PageUp", "Shift+PageDown", "Home", "K", "Escape",
}

type placeTool struct {
	preview placePreview
	// target is the piece that a press would erase or pick up, or the root.
	target scene.Node
	// lastClick is where a piece was last put. Until the cursor leaves it the aim stays the same,
	// so that a double click does not stand a second prop on the first.
	lastClick placeClick
}

type placeClick struct {
	piece *document.Piece
	view  geom.View
	pixel mgl64.Vec2
}

// Prepare takes up the active node, if no piece has been chosen.
func (*placeTool) Prepare(c *Context, d *document.Document) {
	if n, ok := d.Selection.Active(); ok && c.Placer.Piece == nil && placing.IsPiece(d, n) {
		c.Placer.PickUp(d, n)
	}
}

func (*placeTool) TakenKeys() []string { return placeKeys }

func (*placeTool) Configure(c *Context, form Form) {
	p := &c.Placer
	form.Check("Kit piece", "Lies on a floor and snaps. Otherwise it stands or hangs on a surface. K switches.", &p.Kit)
	form.Number("Turn", "Comma and full stop turn it.", &p.Turn, Range{"°", -180, 180, 1})
	form.Number("Gap", "The space between the pieces of a drag.", &p.Gap, Range{"m", -1000, 1000, 0.01})
	if !p.Kit {
		return
	}
	floor := p.Floor
	form.Number("Floor", "PageUp and PageDown change it.", &p.Floor, Range{"m", -1e6, 1e6, 0.05})
	p.FloorFixed = p.FloorFixed || p.Floor != floor
	form.Check("Fixed floor", "Otherwise it is that of what is under the cursor. Home frees it.", &p.FloorFixed)
	form.Check("Snap", "Edge to edge with the nearest kit piece. Otherwise it snaps to the grid.", &p.EdgeToEdge)
	form.Check("Auto turn", "Turns a wall to lie along the nearest edge of a tile.", &p.FollowEdges)
}

func (t *placeTool) Hover(c *Context, in Input) {
	c.finished = in.Over && in.Key == "Escape"
	t.target = scene.Node{}
	if in.Over && in.Key != "" {
		steer(&c.Placer, t.preview.aim, in.Key, c.Snap)
		t.lastClick = placeClick{}
	}
	last := t.lastClick
	resting := last.piece == c.Placer.Piece && last.view == *c.view() && !c.dragged(last.pixel, in.Cursor)
	t.preview.update(c, &c.Placer, in, resting)
	if in.Over && (in.Shift || in.Ctrl) {
		t.findTarget(c, in)
	}
}

// findTarget shows, in place of the ghost, what a press with Shift or Ctrl would act on.
func (t *placeTool) findTarget(c *Context, in Input) {
	c.doc.Ghost.Show()
	t.preview.aimed = false
	verb := "Erase"
	if in.Ctrl {
		verb = "Pick up"
	}
	t.preview.caption = verb
	t.target = c.pieceAt(in.Cursor)
	if t.target.Slot() != 0 {
		c.Hovered = Candidate{Node: t.target, Label: c.doc.Label(t.target)}
		t.preview.caption = verb + " " + c.Hovered.Label
	}
}

// pieceAt returns the node under a pixel if it shows a model or a prefab and is not locked, or else the root.
func (c *Context) pieceAt(pixel mgl64.Vec2) scene.Node {
	hit, ok := c.doc.World.Pick(picking.Under(c.view(), pixel), nil)
	if !ok || !c.doc.Selectable(hit.Object.Node()) || !placing.IsPiece(c.doc, hit.Object.Node()) {
		return scene.Node{}
	}
	return hit.Object.Node()
}

// steer applies one of placeKeys to a piece that is aimed somewhere.
func steer(p *placing.Placer, aim placing.Aim, key string, snap Snap) {
	fineTurn := snap.Angle
	if p.Kit {
		fineTurn = 90
	}
	switch key {
	case ",":
		p.TurnBy(aim, 90)
	case ".", "Semicolon":
		p.TurnBy(aim, -90)
	case "Shift+,":
		p.TurnBy(aim, fineTurn)
	case "Shift+.", "Shift+Semicolon":
		p.TurnBy(aim, -fineTurn)
	case "PageUp":
		p.Raise(snap.Move)
	case "PageDown":
		p.Raise(-snap.Move)
	case "Shift+PageUp":
		p.Raise(snap.Move / 10)
	case "Shift+PageDown":
		p.Raise(-snap.Move / 10)
	case "Home":
		p.FloorFixed = false
	case "K":
		p.Kit = !p.Kit
	}
}

func (t *placeTool) Press(c *Context, in Input) (Gesture, error) {
	switch {
	case in.Ctrl:
		if t.target.Slot() != 0 {
			c.Placer.PickUp(c.doc, t.target)
		}
		return nil, nil
	case in.Shift:
		t.preview = placePreview{}
		return newErasing(c, in), nil
	case !t.preview.aimed:
		return nil, t.preview.err
	}
	c.Placer.FloorFixed = c.Placer.FloorFixed || c.Placer.Kit
	return &laying{c: c, tool: t, first: t.preview.aim, run: t.preview.aim.Only(), from: in.Cursor}, nil
}

func (t *placeTool) Paint(c *Context, p Picture) {
	if p.HasInput {
		t.preview.paint(p.Canvas)
	}
}

// placePreview is what shows of a piece under the cursor, besides its ghost.
type placePreview struct {
	aim placing.Aim
	// aimed says that there is an aim. Otherwise err may say why not.
	aimed bool
	err   error

	outline geom.Box
	cursor  mgl64.Vec2
	caption string
}

// update aims a placer's piece at the cursor, or keeps the last aim, and shows the ghost there.
func (v *placePreview) update(c *Context, p *placing.Placer, in Input, keepAim bool) {
	d := c.doc
	*v = placePreview{aim: v.aim, cursor: in.Cursor, err: errNoPiece}
	if p.Piece != nil {
		v.err = p.Load(d)
	}
	if in.Over && v.err != nil {
		v.caption = v.err.Error()
	}
	if in.Over && v.err == nil {
		v.aimed = keepAim
		if !keepAim {
			cursor := placing.Cursor{Doc: d, Pane: c.pane, Pixel: in.Cursor}
			v.aim, v.aimed = p.Aim(cursor, placing.Grid{Step: c.Snap.Move, ForProps: c.Snap.Steps})
		}
	}
	if !v.aimed {
		d.Ghost.Show()
		return
	}

	v.outline = p.Outline(v.aim.Place)
	vacancy := p.VacancyAt(d, v.aim.Place)
	switch {
	case vacancy.Taken:
		v.caption = "Already there"
		d.Ghost.Show()
		return
	case vacancy.Replaces.Slot() != 0:
		v.caption = "Replaces " + d.Label(vacancy.Replaces)
	case p.Kit:
		v.caption = fmt.Sprintf("Floor %s m", scene.FormatNumbers(p.Floor))
	}
	d.Ghost.Show(v.aim.Place)
}

func (v *placePreview) paint(canvas *overlay.Canvas) {
	if v.aimed {
		canvas.Box(v.outline, mgl64.Ident4(), hotInk.Fade(0.7), 1)
	}
	if v.caption != "" {
		// This is under the label that names what is dragged from Assets.
		at := v.cursor.Add(mgl64.Vec2{16, 38}.Mul(canvas.Scale))
		// A painter cannot measure text, so the width that keeps the caption in the pane is an estimate.
		const letterWidth, margin = 7, 20
		width := float64(letterWidth*len(v.caption)+margin) * canvas.Scale
		at[0] = max(0, min(at[0], canvas.View.Width-width))
		canvas.Label(at, v.caption, canvas.Theme.Text)
	}
}
