package editor

import (
	"slices"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// bench is the editing window: bars around docked panels. It shows in the edit and play states.
type bench struct {
	*app
	actions actions
	tools   *document.Tools
	// player is nil unless the scene is being played.
	player *player
	route  routeFlight
	// frame is the one in hand.
	frame *engine.Frame

	viewport   viewportPanel
	outliner   outliner
	inspector  inspector
	resources  resourcesPanel
	assets     assetsPanel
	problems   problemsPanel
	timing     timingPanel
	history    historyPanel
	palette    palette
	windows    utilityWindows
	previews   previews
	comparison comparison

	panels []panel
	// arranged is false until the docked layout has been loaded or made.
	arranged bool
	// front is the panels to bring before the others in their docks.
	front []string
	// staysOpen is where ImGui says that a panel or a tab has been closed. A local would escape to the heap.
	staysOpen bool
}

type panel struct {
	name string
	icon icons.Icon
	show func()
	// bare has no padding and no scrollbar.
	bare bool
}

func newBench(a *app) *bench {
	b := &bench{app: a, tools: document.NewTools(a.settings.Tools)}
	b.viewport.bench, b.outliner.bench, b.inspector.bench, b.resources.bench, b.assets.bench = b, b, b, b, b
	b.problems.bench, b.timing.bench, b.palette.bench, b.windows.bench, b.route.bench = b, b, b, b, b
	b.history.bench, b.comparison.bench = b, b
	b.previews.start(a)
	// The inspector comes first, so that what is typed in it is committed before a click elsewhere changes the selection.
	b.panels = []panel{
		{"Inspector", icons.Inspector, b.inspector.show, false},
		{"Outliner", icons.Outliner, b.outliner.show, false},
		{"Viewport", icons.Panes, b.viewport.show, true},
		{"Resources", icons.Resources, b.resources.show, false},
		{"Assets", icons.Folder, b.assets.show, false},
		{"Problems", icons.Warning, b.problems.show, false},
		{"History", icons.History, b.history.show, false},
		{"Timing", icons.Timing, b.timing.show, false},
	}
	b.actions.start(b, b.table())
	if b.arranged = a.settings.Layout != ""; b.arranged {
		imgui.LoadIniSettingsFromMemory(a.settings.Layout)
	}
	return b
}

// world returns the world that the viewport shows.
func (b *bench) world() *engine.World {
	if b.player != nil {
		return b.player.session.World()
	}
	return b.doc().World
}

func (b *bench) uiStage(f *engine.Frame, _ func(engine.State)) {
	b.frame, b.tools.Scale = f, float64(b.kit.Scale)
	b.viewport.shown, b.timing.started = 0, time.Now()
	if b.doc() != nil {
		b.shortcuts()
	}
	// Any action may close the last document.
	for _, part := range []func(){b.menuBar, b.toolbar, b.statusBar, b.dock, b.showPanels, b.windows.show, b.comparison.show, b.palette.show} {
		if b.doc() != nil {
			part()
		}
	}
	if b.outliner.pointed.Node.Slot() != 0 {
		b.tools.Hovered, b.outliner.pointed = b.outliner.pointed, document.Candidate{}
	}
	if b.inspector.endDrag(); imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) {
		imgui.InternalClosePopupsExceptModals()
	}
	b.assets.finishDrag()
	b.resources.sample()
	b.notices.show(b.kit)
	b.actions.flush()
	b.settings.Tools = b.tools.Options
}

func (b *bench) shortcuts() {
	anyPopup := imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup)
	if anyPopup || b.picker.Showing() || b.tools.Busy() || b.kit.Scrubbing() || b.inspector.drag != nil || b.windows.rebinding != nil || len(b.assets.dragged) > 0 || b.outliner.dragging {
		return
	}
	if imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) && b.windows.focused {
		return
	}
	typing := imgui.CurrentIO().WantTextInput()
	b.actions.shortcuts(func(a *action) bool {
		return a.whileTyping || !typing && !(a.repeats && a.menu == "" && b.outliner.focused)
	})
}

func (b *bench) step(seconds float64) {
	b.viewport.steps++
	b.route.step(seconds)
}

func (b *bench) updateStage(f *engine.Frame, _ func(engine.State)) {
	d := b.doc()
	if d == nil {
		return
	}
	d.Stream(&d.Panes[0])
	b.workspace.Update()
	b.comparison.update()
	building := d.World.Building() || d.Outer != nil && d.Outer.World.Building()
	f.Again = f.Again || building || b.tools.Moving() || b.route.flying() || b.viewport.animated() || !f.Draw && b.viewport.outdated()
	// What the panels show was read before this update.
	if b.viewport.noticeChange() {
		b.window.Settle()
	}
}

