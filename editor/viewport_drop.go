package editor

import (
	"os"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/resources/asset"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// receive takes what is dragged from the Assets panel or dropped from the desktop, on the surface under the cursor.
func (v *viewportPanel) receive(p *document.Pane, cursor mgl64.Vec2, painter ui.Painter) {
	dropped := v.window.Dropped()
	if len(dropped)+len(v.assets.dragged) == 0 {
		return
	}
	d := v.doc()
	hit, view := d.Views.Surface(p, cursor, nil), d.Views.View(p)
	at := v.snapped(hit.Point)
	if pixel, ok := view.Project(at); ok {
		painter.Disc(pixel, float64(v.kit.Px(7)), v.kit.Theme.Backdrop)
		painter.Disc(pixel, float64(v.kit.Px(5)), v.kit.Theme.Accent)
	}
	if len(dropped) > 0 {
		v.dropFiles(dropped, at)
	} else if names := v.assets.takeDrop(); names != nil {
		v.notices.report(v.bring(d, names, at))
		imgui.SetWindowFocus()
	}
}

// dropFiles opens the scenes among files from the desktop, and brings in the rest.
func (v *viewportPanel) dropFiles(osPaths []string, at mgl64.Vec3) {
	var names []string
	for _, osPath := range osPaths {
		name := asset.DiskPath(osPath)
		if info, err := os.Stat(osPath); err == nil && info.IsDir() {
			v.assets.other = name
			v.setOpen("Assets", true)
		} else if engine.IsScene(name) {
			v.files.open(name, nil)
		} else {
			names = append(names, name)
		}
	}
	if len(names) > 0 && v.player == nil {
		v.notices.fail("That cannot be brought in", v.bring(v.doc(), names, at))
	}
}
