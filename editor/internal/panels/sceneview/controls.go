package sceneview

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// showControls shows what lies over a pane, but for the axes, and reports whether the cursor is on a button.
func (p *Panel) showControls(n pane) (hovered bool) {
	hovered = p.showButtons(n)
	if n.index == 0 {
		p.paintAdvice(n)
		p.paintStatistics(n)
		p.showCameraPreview(n)
		p.showToolSettings(n.origin.Add(p.Kit.Size(8, 42)))
	}
	return hovered
}

func (p *Panel) showButtons(n pane) (hovered bool) {
	k, d := p.Kit, p.View.Document()
	button := func(id string, icon icons.Icon, text string, look ui.Look) bool {
		clicked := k.Button(id, icon, text, look, min(k.ButtonWidth(icon, text), n.size.X*0.45))
		hovered = hovered || imgui.IsItemHovered()
		imgui.SameLineV(0, k.Px(4))
		// The buttons act on their own pane, whichever was current.
		if clicked {
			p.View.Current = n.index
		}
		return clicked
	}
	imgui.SetCursorScreenPos(n.origin.Add(k.Size(8, 8)))
	if button("view", icons.Expanded, viewName(d, n.Pane), ui.Plain) {
		imgui.OpenPopupStr("views")
	}
	if n.index == 0 {
		if button("mode", icons.Expanded, string(p.View.Shading), ui.Plain) {
			imgui.OpenPopupStr("modes")
		}
		if d.Outer != nil && button("leave", icons.Back, memo.Join("Back to ", d.Outer.Title()), ui.Primary) {
			p.Commands.Start("leave")
		}
		if d.Isolated() && button("isolated", icons.Close, "Isolated", ui.Primary) {
			p.Commands.Start("isolate")
		}
	}
	imgui.NewLine()
	k.Menu("views", p.viewsMenu)
	k.Menu("modes", p.modesMenu)
	return hovered
}

func viewName(d *document.Document, p *document.Pane) string {
	if n, ok := d.Scene.ByID(p.Through); ok {
		return d.Label(n)
	}
	if side, ok := p.Camera.Side(); ok {
		return side.String()
	}
	if p.Camera.Orthographic {
		return "Orthographic"
	}
	return "Perspective"
}

func (p *Panel) modesMenu() {
	p.Commands.Items("mode-shaded", "mode-unlit", "mode-wireframe", "mode-bounds", "mode-default-light", panels.Line)
	p.Commands.Menu("View/Show")
	p.Commands.Items(panels.Line, "load-all")
}

func (p *Panel) viewsMenu() {
	p.Commands.Items("orthographic", "four-panes", panels.Line)
	p.Commands.Menu("View/Look From")
	imgui.Separator()
	p.cameraItems()
	p.Commands.Items("add-bookmark")
	if len(p.View.Document().Views.Bookmarks) > 0 {
		p.Commands.Menu("View/Bookmarks")
	}
}

// cameraItems lists the scene's own cameras, and looks through the one that is chosen.
func (p *Panel) cameraItems() {
	d, current := p.View.Document(), p.View.Pane()
	active, _ := d.World.ActiveCamera()
	for camera := range engine.Each[scene.Camera](d.World) {
		if camera.Expanded() {
			continue
		}
		item := ui.Item{
			ID: label.ID(camera.ID()), Icon: icons.Camera, Tint: p.Kit.Theme.Camera,
			Text: d.Label(camera.Node()), Checked: current.Through == camera.ID(),
		}
		if camera == active {
			item.Hint = "active"
		}
		if p.Kit.Item(item) {
			d.Views.Steer(current)
			current.Through = camera.ID()
		}
	}
}

func point(x, y float32) mgl64.Vec2 { return mgl64.Vec2{float64(x), float64(y)} }

// paintAdvice says how to begin, in an empty scene.
func (p *Panel) paintAdvice(n pane) {
	if p.View.Document().Scene.Len() > 0 {
		return
	}
	k, keys := p.Kit, p.Commands.Keys.Shortcut(p.Commands.Get("import"))
	advice := memo.Join("Drop a model here, press ", keys, " to import one, or use the Add menu.")
	advice = k.Fit(advice, n.size.X-k.Px(30))
	p.painter.Label(point((n.size.X-k.Width(advice)-k.Px(14))/2, n.size.Y-k.Px(64)), advice, k.Theme.TextDim)
}