func (b *bench) draw(f *engine.Frame) {
	if b.library().Upload(uploadShare(f)); b.doc() != nil {
		b.viewport.draw()
	}
	f.Again = b.previews.work() || f.Again
}

func (b *bench) isOpen(name string) bool { return !slices.Contains(b.settings.Closed, name) }

func (b *bench) setOpen(name string, open bool) {
	b.outliner.focused = false
	if b.settings.Closed = slices.DeleteFunc(b.settings.Closed, func(closed string) bool { return closed == name }); open {
		b.front = append(b.front, name)
		b.window.Settle()
	} else {
		b.settings.Closed = append(b.settings.Closed, name)
	}
}

func (b *bench) showPanels() {
	k := b.kit
	class := imgui.NewWindowClass()
	defer class.Destroy()
	for _, p := range b.panels {
		flags, padding := imgui.WindowFlagsNoCollapse|imgui.WindowFlagsNoFocusOnAppearing, k.Size(8, 8)
		b.staysOpen = true
		closable, docking := &b.staysOpen, imgui.DockNodeFlags(imgui.DockNodeFlagsNoCloseButton)
		if p.bare {
			closable, padding = nil, ui.Vec{}
			flags |= imgui.WindowFlagsNoScrollbar | imgui.WindowFlagsNoScrollWithMouse
			docking |= imgui.DockNodeFlags(imgui.DockNodeFlagsNoTabBar | imgui.DockNodeFlagsNoDockingOverMe)
		} else if !b.isOpen(p.name) || b.doc() == nil {
			continue
		}
		class.SetDockNodeFlagsOverrideSet(docking)
		imgui.SetNextWindowClass(class)
		imgui.SetNextWindowSizeV(k.Size(420, 300), imgui.CondFirstUseEver)
		var visible bool
		ui.Padded(padding, func() { visible = imgui.BeginV(p.name, closable, flags) })
		open := b.staysOpen
		if visible && b.doc() != nil {
			p.show()
		} else if p.name == "Outliner" {
			b.outliner.focused = false
		}
		if imgui.End(); !open {
			b.setOpen(p.name, false)
		}
	}
	// A dock must exist for a frame before one of its tabs can be chosen.
	if len(b.front) > 0 && imgui.InternalFindWindowByName(b.front[0]).WasActive() {
		imgui.SetWindowFocusStr(b.front[0])
		b.front = b.front[1:]
		b.window.Settle()
	}
}

func (b *bench) dock() {
	id := imgui.IDStr("dock")
	if !b.arranged {
		b.arranged = true
		b.arrange(id)
	}
	// The gaps between panels show the backdrop, unless that looks no different from them.
	gap := pick(b.kit.Theme.Backdrop == b.kit.Theme.Panel, b.kit.Theme.Border.Fade(0.5), b.kit.Theme.Backdrop)
	ui.Tinted(imgui.ColBorder, gap, func() {
		ui.Tinted(imgui.ColSeparator, gap, func() { imgui.DockSpaceOverViewportV(id, imgui.MainViewport(), 0, &imgui.WindowClass{}) })
	})
}

// arrange makes the default layout.
func (b *bench) arrange(id imgui.ID) {
	size, k := imgui.MainViewport().WorkSize(), b.kit
	imgui.InternalDockBuilderRemoveNode(id)
	imgui.InternalDockBuilderAddNodeV(id, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	imgui.InternalDockBuilderSetNodeSize(id, size)
	var left, right, bottom, history imgui.ID
	centre := id
	leftWidth, rightWidth := min(k.Px(290), size.X*0.23), min(k.Px(340), size.X*0.3)
	imgui.InternalDockBuilderSplitNode(centre, imgui.DirLeft, leftWidth/size.X, &left, &centre)
	imgui.InternalDockBuilderSplitNode(centre, imgui.DirRight, rightWidth/(size.X-leftWidth), &right, &centre)
	imgui.InternalDockBuilderSplitNode(centre, imgui.DirDown, min(k.Px(236)/size.Y, 0.36), &bottom, &centre)
	imgui.InternalDockBuilderSplitNode(left, imgui.DirDown, min(k.Px(236)/size.Y, 0.36), &history, &left)
	for _, place := range []struct {
		name string
		node imgui.ID
	}{{"Viewport", centre}, {"Outliner", left}, {"History", history}, {"Inspector", right}, {"Resources", bottom}, {"Assets", bottom}, {"Problems", bottom}, {"Timing", bottom}} {
		imgui.InternalDockBuilderDockWindow(place.name, place.node)
	}
	imgui.InternalDockBuilderFinish(id)
	b.settings.Closed, b.front = nil, []string{"Resources", "Viewport"}
}

func (b *bench) rememberLayout() {
	if b.arranged {
		b.settings.Layout = imgui.SaveIniSettingsToMemory()
	}
}
