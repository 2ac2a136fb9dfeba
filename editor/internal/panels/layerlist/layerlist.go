// Package layerlist is the panel that lists layers, to hide, lock or select each, or leave it out of exports.
package layerlist

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/layers"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Layers panel.
type Panel struct {
	Kit      *ui.Kit
	View     *view.View
	Commands *panels.Commands
	Layers   *layers.List
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Layers", Icon: icons.Layers, Place: panels.LowerLeft}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	p.Commands.Button("new-layer", 0)
	all := p.Layers.All()
	imgui.BeginChildStr("layers")
	if len(all) == 0 {
		p.Kit.Empty(icons.Layers, "Select some nodes and make a layer, to hide, lock or select them at once.")
	}
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, ui.Vec{})
	ui.Disabled(p.View.Playing(), func() {
		ui.Clipped(len(all), imgui.FrameHeight(), func(i int) {
			ui.Scoped(all[i].Name, func() { p.row(all[i]) })
		})
	})
	imgui.PopStyleVar()
	imgui.EndChild()
}

func (p *Panel) row(layer layers.Layer) {
	seen := p.View.Document().Layers()
	hidden, locked := seen.Hidden.Has(layer.Name), seen.Locked.Has(layer.Name)
	p.name(layer, hidden)
	p.toggle("hide-layer", layer, panels.Eye(hidden), hidden,
		"Hide", "Only for you. The file and exports stay the same.")
	p.toggle("lock-layer", layer, panels.Padlock(locked), locked,
		"Lock", "Only for you. The file stays the same.")
	p.toggle("export-layer", layer, exportIcon(layer.Exported), !layer.Exported,
		"Leave Out of Exports", "For the whole team, since it is kept in the project's file.")
}

func exportIcon(exported bool) icons.Icon {
	if exported {
		return icons.Export
	}
	return icons.NotExported
}

// name shows the part of a row that selects the layer's nodes, and has its menu.
func (p *Panel) name(layer layers.Layer, hidden bool) {
	const toggles = 3
	k, list, at := p.Kit, imgui.WindowDrawList(), imgui.CursorScreenPos()
	width := max(1, imgui.ContentRegionAvail().X-toggles*k.ButtonWidth(icons.Visible, ""))
	if k.Button(layer.Name, icons.None, "", ui.Flat, width) {
		p.Commands.Call("select-layer", command.Name{Name: layer.Name})
	}
	if imgui.IsItemClickedV(imgui.MouseButtonRight) {
		imgui.OpenPopupStr("menu")
	}
	k.Tip(layer.Name, "", "Click to select its nodes. Right click for more.")
	k.Menu("menu", func() { p.menu(command.Name{Name: layer.Name}) })

	count, middle := label.Thousands(layer.Nodes), imgui.FrameHeight()/2
	countAt := width - k.Width(count) - k.Px(8)
	name := k.Fit(layer.Name, countAt-k.Px(14))
	k.DrawText(list, at.Add(ui.Vec{X: k.Px(6), Y: middle}), name, panels.Ink(!hidden, &k.Theme))
	k.DrawText(list, at.Add(ui.Vec{X: countAt, Y: middle}), count, k.Theme.TextDim)
}

func (p *Panel) toggle(id string, layer layers.Layer, icon icons.Icon, on bool, title, help string) {
	imgui.SameLine()
	if p.Kit.Button(id, icon, "", ui.Toggled(on), 0) {
		p.Commands.Call(id, command.Name{Name: layer.Name})
	}
	p.Kit.Tip(title, "", help)
}

func (p *Panel) menu(layer command.Name) {
	p.Commands.ItemAs("Add the Selection", "add-to-layer", layer)
	p.Commands.ItemAs("Remove the Selection", "remove-from-layer", layer)
	imgui.Separator()
	p.Commands.Item("rename-layer", layer)
	p.Commands.Item("dissolve-layer", layer)
}
