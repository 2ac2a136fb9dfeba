package dock

import "github.com/AllenDang/cimgui-go/imgui"

const (
	// roomyWidth is the narrowest window in which the default layout has its full sizes, at a scale of 1.
	roomyWidth = 1260
	// leastScale keeps the docks' sizes while the window is minimised, or too narrow to use.
	leastScale = 0.5
)

// followScale resizes the docks when the UI's scale has changed, as when a laptop is plugged into another display.
// ImGui keeps their sizes in pixels. They grow no more than the window has room for.
func (d *Dock) followScale(space imgui.ID) {
	scale := max(leastScale, min(d.kit.Scale, imgui.MainViewport().WorkSize().X/roomyWidth))
	if known := d.scale >= leastScale; known && scale != d.scale {
		resize(imgui.InternalDockBuilderGetNode(space), scale/d.scale)
	}
	d.scale = scale
}

// resize multiplies the size that a dock asks for, and those of the docks that it is split into.
func resize(node *imgui.DockNode, factor float32) {
	if node.CData == nil {
		return
	}
	node.SetSizeRef(node.SizeRef().Mul(factor))
	for _, part := range node.ChildNodes() {
		resize(part, factor)
	}
}
