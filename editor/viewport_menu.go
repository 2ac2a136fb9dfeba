package editor

import (
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

func (v *viewportPanel) contextMenu() {
	if v.openMenu {
		v.openMenu = false
		imgui.OpenPopupStr("context")
	}
	// The point outlasts the menu by the rest of the frame, in which the chosen action runs.
	if !imgui.IsPopupOpenStr("context") {
		v.menuPoint = nil
	}
	v.kit.Menu("context", func() {
		d := v.doc()
		for i, c := range v.candidates[:min(len(v.candidates), 20)] {
			if !d.Scene.Has(c.Node) {
				continue
			}
			if v.kit.Item(ui.Item{ID: digits(i), Icon: d.Icon(c.Node), Text: c.Label, Selected: d.Selection.Has(c.Node)}) {
				d.Selection.Set(c.Node)
			}
			if imgui.IsItemHovered() {
				v.tools.Hovered = c
			}
		}
		if len(v.candidates) > 0 {
			imgui.Separator()
		}
		v.nodeMenu()
	})
}

// nodeMenu shows the items of a context menu.
func (b *bench) nodeMenu() {
	b.submenu("Add", true, func() { b.actions.menu("Add") })
	if !b.selected() {
		b.actions.items("paste", "select-all", "frame")
		return
	}
	b.actions.items("", "cut", "copy", "paste", "duplicate", "delete", "rename", "", "frame", "drop", "isolate")
	b.submenu("Select", true, func() { b.actions.menu("Select") })
	b.submenu("Object", true, func() { b.actions.menu("Object") })
	if b.actions.available(b.actions.byID("enter")) {
		b.actions.items("", "enter")
	}
}
