// Package resourcelist is the panel that lists what is in memory, as a table or as a tree of who holds what.
// Beside the list it plots the memory in use, says why a resource is loaded, and logs the orders.
package resourcelist

import (
	"diorama/editor/internal/panels"
	"diorama/editor/internal/rehearsal"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/thumbnail"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Resources panel.
type Panel struct {
	Kit        *ui.Kit
	Form       *panels.Form
	View       *view.View
	Settings   *settings.Settings
	Rehearsal  *rehearsal.Flight
	Thumbnails *thumbnail.Maker

	list   list
	memory memory
	why    explanation
	// chosen is the resource that is explained, or nil.
	chosen *resources.Resource
	// wantedTab is the name of the tab to bring to the front, or "".
	wantedTab string
	// openOrder is the number of the order whose lines are showing.
	openOrder int
}

const memoryTab, whyTab = "Memory", "Why loaded?"

var typeIcons = [...]icons.Icon{
	resources.Section:  icons.Section,
	resources.Prefab:   icons.Prefab,
	resources.Model:    icons.Model,
	resources.Brush:    icons.Brush,
	resources.Forest:   icons.Forest,
	resources.Mesh:     icons.Mesh,
	resources.Material: icons.Material,
	resources.Shader:   icons.Shader,
	resources.Texture:  icons.Texture,
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Resources", Icon: icons.Resources, Place: panels.Bottom}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	width := imgui.ContentRegionAvail().X
	if width <= p.Kit.Px(720) {
		// In a narrow panel the list is the first tab, and no other is put in front of it.
		p.wantedTab = ""
		p.tabs(true)
		return
	}
	imgui.BeginChildStrV("list", ui.Vec{X: float32(int(width * 0.66))}, 0, 0)
	p.showList()
	imgui.EndChild()
	imgui.SameLineV(0, p.Kit.Px(12))
	imgui.BeginChildStr("details")
	p.tabs(false)
	imgui.EndChild()
}

func (p *Panel) tabs(withList bool) {
	if !imgui.BeginTabBar("details") {
		return
	}
	if withList {
		p.tab("List", p.showList)
	}
	p.tab(memoryTab, p.showMemory)
	p.tab(whyTab, p.showWhy)
	p.tab("Orders", p.showOrders)
	imgui.EndTabBar()
}

func (p *Panel) tab(name string, content func()) {
	var flags imgui.TabItemFlags
	if p.wantedTab == name {
		flags, p.wantedTab = imgui.TabItemFlagsSetSelected, ""
	}
	var open bool
	ui.Tinted(imgui.ColTab, p.Kit.Theme.Panel, func() {
		ui.Tinted(imgui.ColTabSelected, p.Kit.Theme.Selection, func() { open = imgui.BeginTabItemV(name, nil, flags) })
	})
	if open {
		imgui.BeginChildStr("tab")
		content()
		imgui.EndChild()
		imgui.EndTabItem()
	}
}
