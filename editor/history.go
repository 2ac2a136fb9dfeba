package editor

import (
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// historyPanel lists the steps of the active document. A click jumps to one.
type historyPanel struct {
	*bench
	// followed is the step that the list has scrolled to.
	followed int
}

func (p *historyPanel) show() {
	k, d := p.kit, p.doc()
	steps, done := d.Scene.History()
	if len(steps) == 0 {
		k.Empty(icons.History, "Each edit will be listed here. Click one to go back to it.")
		return
	}
	if p.followed != d.Scene.Serial() {
		p.followed = d.Scene.Serial()
		imgui.SetScrollYFloat(max(0, float32(done+3)*k.RowHeight()-imgui.WindowHeight()))
		p.window.Settle()
	}
	ui.Disabled(p.player != nil, func() {
		ui.Clipped(len(steps)+1, k.RowHeight(), func(i int) {
			item := ui.Item{Icon: icons.File, Text: "As opened", Selected: i == done}
			if i > 0 {
				item.Icon, item.Text = pick(i <= done, icons.Check, icons.Redo), steps[i-1].Name
			}
			imgui.PushStyleVarFloat(imgui.StyleVarAlpha, imgui.CurrentStyle().Alpha()*pick[float32](i <= done, 1, 0.55))
			if k.Row(item) {
				d.JumpTo(i)
				p.followed = d.Scene.Serial()
			}
			imgui.PopStyleVar()
		})
	})
}
