// Package history is the panel that lists the steps of the active document. A click jumps to one.
package history

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the History panel.
type Panel struct {
	Kit      *ui.Kit
	View     *view.View
	Commands *panels.Commands

	// followed is the serial of the step that the list has scrolled to.
	followed int
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "History", Icon: icons.History, Place: panels.LowerLeft}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k, s := p.Kit, p.View.Document().Scene
	steps, done := s.History()
	if len(steps) == 0 {
		k.Empty(icons.History, "Each edit will be listed here. Click one to go back to it.")
		return
	}
	if p.followed != s.Serial() {
		p.followed = s.Serial()
		p.scrollTo(done)
	}
	ui.Disabled(p.View.Playing(), func() {
		ui.Clipped(len(steps)+1, k.RowHeight(), func(row int) { p.row(steps, row, done) })
	})
}

// scrollTo brings a row into view, with a few after it. A row that has just been clicked is in view already.
func (p *Panel) scrollTo(row int) {
	height := p.Kit.RowHeight()
	top := float32(row) * height
	if top < imgui.ScrollY() || top+3*height > imgui.ScrollY()+imgui.WindowHeight() {
		imgui.SetScrollYFloat(max(0, top+3*height-imgui.WindowHeight()))
		p.Kit.Redraw()
	}
}

// oldestState names the state that is left once every step has been undone.
func oldestState(s *scene.Scene) string {
	if s.HistoryIsCut() {
		return "Oldest state kept"
	}
	return "As opened"
}

// row shows the state in which some steps are in effect.
func (p *Panel) row(steps []scene.Step, row, done int) {
	item := ui.Item{Icon: icons.File, Text: oldestState(p.View.Document().Scene), Selected: row == done}
	if row > 0 {
		item.Icon, item.Text = icons.Check, steps[row-1].Name
	}
	alpha := imgui.CurrentStyle().Alpha()
	if row > done {
		item.Icon = icons.Redo
		alpha *= 0.55
	}
	imgui.PushStyleVarFloat(imgui.StyleVarAlpha, alpha)
	if p.Kit.Row(item) {
		p.Commands.Call("go-to-step", command.Step{Done: row})
	}
	imgui.PopStyleVar()
}
