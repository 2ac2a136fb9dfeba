package editor

import (
	"os"

	"diorama/editor/internal/document"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/resources/asset"
	"diorama/viewport/draw"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// viewportPanel is the scene tabs over one or four panes. It hands input to the tools; pictures.go draws what is under them.
type viewportPanel struct {
	*bench
	split               bool
	mode                draw.Mode
	preview, statistics bool
	// current is the pane that commands act on, and shown is how many are showing in this frame.
	current, shown int
	pictures       pictures
	painter        ui.Painter
	// steps counts logic steps, for emitters and shaders.
	steps int64

	// candidates are what was under the cursor when the context menu opened, and menuPoint where.
	candidates []document.Candidate
	menuPoint  *mgl64.Vec3
	// tab is the document whose tab ImGui has selected.
	tab             *document.Document
	frameWhenLoaded *document.Document
	lastCursor      mgl64.Vec2
	openMenu        bool
}

func (v *viewportPanel) pane() *document.Pane { return &v.doc().Panes[v.current] }

func (v *viewportPanel) toggleSplit() {
	if v.split, v.current = !v.split, 0; v.split {
		v.doc().AlignPanes()
	}
}

// placement returns where something new goes: where the context menu was opened, or else in the middle of the view.
func (v *viewportPanel) placement() mgl64.Vec3 {
	p := v.pane()
	if v.menuPoint != nil {
		return v.snapped(*v.menuPoint)
	}
	return v.snapped(v.doc().Surface(p, mgl64.Vec2{p.Width / 2, p.Height / 2}, nil).Point)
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
			d.Frame(v.pane())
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

func (v *viewportPanel) tabs() {
	k, at := v.kit, imgui.CursorScreenPos()
	imgui.WindowDrawList().AddRectFilled(at, at.Add(ui.Vec{X: imgui.WindowWidth(), Y: imgui.FrameHeight()}), ui.Ink(k.Theme.Backdrop))
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	defer imgui.PopStyleVar()
	if !imgui.BeginTabBarV("scenes", imgui.TabBarFlagsReorderable|imgui.TabBarFlagsFittingPolicyScroll|imgui.TabBarFlagsNoTooltip|imgui.TabBarFlagsDrawSelectedOverline) {
		return
	}
	active, switching := v.doc(), v.tab != v.doc()
	var closing *document.Document
	for _, d := range v.workspace.Documents {
		var flags imgui.TabItemFlags
		if d == active && switching {
			flags |= imgui.TabItemFlagsSetSelected
		}
		if d.Modified() {
			flags |= imgui.TabItemFlagsUnsavedDocument
		}
		title := k.Fit(d.Title(), k.Px(220))
		v.staysOpen = true
		imgui.SetNextItemWidth(k.Width(title) + k.Px(42))
		selected := imgui.BeginTabItemV(memo.Join("###", digits(d.Number)), &v.staysOpen, flags|imgui.TabItemFlagsNoAssumedClosure)
		corner, ink := imgui.ItemRectMin(), k.Theme.TextDim
		if k.Tip("", "", d.World.Name); selected {
			imgui.EndTabItem()
			if v.tab, ink = d, k.Theme.Text; !switching {
				v.workspace.Active = d
			}
		}
		k.DrawText(imgui.WindowDrawList(), corner.Add(ui.Vec{X: k.Px(10), Y: imgui.FrameHeight() / 2}), title, ink)
		if !v.staysOpen {
			closing = d
		}
	}
	if imgui.TabItemButtonV("+", imgui.TabItemFlagsTrailing|imgui.TabItemFlagsNoTooltip) {
		v.actions.run(v.actions.byID("new-tab"))
	}
	if imgui.EndTabBar(); closing != nil {
		v.files.askClose(closing)
	}
}

func (v *viewportPanel) showPane(index int, origin, size ui.Vec) {
	d, list := v.doc(), imgui.WindowDrawList()
	p := &d.Panes[index]
	p.Width, p.Height = float64(size.X), float64(size.Y)
	v.showPicture(&v.pictures.panes[index], list, origin, size)
	imgui.SetCursorScreenPos(origin)
	imgui.SetNextItemAllowOverlap()
	imgui.InvisibleButtonV("pane", size, imgui.ButtonFlagsMouseButtonLeft|imgui.ButtonFlagsMouseButtonMiddle|imgui.ButtonFlagsMouseButtonRight)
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
	in := document.Input{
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
	if over && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft) && v.tools.Tool <= document.ScaleTool && !in.Shift && !in.Alt {
		if found := v.tools.Candidates(cursor); len(found) == 1 && d.Selection.Has(found[0].Node) {
			v.enter(found[0].Node, found[0].Inner)
		}
	}
	outcome := v.tools.Handle(d, p, in)
	if v.notices.report(outcome.Err); outcome.Menu {
		v.candidates, v.menuPoint = v.tools.Candidates(cursor), new(d.Surface(p, cursor, nil).Point)
		if len(v.candidates) > 0 && !d.Selection.Covers(v.candidates[0].Node) {
			d.Selection.Set(v.candidates[0].Node)
		}
		v.openMenu = true
	}
}

func (v *viewportPanel) contextMenu() {
	if v.openMenu {
		v.openMenu = false
		imgui.OpenPopupStr("context")
	}
	// The point outlasts the menu by the rest of the frame, in which the chosen action runs.
	if !imgui.IsPopupOpenStr("context") {
		v.menuPoint = nil
	}
	v.kit.Menu("context", func() {
		d := v.doc()
		for i, c := range v.candidates[:min(len(v.candidates), 20)] {
			if !d.Scene.Has(c.Node) {
				continue
			}
			if v.kit.Item(ui.Item{ID: digits(i), Icon: d.Icon(c.Node), Text: c.Label, Selected: d.Selection.Has(c.Node)}) {
				d.Selection.Set(c.Node)
			}
			if imgui.IsItemHovered() {
				v.tools.Hovered = c
			}
		}
		if len(v.candidates) > 0 {
			imgui.Separator()
		}
		v.nodeMenu()
	})
}

// nodeMenu shows the items of a context menu.
func (b *bench) nodeMenu() {
	b.submenu("Add", true, func() { b.actions.menu("Add") })
	if !b.selected() {
		b.actions.items("paste", "select-all", "frame")
		return
	}
	b.actions.items("", "cut", "copy", "paste", "duplicate", "delete", "rename", "", "frame", "drop", "isolate")
	b.submenu("Select", true, func() { b.actions.menu("Select") })
	b.submenu("Object", true, func() { b.actions.menu("Object") })
	if b.actions.available(b.actions.byID("enter")) {
		b.actions.items("", "enter")
	}
}

// receive takes what is dragged from the Assets panel or dropped from the desktop, on the surface under the cursor.
func (v *viewportPanel) receive(p *document.Pane, cursor mgl64.Vec2, painter ui.Painter) {
	dropped := v.window.Dropped()
	if len(dropped)+len(v.assets.dragged) == 0 {
		return
	}
	d := v.doc()
	hit, view := d.Surface(p, cursor, nil), d.View(p)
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
		} else if document.IsScene(name) {
			v.files.open(name, nil)
		} else {
			names = append(names, name)
		}
	}
	if len(names) > 0 && v.player == nil {
		v.notices.fail("That cannot be brought in", v.bring(v.doc(), names, at))
	}
}

func (v *viewportPanel) paintPlay(painter ui.Painter, size ui.Vec) {
	centre := mgl64.Vec2{float64(size.X / 2), float64(size.Y / 2)}
	view := v.player.session.View(float64(size.X), float64(size.Y))
	document.PaintWorld(v.world(), &view, painter, &v.kit.Theme, float64(v.kit.Scale), v.settings.Overlays)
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
