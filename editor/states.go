package editor

import (
	"time"

	"diorama/editor/internal/memo"
	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
)

// uploadTime is how long a frame may spend handing resources to the GPU.
const uploadTime = 6 * time.Millisecond

// uploadShare is uploadTime or, where frames are slow anyway, up to as long again as one takes.
func uploadShare(f *engine.Frame) time.Duration { return min(max(uploadTime, f.Elapsed), 5*uploadTime) }

// startup applies the settings, which needs the GL context that the first frame brings.
func (a *app) startup(name string) engine.State {
	return func(*engine.Scope) []engine.Stage {
		a.loop.SetPresentMode(a.settings.Present, a.settings.Rate)
		a.library().SetDevice(a.window.Renderer())
		a.library().SetBudgets(a.settings.Budgets)
		a.library().SetSearchPaths(a.settings.SearchPaths)
		a.files.start(a)
		a.bench = newBench(a)
		a.safety.start(a)
		if name != "" {
			a.files.open(name, nil)
		}
		return []engine.Stage{a.loop.TimerStage, func(_ *engine.Frame, next func(engine.State)) { next(a.mainMenu) }}
	}
}

func (a *app) mainMenu(scope *engine.Scope) []engine.Stage {
	a.window.Settle()
	menu := &startPage{app: a}
	menu.enter(scope)
	return []engine.Stage{a.loop.TimerStage, a.loop.IteratorStage, a.inputStage, uiStage(menu.show), a.loop.GraphicsStage(menu.draw), a.choreStage, a.decideStage(nil)}
}

func (a *app) edit(scope *engine.Scope) []engine.Stage {
	b := a.bench
	a.window.Settle()
	scope.Defer(b.tools.Cancel)
	scope.Defer(b.route.stop)
	return []engine.Stage{
		a.loop.TimerStage, a.loop.IteratorStage, a.inputStage, b.uiStage,
		a.loop.LogicStage(b.step), b.updateStage, a.loop.GraphicsStage(b.draw), a.choreStage, b.timing.stage, a.decideStage(a.mainMenu),
	}
}

// playing runs a copy of the active scene, so that stopping leaves nothing to restore.
func (a *app) playing(scope *engine.Scope) []engine.Stage {
	b := a.bench
	a.window.Settle()
	b.player = startPlayer(a, scope)
	scope.Defer(func() { b.player = nil })
	return []engine.Stage{
		a.loop.TimerStage, a.loop.IteratorStage, a.inputStage, b.uiStage, b.player.paceStage,
		a.loop.LogicStage(b.player.session.Step), b.player.updateStage, a.loop.GraphicsStage(b.draw), a.choreStage, b.timing.stage, a.decideStage(a.mainMenu),
	}
}

func uiStage(show func()) engine.Stage {
	return func(*engine.Frame, func(engine.State)) { show() }
}

// inputStage takes in what came from outside the UI: dialogs, workers, the disk and the window manager.
func (a *app) inputStage(*engine.Frame, func(engine.State)) {
	a.kit.Restyle(a.theme(), a.scale())
	if a.window.CloseRequested() {
		a.files.quit()
	}
	// A drag's transaction is open, so whatever would edit waits for its end.
	if d := a.doc(); d == nil || !d.Scene.Editing() {
		a.notices.fail("That did not work", a.picker.Poll())
		a.jobs.poll(&a.notices)
		a.files.disk.poll()
		a.files.pollOpening()
		a.safety.poll()
	}
}

// choreStage does what can wait, while the GPU draws.
func (a *app) choreStage(f *engine.Frame, _ func(engine.State)) {
	a.library().Pump()
	a.files.disk.follow()
	a.safety.keep()
	a.window.SetTitle(a.title())
	f.Again = f.Again || a.library().Uploading()
	switch {
	case a.saveDue.IsZero():
		if imgui.IsMouseReleased(imgui.MouseButtonLeft) || a.bench.actions.ran {
			a.saveDue = time.Now().Add(time.Second)
		}
	case time.Now().After(a.saveDue):
		a.saveDue = time.Time{}
		a.bench.rememberLayout()
		if err := a.settings.Save(); !a.saveFailed {
			a.saveFailed = err != nil
			a.notices.report(err)
		}
	}
	if a.bench.actions.ran = false; !a.saveDue.IsZero() {
		a.window.WakeAfter(time.Until(a.saveDue))
	}
}

// decideStage comes last, and chooses the next state. A state that needs a document goes to withNone once there is none.
func (a *app) decideStage(withNone engine.State) engine.Stage {
	return func(_ *engine.Frame, next func(engine.State)) {
		switch {
		case a.quitting:
			a.bench.rememberLayout()
			a.files.stop()
			a.safety.keeper.Close()
			next(nil)
		case withNone != nil && a.doc() == nil:
			next(withNone)
		case withNone == nil && a.doc() != nil:
			next(a.edit)
		case a.leaving != nil:
			next(a.leaving)
		}
		a.leaving = nil
	}
}

func (a *app) title() string {
	if d := a.doc(); d != nil {
		return memo.Join(pick(d.Modified(), "*", ""), d.Title(), " - Diorama")
	}
	return "Diorama"
}
