package editor

import (
	"time"

	"diorama/editor/internal/panels/startpage"
	"diorama/engine"
)

// The editor is in one of four states: startup, the start page, editing and playing. Each lists a frame's stages.

func (a *app) startup(name string) engine.State {
	return func(*engine.Scope) []engine.Stage {
		library := a.context.Workspace.Library
		library.SetDevice(a.window.Renderer())
		library.SetBudgets(a.settings.Budgets)
		library.SetSearchPaths(a.settings.SearchPaths)
		a.loop.SetPresentMode(a.settings.Present, a.settings.Rate)
		a.buildUI()
		if name != "" {
			a.context.Files.Opener.OpenInTab(name, nil)
		}
		return []engine.Stage{a.loop.TimerStage, func(_ *engine.Frame, next func(engine.State)) { next(a.startPage) }}
	}
}

func (a *app) startPage(scope *engine.Scope) []engine.Stage {
	c := a.context
	page := &startpage.Page{Kit: a.kit, Commands: a.commands, Settings: c.Settings, Jobs: c.Jobs}
	page.Enter(scope)
	return a.stages(onStartPage,
		stage(func(*engine.Frame) { a.showStartPage(page) }),
		// This lets go of what the last scene left on the GPU.
		a.loop.GraphicsStage(func(*engine.Frame) { c.Workspace.Library.Upload(uploadTime) }),
	)
}

func (a *app) edit(scope *engine.Scope) []engine.Stage {
	c := a.context
	scope.Defer(c.Tools.Cancel)
	scope.Defer(c.Rehearsal.Stop)
	draw := a.loop.GraphicsStage(a.draw)
	return a.stages(editing,
		stage(a.showPanels),
		a.loop.LogicStage(func(seconds float64) {
			a.pictures.Step(seconds)
			c.Rehearsal.Step(seconds)
		}),
		func(f *engine.Frame, next func(engine.State)) {
			c.Settler.Showing(func() {
				a.update(f)
				draw(f, next)
			})
		},
	)
}

func (a *app) play(scope *engine.Scope) []engine.Stage {
	c, d := a.context, a.context.Document()
	physics, err := a.physics()
	c.Notices.Report(err)
	c.Play.Start(d, physics, d.Views.View(c.View.Pane()).Pose, a.loop.Logic)
	scope.Defer(c.Play.Stop)
	scope.Defer(func() { a.window.CaptureMouse(false) })
	return a.stages(playing,
		stage(a.showPanels),
		stage(c.Play.Pace),
		a.loop.LogicStage(c.Play.Session.Step),
		stage(c.Play.Update),
		a.loop.GraphicsStage(a.draw),
	)
}

// stateName tells the states that the user can be in apart.
type stateName uint8

const (
	onStartPage stateName = iota
	editing
	playing
)

// stages puts a state's own stages between those that every state has.
func (a *app) stages(current stateName, own ...engine.Stage) []engine.Stage {
	a.kit.Redraw()
	var began time.Time
	first := []engine.Stage{a.loop.TimerStage, a.loop.IteratorStage, stage(func(*engine.Frame) {
		began = time.Now()
		a.takeInput()
	})}
	last := func(f *engine.Frame, next func(engine.State)) {
		a.upkeep(f)
		a.dock.FrameTook(f, time.Since(began))
		a.chooseState(current, next)
	}
	return append(append(first, own...), last)
}

// stage returns a stage that does not choose the next state.
func stage(run func(*engine.Frame)) engine.Stage {
	return func(f *engine.Frame, _ func(engine.State)) { run(f) }
}

// chooseState goes to the state that the documents and the user's commands call for, if that is not the current one.
func (a *app) chooseState(current stateName, next func(engine.State)) {
	c := a.context
	switch {
	case c.Files.Closer.Quitting():
		a.dock.RememberLayout()
		c.Files.Stop()
		next(nil)
	case c.Document() == nil:
		if current != onStartPage {
			next(a.startPage)
		}
	case c.Play.Wanted && current != playing:
		next(a.play)
	case !c.Play.Wanted && current != editing:
		next(a.edit)
	}
}
