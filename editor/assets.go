package editor

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/assets"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// assetsPanel shows the files in the scene's folder, or in another that the user has chosen.
type assetsPanel struct {
	*bench
	other, query string
	onlyUnused   bool
	// lastFolder is where the last file was chosen in a dialog.
	lastFolder string

	// listing is of the folder listed, and used of the files roots. Workers make both.
	listed  string
	listing assets.Listing
	folders []string
	roots   []string
	rootsAt content
	used    map[string]bool
	usage   assets.Usage
	results chan func()
	working bool

	// shown are the files of the listing that pass a filter.
	shown  []string
	filter assetFilter

	chosen  []string
	pressed string
	// dragged are the files that are being dragged, for any panel to take.
	dragged []string
}

func (p *assetsPanel) folder() string { return cmp.Or(p.other, p.doc().Folder()) }

// changed makes the panel look again at the folder, after files in it have changed.
func (p *assetsPanel) changed(names []string) {
	p.listed, p.roots, p.rootsAt = "", nil, content{}
	p.usage.Forget()
	p.previews.forget(names)
}

// refresh has a worker bring the listing or the used files up to date, one at a time.
func (p *assetsPanel) refresh() {
	if p.results == nil {
		p.results = make(chan func(), 1)
	}
	select {
	case apply := <-p.results:
		apply()
		p.working, p.filter = false, assetFilter{}
	default:
	}
	work := func(job func() (apply func())) {
		p.working = true
		go func() {
			p.results <- job()
			p.window.Wake()
		}()
	}
	d, folder := p.doc(), p.folder()
	switch now := (content{world: d.World, revision: p.library().Revision()}); {
	case p.working:
	case p.listed != folder:
		p.listed = folder
		work(func() func() {
			listing := assets.List(path.Dir(asset.DiskPath(folder + "/any")))
			return func() { p.listing, p.folders = listing, listing.Folders }
		})
	case p.rootsAt != now && !d.World.Busy():
		roots, searchPaths := d.World.Files(), slices.Clone(p.settings.SearchPaths)
		if p.rootsAt = now; p.roots == nil || !slices.Equal(roots, p.roots) {
			p.roots = append([]string{}, roots...)
			work(func() func() {
				used := p.usage.Closure(roots, searchPaths)
				return func() { p.used = used }
			})
		}
	}
}

func (p *assetsPanel) unused(name string) bool { return p.used != nil && !p.used[name] }

type assetFilter struct {
	query, folder, scene string
	onlyUnused           bool
}

func (p *assetsPanel) matching() []string {
	if now := (assetFilter{lower(p.query), p.folder(), p.doc().World.Name, p.onlyUnused}); now != p.filter {
		p.filter, p.shown = now, slices.DeleteFunc(slices.Clone(p.listing.Files), func(name string) bool {
			return name == now.scene || now.onlyUnused && !p.unused(name) || !containsAll(strings.ToLower(strings.TrimPrefix(name, now.folder)), now.query)
		})
	}
	return p.shown
}

func (p *assetsPanel) show() {
	k := p.kit
	p.header()
	if p.folder() == "" {
		k.Empty(icons.Folder, "Save the scene to see the files beside it here, or choose a folder of models.")
		return
	}
	p.refresh()
	files := p.matching()
	imgui.BeginChildStr("tiles")
	defer imgui.EndChild()
	if len(files) == 0 && !p.working {
		k.Empty(icons.Folder, pick(len(p.listing.Files) > 1, "No asset matches.", "Put models, images or scenes in this folder, and drag them from here into the viewport."))
	}
	tile, gap := k.Size(100, 120), k.Px(4)
	columns := max(1, int((imgui.ContentRegionAvail().X+gap)/(tile.X+gap)))
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, ui.Vec{X: gap, Y: gap})
	ui.Clipped((len(files)+columns-1)/columns, tile.Y+gap, func(row int) {
		for i, name := range files[row*columns : min(len(files), (row+1)*columns)] {
			if i > 0 {
				imgui.SameLine()
			}
			ui.Scoped(name, func() { p.tile(name, tile) })
		}
	})
	imgui.PopStyleVar()
}

func (p *assetsPanel) header() {
	k := p.kit
	k.Search("search", &p.query, "Search", min(k.Px(200), imgui.ContentRegionAvail().X/3))
	imgui.SameLine()
	k.Check("Unused only", &p.onlyUnused, false)
	imgui.SameLineV(0, k.Px(14))
	if k.IconButton(icons.Open, "Show another folder", false) {
		p.picker.Ask(picker.Request{Mode: picker.Folder, Title: "Assets Folder", Folder: cmp.Or(p.folder(), p.files.folder())}, func(name string) error {
			p.other = name
			return nil
		})
	}
	if imgui.SameLineV(0, k.Px(2)); p.other != "" {
		if k.IconButton(icons.Home, "Back to the scene's folder", false) {
			p.other = ""
		}
		imgui.SameLine()
	}
	if typed, ok := k.PathEntry("folder", p.folder(), "Type a folder, or drop one on the window", max(1, imgui.ContentRegionAvail().X)); ok {
		p.other = pick(strings.TrimSpace(typed) == "", "", asset.DiskPath(strings.TrimSpace(typed)))
	}
	k.Tip("", "", pick(p.listing.Cut, "This folder is too large to list whole.", ""))
}

// fileIcon stands on a file's tile until it has a picture.
var fileIcon = memo.Func(func(name string) icons.Icon {
	c, err := edit.ComponentFor(name)
	if err != nil {
		return icons.Shader
	}
	return pick(formats.IsImage(name), icons.Texture, scene.IconOf(c))
})

