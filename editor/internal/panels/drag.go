package panels

import (
	"diorama/editor/internal/edit"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// Drag is what is being dragged from the Assets panel, for any other panel to take: files, or parts of a model.
type Drag struct {
	Files []string
	Parts []edit.Part
}

// Active reports whether anything is being dragged.
func (d *Drag) Active() bool { return len(d.Files)+len(d.Parts) > 0 }

// TakeParts is Take for parts.
func (d *Drag) TakeParts() []edit.Part {
	if !imgui.IsMouseReleased(imgui.MouseButtonLeft) {
		return nil
	}
	parts := d.Parts
	d.Parts = nil
	return parts
}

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
