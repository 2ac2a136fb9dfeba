package outliner

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/ui"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// renaming is the row whose name is being typed.
type renaming struct {
	node scene.Node
	// wantsKeyboard is set until the name's field has the keyboard.
	wantsKeyboard bool
}

// StartRenaming scrolls to the active node, and lets the user type its name.
func (p *Panel) StartRenaming() {
	p.renaming = renaming{node: p.View.Active(), wantsKeyboard: true}
	p.followed = selectionState{}
}

func (p *Panel) renamingRow(r *row) {
	k, s := p.Kit, p.doc.Scene
	imgui.SetCursorScreenPos(ui.Vec{X: r.name.X - k.Px(4), Y: r.at.Y})
	if p.renaming.wantsKeyboard {
		imgui.SetKeyboardFocusHere()
		k.Redraw()
	}
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, k.Size(4, 4))
	name, changed := k.TextField("name", s.Name(r.node), "", 0)
	imgui.PopStyleVar()
	if changed {
		p.Commands.Call("rename-node", command.NodeName{ID: s.ID(r.node), Name: name})
	}
	if imgui.IsItemActive() {
		p.renaming.wantsKeyboard = false
	} else if !p.renaming.wantsKeyboard {
		p.renaming = renaming{}
	}
	imgui.SetCursorScreenPos(r.at)
	imgui.Dummy(r.size)
	k.DrawIcon(imgui.WindowDrawList(), r.icon, p.doc.Icon(r.node), k.Theme.TextDim)
}
