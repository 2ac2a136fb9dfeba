package tools

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/placing"
)

// carrying is a piece that is being dragged from Assets over the viewport.
// It shows the place tool's ghost, whatever the tool.
type carrying struct {
	placer  placing.Placer
	preview placePreview
}

// Carry shows the ghost of a piece at the cursor, until [Tools.StopCarrying]. It reports whether the piece
// can be put there, which one that is broken or has not loaded yet cannot.
func (t *Tools) Carry(d *document.Document, p *document.Pane, in Input, piece *document.Piece) bool {
	t.switchTo(d)
	t.pane = p
	if t.carried == nil || t.carried.placer.Piece.Model != piece.Model {
		t.carried = &carrying{placer: t.Placer}
		t.carried.placer.Choose(piece)
		t.carried.placer.Turn = 0
	}
	c := t.carried
	steer(&c.placer, c.preview.aim, in.Key, t.Snap)
	c.preview.update(&t.Context, &c.placer, in, false)
	return c.preview.aimed
}

// PutCarried places the piece where [Tools.Carry] has just said that it can go.
func (t *Tools) PutCarried() error {
	defer t.StopCarrying()
	return t.carried.placer.Put(t.doc, t.carried.preview.aim.Place)
}

// StopCarrying takes away the ghost of any piece that was being carried.
func (t *Tools) StopCarrying() {
	if t.carried != nil {
		t.doc.Ghost.Show()
		t.carried, t.lastHover = nil, hovering{}
	}
}
