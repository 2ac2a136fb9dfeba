// Package assetbrowser is the panel that shows the files of the project, or of a folder that the user chooses.
package assetbrowser

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/assets"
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
	at         place
	// scrolled is the page that the scroll bar is for. Another starts at its top.
	scrolled page
	// checkedAt is the catalogue's revision when at was last known to exist.
	checkedAt int
	// shownFolders and shown are the folders and files that pass the filter shownFor.
	shownFolders, shown []string
	shownFor            filter

	chosen []string
	// pressed is the tile that the button is down on, and lastPressed outlasts the release, for a double click.
	pressed, lastPressed string
}

type page struct {
	place
	query string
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
	if p.Drag.Active() {
		return panels.AllKeys
	}
	return panels.NoKeys
}

// FinishFrame implements [panels.Finisher]. By now every panel has had its chance to take what is dragged.
func (p *Panel) FinishFrame() {
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) || panels.Escaped() {
		*p.Drag, p.pressed = panels.Drag{}, ""
	}
	if files := p.Drag.Files; len(files) == 1 {
		panels.DragLabel(p.Kit, path.Base(files[0]))
	} else if len(files) > 1 {
		panels.DragLabel(p.Kit, label.Count(len(files), "file"))
	} else if len(p.Drag.Parts) > 0 {
		panels.DragLabel(p.Kit, p.Drag.Parts[0].Model.Part)
	}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	root := p.View.AssetsRoot()
	p.followRoot(root)
	p.header(root)
	if root == "" {
		p.Kit.Empty(icons.Folder, "Save the scene to see the files beside it here, or choose a folder of models.")
		return
	}
	p.Catalogue.refresh(root, p.View.Document().World)
	imgui.BeginChildStr("tiles")
	if now := (page{p.at, p.query}); now != p.scrolled {
		p.scrolled = now
		imgui.SetScrollYFloat(0)
		p.Kit.Redraw()
	}
	switch folders, files := p.matching(); {
	case p.at.model != "":
		p.parts()
	case len(folders)+len(files) > 0:
		p.tiles(folders, files)
	case p.Catalogue.running == nil:
		p.advice()
	}
	imgui.EndChild()
}

func (p *Panel) advice() {
	if p.searching() {
		p.Kit.Empty(icons.Folder, "No asset matches.")
	} else {
		p.Kit.Empty(icons.Folder,
			"Put models, images or scenes in this folder, and drag them from here into the viewport.")
	}
}

func (p *Panel) header(root string) {
	k := p.Kit
	p.backButton()
	imgui.SameLineV(0, k.Px(4))
	if k.Search("search", &p.query, "Search all folders", min(k.Px(200), imgui.ContentRegionAvail().X/3)) {
		p.at.model = ""
	}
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
	open := cmp.Or(p.at.model, p.at.folder, root)
	if p.searching() {
		open = cmp.Or(p.at.model, root)
	}
	aboveRoot, _ := path.Split(strings.TrimSuffix(root, "/"))
	fromRoot := strings.TrimPrefix(open, aboveRoot)
	if typed, ok := k.ShortPathField("folder", open, fromRoot, hint, max(1, imgui.ContentRegionAvail().X)); ok {
		p.View.AssetsFolder = strings.TrimSpace(typed)
		if p.View.AssetsFolder != "" {
			p.View.AssetsFolder = asset.DiskPath(p.View.AssetsFolder)
		}
	}
	if p.Catalogue.listing.Cut {
		k.Tip("", "", "This folder is too large to list whole.")
	}
}

// searching reports whether the tiles come from every folder, instead of the one that is open.
func (p *Panel) searching() bool { return strings.TrimSpace(p.query) != "" || p.onlyUnused }

// matching returns the folders and files to show.
func (p *Panel) matching() (folders, files []string) {
	listing := &p.Catalogue.listing
	now := filter{p.query, p.folder(), p.View.Document().World.Name, p.onlyUnused, p.Catalogue.revision}
	if now == p.shownFor {
		return p.shownFolders, p.shown
	}
	if p.searching() {
		files = assets.Rank(listing.Files, listing.Root, p.query)
	} else {
		folders, files = listing.In(now.folder)
	}
	files = slices.DeleteFunc(files, func(name string) bool { return p.onlyUnused && !p.Catalogue.unused(name) })
	p.shownFor, p.shownFolders, p.shown = now, folders, files
	return folders, files
}
