package outliner

import (
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// takeKeys moves the selection with the arrows and the page keys.
func (p *Panel) takeKeys() {
	if imgui.CurrentIO().KeyAlt() {
		return // With Alt, the arrows select the parent and the children.
	}
	n, selected := p.doc.Selection.Active()
	row, page := p.rows.Index(n), int(imgui.WindowHeight()/p.rowHeight())
	switch pressed := imgui.IsKeyPressedBool; {
	case pressed(imgui.KeyUpArrow):
		p.goTo(row - 1)
	case pressed(imgui.KeyDownArrow):
		p.goTo(row + 1)
	case pressed(imgui.KeyPageUp):
		p.goTo(row - page)
	case pressed(imgui.KeyPageDown):
		p.goTo(row + page)
	case pressed(imgui.KeyHome):
		p.goTo(0)
	case selected && pressed(imgui.KeyRightArrow):
		p.goIn(n)
	case selected && pressed(imgui.KeyLeftArrow):
		p.goOut(n)
	}
}

func (p *Panel) goTo(row int) {
	// With Ctrl, the page keys switch between scenes.
	if p.rows.Len() > 0 && !imgui.CurrentIO().KeyCtrl() {
		p.choose(p.rows.At(min(max(row, 0), p.rows.Len()-1)))
	}
}

// goIn opens a branch, or selects its first child if it is open.
func (p *Panel) goIn(n scene.Node) {
	if !p.rows.Expanded(n) {
		p.rows.Expand(n, p.rows.IsBranch(n))
	} else if child := p.rows.FirstChild(n); child.Slot() != 0 {
		p.doc.Selection.Set(child)
	}
}

// goOut closes an open branch, or else selects the parent.
func (p *Panel) goOut(n scene.Node) {
	s := p.doc.Scene
	if p.rows.IsBranch(n) && p.rows.Expanded(n) {
		p.rows.Expand(n, false)
	} else if parent := s.Parent(n); parent.Slot() != 0 {
		p.doc.Selection.Set(parent)
	}
}

// choose selects a row: with Shift the range up to it, and with Ctrl as well as the rest.
func (p *Panel) choose(n scene.Node) {
	selection, io := &p.doc.Selection, imgui.CurrentIO()
	switch {
	case io.KeyShift() && p.doc.Scene.Has(p.anchor):
		selection.Set(p.rows.Between(p.anchor, n)...)
	case io.KeyCtrl():
		selection.Toggle(n)
		p.anchor = n
	default:
		selection.Set(n)
		p.anchor = n
	}
}
