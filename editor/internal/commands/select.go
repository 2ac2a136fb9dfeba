package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/icons"
	"diorama/scene"
)

func selectCommands() []*command.Command {
	return []*command.Command{
		{ID: "select-all", Label: "All", Menu: "Select", Keys: "Ctrl+A", Action: withDocument(edit.SelectAll)},
		{ID: "select-none", Label: "None", Menu: "Select", Keys: "Escape", Action: command.Do(selectNone)},
		{
			ID: "select-inverse", Label: "Inverse", Menu: "Select", Keys: "Ctrl+Shift+I",
			Action: withDocument(edit.SelectInverse),
		},
		{
			ID: "select-parent", Label: "Parent", Menu: "Select", Gap: true, Keys: "Alt+Up [",
			Enabled: hasSelection, Action: withDocument(edit.SelectParents),
		},
		{
			ID: "select-children", Label: "Children", Menu: "Select", Keys: "Alt+Down ]",
			Enabled: hasSelection, Action: withDocument(edit.SelectChildren),
		},
		{
			ID: "select-same", Label: "All with the Same Model", Menu: "Select", Keys: "Shift+G",
			Enabled: hasSelection, Action: withDocument(edit.SelectSameModel),
		},
		selectMatchesCommand(),
		toggle(func(c *command.Context) *bool { return &c.Tools.Enclosed }, &command.Command{
			ID: "box-encloses", Label: "Box Takes Only What It Encloses", Menu: "Select", Gap: true,
		}),
		{
			ID: "isolate", Label: "Isolate Selection", Menu: "Select", Icon: icons.Isolate, Keys: "I /",
			Help:    "Shows only the selection, until you use it again.",
			Checked: func(c *command.Context) bool { return c.Document().Isolated() },
			Action:  onDocument((*document.Document).ToggleIsolation),
		},
	}
}

// selectNone has Escape as its key, so it also stops what is moving by itself.
func selectNone(c *command.Context) {
	if c.Settler.Settling() {
		c.Settler.Cancel()
		return
	}
	if c.Document().PointAt(scene.Node{}) {
		return
	}
	c.Rehearsal.Stop()
	c.Document().Selection.Set()
}
