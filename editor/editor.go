// Package editor is Diorama's window. It only joins up the parts, each of which is a package in internal:
// this file makes them, panels.go lists the panels, and states.go runs them in each frame.
package editor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"diorama/editor/internal/command"
	"diorama/editor/internal/commands"
	"diorama/editor/internal/dock"
	"diorama/editor/internal/document"
	"diorama/editor/internal/leftovers"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/panels/outliner"
	"diorama/editor/internal/panels/prompt"
	"diorama/editor/internal/panels/sceneview"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/thumbnail"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/viewport/window"

	"github.com/adrg/xdg"
)

// Run runs the editor until the user quits. name is a scene or model on [asset.Disk] to open, or empty.
// physics makes a physics world, or says why it cannot.
func Run(name string, physics func() (engine.Physics, error)) error {
	w, err := window.Open(window.Options{Title: "Diorama"})
	if err != nil {
		return err
	}
	return newApp(w, w, name, physics).run()
}

// app is the running editor.
type app struct {
	window  *window.Window
	loop    *engine.Loop
	physics func() (engine.Physics, error)
	// context is all that needs no window. The rest of the fields show it.
	context  *command.Context
	settings *settings.Store

	kit        *ui.Kit
	picker     *picker.Picker
	commands   *panels.Commands
	shortcuts  shortcuts
	prompt     *prompt.Dialog
	dock       *dock.Dock
	outliner   *outliner.Panel
	pictures   *sceneview.Pictures
	thumbnails *thumbnail.Maker
	leftovers  leftovers.Collector
}

func newApp(w *window.Window, display engine.Display, name string, physics func() (engine.Physics, error)) *app {
	notices := &notice.Board{}
	store, err := settings.Load(settings.Folder())
	notices.Fail("The settings could not be read", err)
	themes := settings.NewThemes(settings.Folder())
	notices.Fail("A theme could not be read", themes.Refresh())

	a := &app{window: w, physics: physics, settings: store, picker: picker.New(w.Wake)}
	a.context = command.NewContext(command.Surroundings{
		Workspace: &document.Workspace{Library: engine.NewLibrary(resources.Options{
			FS: asset.Disk{}, Wake: w.Wake, Textures: resources.StreamedTextures,
		})},
		Settings: &store.Settings, Themes: themes, Notices: notices, Physics: physics,
		Window: commandWindow{a}, Desktop: desktop{w, a.picker},
		StateFolder: filepath.Join(xdg.StateHome, "diorama"),
	})
	a.kit = ui.New(w, themes.Named(store.Theme), a.scale())
	a.loop = engine.NewLoop(engine.SystemClock(), display, a.startup(name))
	w.Panicked = a.rescue
	return a
}

// buildUI makes what needs the GL context, which the first frame brings.
func (a *app) buildUI() {
	c := a.context
	table := command.NewTable(c, nil)
	a.commands = &panels.Commands{Table: table, Keys: panels.NewKeymap(table, c.Settings), Kit: a.kit}
	a.shortcuts = shortcuts{commands: a.commands, kit: a.kit}
	a.prompt = &prompt.Dialog{Form: &panels.Form{Kit: a.kit, Notices: c.Notices}, Notices: c.Notices}
	a.thumbnails = thumbnail.NewMaker(a.window.Renderer(), c.Settings, a.window.Wake)
	c.Files.Watcher.Listen(a.thumbnails.Forget)

	all := a.newPanels()
	a.dock = dock.New(a.kit, c.Settings, all)
	table.Add(commands.All(docked(all))...)
}

func (a *app) run() error {
	defer a.context.Launcher.Close()
	return errors.Join(a.window.Run(a.loop), a.settings.Save())
}

// rescue writes recovery data, as a panic takes the editor down.
func (a *app) rescue() {
	a.context.Files.Recovery.Rescue()
	fmt.Fprintln(os.Stderr, "Diorama has failed. Start it again to recover your unsaved scenes.")
}

func (a *app) scale() float64 {
	if a.settings.Scale == 0 {
		return a.window.Scale()
	}
	return a.settings.Scale
}

// asking reports whether a dialog, ours or the system's, waits for the user.
func (a *app) asking() bool { return a.context.Notices.Prompt() != nil || a.picker.Showing() }
