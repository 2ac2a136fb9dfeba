package editor

import (
	"unicode"
	"unicode/utf8"

	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// notices are what the editor tells and asks the user: a line in the status bar, and dialogs, one at a time.
type notices struct {
	message string
	failed  bool
	prompts []*prompt
}

// prompt is a modal dialog.
type prompt struct {
	title, text string
	icon        icons.Icon
	// form, if there is one, is shown under the text.
	form func()
	// aside leaves the viewport in sight, for a form whose effect shows there.
	aside bool
	// Enter picks the first choice, and Escape the last.
	choices []choice
	// listing is whether a list of the form's was dropped down in the last frame.
	listing bool
}

type choice struct {
	label string
	run   func() error
}

func (n *notices) say(message string) { n.message, n.failed = message, false }

// report puts a command's error, if there is one, in the status bar.
func (n *notices) report(err error) {
	if err == nil {
		return
	}
	n.message, n.failed = err.Error(), true
	if first, size := utf8.DecodeRuneInString(n.message); !mentionsFileFirst(n.message) {
		n.message = string(unicode.ToUpper(first)) + n.message[size:]
	}
}

// mentionsFileFirst reports whether a message's first word is a file's name, whose letter case must stay.
func mentionsFileFirst(message string) bool {
	for _, r := range message {
		if r == ' ' || r == '.' || r == '/' || r == ':' {
			return r != ' '
		}
	}
	return false
}

// fail shows an error, if there is one, in a dialog, because it concerns a file and must not be missed.
func (n *notices) fail(title string, err error) {
	if err != nil {
		n.ask(&prompt{title: title, text: err.Error(), icon: icons.Error, choices: []choice{{label: "OK"}}})
	}
}

func (n *notices) ask(p *prompt) { n.prompts = append(n.prompts, p) }

func (n *notices) asking() bool { return len(n.prompts) > 0 }

func (n *notices) show(k *ui.Kit) {
	if !n.asking() {
		return
	}
	p := n.prompts[0]
	// ImGui fades the dimming in over frames that an idle editor would never draw.
	imgui.CurrentContext().SetDimBgRatio(1)
	if !imgui.IsPopupOpenStr("prompt") {
		imgui.OpenPopupStr("prompt")
	}
	screen := imgui.MainViewport()
	imgui.SetNextWindowPosV(screen.Center(), imgui.CondAlways, ui.Vec{X: 0.5, Y: 0.6})
	imgui.SetNextWindowSize(ui.Vec{X: min(k.Px(540), screen.Size().X-k.Px(20))})
	if p.aside {
		imgui.SetNextWindowPosV(screen.Size().Sub(k.Size(16, 40)), imgui.CondAlways, ui.Vec{X: 1, Y: 1})
		imgui.SetNextWindowSize(ui.Vec{X: k.Px(400)})
	}
	imgui.SetNextWindowSizeConstraints(ui.Vec{}, screen.Size().Sub(k.Size(20, 20)))
	var chosen *choice
	k.Popup(func() (open bool) {
		ui.Tinted(imgui.ColModalWindowDimBg, themes.Colour{A: pick[uint8](p.aside, 0, 120)}, func() {
			ui.Padded(k.Size(20, 18), func() {
				open = imgui.BeginPopupModalV("prompt", nil, imgui.WindowFlagsNoTitleBar|imgui.WindowFlagsNoResize|imgui.WindowFlagsNoSavedSettings|imgui.WindowFlagsNoMove)
			})
		})
		return open
	}, imgui.EndPopup, func() {
		if chosen = p.content(k); chosen != nil {
			imgui.CloseCurrentPopup()
		}
	})
	if chosen == nil {
		return
	}
	k.Settle()
	if n.prompts = n.prompts[1:]; chosen.run != nil {
		n.fail("That did not work", chosen.run())
	}
}

func (p *prompt) content(k *ui.Kit) (chosen *choice) {
	tint := k.Theme.Accent
	switch p.icon {
	case icons.Error:
		tint = k.Theme.Error
	case icons.Warning:
		tint = k.Theme.Warning
	}
	// The key that opened the dialog, or that ends typing or closes a list in its form, must not answer it.
	deaf := imgui.IsWindowAppearing() || imgui.CurrentIO().WantTextInput() || p.listing
	k.Icon(p.icon, tint, imgui.FontSize())
	imgui.SameLineV(0, k.Px(10))
	k.Strong(func() { k.Paragraph(p.title, k.Theme.Text) })
	imgui.Dummy(k.Size(0, 2))
	if p.text != "" {
		k.Paragraph(p.text, k.Theme.Text)
	}
	if p.form != nil {
		p.form()
		p.listing = imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopupId)
	}
	imgui.Dummy(k.Size(0, 8))
	width := func(c choice) float32 { return max(k.Px(84), k.ButtonWidth(icons.None, c.label)) }
	total := -k.Px(6)
	for _, c := range p.choices {
		total += width(c) + k.Px(6)
	}
	imgui.SetCursorPosX(imgui.CursorPosX() + max(0, imgui.ContentRegionAvail().X-total))
	for i, c := range p.choices {
		look := ui.Primary
		if i > 0 {
			look = ui.Plain
			imgui.SameLine()
		}
		byKey := i == 0 && ui.Entered() || i == len(p.choices)-1 && imgui.IsKeyPressedBoolV(imgui.KeyEscape, false)
		if k.Button(c.label, icons.None, c.label, look, width(c)) || byKey && !deaf {
			chosen = &p.choices[i]
		}
	}
	return chosen
}
