// Package toolbar is the row of buttons under the menus.
package toolbar

import (
	"path"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/playmode"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the toolbar.
type Panel struct {
	Form     *panels.Form
	Commands *panels.Commands
	Snap     *tools.Snap
	Play     *playmode.Mode
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info { return panels.Info{Name: "Toolbar", Place: panels.Edge} }

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k := p.Form.Kit
	panels.Bar(k, "toolbar", imgui.DirUp, imgui.FrameHeight()+k.Px(9), k.Size(8, 3), func() {
		imgui.PushStyleVarX(imgui.StyleVarItemSpacing, k.Px(2))
		defer imgui.PopStyleVar()
		for group := command.FileGroup; group <= command.PlayGroup; group++ {
			if group > command.FileGroup {
				k.Divider()
			}
			p.buttons(group)
		}
		if p.Play.Playing() {
			p.playControls()
		} else {
			k.Divider()
			p.buttons(command.RunGroup)
			p.searchButton()
		}
	})
}

// roomy reports whether the window is wide enough for every field.
func (p *Panel) roomy() bool { return imgui.WindowWidth() > p.Form.Kit.Px(1060) }

func (p *Panel) buttons(group command.Group) {
	for _, c := range p.Commands.All() {
		// Play's buttons replace each other. The rest stay in place, greyed.
		if c.Bar != group || group == command.PlayGroup && !p.Commands.InScope(c) {
			continue
		}
		p.Commands.IconButton(c.ID)
		imgui.SameLine()
		if c.ID == "snap-steps" && !p.Play.Playing() {
			p.snapSteps()
		}
	}
}

// snapSteps shows the three steps of snapping, or in a narrow window a button for them.
func (p *Panel) snapSteps() {
	k := p.Form.Kit
	if p.roomy() {
		p.snapFields()
		return
	}
	if k.IconButton(icons.Expanded, "Snapping steps", false) {
		imgui.OpenPopupStr("steps")
	}
	k.Menu("steps", p.snapFields)
	imgui.SameLine()
}

func (p *Panel) snapFields() {
	p.number("Grid step", &p.Snap.Move, panels.Range{Unit: "m", Least: 0.001, Most: 1e4, Step: 0.01})
	p.number("Angle step", &p.Snap.Angle, panels.Range{Unit: "°", Least: 0.1, Most: 180, Step: 0.25})
	p.number("Scale step", &p.Snap.Scale, panels.Range{Unit: "×", Least: 0.001, Most: 10, Step: 0.005})
}

func (p *Panel) number(title string, value *float64, r panels.Range) {
	k := p.Form.Kit
	p.Form.Number(title, value, r, k.Px(60))
	k.Tip(title, "", "")
	imgui.SameLineV(0, k.Px(3))
}

// searchButton opens the palette. It stands at the right, and loses its text or goes where room is short.
func (p *Panel) searchButton() {
	k, palette, room := p.Form.Kit, p.Commands.Get("palette"), imgui.ContentRegionAvail().X
	if room <= k.Px(30) {
		return
	}
	text := memo.Join("Search  ", p.Commands.Keys.Shortcut(palette))
	if room < k.ButtonWidth(icons.Search, text)+k.Px(8) {
		text = ""
	}
	imgui.SetCursorPosX(imgui.CursorPosX() + room - k.ButtonWidth(icons.Search, text))
	if k.Button("search", icons.Search, text, ui.Plain, 0) {
		p.Commands.Start(palette.ID)
	}
	p.Commands.Tip(palette)
}

func (p *Panel) playControls() {
	k := p.Form.Kit
	width := k.Px(90)
	if p.roomy() {
		width = k.Px(170)
	}
	k.Dropdown("spawnable", engine.NameOf(p.Play.Chosen), width, p.spawnableItems)
	k.Tip("What to spawn", "", "")
	imgui.SameLineV(0, k.Px(6))
	p.number("Time scale", &p.Play.TimeScale, panels.Range{Unit: "×", Least: 0.01, Most: 8, Step: 0.01})
}

func (p *Panel) spawnableItems() {
	for _, name := range p.Play.Spawnable {
		component, _ := edit.ComponentFor(name)
		item := ui.Item{ID: name, Icon: scene.IconOf(component), Text: path.Base(name), Checked: name == p.Play.Chosen}
		if p.Form.Kit.Item(item) {
			p.Commands.Call("choose-spawn", command.File{Name: scene.Asset(name)})
		}
	}
	p.Commands.Item("choose-spawn", nil)
}