func (p *assetsPanel) tile(name string, size ui.Vec) {
	k, at, list := p.kit, imgui.CursorScreenPos(), imgui.WindowDrawList()
	imgui.InvisibleButtonV("tile", size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight)
	ui.Mark("tile", p.listing.Captions[name])
	if chosen := slices.Contains(p.chosen, name); chosen || imgui.IsItemHovered() {
		list.AddRectFilledV(at, at.Add(size), ui.Ink(pick(chosen, k.Theme.Selection, k.Theme.Text.Fade(0.06))), k.Px(k.Theme.Rounding), 0)
	}
	k.Tip(fromFolder([2]string{p.folder(), name}), "", pick(p.unused(name), "The scene does not use it.", ""))
	p.point(name)
	side := k.Px(76)
	corner := at.Add(ui.Vec{X: (size.X - side) / 2, Y: k.Px(5)})
	centre := corner.Add(ui.Vec{X: side / 2, Y: side / 2})
	list.AddRectFilledV(corner, corner.Add(ui.Vec{X: side, Y: side}), ui.Ink(k.Theme.Field), k.Px(4), 0)
	if picture, aspect := p.previews.ofFile(name); picture != 0 {
		half := ui.Vec{X: side * min(aspect, 1), Y: side / max(aspect, 1)}.Div(2)
		list.AddImageRoundedV(imgui.TextureID(picture), centre.Sub(half), centre.Add(half), ui.Vec{}, ui.Vec{X: 1, Y: 1}, 0xffffffff, k.Px(4), 0)
	} else {
		k.DrawIcon(list, centre, fileIcon(name), k.Theme.TextDim)
	}
	if p.unused(name) {
		dot := corner.Add(ui.Vec{X: side - k.Px(8), Y: k.Px(8)})
		list.AddCircleFilled(dot, k.Px(5.5), ui.Ink(k.Theme.Backdrop))
		list.AddCircleV(dot, k.Px(3.5), ui.Ink(k.Theme.Warning), 0, k.Px(1.5))
	}
	for i, line := range k.TwoLines(p.listing.Captions[name], size.X-k.Px(4)) {
		k.DrawText(list, at.Add(ui.Vec{X: (size.X - k.Width(line)) / 2, Y: side + k.Px(16+16*float32(i))}), line, pick(p.unused(name), k.Theme.TextDim, k.Theme.Text))
	}
}

// point handles the mouse on the tile that was shown last.
func (p *assetsPanel) point(name string) {
	chosen := slices.Contains(p.chosen, name)
	switch io := imgui.CurrentIO(); {
	case p.player != nil:
	case imgui.IsItemHovered() && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft):
		p.notices.report(p.bring(p.doc(), []string{name}, p.viewport.placement()))
	case imgui.IsItemClicked() && (io.KeyCtrl() || io.KeyShift()):
		p.chosen = pick(chosen, slices.DeleteFunc(slices.Clone(p.chosen), func(other string) bool { return other == name }), append(p.chosen, name))
	case imgui.IsItemClicked() || imgui.IsItemClickedV(imgui.MouseButtonRight):
		if p.pressed = name; !chosen {
			p.chosen = []string{name}
		}
		if imgui.IsItemClickedV(imgui.MouseButtonRight) {
			imgui.OpenPopupStr("menu")
		}
	case p.pressed == name && imgui.IsItemActive() && imgui.IsMouseDragging(imgui.MouseButtonLeft):
		p.dragged = p.chosen
	case p.pressed == name && p.dragged == nil && imgui.IsMouseReleased(imgui.MouseButtonLeft):
		p.chosen = []string{name}
	}
	p.kit.Menu("menu", func() {
		item := func(icon icons.Icon, label string, run func() error) {
			if p.kit.Item(ui.Item{ID: label, Icon: icon, Text: label}) {
				p.notices.report(run())
			}
		}
		item(icons.Add, "Add to Scene", func() error { return p.bring(p.doc(), p.chosen, p.viewport.placement()) })
		item(icons.Model, "Replace the Selection's Model", func() error { return edit.Replace(p.doc(), name) })
		item(icons.Scatter, "Scatter", do(p.scatterChosen))
		item(icons.Open, "Open in New Tab", do(func() { p.files.open(name, nil) }))
	})
}

func (p *assetsPanel) scatterChosen() {
	p.tools.Models, p.tools.Tool = scatterable(p.chosen), tools.ScatterTool
}

// scatterable returns the components that show the models and scenes among files.
func scatterable(names []string) (models []scene.Component) {
	for _, name := range names {
		if c, err := edit.ComponentFor(name); err == nil && !formats.IsImage(name) {
			models = append(models, c)
		}
	}
	return models
}

// takeDrop returns the dragged files, and ends the drag, if the button has just been let go.
func (p *assetsPanel) takeDrop() (names []string) {
	if imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		names, p.dragged, p.pressed = p.dragged, nil, ""
	}
	return names
}

// finishDrag runs after every panel has had its chance to take the drop.
func (p *assetsPanel) finishDrag() {
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) || imgui.IsKeyPressedBool(imgui.KeyEscape) {
		p.dragged, p.pressed = nil, ""
	}
	if len(p.dragged) > 0 {
		p.dragLabel(pick(len(p.dragged) == 1, path.Base(p.dragged[0]), counted(len(p.dragged), "file")))
	}
}
