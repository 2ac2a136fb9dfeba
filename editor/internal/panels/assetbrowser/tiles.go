package assetbrowser

import (
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

func (p *Panel) tiles(files []string) {
	size, gap := p.Kit.Size(100, 120), p.Kit.Px(4)
	columns := max(1, int((imgui.ContentRegionAvail().X+gap)/(size.X+gap)))
	rows := (len(files) + columns - 1) / columns
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, ui.Vec{X: gap, Y: gap})
	ui.Clipped(rows, size.Y+gap, func(row int) {
		for i, name := range files[row*columns : min(len(files), (row+1)*columns)] {
			if i > 0 {
				imgui.SameLine()
			}
			ui.Scoped(name, func() { p.tile(name, size) })
		}
	})
	imgui.PopStyleVar()
}

func (p *Panel) tile(name string, size ui.Vec) {
	k, at, list := p.Kit, imgui.CursorScreenPos(), imgui.WindowDrawList()
	caption, unused := p.Catalogue.listing.Captions[name], p.Catalogue.unused(name)
	imgui.InvisibleButtonV("tile", size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight)
	ui.Mark("tile", caption)
	if slices.Contains(p.chosen, name) {
		list.AddRectFilledV(at, at.Add(size), ui.Ink(k.Theme.Selection), k.Px(k.Theme.Rounding), 0)
	} else if imgui.IsItemHovered() {
		list.AddRectFilledV(at, at.Add(size), ui.Ink(k.Theme.Text.Fade(0.06)), k.Px(k.Theme.Rounding), 0)
	}
	remark := ""
	if unused {
		remark = "The scene does not use it."
	}
	k.Tip(label.Path(p.folder(), name), "", remark)
	if !p.View.Playing() {
		p.point(name)
	}
	k.Menu("menu", func() { p.menu(name) })

	side := k.Px(76)
	corner := at.Add(ui.Vec{X: (size.X - side) / 2, Y: k.Px(5)})
	p.drawPicture(name, corner, side)
	if unused {
		dot := corner.Add(ui.Vec{X: side - k.Px(8), Y: k.Px(8)})
		list.AddCircleFilled(dot, k.Px(5.5), ui.Ink(k.Theme.Backdrop))
		list.AddCircleV(dot, k.Px(3.5), ui.Ink(k.Theme.Warning), 0, k.Px(1.5))
	}
	for i, line := range k.TwoLines(caption, size.X-k.Px(4)) {
		left := at.Add(ui.Vec{X: (size.X - k.Width(line)) / 2, Y: side + k.Px(16+16*float32(i))})
		k.DrawText(list, left, line, panels.Ink(!unused, &k.Theme))
	}
}

// fileIcon stands on a file's tile until it has a picture.
var fileIcon = memo.Func(func(name string) icons.Icon {
	c, err := edit.ComponentFor(name)
	switch {
	case err != nil:
		return icons.Shader
	case formats.IsImage(name):
		return icons.Texture
	}
	return scene.IconOf(c)
})

func (p *Panel) drawPicture(name string, corner ui.Vec, side float32) {
	k, list := p.Kit, imgui.WindowDrawList()
	square := ui.Vec{X: side, Y: side}
	centre := corner.Add(square.Div(2))
	list.AddRectFilledV(corner, corner.Add(square), ui.Ink(k.Theme.Field), k.Px(4), 0)
	picture := p.Thumbnails.OfFile(name)
	if picture.Texture == 0 {
		k.DrawIcon(list, centre, fileIcon(name), k.Theme.TextDim)
		return
	}
	const white = 0xffffffff
	half, texture := picture.Size(side).Div(2), imgui.TextureID(picture.Texture)
	list.AddImageRoundedV(texture, centre.Sub(half), centre.Add(half), ui.Vec{}, ui.Vec{X: 1, Y: 1}, white, k.Px(4), 0)
}

// point handles the mouse on the tile that was shown last.
func (p *Panel) point(name string) {
	io, rightClicked := imgui.CurrentIO(), imgui.IsItemClickedV(imgui.MouseButtonRight)
	index := slices.Index(p.chosen, name)
	switch {
	case imgui.IsItemHovered() && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft):
		p.Commands.Call("add-files", command.Files{Names: []string{name}})
	case imgui.IsItemClicked() && (io.KeyCtrl() || io.KeyShift()):
		if index >= 0 {
			p.chosen = slices.Delete(slices.Clone(p.chosen), index, index+1)
		} else {
			p.chosen = append(p.chosen, name)
		}
	case imgui.IsItemClicked() || rightClicked:
		p.pressed = name
		if index < 0 {
			p.chosen = []string{name}
		}
		if rightClicked {
			imgui.OpenPopupStr("menu")
		}
	case p.pressed == name && imgui.IsItemActive() && imgui.IsMouseDragging(imgui.MouseButtonLeft):
		p.Drag.Files = p.chosen
	case p.pressed == name && imgui.IsItemHovered() && imgui.IsMouseReleased(imgui.MouseButtonLeft):
		// A press on one of several chosen tiles keeps them all, in case it is a drag. This was only a click.
		p.chosen = []string{name}
	}
}

func (p *Panel) menu(name string) {
	chosen, file := command.Files{Names: p.chosen}, command.File{Name: scene.Asset(name)}
	p.Commands.Item("add-files", chosen)
	p.Commands.ItemAs("Replace the Selection's Model", "replace", file)
	p.Commands.Item("scatter-files", chosen)
	p.Commands.ItemAs("Open in New Tab", "open-in-tab", file)
}
