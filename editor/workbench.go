package editor

import (
	"time"

	"diorama/editor/internal/tools"
	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
)

// bench is the editing window: bars around docked panels. It shows in the edit and play states.
type bench struct {
	*app
	actions actions
	tools   *tools.Tools
	// player is nil unless the scene is being played.
	player *player
	route  routeFlight
	// frame is the one in hand.
	frame *engine.Frame
	// building is whether the world has more new objects than it can take in one frame.
	building bool
	imported pendingImport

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

func newBench(a *app) *bench {
	b := &bench{app: a, tools: tools.New(a.settings.Tools)}
	b.viewport.bench, b.outliner.bench, b.inspector.bench, b.resources.bench, b.assets.bench = b, b, b, b, b
	b.problems.bench, b.timing.bench, b.palette.bench, b.windows.bench, b.route.bench = b, b, b, b, b
	b.history.bench, b.comparison.bench = b, b
	b.previews.start(a)
	b.panels = b.allPanels()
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
		b.tools.Hovered, b.outliner.pointed = b.outliner.pointed, tools.Candidate{}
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
	d.Views.Stream(&d.Views.Panes[0])
	b.workspace.Update()
	b.comparison.update()
	if !b.library().Busy() {
		b.imported = pendingImport{}
	}
	b.building = d.World.Building() || d.Outer != nil && d.Outer.World.Building()
	f.Again = f.Again || b.building || b.tools.Moving() || b.route.flying() || b.viewport.animated() || !f.Draw && b.viewport.outdated()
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
