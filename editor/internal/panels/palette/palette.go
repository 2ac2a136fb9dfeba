// Package palette is the box that finds any command or node by a few of its letters.
package palette

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

const shownRows = 12

// Panel is the command palette.
type Panel struct {
	Kit      *ui.Kit
	View     *view.View
	Commands *panels.Commands

	// wantsKeyboard is set until the query's field has the keyboard.
	wantsKeyboard bool
	query         string
	results       []result
	// matches is how many nodes the query finds, listed or not.
	matches int
	// cursor is the result that Enter chooses.
	cursor int
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info { return panels.Info{Name: "Palette", Place: panels.Free} }

// Open implements [panels.Opener].
func (p *Panel) Open() {
	p.wantsKeyboard, p.query = true, ""
	p.search()
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k, screen := p.Kit, imgui.MainViewport()
	if p.wantsKeyboard {
		imgui.OpenPopupStr("palette")
	}
	if !imgui.IsPopupOpenStr("palette") {
		return
	}
	imgui.SetNextWindowPosV(ui.Vec{X: screen.Center().X, Y: k.Px(76)}, imgui.CondAlways, ui.Vec{X: 0.5})
	imgui.SetNextWindowSize(ui.Vec{X: min(k.Px(560), screen.Size().X-k.Px(20))})
	k.Menu("palette", func() {
		p.queryField()
		if !p.offerAll() {
			p.list()
		}
	})
	p.wantsKeyboard = p.wantsKeyboard && imgui.IsPopupOpenStr("palette")
}

func (p *Panel) queryField() {
	if p.wantsKeyboard {
		imgui.SetKeyboardFocusHere()
	}
	if p.Kit.Search("query", &p.query, "Type a command, the name of a node, or a query such as :light range>5", 0) {
		p.search()
	}
	if imgui.IsItemActive() {
		p.wantsKeyboard = false
	}
}

// offerAll shows the line that selects every matching node, and reports whether it was chosen.
func (p *Panel) offerAll() bool {
	if p.matches == 0 {
		return false
	}
	text := memo.Join("Select ", label.Count(p.matches, "matching node"))
	clicked := p.Kit.Row(ui.Item{ID: "select-matches", Icon: icons.Select, Text: text, Hint: "Shift+Enter"})
	imgui.Separator()
	if !clicked && !(ui.Entered() && imgui.CurrentIO().KeyShift()) {
		return false
	}
	p.Commands.Call("select-matches", command.Query{Text: p.query})
	imgui.CloseCurrentPopup()
	return true
}

func (p *Panel) list() {
	if len(p.results) == 0 {
		p.Kit.Dim("Nothing matches.")
		// Enter has ended the typing, but there is nothing to choose.
		p.wantsKeyboard = p.wantsKeyboard || ui.Entered()
		return
	}
	if imgui.IsKeyPressedBool(imgui.KeyDownArrow) {
		p.cursor++
	}
	if imgui.IsKeyPressedBool(imgui.KeyUpArrow) {
		p.cursor--
	}
	p.cursor = (p.cursor + len(p.results)) % len(p.results)
	first := max(0, p.cursor-shownRows+1)
	for i := first; i < min(len(p.results), first+shownRows); i++ {
		item := p.item(p.results[i])
		item.Selected = i == p.cursor
		if p.Kit.Row(item) || item.Selected && ui.Entered() {
			p.choose(p.results[i])
			imgui.CloseCurrentPopup()
		}
	}
}

func (p *Panel) item(r result) ui.Item {
	if c := r.command; c != nil {
		if r.args != nil {
			return ui.Item{ID: memo.Join(c.ID, c.Label), Icon: c.Icon, Text: c.Path()}
		}
		return ui.Item{
			ID: c.ID, Icon: c.Icon, Text: c.Path(), Hint: p.Commands.Keys.Shortcut(c), Checked: p.Commands.Checked(c),
		}
	}
	d := p.View.Document()
	return ui.Item{
		ID: label.ID(d.Scene.ID(r.node)), Icon: d.Icon(r.node), Tint: p.Kit.Theme.Accent,
		Text: d.Label(r.node), Hint: r.within,
	}
}

func (p *Panel) choose(r result) {
	if r.command != nil {
		p.Commands.Call(r.command.ID, r.args)
	} else {
		p.View.Reveal(r.node)
	}
}
