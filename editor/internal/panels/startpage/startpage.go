// Package startpage fills the window while no document is open.
package startpage

import (
	"math"
	"path"

	"diorama/editor/internal/command"
	"diorama/editor/internal/job"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/scene"
	"diorama/viewport"

	"github.com/AllenDang/cimgui-go/imgui"
)

const logoSize = 72

// Page is the start page.
type Page struct {
	Kit      *ui.Kit
	Commands *panels.Commands
	Settings *settings.Settings
	Jobs     *job.Runner

	logo uint32
}

// Enter puts the logo on the GPU, for as long as a state lasts.
func (p *Page) Enter(scope *engine.Scope) {
	pixels := p.Kit.Px(logoSize) * imgui.CurrentIO().DisplayFramebufferScale().X
	logo := icons.Logo(int(math.Ceil(float64(pixels))))
	p.logo = viewport.UploadPicture(logo.Rect.Dx(), logo.Rect.Dy(), logo.Pix)
	scope.Defer(func() { viewport.DeletePicture(p.logo) })
}

// Escape cancels the work that the page shows, or else quits.
func (p *Page) Escape() {
	if running := p.Jobs.Shown(); running != nil {
		running.Cancel()
	} else {
		p.Commands.Start("quit")
	}
}

// Show builds the page: a card in the middle of the window.
func (p *Page) Show() {
	const flags = imgui.WindowFlagsNoDecoration | imgui.WindowFlagsNoMove |
		imgui.WindowFlagsNoSavedSettings | imgui.WindowFlagsNoDocking
	k, screen := p.Kit, imgui.MainViewport()
	imgui.SetNextWindowPos(screen.Pos())
	imgui.SetNextWindowSize(screen.Size())
	imgui.PushStyleVarFloat(imgui.StyleVarWindowRounding, 0)
	ui.Tinted(imgui.ColWindowBg, k.Theme.Backdrop, func() { imgui.BeginV("start", nil, flags) })
	imgui.PopStyleVar()

	room := screen.Size().Sub(k.Size(24, 24))
	size := ui.Vec{X: min(k.Px(760), room.X), Y: min(k.Px(430), room.Y)}
	margins := screen.Size().Sub(size)
	imgui.SetCursorPos(ui.Vec{X: float32(int(margins.X / 2)), Y: float32(int(margins.Y * 0.45))})
	imgui.PushStyleVarFloat(imgui.StyleVarChildRounding, k.Px(10))
	ui.Tinted(imgui.ColChildBg, k.Theme.Panel, func() {
		ui.Padded(k.Size(32, 28), func() { imgui.BeginChildStrV("card", size, imgui.ChildFlagsBorders, 0) })
	})
	imgui.PopStyleVar()
	p.title()
	if running := p.Jobs.Shown(); running != nil {
		p.progress(running)
	} else {
		p.columns()
	}
	imgui.EndChild()
	imgui.End()
}

func (p *Page) title() {
	k := p.Kit
	imgui.Image(imgui.TextureID(p.logo), k.Size(logoSize, logoSize))
	imgui.SameLineV(0, k.Px(18))
	imgui.BeginGroup()
	imgui.Dummy(k.Size(0, 1))
	k.Large(func() { k.Text("Diorama") })
	k.Dim("Build a level, and run it in your game.")
	imgui.EndGroup()
	imgui.Dummy(k.Size(0, 18))
}

func (p *Page) progress(running *job.Running) {
	k, width := p.Kit, imgui.ContentRegionAvail().X
	k.Dim(k.Fit(running.Title, width))
	k.Bar(running.Fraction(), width)
	if k.Button("cancel", icons.None, "Cancel", ui.Plain, 0) {
		running.Cancel()
	}
}

func (p *Page) columns() {
	k := p.Kit
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, k.Px(14))
	p.column("Start", min(k.Px(250), imgui.ContentRegionAvail().X*0.42), p.startRows)
	imgui.SameLineV(0, k.Px(36))
	p.column("Recent", 0, p.recentRows)
	imgui.PopStyleVar()
}

func (p *Page) column(title string, width float32, rows func()) {
	k := p.Kit
	ui.Padded(k.Size(6, 0), func() {
		imgui.BeginChildStrV(title, ui.Vec{X: width}, imgui.ChildFlagsAlwaysUseWindowPadding, 0)
	})
	k.Strong(func() { k.Dim(title) })
	rows()
	imgui.EndChild()
}

func (p *Page) startRows() {
	for _, id := range []string{"new", "new-project", "open", "demo", "quit"} {
		c := p.Commands.Get(id)
		item := ui.Item{ID: id, Icon: c.Icon, Tint: p.Kit.Theme.Accent, Text: c.Label}
		item.Hint = p.Commands.Keys.Shortcut(c)
		if id == "quit" {
			item.Hint = "Escape"
		}
		if p.Kit.Row(item) {
			p.Commands.Start(id)
		}
	}
}

func (p *Page) recentRows() {
	k := p.Kit
	if len(p.Settings.Files) == 0 {
		k.Paragraph("Scenes that you open will be listed here. The demo is a good place to begin.", k.Theme.TextDim)
	}
	for _, file := range p.Settings.Recent() {
		folder := k.FitEnd(slash.Dir(file.Name), k.Px(280))
		if k.Row(ui.Item{ID: file.Name, Icon: icons.File, Text: path.Base(file.Name), Hint: folder}) {
			p.Commands.Call("open-recent", command.File{Name: scene.Asset(file.Name)})
		}
	}
}
