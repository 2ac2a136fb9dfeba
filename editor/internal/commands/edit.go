package commands

import (
	"errors"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/memo"
	"diorama/icons"
	"diorama/scene"
)

func editCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "undo", Label: "Undo", Menu: "Edit", Icon: icons.Undo, Keys: "Ctrl+Z", Bar: command.UndoGroup,
			Repeats: true,
			Enabled: func(c *command.Context) bool { return stepToUndo(c) != "" },
			Caption: func(c *command.Context) string { return withStep("Undo", stepToUndo(c)) },
			Action:  withDocument((*document.Document).Undo),
		},
		{
			ID: "redo", Label: "Redo", Menu: "Edit", Icon: icons.Redo, Keys: "Ctrl+Shift+Z Ctrl+Y",
			Bar:     command.UndoGroup,
			Repeats: true,
			Enabled: func(c *command.Context) bool { return stepToRedo(c) != "" },
			Caption: func(c *command.Context) string { return withStep("Redo", stepToRedo(c)) },
			Action:  withDocument((*document.Document).Redo),
		},
		{
			ID: "go-to-step", Label: "Go to Step", Unlisted: true,
			Action: command.Takes[command.Step]{Run: goToStep},
		},
		{
			ID: "again", Label: "Repeat Last Step", Menu: "Edit", Icon: icons.Reset, Keys: "Shift+R", Repeats: true,
			Help:    "Repeats the last move, turn, scale, duplication or array on the selection.",
			Enabled: hasSelection, Action: onDocument((*document.Document).Again),
		},
		{
			ID: "cut", Label: "Cut", Menu: "Edit", Gap: true, Icon: icons.Cut, Keys: "Ctrl+X",
			Enabled: hasSelection, Action: toClipboard(edit.Cut),
		},
		{
			ID: "copy", Label: "Copy", Menu: "Edit", Icon: icons.Copy, Keys: "Ctrl+C",
			Enabled: hasSelection, Action: toClipboard(edit.Copy),
		},
		{
			ID: "paste", Label: "Paste", Menu: "Edit", Icon: icons.Paste, Keys: "Ctrl+V",
			Action: command.Try(func(c *command.Context) error {
				return edit.Paste(c.Document(), c.Window.Clipboard())
			}),
		},
		{
			ID: "paste-at-cursor", Label: "Paste at Cursor", Menu: "Edit", Icon: icons.Paste, Keys: "Ctrl+Shift+V",
			Help: "Stands what was copied on the surface under the cursor.",
			Action: command.Try(func(c *command.Context) error {
				return edit.PasteAt(c.Document(), c.Window.Clipboard(), c.View.UnderCursor(c.Tools.Snap))
			}),
		},
		{
			ID: "duplicate", Label: "Duplicate", Menu: "Edit", Icon: icons.Duplicate, Keys: "Ctrl+D",
			Enabled: hasSelection, Action: onDocument(edit.Duplicate),
		},
		{
			ID: "delete", Label: "Delete", Menu: "Edit", Icon: icons.Delete, Keys: "Delete",
			Enabled: hasSelection, Action: onDocument(edit.Delete),
		},
		{
			ID: "rename", Label: "Rename", Menu: "Edit", Icon: icons.Rename, Keys: "F2",
			Enabled: hasSelection, Action: command.Do(func(c *command.Context) { c.Window.StartRenaming() }),
		},
		renameAllCommand(),
		{ID: "rename-node", Label: "Rename Node", Unlisted: true, Action: command.Takes[command.NodeName]{Run: rename}},
		{
			ID: "reparent", Label: "Move in the Tree", Unlisted: true,
			Enabled: hasSelection, Action: command.Takes[command.Place]{Run: reparent},
		},
		{
			ID: "palette", Label: "Command Palette…", Menu: "Edit", Gap: true, Icon: icons.Palette,
			Keys:  "Ctrl+Shift+P F3",
			Scope: command.EditingOrPlaying, WhileTyping: true,
			Help:   "Finds any command or node.",
			Action: showPanel("Palette"),
		},
		{
			ID: "settings", Label: "Settings…", Menu: "Edit", Icon: icons.Settings, Keys: "Ctrl+,",
			Scope: command.EditingOrPlaying, Action: showPanel("Settings"),
		},
		{
			ID: "keys", Label: "Keyboard Shortcuts…", Menu: "Edit",
			Scope: command.EditingOrPlaying, Action: showPanel("Keyboard Shortcuts"),
		},
	}
}

// stepToUndo returns the name of the last step that is in effect, or "".
func stepToUndo(c *command.Context) string {
	steps, done := c.Document().Scene.History()
	if done == 0 {
		return ""
	}
	return steps[done-1].Name
}

// stepToRedo returns the name of the last step that was undone, or "".
func stepToRedo(c *command.Context) string {
	steps, done := c.Document().Scene.History()
	if done == len(steps) {
		return ""
	}
	return steps[done].Name
}

func withStep(verb, step string) string {
	if step == "" {
		return verb
	}
	return memo.Join(verb, " ", step)
}

func goToStep(c *command.Context, step command.Step) error {
	c.Document().JumpTo(step.Done)
	return nil
}

// toClipboard returns an action that puts on the clipboard what it takes from the active document.
func toClipboard(take func(*document.Document) (string, error)) command.Try {
	return func(c *command.Context) error {
		text, err := take(c.Document())
		if err == nil {
			c.Window.SetClipboard(text)
		}
		return err
	}
}

func rename(c *command.Context, args command.NodeName) error {
	n, err := nodeWith(c, args.ID)
	if err != nil {
		return err
	}
	return edit.Rename(c.Document(), n, args.Name)
}

func reparent(c *command.Context, place command.Place) error {
	d := c.Document()
	// An id of 0 gives the zero node, which stands for the top level, or for the end of a list.
	parent, _ := d.Scene.ByID(place.Parent)
	next, _ := d.Scene.ByID(place.Next)
	return edit.Reparent(d, parent, next)
}

func nodeWith(c *command.Context, id scene.ID) (scene.Node, error) {
	n, ok := c.Document().Scene.ByID(id)
	if !ok {
		return n, errors.New("the node is no longer in the scene")
	}
	return n, nil
}
