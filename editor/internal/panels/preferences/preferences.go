// Package preferences is the Settings window.
package preferences

import (
	"fmt"
	"slices"
	"sync"

	"diorama/editor/internal/command"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Settings window.
type Panel struct {
	Form     *panels.Form
	Commands *panels.Commands
	Settings *settings.Settings
	// Navigation is the tools' own, from which the settings are taken.
	Navigation *tools.Navigation
	Library    *engine.Library
	Loop       *engine.Loop
	// DisplayScale returns the scale that the display asks for.
	DisplayScale func() float64
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Settings", Place: panels.Floating, Width: 520, Height: 600}
}

// scales are the sizes that the UI can have. The first follows the display.
var scales = []float64{0, settings.MinScale, 1, 1.25, 1.5, 2, 3}

var scaleNames = memo.Func(func(display float64) []string {
	names := []string{fmt.Sprintf("As the display (%.0f%%)", display*100)}
	for _, scale := range scales[1:] {
		names = append(names, fmt.Sprintf("%.0f%%", scale*100))
	}
	return names
})

var themesHelp = sync.OnceValue(func() string { return "Your own go in " + settings.Folder() + "/themes." })

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	p.look()
	p.navigation()
	p.memory()
	p.searchPaths()
}

func (p *Panel) look() {
	f, k := p.Form, p.Form.Kit
	f.Heading("Look")
	f.Row("Theme", themesHelp(), func() {
		k.Dropdown("theme", k.Theme.Name, 0, func() { p.Commands.Items("theme") })
	})
	f.Row("Scale", "", func() {
		current := slices.Index(scales, p.Settings.Scale)
		if chosen := k.Choose("scale", scaleNames(p.DisplayScale()), current, 0); chosen >= 0 {
			p.Settings.Scale = scales[chosen]
		}
	})
	f.Row("Present mode", "", func() { f.PresentMode(p.Settings, p.Loop, imgui.ContentRegionAvail().X-k.Px(78)) })
}

func (p *Panel) memory() {
	p.Form.Heading("Memory")
	p.budget("GPU budget", "For the resources in use. Textures get coarser to meet it.", &p.Settings.Budgets.GPU)
	p.budget("RAM budget", "For sidelined resources. 0 keeps none.", &p.Settings.Budgets.RAM)
}

func (p *Panel) budget(title, help string, bytes *int64) {
	p.Form.Row(title, help, func() {
		if p.Form.Bytes("budget", bytes) {
			p.Library.SetBudgets(p.Settings.Budgets)
		}
	})
}

func (p *Panel) searchPaths() {
	const purpose = "Folders in which to look for the textures that a model names and does not have beside it."
	k := p.Form.Kit
	p.Form.Heading("Texture search paths")
	k.Paragraph(purpose, k.Theme.TextDim)
	for _, folder := range p.Settings.SearchPaths {
		if k.Row(ui.Item{ID: folder, Icon: icons.Folder, Text: folder, Hint: "remove"}) {
			p.Commands.Call("remove-search-path", command.Folder{Name: scene.Asset(folder)})
		}
	}
	p.Commands.Button("add-search-path", 0)
}
