// Package assetbrowser is the panel that shows the files in the scene's folder, or in another that the user chooses.
package assetbrowser

import (
	"cmp"
	"path"
	"strings"

	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/thumbnail"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources/asset"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Assets panel.
type Panel struct {
	Kit        *ui.Kit
	View       *view.View
	Commands   *panels.Commands
	Catalogue  *Catalogue
	Thumbnails *thumbnail.Maker
	Drag       *panels.Drag

	query      string
	onlyUnused bool
	// shown are the files that pass the filter shownFor.
	shown    []string
	shownFor filter

	chosen []string
	// pressed is the tile that the button went down on.
	pressed string
}

// filter is all that decides which files are shown.
type filter struct {
	query, folder, scene string
	onlyUnused           bool
	catalogue            int
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Assets", Icon: icons.Folder, Place: panels.Bottom}
}

// TakenKeys implements [panels.KeyTaker].
func (p *Panel) TakenKeys() panels.Keys {
	if len(p.Drag.Files) > 0 {
		return panels.AllKeys
	}
	return panels.NoKeys
}

// FinishFrame implements [panels.Finisher]. By now every panel has had its chance to take what is dragged.
func (p *Panel) FinishFrame() {
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) || panels.Escaped() {
		p.Drag.Files, p.pressed = nil, ""
	}
	if files := p.Drag.Files; len(files) == 1 {
		panels.DragLabel(p.Kit, path.Base(files[0]))
	} else if len(files) > 1 {
		panels.DragLabel(p.Kit, label.Count(len(files), "file"))
	}
}

func (p *Panel) folder() string { return cmp.Or(p.View.AssetsFolder, p.View.Document().Folder()) }

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	p.header()
	if p.folder() == "" {
		p.Kit.Empty(icons.Folder, "Save the scene to see the files beside it here, or choose a folder of models.")
		return
	}
	p.Catalogue.refresh(p.folder(), p.View.Document().World)
	imgui.BeginChildStr("tiles")
	if files := p.matching(); len(files) > 0 {
		p.tiles(files)
	} else if p.Catalogue.running == nil {
		p.advice()
	}
	imgui.EndChild()
}

func (p *Panel) advice() {
	// The scene's own file is listed too, but never shown.
	if len(p.Catalogue.listing.Files) > 1 {
		p.Kit.Empty(icons.Folder, "No asset matches.")
	} else {
		p.Kit.Empty(icons.Folder,
			"Put models, images or scenes in this folder, and drag them from here into the viewport.")
	}
}

func (p *Panel) header() {
	k := p.Kit
	k.Search("search", &p.query, "Search", min(k.Px(200), imgui.ContentRegionAvail().X/3))
	imgui.SameLine()
	k.Check("Unused only", &p.onlyUnused, false)
	imgui.SameLineV(0, k.Px(14))
	p.Commands.IconButton("assets-folder")
	imgui.SameLineV(0, k.Px(2))
	if p.View.AssetsFolder != "" {
		if k.IconButton(icons.Home, "Back to the scene's folder", false) {
			p.View.AssetsFolder = ""
		}
		imgui.SameLine()
	}
	const hint = "Type a folder, or drop one on the window"
	if typed, ok := k.PathField("folder", p.folder(), hint, max(1, imgui.ContentRegionAvail().X)); ok {
		p.View.AssetsFolder = strings.TrimSpace(typed)
		if p.View.AssetsFolder != "" {
			p.View.AssetsFolder = asset.DiskPath(p.View.AssetsFolder)
		}
	}
	if p.Catalogue.listing.Cut {
		k.Tip("", "", "This folder is too large to list whole.")
	}
}

func (p *Panel) matching() []string {
	now := filter{label.Lower(p.query), p.folder(), p.View.Document().World.Name, p.onlyUnused, p.Catalogue.revision}
	if now == p.shownFor {
		return p.shown
	}
	p.shownFor, p.shown = now, nil
	for _, name := range p.Catalogue.listing.Files {
		matches := label.HasWords(strings.ToLower(strings.TrimPrefix(name, now.folder)), now.query)
		if matches && name != now.scene && (!now.onlyUnused || p.Catalogue.unused(name)) {
			p.shown = append(p.shown, name)
		}
	}
	return p.shown
}
