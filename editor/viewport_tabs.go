package editor

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

func (v *viewportPanel) tabs() {
	k, at := v.kit, imgui.CursorScreenPos()
	imgui.WindowDrawList().AddRectFilled(at, at.Add(ui.Vec{X: imgui.WindowWidth(), Y: imgui.FrameHeight()}), ui.Ink(k.Theme.Backdrop))
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	defer imgui.PopStyleVar()
	if !imgui.BeginTabBarV("scenes", imgui.TabBarFlagsReorderable|imgui.TabBarFlagsFittingPolicyScroll|imgui.TabBarFlagsNoTooltip|imgui.TabBarFlagsDrawSelectedOverline) {
		return
	}
	active, switching := v.doc(), v.tab != v.doc()
	var closing *document.Document
	for _, d := range v.workspace.Documents {
		var flags imgui.TabItemFlags
		if d == active && switching {
			flags |= imgui.TabItemFlagsSetSelected
		}
		if d.Modified() {
			flags |= imgui.TabItemFlagsUnsavedDocument
		}
		title := k.Fit(d.Title(), k.Px(220))
		v.staysOpen = true
		imgui.SetNextItemWidth(k.Width(title) + k.Px(42))
		selected := imgui.BeginTabItemV(memo.Join("###", digits(d.Number)), &v.staysOpen, flags|imgui.TabItemFlagsNoAssumedClosure)
		corner, ink := imgui.ItemRectMin(), k.Theme.TextDim
		if k.Tip("", "", d.World.Name); selected {
			imgui.EndTabItem()
			if v.tab, ink = d, k.Theme.Text; !switching {
				v.workspace.Active = d
			}
		}
		k.DrawText(imgui.WindowDrawList(), corner.Add(ui.Vec{X: k.Px(10), Y: imgui.FrameHeight() / 2}), title, ink)
		if !v.staysOpen {
			closing = d
		}
	}
	if imgui.TabItemButtonV("+", imgui.TabItemFlagsTrailing|imgui.TabItemFlagsNoTooltip) {
		v.actions.run(v.actions.byID("new-tab"))
	}
	if imgui.EndTabBar(); closing != nil {
		v.files.askClose(closing)
	}
}
