package editor

import (
	"time"

	"diorama/editor/internal/command"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/panels/startpage"
	"diorama/engine"
	"diorama/resources/asset"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file has the work of a frame, in its order.

// takeInput takes in what came from outside the UI: dialogs, workers, the disk and the window manager.
func (a *app) takeInput() {
	c := a.context
	a.kit.Restyle(c.Themes.Named(a.settings.Theme), a.scale())
	c.Tools.Scale = float64(a.kit.Scale)
	c.View.Ctrl = imgui.CurrentIO().KeyCtrl()
	if a.window.CloseRequested() {
		a.commands.Start("quit")
	}
	if !c.Editing() {
		c.Notices.Fail("That did not work", a.picker.Poll())
	}
	if c.Poll() {
		a.kit.Redraw()
	}
}

func (a *app) showStartPage(page *startpage.Page) {
	var dropped command.Files
	for _, osPath := range a.window.Dropped() {
		dropped.Names = append(dropped.Names, asset.DiskPath(osPath))
	}
	if len(dropped.Names) > 0 {
		a.commands.Call("drop-files", dropped)
	}
	if !a.asking() {
		a.shortcuts.take(panels.NoKeys, a.context.Tools.TakesKey)
	}
	if !a.asking() && panels.Escaped() {
		page.Escape()
	}
	page.Show()
	a.finishUI()
}

func (a *app) showPanels(f *engine.Frame) {
	// A job that has just ended may have closed the last document.
	if a.context.Document() != nil {
		if !a.picker.Showing() {
			a.shortcuts.take(a.dock.TakenKeys(), a.context.Tools.TakesKey)
		}
		a.dock.Show(f)
	}
	if panels.Escaped() {
		imgui.InternalClosePopupsExceptModals()
	}
	a.finishUI()
}

// finishUI shows any dialog, and runs the commands that the frame has asked for.
func (a *app) finishUI() {
	a.prompt.Show()
	ran := a.commands.Flush()
	if ran {
		a.kit.Redraw()
	}
	a.settings.Tools = a.context.Tools.Options
	if ran || imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		a.settings.SaveSoon()
	}
}

func (a *app) update(f *engine.Frame) {
	c := a.context
	if c.Document() == nil {
		return
	}
	c.Update()
	a.pictures.Update(f)
	f.Again = f.Again || c.View.Building() || c.Tools.Moving() || c.Rehearsal.Flying() || c.Settler.Settling()
}

// uploadTime is how long a frame may spend handing resources to the GPU.
const uploadTime = 6 * time.Millisecond

// dragUploadTime is uploadTime during a drag that edits. A mesh that it has made anew would be a hole until uploaded.
const dragUploadTime = 100 * time.Millisecond

func (a *app) draw(f *engine.Frame) {
	// Where frames are slow anyway, uploads may take up to as long again.
	limit := min(max(uploadTime, f.Elapsed), 5*uploadTime)
	if d := a.context.Document(); d != nil && d.Scene.Editing() {
		limit = dragUploadTime
	}
	a.context.Workspace.Library.Upload(limit)
	if a.context.Document() != nil {
		a.pictures.Draw()
	}
	if a.thumbnails.Work() {
		f.Again = true
	}
}

// upkeep does what can wait, while the GPU draws.
func (a *app) upkeep(f *engine.Frame) {
	c := a.context
	c.Workspace.Library.Pump()
	c.Files.Upkeep()
	a.leftovers.Frame(c.Workspace.Library.Revision())
	a.window.SetTitle(a.title())
	f.Again = f.Again || c.Workspace.Library.Uploading()

	wait, wanted := a.settings.SaveDue()
	switch {
	case wanted && wait > 0:
		a.window.WakeAfter(wait)
	case wanted:
		a.dock.RememberLayout()
		c.Notices.Report(a.settings.SaveQuietly())
	}
}

func (a *app) title() string {
	d := a.context.Document()
	switch {
	case d == nil:
		return "Diorama"
	case d.Modified():
		return memo.Join("*", d.Title(), " - Diorama")
	}
	return memo.Join(d.Title(), " - Diorama")
}
