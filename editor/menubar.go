package editor

import (
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

var menus = []string{"File", "Edit", "Add", "Select", "Object", "Arrange", "View", "Play", "Window", "Help"}

func (b *bench) menuBar() {
	k := b.kit
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, k.Size(8, 7))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	open := imgui.BeginMainMenuBar()
	imgui.PopStyleVarV(2)
	if !open {
		return
	}
	for _, name := range menus {
		imgui.SetCursorPosX(imgui.CursorPosX() + k.Px(4))
		k.Popup(func() bool { return imgui.BeginMenu(name) }, imgui.EndMenu, func() { b.actions.menu(name) })
	}
	imgui.EndMainMenuBar()
}

// submenu shows a submenu, whose name is ours, in line with the items around it.
func (b *bench) submenu(name string, enabled bool, content func()) {
	imgui.SetCursorPosY(imgui.CursorPosY() + b.kit.Px(2))
	b.kit.Popup(func() bool { return imgui.BeginMenuV(memo.Join(ui.Gutter, name), enabled) }, imgui.EndMenu, content)
	imgui.SetCursorPosY(imgui.CursorPosY() + b.kit.Px(2))
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	imgui.Dummy(ui.Vec{})
	imgui.PopStyleVar()
}

// menuAfter adds the submenus that list the user's own things, after the action that they belong with.
func (b *bench) menuAfter(a *action) {
	switch a.id {
	case "open-in-tab":
		b.submenu("Open Recent", len(b.settings.Files) > 0 && b.player == nil, func() { b.files.recentItems(b.kit.Item) })
	case "add-bookmark":
		b.submenu("Bookmarks", len(b.doc().Views.Bookmarks) > 0 && b.player == nil, b.bookmarkItems)
	case "reset-layout":
		b.submenu("Theme", true, b.themeItems)
	}
}

// labelOf returns an action's label, with the step that it would undo or redo.
func (b *bench) labelOf(a *action) string {
	if b.doc() == nil {
		return a.label
	}
	switch steps, done := b.doc().Scene.History(); {
	case a.id == "undo" && done > 0:
		return memo.Join("Undo ", steps[done-1].Name)
	case a.id == "redo" && done < len(steps):
		return memo.Join("Redo ", steps[done].Name)
	}
	return a.label
}
