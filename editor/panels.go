package editor

import (
	"diorama/editor/internal/commands"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/panels/assetbrowser"
	"diorama/editor/internal/panels/comparison"
	"diorama/editor/internal/panels/help"
	"diorama/editor/internal/panels/history"
	"diorama/editor/internal/panels/inspector"
	"diorama/editor/internal/panels/keybindings"
	"diorama/editor/internal/panels/layerlist"
	"diorama/editor/internal/panels/menubar"
	"diorama/editor/internal/panels/outliner"
	"diorama/editor/internal/panels/output"
	"diorama/editor/internal/panels/palette"
	"diorama/editor/internal/panels/preferences"
	"diorama/editor/internal/panels/problemlist"
	"diorama/editor/internal/panels/projectpanel"
	"diorama/editor/internal/panels/resourcelist"
	"diorama/editor/internal/panels/sceneview"
	"diorama/editor/internal/panels/statusbar"
	"diorama/editor/internal/panels/timing"
	"diorama/editor/internal/panels/toolbar"
	"diorama/editor/internal/problems"
)

// newPanels returns every panel, in the order in which they are built, each with the parts that it needs.
func (a *app) newPanels() []panels.Panel {
	c, kit, cmds := a.context, a.kit, a.commands
	form := &panels.Form{Kit: kit, Notices: c.Notices}
	drag := &panels.Drag{}
	found := &problems.List{View: c.View, Exports: c.Exports}
	a.outliner = &outliner.Panel{
		Kit: kit, View: c.View, Commands: cmds, Outlines: c.Outlines, Comparison: c.Comparison,
		Hovered: &c.Tools.Hovered,
	}
	a.pictures = &sceneview.Pictures{
		Kit: kit, Window: a.window, View: c.View, Notices: c.Notices, Settings: c.Settings,
		Comparison: c.Comparison, Hovered: &c.Tools.Hovered,
	}
	return []panels.Panel{
		&menubar.Panel{Kit: kit, Commands: cmds},
		&toolbar.Panel{Form: form, Commands: cmds, Snap: &c.Tools.Snap, Play: c.Play},
		&statusbar.Panel{
			Kit: kit, View: c.View, Commands: cmds, Problems: found,
			Picker: a.picker, Jobs: c.Jobs, Importer: c.Importer, Tools: c.Tools, Notices: c.Notices,
		},
		// The inspector is the first dock, so that what is typed in it is kept before a click changes the selection.
		&inspector.Panel{
			Kit: kit, View: c.View, Commands: cmds, Notices: c.Notices, Dialogs: c.Files.Dialogs, Drag: drag,
		},
		a.outliner,
		&sceneview.Panel{
			Kit: kit, Window: a.window, View: c.View, Commands: cmds, Notices: c.Notices, Settings: c.Settings,
			Tools: c.Tools, Rehearsal: c.Rehearsal, Drag: drag, Pictures: a.pictures, Asking: a.asking,
		},
		&resourcelist.Panel{
			Kit: kit, Form: form, View: c.View, Settings: c.Settings, Rehearsal: c.Rehearsal, Thumbnails: a.thumbnails,
		},
		&assetbrowser.Panel{
			Kit: kit, View: c.View, Commands: cmds, Thumbnails: a.thumbnails, Drag: drag,
			Catalogue: assetbrowser.NewCatalogue(c.Jobs, c.Files.Watcher, c.Settings),
		},
		&problemlist.Panel{Kit: kit, View: c.View, Commands: cmds, Problems: found},
		&output.Panel{Kit: kit, Commands: cmds, Launcher: c.Launcher},
		&history.Panel{Kit: kit, View: c.View, Commands: cmds},
		&layerlist.Panel{Kit: kit, View: c.View, Commands: cmds, Layers: c.Layers},
		&timing.Panel{Form: form, Settings: c.Settings, Loop: a.loop},
		&preferences.Panel{
			Form: form, Commands: cmds, Settings: c.Settings, Library: c.Workspace.Library,
			Navigation: &c.Tools.Navigation, Loop: a.loop, DisplayScale: a.window.Scale,
		},
		&projectpanel.Panel{
			Form: form, View: c.View, Commands: cmds, Projects: c.Projects, Dialogs: c.Files.Dialogs, Jobs: c.Jobs,
		},
		&keybindings.Panel{Kit: kit, Commands: cmds},
		&help.Panel{Form: form, Commands: cmds, Navigation: &c.Tools.Navigation},
		&comparison.Panel{Kit: kit, View: c.View, Comparison: c.Comparison},
		&palette.Panel{Kit: kit, View: c.View, Commands: cmds},
	}
}

// docked returns the panels that the Window menu lists.
func docked(all []panels.Panel) (listed []commands.Panel) {
	for _, p := range all {
		if info := p.Info(); info.Place.Docked() {
			listed = append(listed, commands.Panel{Name: info.Name, Icon: info.Icon})
		}
	}
	return listed
}
