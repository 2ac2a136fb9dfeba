package problemlist

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// locatable shows a problem's row, after a Locate button if the problem is a missing file.
func (p *Panel) locatable(index int, problem engine.Problem, row func()) {
	k, locate, missing := p.Kit, p.Commands.Get("locate"), p.Problems.Missing(index)
	if missing == "" || !p.Commands.Available(locate) {
		row()
		return
	}
	ui.Scoped(label.Digits(index), func() {
		// The button is no taller than a row, since the list counts on rows of one height.
		imgui.PushStyleVarY(imgui.StyleVarFramePadding, max(0, (k.Px(19)-imgui.FontSize())/2))
		clicked := k.Button(locate.ID, icons.None, locate.Label, ui.Plain, 0)
		imgui.PopStyleVar()
		p.Commands.Tip(locate)
		if clicked {
			p.Commands.Call(locate.ID, command.Missing{Name: scene.Asset(missing), NamedIn: scene.Asset(problem.File)})
		}
		imgui.SameLine()
		row()
	})
}
