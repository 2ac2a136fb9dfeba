package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/tools"
	"diorama/icons"
)

// toolCommands choose each tool of [tools.Table], and switch the options that tools share.
func toolCommands() (all []*command.Command) {
	for _, kind := range tools.Table {
		all = append(all, chooseTool(kind))
	}
	return append(all,
		&command.Command{
			ID: "scatter-files", Label: "Scatter", Icon: icons.Scatter, Unlisted: true,
			Action: command.Takes[command.Files]{Run: scatterFiles},
		},
		toggle(func(c *command.Context) *bool { return &c.Tools.Local }, &command.Command{
			ID: "local", Label: "Local Axes", Menu: "Arrange", Icon: icons.Local, Keys: "X", Bar: command.SpaceGroup,
			Help: "Turns the gizmo to the active node's axes, instead of the world's.",
		}),
		toggle(func(c *command.Context) *bool { return &c.Tools.Each }, &command.Command{
			ID: "pivot-each", Label: "Pivot at Each Object", Menu: "Arrange", Icon: icons.Pivot, Keys: "Z",
			Bar:  command.SpaceGroup,
			Help: "Turns and scales each node about its own origin, instead of all about their centre.",
		}),
		toggle(func(c *command.Context) *bool { return &c.Tools.Snap.Steps }, &command.Command{
			ID: "snap-steps", Label: "To Grid, Angle and Scale", Menu: "Arrange/Snap", Icon: icons.Snap, Keys: "G",
			Bar:  command.SnapGroup,
			Help: "Snaps drags to the steps. Holding Ctrl does the opposite.",
		}),
		toggle(func(c *command.Context) *bool { return &c.Tools.Snap.Surface }, &command.Command{
			ID: "snap-surface", Label: "To Surface", Menu: "Arrange/Snap", Icon: icons.Surface, Keys: "Shift+S",
			Bar:  command.SnapGroup,
			Help: "Dragging the gizmo's centre stands the selection on what is under the cursor.",
		}),
		toggle(func(c *command.Context) *bool { return &c.Tools.Snap.Normal }, &command.Command{
			ID: "snap-normal", Label: "Along the Surface's Normal", Menu: "Arrange/Snap", Icon: icons.Raise,
			Keys: "Shift+N",
			Bar:  command.SnapGroup,
			Help: "While snapping to a surface, tilts the selection to stand square on it.",
		}),
		toggle(func(c *command.Context) *bool { return &c.Tools.Snap.Vertex }, &command.Command{
			ID: "snap-vertex", Label: "Vertex to Vertex", Menu: "Arrange/Snap", Icon: icons.Vertex, Keys: "V",
			Bar:  command.SnapGroup,
			Help: "Drag a corner of the selection onto a corner of something else.",
		}),
	)
}

func chooseTool(kind tools.Kind) *command.Command {
	group := command.ToolGroup
	if kind.Selects {
		group = command.GizmoGroup
	}
	return &command.Command{
		ID: string(kind.ID), Label: kind.Label, Help: kind.Help, Icon: kind.Icon, Keys: kind.Keys,
		Menu: "Arrange/Tool", Bar: group,
		Checked: func(c *command.Context) bool { return c.Tools.Tool == kind.ID },
		Action:  command.Do(func(c *command.Context) { c.Tools.Choose(kind.ID, c.Document()) }),
	}
}

func scatterFiles(c *command.Context, args command.Files) error {
	c.Tools.Models = edit.ModelsAmong(args.Names)
	c.Tools.Choose(tools.ScatterTool, c.Document())
	return nil
}
