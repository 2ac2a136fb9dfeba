// Package commands is everything that the user can do in the editor, one file for each menu or larger command.
package commands

import (
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
)

// All returns every command, in the order of the menus. Each docked panel gets one that opens it.
func All(panels []Panel) []*command.Command {
	return slices.Concat(
		fileCommands(),
		exportCommands(),
		fileToolCommands(),
		projectCommands(),
		assetCommands(),
		closeCommands(),
		editCommands(),
		addCommands(),
		componentCommands(),
		selectCommands(),
		objectCommands(),
		pivotCommands(),
		blockCommands(),
		layerCommands(),
		instanceCommands(),
		overrideCommands(),
		pathCommands(),
		cameraCommands(),
		toolCommands(),
		placingCommands(),
		arrangeCommands(),
		viewCommands(),
		playCommands(),
		runCommands(),
		windowCommands(panels),
		settingsCommands(),
	)
}

// onDocument returns an action that applies an edit to the active document.
func onDocument(edit func(*document.Document) error) command.Try {
	return func(c *command.Context) error { return edit(c.Document()) }
}

// withDocument is onDocument for what cannot fail.
func withDocument(change func(*document.Document)) command.Try {
	return command.Do(func(c *command.Context) { change(c.Document()) })
}

// toggle completes a command so that it switches a setting.
func toggle(setting func(*command.Context) *bool, cmd *command.Command) *command.Command {
	cmd.Checked = func(c *command.Context) bool { return *setting(c) }
	cmd.Action = command.Do(func(c *command.Context) { *setting(c) = !*setting(c) })
	return cmd
}

func hasSelection(c *command.Context) bool { return c.Document().Selection.Len() > 0 }
