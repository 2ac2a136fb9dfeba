package panels

import (
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// Drag is the files that are being dragged from the Assets panel, for any other panel to take.
type Drag struct{ Files []string }

// Take returns the files, and ends the drag, if the button has just been let go. Otherwise it returns nil.
func (d *Drag) Take() []string {
	if !imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		return nil
	}
	files := d.Files
	d.Files = nil
	return files
}

// DragLabel names what is being dragged, beside the cursor.
func DragLabel(k *ui.Kit, text string) {
	overAll := imgui.ForegroundDrawListViewportPtrV(imgui.MainViewport())
	painter := ui.Painter{Kit: k, List: overAll, Origin: imgui.MousePos().Add(k.Size(16, 12))}
	painter.Label(mgl64.Vec2{}, text, k.Theme.Text)
}
