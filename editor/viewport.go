package editor

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/viewport"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// viewportPanel is the scene tabs over one or four panes. It hands input to the tools; viewport_pictures.go draws what is under them.
type viewportPanel struct {
	*bench
	split               bool
	mode                viewport.Mode
	preview, statistics bool
	// current is the pane that commands act on, and shown is how many are showing in this frame.
	current, shown int
	pictures       pictures
	painter        ui.Painter
	// steps counts logic steps, for emitters and shaders.
	steps int64

	// candidates are what was under the cursor when the context menu opened, and menuPoint where.
	candidates []tools.Candidate
	menuPoint  *mgl64.Vec3
	// tab is the document whose tab ImGui has selected.
	tab             *document.Document
	frameWhenLoaded *document.Document
	lastCursor      mgl64.Vec2
	openMenu        bool
}

func (v *viewportPanel) pane() *document.Pane { return &v.doc().Views.Panes[v.current] }

func (v *viewportPanel) toggleSplit() {
	if v.split, v.current = !v.split, 0; v.split {
		v.doc().Views.AlignPanes()
	}
}

// placement returns where something new goes: where the context menu was opened, or else in the middle of the view.
func (v *viewportPanel) placement() mgl64.Vec3 {
	p := v.pane()
	if v.menuPoint != nil {
		return v.snapped(*v.menuPoint)
	}
	return v.snapped(v.doc().Views.Surface(p, mgl64.Vec2{p.Width / 2, p.Height / 2}, nil).Point)
}

func (v *viewportPanel) snapped(at mgl64.Vec3) mgl64.Vec3 {
	if snap := v.tools.Snap; snap.Steps != imgui.CurrentIO().KeyCtrl() {
		at[0], at[2] = mgl64.Round(at[0]/snap.Move, 0)*snap.Move, mgl64.Round(at[2]/snap.Move, 0)*snap.Move
	}
	return at
}

func (v *viewportPanel) show() {
	ui.Disabled(v.player != nil, v.tabs)
	d := v.doc()
	if d == nil {
		return
	}
	if v.frameWhenLoaded == d && !d.World.Busy() {
		v.frameWhenLoaded = nil
		if size := d.SelectionBounds().Size().Len(); size > v.pane().Camera.Distance || size < v.pane().Camera.Distance/8 {
			d.Views.Frame(v.pane())
		}
	}
	origin, room, gap := imgui.CursorScreenPos(), imgui.ContentRegionAvail(), v.kit.Px(2)
	if v.shown = 1; v.split && v.player == nil {
		v.shown, room = 4, ui.Vec{X: float32(int(room.X-gap) / 2), Y: float32(int(room.Y-gap) / 2)}
	}
	if room.X < 1 || room.Y < 1 {
		v.shown = 0
	}
	for i := range v.shown {
		imgui.PushIDInt(int32(i))
		v.showPane(i, origin.Add(ui.Vec{X: float32(i%2) * (room.X + gap), Y: float32(i/2) * (room.Y + gap)}), room)
		imgui.PopID()
	}
	v.contextMenu()
	if dropped := v.window.Dropped(); len(dropped) > 0 {
		v.dropFiles(dropped, v.placement())
	}
}

func (v *viewportPanel) showPane(index int, origin, size ui.Vec) {
	d, list := v.doc(), imgui.WindowDrawList()
	p := &d.Views.Panes[index]
	p.Width, p.Height = float64(size.X), float64(size.Y)
	v.showPicture(&v.pictures.panes[index], list, origin, size)
	imgui.SetCursorScreenPos(origin)
	imgui.SetNextItemAllowOverlap()
	imgui.InvisibleButtonV("pane", size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonMiddle|imgui.ButtonFlagsMouseButtonRight)
	ui.Mark("pane", "")
	// ImGui calls an item that allows overlap hovered only from its second frame, by when a quick click is over.
	within := imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenOverlappedByItem)
	receiving := imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem | imgui.HoveredFlagsAllowWhenOverlappedByItem)
	mouse := imgui.MousePos().Sub(origin)
	cursor := mgl64.Vec2{float64(mouse.X) + 0.5, float64(mouse.Y) + 0.5}
	painter := ui.Painter{Kit: v.kit, List: list, Origin: origin}
	list.PushClipRectV(origin, origin.Add(size), true)
	defer list.PopClipRect()
	if v.player != nil {
		v.player.input(within && imgui.IsMouseClickedBool(imgui.MouseButtonLeft))
		v.paintPlay(painter, size)
		return
	}
	// The tools are painted under the pane's buttons, but must know first whether the cursor is on one.
	list.ChannelsSplit(2)
	list.ChannelsSetCurrent(1)
	covered := v.chrome(index, origin, size)
	list.ChannelsSetCurrent(0)
	if within && !v.tools.Busy() && imgui.IsAnyMouseDown() || within && imgui.CurrentIO().MouseWheel() != 0 {
		v.current = index
	}
	if v.tools.Busy() && index == v.current || !v.tools.Busy() && (within || index == v.current && !imgui.IsWindowHoveredV(0)) {
		v.handle(p, cursor, within && !covered && !v.route.flying())
	}
	if receiving {
		v.receive(p, cursor, painter)
	}
	v.painter = painter
	v.tools.Paint(d, p, &v.painter, &v.kit.Theme, v.settings.Overlays)
	list.ChannelsMerge()
}

