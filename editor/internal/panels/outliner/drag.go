package outliner

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// drag is a press on a row, which may become a move of the selection to another place in the tree.
type drag struct {
	pressed scene.Node
	// chooseOnRelease is for a row that was selected already. Choosing it at once would drop the rest of the selection.
	chooseOnRelease bool
	moving          bool
}

// draggedOverItem reports whether the selection is being dragged over the last widget.
func (p *Panel) draggedOverItem() bool {
	return p.drag.moving && imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem)
}

// offerRow offers a row to the drag: its middle takes the nodes as children, and its edges as siblings.
func (p *Panel) offerRow(r *row) {
	n, s := r.node, p.doc.Scene
	if !p.draggedOverItem() || p.doc.Selection.Covers(n) || s.IsInner(n) {
		return
	}
	topLeft, bottomRight := r.at.Add(ui.Vec{X: r.indent}), r.at.Add(r.size)
	share := (imgui.MousePos().Y - r.at.Y) / r.size.Y
	switch {
	case share < 0.25:
		p.drawLine(topLeft.X, bottomRight.X, topLeft.Y)
		p.dropInto(s.Parent(n), n)
	case share > 0.75 && p.rows.Expanded(n) && s.FirstChild(n).Slot() != 0:
		p.drawLine(topLeft.X, bottomRight.X, bottomRight.Y)
		p.dropInto(n, s.FirstChild(n))
	case share > 0.75:
		p.drawLine(topLeft.X, bottomRight.X, bottomRight.Y)
		p.dropInto(s.Parent(n), s.Next(n))
	default:
		imgui.WindowDrawList().AddRectV(topLeft, bottomRight, ui.Ink(p.Kit.Theme.Accent), p.Kit.Px(3), 0, p.Kit.Px(1.5))
		p.dropInto(n, scene.Node{})
	}
}

// offerTopLevel offers the space under the rows to the drag.
func (p *Panel) offerTopLevel() {
	if p.draggedOverItem() {
		p.drawLine(imgui.ItemRectMin().X, imgui.ItemRectMax().X, imgui.ItemRectMin().Y+p.Kit.Px(2))
		p.dropInto(scene.Node{}, scene.Node{})
	}
}

// drawLine shows where nodes would go, just above y.
func (p *Panel) drawLine(left, right, y float32) {
	topLeft := ui.Vec{X: left, Y: y - p.Kit.Px(2)}
	imgui.WindowDrawList().AddRectFilled(topLeft, ui.Vec{X: right, Y: y}, ui.Ink(p.Kit.Theme.Accent))
}

func (p *Panel) dropInto(parent, next scene.Node) {
	if imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		p.Commands.Call("reparent", command.Place{Parent: p.doc.Scene.ID(parent), Next: p.doc.Scene.ID(next)})
		p.followed = selectionState{}
	}
}

// showDrag names what is dragged. Near an edge it scrolls the list, so that a node can be taken anywhere.
func (p *Panel) showDrag(f *engine.Frame) {
	if count := p.doc.Selection.Len(); count == 1 {
		panels.DragLabel(p.Kit, p.doc.Label(p.View.Active()))
	} else {
		panels.DragLabel(p.Kit, label.Count(count, "node"))
	}
	y := imgui.MousePos().Y - imgui.WindowPos().Y
	above, below := min(y-p.rowHeight(), 0), max(y-imgui.WindowHeight()+p.rowHeight(), 0)
	if above+below != 0 {
		const pace = 20 // Pixels a second, for each pixel past the edge.
		seconds := float32(min(f.Elapsed.Seconds(), 0.1))
		imgui.SetScrollYFloat(max(0, imgui.ScrollY()+(above+below)*pace*seconds))
		f.Again = true
	}
}
