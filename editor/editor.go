// Package editor is Diorama's window: its states, panels and dialogs.
//
// Panels keep almost no state. Each frame they read the active document and
// call its commands, or run a row of the table of actions, from which the
// menus, toolbar, shortcuts and palette are all made.
package editor

import (
	"errors"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/themes"
	"diorama/viewport/window"
)

// app is the services that every state uses.
type app struct {
	window    *window.Window
	loop      *engine.Loop
	kit       *ui.Kit
	settings  *settings.Store
	themes    []themes.Theme
	workspace document.Workspace
	outlines  outline.Outlines
	picker    *picker.Picker
	physics   func() (engine.Physics, error)

	notices notices
	jobs    jobs
	files   files
	safety  safety
	bench   *bench
	// leaving is the state that an action has asked for, or nil. quitting ends the loop.
	leaving  engine.State
	quitting bool
	// saveDue is when the settings are next written, if they have changed.
	saveDue    time.Time
	saveFailed bool
}

// Run runs the editor until the user quits. name is a scene or model on [asset.Disk] to open, or empty.
// physics makes a physics world, or says why it cannot.
func Run(name string, physics func() (engine.Physics, error)) error {
	w, err := window.Open(window.Options{Title: "Diorama"})
	if err != nil {
		return err
	}
	return newApp(w, w, name, physics).run()
}

func newApp(w *window.Window, display engine.Display, name string, physics func() (engine.Physics, error)) *app {
	var err error
	a := &app{window: w, picker: picker.New(w.Wake), physics: physics}
	a.jobs.wake = w.Wake
	a.settings, err = settings.Load(settings.Folder())
	a.notices.fail("The settings could not be read", err)
	a.loadThemes()
	a.kit = ui.New(w, a.theme(), a.scale())
	a.workspace.Library = engine.NewLibrary(resources.Options{FS: asset.Disk{}, Wake: w.Wake})
	a.loop = engine.NewLoop(engine.SystemClock(), display, a.startup(name))
	w.Panicked = a.safety.rescue
	return a
}

func (a *app) run() error { return errors.Join(a.window.Run(a.loop), a.settings.Save()) }

func (a *app) loadThemes() {
	var problems []error
	a.themes, problems = settings.Themes(settings.Folder())
	a.notices.fail("A theme could not be read", errors.Join(problems...))
}

func (a *app) theme() themes.Theme {
	for i := len(a.themes) - 1; i > 0; i-- {
		if a.themes[i].Name == a.settings.Theme {
			return a.themes[i]
		}
	}
	return a.themes[0]
}

func (a *app) scale() float64 {
	if a.settings.Scale == 0 {
		return a.window.Scale()
	}
	return a.settings.Scale
}

// doc returns the active document, or nil.
func (a *app) doc() *document.Document { return a.workspace.Active }

func (a *app) library() *engine.Library { return a.workspace.Library }
