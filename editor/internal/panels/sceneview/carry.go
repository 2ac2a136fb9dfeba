package sceneview

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/placing"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

// carry shows the ghost of the one model that is dragged from Assets, and places it when the button is let go.
// It returns false for whatever has no ghost, which is imported instead.
func (p *Panel) carry(n pane) bool {
	piece := p.draggedPiece()
	if piece == nil {
		return false
	}
	p.carrying = true
	in := tools.Input{Cursor: n.cursor(), Over: true, Key: p.toolKey()}
	if !p.Tools.Carry(p.View.Document(), n.Pane, in, piece) {
		return false
	}
	if p.Drag.Take() != nil || p.Drag.TakeParts() != nil {
		p.Notices.Report(p.Tools.PutCarried())
		imgui.SetWindowFocus()
	}
	return true
}

// draggedPiece returns the one model, scene or part that is being dragged, or nil.
func (p *Panel) draggedPiece() *document.Piece {
	if len(p.Drag.Parts) == 1 {
		return placing.PieceOfPart(p.Drag.Parts[0])
	}
	if len(p.Drag.Files) != 1 {
		return nil
	}
	piece, _ := placing.PieceOf(p.Drag.Files[0]) // An image is no piece.
	return piece
}

var chordOf = memo.Func(func(shortcut string) ui.Chord {
	chord, _ := ui.ParseChord(shortcut)
	return chord
})

// toolKey returns the tool's own shortcut that was pressed in this frame, or "".
func (p *Panel) toolKey() string {
	if imgui.CurrentIO().WantTextInput() {
		return ""
	}
	for _, shortcut := range p.Tools.TakenKeys() {
		if chordOf(shortcut).Pressed(false) {
			return shortcut
		}
	}
	return ""
}
