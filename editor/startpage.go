package editor

import (
	"math"
	"path"

	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/viewport"

	"github.com/AllenDang/cimgui-go/imgui"
)

// startPage is the main menu.
type startPage struct {
	*app
	logo uint32
}

const shownRecent, logoSize = 8, 72

func (p *startPage) enter(scope *engine.Scope) {
	logo := icons.Logo(int(math.Ceil(float64(p.kit.Px(logoSize) * imgui.CurrentIO().DisplayFramebufferScale().X))))
	p.logo = viewport.UploadPicture(logo.Rect.Dx(), logo.Rect.Dy(), logo.Pix)
	scope.Defer(func() { viewport.DeletePicture(p.logo) })
}

// draw lets go of what the last scene left on the GPU.
func (p *startPage) draw(*engine.Frame) { p.library().Upload(uploadTime) }

func (p *startPage) show() {
	k, screen := p.kit, imgui.MainViewport()
	for _, name := range p.window.Dropped() {
		p.files.open(asset.DiskPath(name), nil)
	}
	if !p.notices.asking() && !p.picker.Showing() {
		p.bench.actions.shortcuts(func(a *action) bool { return a.scope >= anywhere })
		if imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) && len(p.files.opening) > 0 {
			p.files.cancelOpening()
		} else if imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) {
			p.files.quit()
		}
	}
	imgui.SetNextWindowPos(screen.Pos())
	imgui.SetNextWindowSize(screen.Size())
	imgui.PushStyleVarFloat(imgui.StyleVarWindowRounding, 0)
	ui.Tinted(imgui.ColWindowBg, k.Theme.Backdrop, func() {
		imgui.BeginV("start", nil, imgui.WindowFlagsNoDecoration|imgui.WindowFlagsNoMove|imgui.WindowFlagsNoSavedSettings|imgui.WindowFlagsNoDocking)
	})
	imgui.PopStyleVar()
	size := ui.Vec{X: min(k.Px(760), screen.Size().X-k.Px(24)), Y: min(k.Px(430), screen.Size().Y-k.Px(24))}
	imgui.SetCursorPos(ui.Vec{X: float32(int(screen.Size().X-size.X) / 2), Y: float32(int((screen.Size().Y - size.Y) * 0.45))})
	imgui.PushStyleVarFloat(imgui.StyleVarChildRounding, k.Px(10))
	ui.Tinted(imgui.ColChildBg, k.Theme.Panel, func() {
		ui.Padded(k.Size(32, 28), func() { imgui.BeginChildStrV("card", size, imgui.ChildFlagsBorders, 0) })
	})
	imgui.PopStyleVar()
	p.card()
	imgui.EndChild()
	imgui.End()
	p.notices.show(k)
	p.bench.actions.flush()
}

func (p *startPage) card() {
	k := p.kit
	imgui.Image(imgui.TextureID(p.logo), k.Size(logoSize, logoSize))
	imgui.SameLineV(0, k.Px(18))
	imgui.BeginGroup()
	imgui.Dummy(k.Size(0, 1))
	k.Large(func() { k.Text("Diorama") })
	k.Dim("Place your models, and see what your level loads.")
	imgui.EndGroup()
	imgui.Dummy(k.Size(0, 18))
	if job, working := p.underWay(); working {
		p.progress(job)
		return
	}
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, k.Px(14))
	defer imgui.PopStyleVar()
	column := func(id, title string, width float32, content func()) {
		ui.Padded(k.Size(6, 0), func() { imgui.BeginChildStrV(id, ui.Vec{X: width}, imgui.ChildFlagsAlwaysUseWindowPadding, 0) })
		k.Strong(func() { k.Dim(title) })
		content()
		imgui.EndChild()
	}
	column("begin", "Start", min(k.Px(250), imgui.ContentRegionAvail().X*0.42), func() {
		for _, id := range []string{"new", "open", "demo", "quit"} {
			a := p.bench.actions.byID(id)
			item := ui.Item{ID: id, Icon: a.icon, Tint: k.Theme.Accent, Text: a.label, Hint: a.shortcut()}
			if id == "quit" {
				item.Hint = "Escape"
			}
			if k.Row(item) {
				p.bench.actions.run(a)
			}
		}
	})
	imgui.SameLineV(0, k.Px(36))
	column("recent", "Recent", 0, func() {
		if len(p.settings.Files) == 0 {
			k.Paragraph("Scenes that you open will be listed here. The demo is a good place to begin.", k.Theme.TextDim)
		}
		p.files.recentItems(k.Row)
	})
}

func (p *startPage) progress(job work) {
	k := p.kit
	k.Dim(k.Fit(job.caption, imgui.ContentRegionAvail().X))
	k.Bar(job.fraction, imgui.ContentRegionAvail().X)
	if k.Button("cancel", icons.None, "Cancel", ui.Plain, 0) {
		job.cancel()
	}
}

// recentItems lists the recent files with a kind of item, and opens the one that is chosen.
func (f *files) recentItems(show func(ui.Item) bool) {
	chosen := ""
	for _, recent := range f.settings.Files[:min(shownRecent, len(f.settings.Files))] {
		if show(ui.Item{ID: recent.Name, Icon: icons.File, Text: path.Base(recent.Name), Hint: f.kit.FitEnd(path.Dir(recent.Name), f.kit.Px(280))}) {
			chosen = recent.Name
		}
	}
	if chosen != "" {
		f.openHere(chosen)
	}
}
