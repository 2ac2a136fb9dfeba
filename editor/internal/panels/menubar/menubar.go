// Package menubar is the row of menus at the top of the window.
package menubar

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the menu bar.
type Panel struct {
	Kit      *ui.Kit
	Commands *panels.Commands
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info { return panels.Info{Name: "Menus", Place: panels.Edge} }

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k := p.Kit
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, k.Size(8, 7))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	open := imgui.BeginMainMenuBar()
	imgui.PopStyleVarV(2)
	if !open {
		return
	}
	for _, name := range command.Menus {
		imgui.SetCursorPosX(imgui.CursorPosX() + k.Px(4))
		k.Popup(func() bool { return imgui.BeginMenu(name) }, imgui.EndMenu, func() { p.Commands.Menu(name) })
	}
	imgui.EndMainMenuBar()
}
