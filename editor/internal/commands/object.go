package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/files"
	"diorama/icons"
	"diorama/scene"
)

func objectCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "group", Label: "Group", Menu: "Object", Icon: icons.Group, Keys: "Ctrl+G",
			Enabled: hasSelection, Action: command.Try(group),
		},
		{
			ID: "ungroup", Label: "Ungroup", Menu: "Object", Icon: icons.Ungroup, Keys: "Ctrl+Shift+G",
			Enabled: hasSelection, Action: onDocument(edit.Ungroup),
		},
		{
			ID: "hide", Label: "Hide or Show", Menu: "Object", Gap: true, Icon: icons.Hidden, Keys: "H",
			Enabled: hasSelection, Action: onSelected(edit.ToggleHidden),
		},
		{ID: "hide-node", Label: "Hide or Show Node", Unlisted: true, Action: onNode(edit.ToggleHidden)},
		{
			ID: "show-all", Label: "Show All", Menu: "Object", Icon: icons.Visible, Keys: "Alt+H",
			Action: onDocument(edit.ShowAll),
		},
		{
			ID: "lock", Label: "Lock or Unlock", Menu: "Object", Icon: icons.Locked, Keys: "L",
			Enabled: hasSelection, Action: onSelected(edit.ToggleLocked),
		},
		{ID: "lock-node", Label: "Lock or Unlock Node", Unlisted: true, Action: onNode(edit.ToggleLocked)},
		{
			ID: "replace", Label: "Replace Model…", Menu: "Object", Gap: true, Icon: icons.Model,
			Enabled: hasSelection,
			Action:  command.Takes[command.File]{Ask: askToUse("Replace Model", files.AnyOpenable), Run: replaceModel},
		},
		{
			ID: "unpack", Label: "Unpack", Menu: "Object", Icon: icons.Unpack,
			Help:    "Turns a model, prefab, section or path into a node for each of its objects.",
			Enabled: func(c *command.Context) bool { return edit.CanUnpack(c.Document(), c.View.Active()) },
			Action:  onDocument(edit.Unpack),
		},
		{
			ID: "discard-sculpting", Label: "Discard Sculpting", Icon: icons.Reset, Unlisted: true,
			Enabled: isSculpted, Action: command.Try(discardSculpting),
		},
	}
}

// nodesEdit changes some nodes of a document, as one step.
type nodesEdit func(*document.Document, ...scene.Node) error

func onSelected(change nodesEdit) command.Try {
	return func(c *command.Context) error { return change(c.Document(), c.Document().Selection.Nodes()...) }
}

// onNode returns the action of a button in a node's row. It acts on the whole selection if the node is in that.
func onNode(change nodesEdit) command.Action {
	return command.Takes[command.Node]{Run: func(c *command.Context, args command.Node) error {
		n, err := nodeWith(c, args.ID)
		if err != nil {
			return err
		}
		if c.Document().Selection.Has(n) {
			return onSelected(change)(c)
		}
		return change(c.Document(), n)
	}}
}

func replaceModel(c *command.Context, file command.File) error {
	return edit.Replace(c.Document(), string(file.Name))
}

func isSculpted(c *command.Context) bool {
	terrain, ok := scene.Get[scene.Terrain](c.Document().Scene, c.View.Active())
	return ok && terrain.HasSculpting()
}

func discardSculpting(c *command.Context) error {
	d, n := c.Document(), c.View.Active()
	terrain, _ := scene.Get[scene.Terrain](d.Scene, n)
	index := document.EntryIndex(d.Scene.Entries(n), scene.TypeOf(terrain), 0)
	return d.Edit("Discard sculpting", func(tx *scene.Transaction) { tx.SetComponent(n, index, terrain.Unsculpted()) })
}
