package assetbrowser

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// partsBadge marks the tile of a model that has several objects with their number, and reports a click on that.
func (p *Panel) partsBadge(t *tile, name string) (clicked bool) {
	count := len(p.Thumbnails.PartsOf(name))
	if count == 0 {
		return false
	}
	k, text := p.Kit, label.Digits(count)
	size := ui.Vec{X: k.Width(text) + k.Px(22), Y: k.Px(18)}
	end := t.corner.Add(ui.Vec{X: t.side, Y: t.side})
	start := end.Sub(size)
	pointed := t.hovered && imgui.IsMouseHoveringRect(start, end)
	fill := k.Theme.Button
	if pointed {
		fill = k.Theme.ButtonHover
	}
	t.list.AddRectFilledV(start, end, ui.Ink(fill), k.Px(4), 0)
	k.DrawText(t.list, start.Add(ui.Vec{X: k.Px(6), Y: size.Y / 2}), text, k.Theme.Text)
	k.DrawIcon(t.list, end.Sub(ui.Vec{X: k.Px(8), Y: size.Y / 2}), icons.Collapsed, k.Theme.Text)
	return pointed && imgui.IsMouseClickedBool(imgui.MouseButtonLeft)
}

func (p *Panel) showParts(model string) {
	p.at.model = model
	p.Kit.Redraw()
}

// parts shows a tile for each object of the model that is open.
func (p *Panel) parts() {
	parts := p.Thumbnails.PartsOf(p.at.model)
	p.grid(len(parts), func(i int) {
		ui.Scoped(parts[i].Model.Part, func() { p.partTile(parts[i : i+1]) })
	})
}

// partTile is given a slice of one part, as commands and drags take it.
func (p *Panel) partTile(one []edit.Part) {
	name := one[0].Model.Part
	t := p.beginTile(name, false)
	p.Kit.Tip(name, "", "")
	key := memo.Join(p.at.model, "/", name)
	switch {
	case p.View.Playing():
	case t.hovered && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) && p.lastPressed == key:
		p.Commands.Call("add-parts", command.Parts{Parts: one})
	case imgui.IsItemClicked():
		p.pressed, p.lastPressed = key, key
	case imgui.IsItemClickedV(imgui.MouseButtonRight):
		imgui.OpenPopupStr("menu")
	case p.pressed == key && imgui.IsItemActive() && imgui.IsMouseDragging(imgui.MouseButtonLeft):
		p.Drag.Parts = one
	case p.pressed == key && t.hovered && imgui.IsMouseReleased(imgui.MouseButtonLeft):
		p.Commands.Call("choose-part", command.Parts{Parts: one})
	}
	p.Kit.Menu("menu", func() { p.Commands.Item("add-parts", command.Parts{Parts: one}) })
	t.drawPicture(p.Thumbnails.OfPart(key, one[0]), icons.Mesh)
	t.drawCaption(true)
}