func (p *Panel) paintStatistics(n pane) {
	if !p.View.Statistics {
		return
	}
	k, stats := p.Kit, p.Pictures.stats
	text := memo.Join(
		label.Tenths(p.Pictures.took.Seconds()*1e3), " ms", label.Separator,
		label.Count(stats.Calls, "draw call"), label.Separator,
		label.Count(stats.Triangles, "triangle"), label.Separator,
		label.Thousands(stats.Drawn), " drawn, ", label.Thousands(stats.Culled), " culled",
	)
	if _, isDraft := p.Pictures.panes[0].drafter.FullAt(); isDraft {
		text = memo.Join(text, label.Separator, "draft")
	}
	p.painter.Label(point(k.Px(8), n.size.Y-k.Px(30)), text, k.Theme.Text)
}

// showCameraPreview shows what the selected camera sees, in a corner.
func (p *Panel) showCameraPreview(n pane) {
	k, d := p.Kit, p.View.Document()
	camera, ok := d.SelectedCamera()
	p.Pictures.previewed = document.Pane{}
	if !ok || n.Through == d.Scene.ID(camera) || n.size.X < k.Px(300) {
		return
	}
	width := float32(int(min(k.Px(256), n.size.X/3)))
	size := ui.Vec{X: width, Y: float32(int(width * 9 / 16))}
	p.Pictures.previewed = document.Pane{Through: d.Scene.ID(camera), Width: float64(size.X), Height: float64(size.Y)}
	corner := n.size.Sub(size).Sub(k.Size(10, 10))
	at, border := n.origin.Add(corner), k.Size(2, 2)
	p.painter.List.AddRectFilled(at.Sub(border), at.Add(size).Add(border), ui.Ink(k.Theme.Camera))
	p.Pictures.preview.show(at, size)
	p.painter.Label(point(corner.X-k.Px(2), corner.Y-k.Px(27)), k.Fit(d.Label(camera), width-k.Px(14)), k.Theme.Text)
}

// paintPlay draws what lies over a scene that is being played: the chosen overlays, a crosshair, a frame,
// and what has crossed triggers.
func (p *Panel) paintPlay(n pane) {
	k := p.Kit
	seen := p.View.Play.Session.View(n.Width, n.Height)
	overlay.PaintWorld(p.View.World(), &seen, &p.painter, &k.Theme, float64(k.Scale), p.Settings.Overlays)
	centre := point(n.size.X/2, n.size.Y/2)
	p.painter.Disc(centre, float64(k.Px(3)), k.Theme.Backdrop.Fade(0.6))
	p.painter.Disc(centre, float64(k.Px(2)), k.Theme.Text)
	if status := p.View.Play.Session.Status; status != "" {
		p.paintGameStatus(n, k.Fit(status, n.size.X))
	}
	p.painter.List.AddRectV(n.origin, n.origin.Add(n.size), ui.Ink(k.Theme.Success), 0, 0, k.Px(3))
	for i, note := range p.View.Play.Session.Notes() {
		p.painter.Label(point(k.Px(12), k.Px(48)+float32(i)*k.Px(25)), note, k.Theme.Warning)
	}
	p.paintStatistics(n)
}

// paintGameStatus shows the line that a game's own logic has set, at the top of the picture.
func (p *Panel) paintGameStatus(n pane, text string) {
	k := p.Kit
	width, margin := k.Width(text), k.Size(10, 14)
	left := n.origin.Add(ui.Vec{X: (n.size.X - width) / 2, Y: k.Px(26)})
	right := left.Add(ui.Vec{X: width})
	p.painter.List.AddRectFilledV(left.Sub(margin), right.Add(margin), ui.Ink(k.Theme.Backdrop.Fade(0.75)), k.Px(4), 0)
	k.DrawText(p.painter.List, left, text, k.Theme.Text)
	ui.Mark("game status", text)
}
