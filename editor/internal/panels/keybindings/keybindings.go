// Package keybindings is the window in which the user changes the commands' keys.
package keybindings

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Keyboard Shortcuts window.
type Panel struct {
	Kit      *ui.Kit
	Commands *panels.Commands

	query string
	// matches is kept between frames, so that listing allocates nothing.
	matches []*command.Command
	// rebinding is the command that the next key goes to, or nil.
	rebinding *command.Command
	shown     bool
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Keyboard Shortcuts", Place: panels.Floating, Width: 620, Height: 520}
}

// TakenKeys implements [panels.KeyTaker].
func (p *Panel) TakenKeys() panels.Keys {
	if p.rebinding != nil {
		return panels.AllKeys
	}
	return panels.NoKeys
}

// FinishFrame implements [panels.Finisher]. Closing the window stops the wait for a key.
func (p *Panel) FinishFrame() {
	if !p.shown {
		p.rebinding = nil
	}
	p.shown = false
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	p.shown = true
	if chord, pressed := ui.PressedChord(); pressed && p.rebinding != nil {
		if chord != (ui.Chord{Key: imgui.KeyEscape}) {
			p.Commands.Keys.Rebind(p.rebinding, chord.String())
		}
		p.rebinding = nil
	}
	p.Kit.Search("search", &p.query, "Search commands and keys", 0)
	p.matches = p.matches[:0]
	for _, c := range p.Commands.All() {
		text := memo.Join(c.Path(), " ", p.Commands.Keys.Shortcuts(c))
		if c.Listed() && label.HasWords(label.Lower(text), label.Lower(p.query)) {
			p.matches = append(p.matches, c)
		}
	}
	imgui.BeginChildStr("list")
	ui.Clipped(len(p.matches), imgui.FrameHeightWithSpacing(), func(i int) { p.row(p.matches[i]) })
	imgui.EndChild()
}

func (p *Panel) row(c *command.Command) {
	k, keys := p.Kit, p.Commands.Keys
	keysWidth, gap := k.Px(190), k.Px(2)
	nameWidth := imgui.ContentRegionAvail().X - keysWidth - 2*(k.ButtonWidth(icons.Close, "")+gap)
	name, ink := c.Path(), k.Theme.Text
	if rival := keys.Rival(c); rival != nil {
		name, ink = memo.Join(name, "  (also ", rival.Label, ")"), k.Theme.Error
	}
	imgui.AlignTextToFramePadding()
	k.Coloured(k.Fit(name, nameWidth-k.Px(8)), ink)

	text, look := keys.Shortcuts(c), ui.Plain
	if p.rebinding == c {
		text, look = "Press a key…", ui.Primary
	}
	imgui.SameLineV(nameWidth, 0)
	if k.Button("keys", icons.None, text, look, keysWidth) {
		p.rebinding = c
	}
	imgui.SameLineV(0, gap)
	if k.IconButton(icons.Close, "No shortcut", false) {
		keys.Rebind(c)
	}
	imgui.SameLineV(0, gap)
	if k.IconButton(icons.Reset, "Back to the default", false) {
		keys.Reset(c)
	}
}