func keyAxis(positive, negative imgui.Key) (axis float64) {
	if imgui.IsKeyDown(positive) {
		axis++
	}
	if imgui.IsKeyDown(negative) {
		axis--
	}
	return axis
}

func (v *viewportPanel) handle(p *document.Pane, cursor mgl64.Vec2, over bool) {
	io, d := imgui.CurrentIO(), v.doc()
	in := tools.Input{
		Cursor: cursor, Over: over, Wheel: float64(io.MouseWheel()), Seconds: v.frame.Elapsed.Seconds(),
		Left: imgui.IsMouseDown(imgui.MouseButtonLeft), Middle: imgui.IsMouseDown(imgui.MouseButtonMiddle), Right: imgui.IsMouseDown(imgui.MouseButtonRight),
		Shift: io.KeyShift(), Ctrl: io.KeyCtrl(), Alt: io.KeyAlt(),
		Escape: imgui.IsKeyPressedBoolV(imgui.KeyEscape, false), Enter: ui.Entered(), Backspace: imgui.IsKeyPressedBool(imgui.KeyBackspace), Typed: ui.Typed(),
		Fly: mgl64.Vec3{keyAxis(imgui.KeyD, imgui.KeyA), keyAxis(imgui.KeyE, imgui.KeyQ), keyAxis(imgui.KeyW, imgui.KeyS)},
	}
	if !imgui.IsMousePosValid() {
		in.Cursor = v.lastCursor
	}
	if v.lastCursor = in.Cursor; over && imgui.IsMouseClickedBool(imgui.MouseButtonLeft) {
		v.notices.say("")
	}
	// A double click enters an instance, unless there is something behind it for the second click to step to.
	if over && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) && v.tools.Kind().Selects && !in.Shift && !in.Alt {
		if found := v.tools.Candidates(cursor); len(found) == 1 && d.Selection.Has(found[0].Node) {
			v.enter(found[0].Node, found[0].Inner)
		}
	}
	outcome := v.tools.Handle(d, p, in)
	if v.notices.report(outcome.Err); outcome.Menu {
		v.candidates, v.menuPoint = v.tools.Candidates(cursor), new(d.Views.Surface(p, cursor, nil).Point)
		if len(v.candidates) > 0 && !d.Selection.Covers(v.candidates[0].Node) {
			d.Selection.Set(v.candidates[0].Node)
		}
		v.openMenu = true
	}
}

func (v *viewportPanel) paintPlay(painter ui.Painter, size ui.Vec) {
	centre := mgl64.Vec2{float64(size.X / 2), float64(size.Y / 2)}
	view := v.player.session.View(float64(size.X), float64(size.Y))
	overlay.PaintWorld(v.world(), &view, painter, &v.kit.Theme, float64(v.kit.Scale), v.settings.Overlays)
	painter.Disc(centre, float64(v.kit.Px(3)), v.kit.Theme.Backdrop.Fade(0.6))
	painter.Disc(centre, float64(v.kit.Px(2)), v.kit.Theme.Text)
	painter.List.AddRectV(painter.Origin, painter.Origin.Add(size), ui.Ink(v.kit.Theme.Success), 0, 0, v.kit.Px(3))
	v.paintStatistics(painter, size)
}

func (v *viewportPanel) paintStatistics(painter ui.Painter, size ui.Vec) {
	if s := v.pictures.stats; v.statistics {
		painter.Label(mgl64.Vec2{float64(v.kit.Px(8)), float64(size.Y - v.kit.Px(30))}, memo.Join(tenths(v.pictures.took.Seconds()*1e3), " ms", apart,
			counted(s.Calls, "draw call"), apart, counted(s.Triangles, "triangle"), apart, thousands(s.Drawn), " drawn, ", thousands(s.Culled), " culled"), v.kit.Theme.Text)
	}
}
