package editor

import (
	"cmp"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// This file has the controls that lie over a pane.

// chrome shows a pane's controls, and reports whether the cursor is on one.
func (v *viewportPanel) chrome(index int, origin, size ui.Vec) (covered bool) {
	k, d := v.kit, v.doc()
	// The controls act on their own pane, whichever is current.
	pill := func(id string, icon icons.Icon, text string, look ui.Look) bool {
		clicked := k.Button(id, icon, text, look, min(k.ButtonWidth(icon, text), size.X*0.45))
		if covered = covered || imgui.IsItemHovered(); clicked {
			v.current = index
		}
		imgui.SameLineV(0, k.Px(4))
		return clicked
	}
	imgui.SetCursorScreenPos(origin.Add(k.Size(8, 8)))
	if pill("view", icons.Expanded, v.viewName(&d.Views.Panes[index]), ui.Plain) {
		imgui.OpenPopupStr("views")
	}
	if index == 0 && pill("mode", icons.Expanded, v.mode.String(), ui.Plain) {
		imgui.OpenPopupStr("modes")
	}
	if index == 0 && d.Outer != nil && pill("leave", icons.Back, "Back to "+d.Outer.Title(), ui.Primary) {
		v.actions.run(v.actions.byID("leave"))
	}
	if index == 0 && d.Isolated() && pill("isolated", icons.Close, "Isolated", ui.Primary) {
		v.actions.run(v.actions.byID("isolate"))
	}
	imgui.NewLine()
	k.Menu("views", v.viewsMenu)
	k.Menu("modes", func() {
		v.actions.items("mode-shaded", "mode-unlit", "mode-wireframe", "mode-bounds", "")
		v.actions.menu("View/Show")
		v.actions.items("", "load-all")
	})
	covered = v.axisWidget(index, origin.Add(ui.Vec{X: size.X - k.Px(52), Y: k.Px(52)})) || covered
	if index != 0 {
		return covered
	}
	painter := ui.Painter{Kit: k, List: imgui.WindowDrawList(), Origin: origin}
	if d.Scene.Len() == 0 {
		advice := k.Fit("Drop a model here, press "+v.actions.byID("import").shortcut()+" to import one, or use the Add menu.", size.X-k.Px(30))
		painter.Label(mgl64.Vec2{float64(size.X-k.Width(advice)-k.Px(14)) / 2, float64(size.Y - k.Px(64))}, advice, k.Theme.TextDim)
	}
	v.paintStatistics(painter, size)
	v.cameraPreview(painter, size)
	v.brushOptions(origin.Add(k.Size(8, 42)))
	return covered
}

func (v *viewportPanel) viewName(p *document.Pane) string {
	if n, ok := v.doc().Scene.ByID(p.Through); ok {
		return v.doc().Label(n)
	}
	if side, ok := p.Camera.Side(); ok {
		return side.String()
	}
	if p.Camera.Orthographic {
		return "Orthographic"
	}
	return "Perspective"
}

// viewsMenu is also the camera manager: it lists the scene's cameras, and looks through the one that is chosen.
func (v *viewportPanel) viewsMenu() {
	d := v.doc()
	v.actions.items("orthographic", "four-panes", "")
	v.actions.menu("View/Look From")
	imgui.Separator()
	active, _ := d.World.ActiveCamera()
	for camera := range engine.Each[scene.Camera](d.World) {
		if camera.Expanded() {
			continue
		}
		item := ui.Item{ID: camera.ID().String(), Icon: icons.Camera, Tint: v.kit.Theme.Camera, Text: d.Label(camera.Node()), Checked: v.pane().Through == camera.ID()}
		if camera == active {
			item.Hint = "active"
		}
		if v.kit.Item(item) {
			d.Views.Steer(v.pane())
			v.pane().Through = camera.ID()
		}
	}
	v.actions.items("add-bookmark")
	if len(d.Views.Bookmarks) > 0 {
		v.bookmarkItems()
	}
}

// axisWidget shows which way the axes point. A click on one looks along it, and from the other side if it already does.
func (v *viewportPanel) axisWidget(index int, centre ui.Vec) (hovered bool) {
	k, d, list := v.kit, v.doc(), imgui.WindowDrawList()
	p, reach, radius := &d.Views.Panes[index], k.Px(32), k.Px(9)
	view := d.Views.View(p)
	type end struct {
		side  document.Side
		at    ui.Vec
		depth float64
	}
	ends := make([]end, 6)
	for side := range ends {
		var axis mgl64.Vec3
		axis[side/2] = float64(1 - 2*(side%2))
		ends[side] = end{document.Side(side), centre.Add(ui.Vec{X: float32(axis.Dot(view.Right())), Y: float32(-axis.Dot(view.Up()))}.Mul(reach)), axis.Dot(view.Forward())}
	}
	slices.SortStableFunc(ends, func(a, b end) int { return cmp.Compare(b.depth, a.depth) })
	near := func(at ui.Vec, radius float32) bool {
		to := imgui.MousePos().Sub(at)
		return to.X*to.X+to.Y*to.Y <= radius*radius
	}
	hot := -1
	if hovered = imgui.IsWindowHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem) && !v.tools.Busy() && near(centre, reach+radius); hovered {
		list.AddCircleFilled(centre, reach+radius+k.Px(3), ui.Ink(k.Theme.Backdrop.Fade(0.45)))
		for i, e := range ends {
			if near(e.at, radius+k.Px(2)) {
				hot = i
			}
		}
	}
	for i, e := range ends {
		colour := []themes.Colour{k.Theme.AxisX, k.Theme.AxisY, k.Theme.AxisZ}[e.side/2]
		if i == hot {
			list.AddCircleFilled(e.at, radius+k.Px(2), ui.Ink(k.Theme.Text))
		}
		if e.side%2 == 1 {
			list.AddCircleFilled(e.at, radius-k.Px(2), ui.Ink(colour.Mix(k.Theme.Backdrop, 0.6)))
			list.AddCircleV(e.at, radius-k.Px(2), ui.Ink(colour), 0, k.Px(1))
			continue
		}
		letter := "XYZ"[e.side/2:][:1]
		list.AddLineV(centre, e.at, ui.Ink(colour), k.Px(2))
		list.AddCircleFilled(e.at, radius, ui.Ink(colour))
		k.Strong(func() { k.DrawText(list, e.at.Sub(ui.Vec{X: k.Width(letter) / 2}), letter, k.Theme.Field) })
	}
	if hot >= 0 && imgui.IsMouseClickedBool(imgui.MouseButtonLeft) {
		side := ends[hot].side
		if now, ok := p.Camera.Side(); ok && now == side {
			side ^= 1
		}
		d.Views.Steer(p).Face(side)
	}
	return hovered
}

// cameraPreview shows what the selected camera sees, in a corner.
func (v *viewportPanel) cameraPreview(painter ui.Painter, room ui.Vec) {
	k, d := v.kit, v.doc()
	n, ok := d.SelectedCamera()
	if v.pictures.previewed = (document.Pane{}); !ok || d.Views.Panes[0].Through == d.Scene.ID(n) || room.X < k.Px(300) {
		return
	}
	width := float32(int(min(k.Px(256), room.X/3)))
	size := ui.Vec{X: width, Y: float32(int(width * 9 / 16))}
	v.pictures.previewed = document.Pane{Through: d.Scene.ID(n), Width: float64(size.X), Height: float64(size.Y)}
	corner := room.Sub(size).Sub(k.Size(10, 10))
	at := painter.Origin.Add(corner)
	painter.List.AddRectFilled(at.Sub(k.Size(2, 2)), at.Add(size).Add(k.Size(2, 2)), ui.Ink(k.Theme.Camera))
	v.pictures.preview.show(painter.List, at, size)
	painter.Label(mgl64.Vec2{float64(corner.X - k.Px(2)), float64(corner.Y - k.Px(27))}, k.Fit(d.Label(n), width-k.Px(14)), k.Theme.Text)
}
