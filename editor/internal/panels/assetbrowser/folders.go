package assetbrowser

import (
	"path"
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// place is what has been opened within the root.
type place struct {
	root string
	// folder is empty for the root itself, and model is empty unless its parts are showing.
	folder, model string
}

// folder returns the folder whose tiles are showing.
func (p *Panel) folder() string {
	if p.at.folder == "" {
		return p.Catalogue.listing.Root
	}
	return p.at.folder
}

// followRoot goes back to the root when that is another, or when what was open has been moved or deleted.
func (p *Panel) followRoot(root string) {
	if p.at.root != root {
		p.at = place{root: root}
	}
	if p.checkedAt == p.Catalogue.revision {
		return
	}
	p.checkedAt = p.Catalogue.revision
	listing := &p.Catalogue.listing
	if !slices.Contains(listing.Files, p.at.model) {
		p.at.model = ""
	}
	if siblings, _ := listing.In(slash.Dir(p.at.folder)); !slices.Contains(siblings, p.at.folder) {
		p.at.folder = ""
	}
	p.chosen = slices.DeleteFunc(slices.Clone(p.chosen), func(name string) bool {
		return !slices.Contains(listing.Files, name)
	})
}

func (p *Panel) enter(folder string) {
	if folder == p.Catalogue.listing.Root {
		folder = ""
	}
	p.at.folder, p.at.model, p.query, p.chosen = folder, "", "", nil
	p.Kit.Redraw()
}

// backButton leaves a model's parts, or goes up a folder. Files that are dropped on it move up.
func (p *Panel) backButton() {
	inFolder := p.at.folder != "" && !p.searching()
	ui.Disabled(p.at.model == "" && !inFolder, func() {
		clicked := p.Kit.IconButton(icons.Back, "Back", false)
		switch {
		case clicked && p.at.model != "":
			p.at.model = ""
		case clicked:
			p.enter(slash.Dir(p.at.folder))
		case inFolder:
			p.takeDrop(slash.Dir(p.at.folder))
		}
	})
}

func (p *Panel) folderTile(name string) {
	k := p.Kit
	t := p.beginTile(path.Base(name), false)
	k.Tip(label.Path(p.Catalogue.listing.Root, name), "", "")
	// One click opens a folder, so the second of a double click would open the folder that then lies there.
	if imgui.IsItemClicked() && !imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) {
		p.pressed, p.lastPressed = name, name
	}
	if p.pressed == name && t.hovered && imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		p.enter(name)
	}
	if imgui.IsItemClickedV(imgui.MouseButtonRight) {
		imgui.OpenPopupStr("menu")
	}
	p.takeDrop(name)
	k.Menu("menu", func() {
		p.Commands.Item("rename-files", command.Move{Names: []string{name}})
		p.Commands.Item("find-users", command.File{Name: scene.Asset(name)})
	})
	t.drawFolder()
	t.drawCaption(true)
}

// takeDrop offers the last widget as a folder to move the dragged files into.
func (p *Panel) takeDrop(folder string) {
	if len(p.Drag.Files) == 0 || !imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem) {
		return
	}
	k := p.Kit
	list, ink := imgui.WindowDrawList(), ui.Ink(k.Theme.Accent)
	list.AddRectV(imgui.ItemRectMin(), imgui.ItemRectMax(), ink, k.Px(k.Theme.Rounding), 0, k.Px(1.5))
	if names := p.Drag.Take(); names != nil {
		p.Commands.Call("rename-files", command.Move{Names: names, Into: scene.Asset(folder)})
	}
}
