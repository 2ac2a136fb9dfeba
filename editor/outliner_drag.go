package editor

import (
	"diorama/editor/internal/edit"
	"diorama/editor/internal/ui"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// dropOn offers a row to what is being dragged: its middle takes that as children, and its edges as siblings.
func (o *outliner) dropOn(n scene.Node, at, size ui.Vec) {
	k, d, list := o.kit, o.doc(), imgui.WindowDrawList()
	if !o.dragging || !imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem) || d.Selection.Covers(n) {
		return
	}
	parent, next, y := n, scene.Node{}, at.Y
	switch share := (imgui.MousePos().Y - at.Y) / size.Y; {
	case share < 0.25:
		parent, next = d.Scene.Parent(n), n
	case share > 0.75 && o.outlines.Of(d).Expanded(n) && d.Scene.FirstChild(n).Slot() != 0:
		next, y = d.Scene.FirstChild(n), at.Y+size.Y
	case share > 0.75:
		parent, next, y = d.Scene.Parent(n), d.Scene.Next(n), at.Y+size.Y
	default:
		list.AddRectV(at, at.Add(size), ui.Ink(k.Theme.Accent), k.Px(3), 0, k.Px(1.5))
	}
	if parent != n || next.Slot() != 0 {
		list.AddRectFilled(ui.Vec{X: at.X, Y: y - k.Px(2)}, ui.Vec{X: at.X + size.X, Y: y}, ui.Ink(k.Theme.Accent))
	}
	o.dropInto(parent, next)
}

func (o *outliner) dropInto(parent, next scene.Node) {
	if d := o.doc(); imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		o.followed, o.after = content{}, func() error { return edit.Reparent(d, parent, next) }
	}
}

// emptySpace is what lies under the last row. It stands for the top level of the scene.
func (o *outliner) emptySpace() {
	k := o.kit
	imgui.InvisibleButtonV("rest", ui.Vec{X: max(1, imgui.ContentRegionAvail().X), Y: max(o.rowHeight(), imgui.ContentRegionAvail().Y)}, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonRight)
	if imgui.IsItemClicked() || imgui.IsItemClickedV(imgui.MouseButtonRight) {
		o.doc().Selection.Set()
	}
	if o.openMenu || imgui.IsItemClickedV(imgui.MouseButtonRight) {
		o.openMenu = false
		imgui.OpenPopupStr("context")
	}
	if !o.dragging {
		return
	}
	if imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem) {
		imgui.WindowDrawList().AddRectFilled(imgui.ItemRectMin(), ui.Vec{X: imgui.ItemRectMax().X, Y: imgui.ItemRectMin().Y + k.Px(2)}, ui.Ink(k.Theme.Accent))
		o.dropInto(scene.Node{}, scene.Node{})
	}
	o.dragLabel(pick(o.doc().Selection.Len() == 1, o.doc().Label(o.active()), counted(o.doc().Selection.Len(), "node")))
	// Near an edge the list scrolls, so that a node can be taken anywhere.
	y := imgui.MousePos().Y - imgui.WindowPos().Y
	if beyond := min(y-o.rowHeight(), 0) + max(y-imgui.WindowHeight()+o.rowHeight(), 0); beyond != 0 {
		imgui.SetScrollYFloat(max(0, imgui.ScrollY()+beyond*float32(min(o.frame.Elapsed.Seconds(), 0.1))*20))
		o.frame.Again = true
	}
}

// dragLabel names what is being dragged, beside the cursor.
func (b *bench) dragLabel(text string) {
	painter := ui.Painter{Kit: b.kit, List: imgui.ForegroundDrawListViewportPtrV(imgui.MainViewport()), Origin: imgui.MousePos().Add(b.kit.Size(16, 12))}
	painter.Label([2]float64{}, text, b.kit.Theme.Text)
}
