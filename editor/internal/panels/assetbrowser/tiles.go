package assetbrowser

import (
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// tiles shows the folders, and then the files.
func (p *Panel) tiles(folders, files []string) {
	p.grid(len(folders)+len(files), func(i int) {
		if i < len(folders) {
			ui.Scoped(folders[i], func() { p.folderTile(folders[i]) })
			return
		}
		name := files[i-len(folders)]
		ui.Scoped(name, func() { p.fileTile(name) })
	})
}

func (p *Panel) fileTile(name string) {
	k, unused := p.Kit, p.Catalogue.unused(name)
	t := p.beginTile(p.Catalogue.listing.Captions[name], slices.Contains(p.chosen, name))
	remark := ""
	if unused {
		remark = "The scene does not use it."
	}
	k.Tip(label.Path(p.Catalogue.listing.Root, name), "", remark)
	t.drawPicture(p.Thumbnails.OfFile(name), fileIcon(name))
	if unused {
		t.drawUnusedMark()
	}
	t.drawCaption(!unused)
	if p.partsBadge(&t, name) {
		p.showParts(name)
	} else if !p.View.Playing() {
		p.point(name)
	}
	k.Menu("menu", func() { p.menu(name) })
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

// point handles the mouse on the tile that was shown last.
func (p *Panel) point(name string) {
	io, rightClicked := imgui.CurrentIO(), imgui.IsItemClickedV(imgui.MouseButtonRight)
	index := slices.Index(p.chosen, name)
	switch {
	case imgui.IsItemHovered() && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) && p.lastPressed == name:
		p.Commands.Call("add-files", command.Files{Names: []string{name}})
	case imgui.IsItemClicked() && (io.KeyCtrl() || io.KeyShift()):
		if index >= 0 {
			p.chosen = slices.Delete(slices.Clone(p.chosen), index, index+1)
		} else {
			p.chosen = append(p.chosen, name)
		}
	case imgui.IsItemClicked() || rightClicked:
		p.pressed, p.lastPressed = name, name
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
		p.Commands.Call("choose-file", command.File{Name: scene.Asset(name)})
	}
}

func (p *Panel) menu(name string) {
	chosen, file := command.Files{Names: p.chosen}, command.File{Name: scene.Asset(name)}
	p.Commands.Item("add-files", chosen)
	p.Commands.Item("place-file", file)
	p.Commands.ItemAs("Replace the Selection's Model", "replace", file)
	p.Commands.Item("scatter-files", chosen)
	p.Commands.ItemAs("Open in New Tab", "open-in-tab", file)
	if len(p.Thumbnails.PartsOf(name)) > 0 && p.Kit.Item(ui.Item{ID: "parts", Icon: icons.Unpack, Text: "Show Parts"}) {
		p.showParts(name)
	}
	imgui.Separator()
	p.Commands.Item("rename-files", command.Move{Names: p.chosen})
	p.Commands.Item("find-users", file)
}
