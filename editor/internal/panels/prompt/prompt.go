// Package prompt draws the modal dialog that a [notice.Board] is showing.
package prompt

import (
	"diorama/editor/internal/label"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Dialog shows a board's prompts, one at a time.
type Dialog struct {
	Form    *panels.Form
	Notices *notice.Board

	// listWasOpen says that a list of the form's was dropped down in the last frame.
	listWasOpen bool
}

// Show builds the dialog, if there is one, and answers it once the user has chosen.
func (d *Dialog) Show() {
	p := d.Notices.Prompt()
	if p == nil {
		return
	}
	var chosen *notice.Choice
	d.Form.Kit.Popup(func() bool { return d.begin(p) }, imgui.EndPopup, func() {
		chosen = d.content(p)
		if chosen != nil {
			imgui.CloseCurrentPopup()
		}
	})
	if chosen != nil {
		d.Form.Kit.Redraw()
		d.Notices.Answer(*chosen)
	}
}

func (d *Dialog) begin(p *notice.Prompt) (open bool) {
	k, screen := d.Form.Kit, imgui.MainViewport()
	// ImGui fades the dimming in over frames that an idle editor would never draw.
	imgui.CurrentContext().SetDimBgRatio(1)
	if !imgui.IsPopupOpenStr("prompt") {
		imgui.OpenPopupStr("prompt")
	}
	var dimming themes.Colour
	if p.Aside {
		imgui.SetNextWindowPosV(screen.Size().Sub(k.Size(16, 40)), imgui.CondAlways, ui.Vec{X: 1, Y: 1})
		imgui.SetNextWindowSize(ui.Vec{X: k.Px(400)})
	} else {
		dimming.A = 120
		imgui.SetNextWindowPosV(screen.Center(), imgui.CondAlways, ui.Vec{X: 0.5, Y: 0.6})
		imgui.SetNextWindowSize(ui.Vec{X: min(k.Px(540), screen.Size().X-k.Px(20))})
	}
	imgui.SetNextWindowSizeConstraints(ui.Vec{}, screen.Size().Sub(k.Size(20, 20)))

	const flags = imgui.WindowFlagsNoTitleBar | imgui.WindowFlagsNoResize |
		imgui.WindowFlagsNoSavedSettings | imgui.WindowFlagsNoMove
	ui.Tinted(imgui.ColModalWindowDimBg, dimming, func() {
		ui.Padded(k.Size(20, 18), func() { open = imgui.BeginPopupModalV("prompt", nil, flags) })
	})
	return open
}

func (d *Dialog) content(p *notice.Prompt) (chosen *notice.Choice) {
	k := d.Form.Kit
	// The key that opened the dialog, or that ends typing or closes a list in its form, must not answer it.
	endsTyping := k.Typing() && !(ui.Entered() && isOneLine(p.Form))
	takesKeys := !imgui.IsWindowAppearing() && !endsTyping && !d.listWasOpen

	k.Icon(p.Icon, iconTint(p.Icon, &k.Theme), imgui.FontSize())
	imgui.SameLineV(0, k.Px(10))
	k.Strong(func() { k.Paragraph(p.Title, k.Theme.Text) })
	imgui.Dummy(k.Size(0, 2))
	if p.Text != "" {
		k.Paragraph(p.Text, k.Theme.Text)
	}
	if len(p.Lines) > 0 {
		d.lines(p.Lines)
	}
	if p.Form != nil {
		d.fields(p.Form)
	}
	d.listWasOpen = imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopupId)
	imgui.Dummy(k.Size(0, 8))
	return d.buttons(p.Choices, takesKeys)
}

func iconTint(icon icons.Icon, theme *themes.Theme) themes.Colour {
	switch icon {
	case icons.Error:
		return theme.Error
	case icons.Warning:
		return theme.Warning
	}
	return theme.Accent
}

// mostLines is how many of a prompt's lines are shown.
const mostLines = 500

func (d *Dialog) lines(lines []string) {
	k := d.Form.Kit
	imgui.SetNextWindowSizeConstraints(ui.Vec{}, k.Size(1e4, 260))
	imgui.BeginChildStrV("lines", ui.Vec{}, imgui.ChildFlagsAutoResizeY, 0)
	for _, line := range lines[:min(len(lines), mostLines)] {
		k.Paragraph(line, k.Theme.Text)
	}
	if len(lines) > mostLines {
		k.Dim("and " + label.Thousands(len(lines)-mostLines) + " more")
	}
	imgui.EndChild()
}

// buttons shows the choices at the right, and returns the one that was made, or nil.
func (d *Dialog) buttons(choices []notice.Choice, takesKeys bool) (chosen *notice.Choice) {
	k := d.Form.Kit
	widthOf := func(c notice.Choice) float32 { return max(k.Px(84), k.ButtonWidth(icons.None, c.Label)) }
	total := k.Px(6) * float32(len(choices)-1)
	for _, c := range choices {
		total += widthOf(c)
	}
	imgui.SetCursorPosX(imgui.CursorPosX() + max(0, imgui.ContentRegionAvail().X-total))
	for i, c := range choices {
		look := ui.Primary
		if i > 0 {
			look = ui.Plain
			imgui.SameLine()
		}
		if k.Button(c.Label, icons.None, c.Label, look, widthOf(c)) {
			chosen = &choices[i]
		}
	}
	switch {
	case takesKeys && panels.Escaped():
		return &choices[len(choices)-1]
	case takesKeys && ui.Entered():
		return &choices[0]
	}
	return chosen
}
