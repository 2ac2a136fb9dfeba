package sceneview

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

// tabs is the row of open scenes.
type tabs struct {
	// selected is the document whose tab ImGui has selected.
	selected *document.Document
	// staysOpen is where ImGui says that a tab has been closed. A local would escape to the heap.
	staysOpen bool
}

func (p *Panel) showTabs() {
	const flags = imgui.TabBarFlagsReorderable | imgui.TabBarFlagsFittingPolicyScroll |
		imgui.TabBarFlagsNoTooltip | imgui.TabBarFlagsDrawSelectedOverline
	at, strip := imgui.CursorScreenPos(), ui.Vec{X: imgui.WindowWidth(), Y: imgui.FrameHeight()}
	imgui.WindowDrawList().AddRectFilled(at, at.Add(strip), ui.Ink(p.Kit.Theme.Backdrop))
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	defer imgui.PopStyleVar()
	if !imgui.BeginTabBarV("scenes", flags) {
		return
	}
	// After a command has changed the active document, the tabs follow it. Otherwise it follows them.
	workspace := p.View.Workspace
	following := p.tabs.selected != workspace.Active
	for _, d := range workspace.Documents {
		if p.showTab(d, following && d == workspace.Active) {
			p.tabs.selected = d
		}
	}
	if !following {
		workspace.Active = p.tabs.selected
	}
	if imgui.TabItemButtonV("+", imgui.TabItemFlagsTrailing|imgui.TabItemFlagsNoTooltip) {
		p.Commands.Start("new-tab")
	}
	imgui.EndTabBar()
}

func (p *Panel) showTab(d *document.Document, bringToFront bool) (selected bool) {
	k, flags := p.Kit, imgui.TabItemFlagsNoAssumedClosure
	if bringToFront {
		flags |= imgui.TabItemFlagsSetSelected
	}
	if d.Modified() {
		flags |= imgui.TabItemFlagsUnsavedDocument
	}
	// The title is drawn over a tab that has only an id, since a file's name may hold "##".
	title := k.Fit(d.Title(), k.Px(220))
	p.tabs.staysOpen = true
	imgui.SetNextItemWidth(k.Width(title) + k.Px(42))
	selected = imgui.BeginTabItemV(memo.Join("###", label.Digits(d.Number)), &p.tabs.staysOpen, flags)
	left := imgui.ItemRectMin().Add(ui.Vec{X: k.Px(10), Y: imgui.FrameHeight() / 2})
	ui.Mark("tab", d.Title())
	k.Tip("", "", d.World.Name)
	if selected {
		imgui.EndTabItem()
	}
	k.DrawText(imgui.WindowDrawList(), left, title, panels.Ink(selected, &k.Theme))
	if !p.tabs.staysOpen {
		p.Commands.Call("close", command.Tab{Number: d.Number})
	}
	return selected
}
