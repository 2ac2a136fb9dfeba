package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/icons"
	"diorama/scene"
)

// pathCommands work on the paths that are selected, or have a selected point.
func pathCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "close-path", Label: "Closed Path", Menu: "Object", Gap: true, Icon: icons.Route,
			Help:    "Joins the last point of a path to its first, or parts them.",
			Enabled: hasActivePath, Checked: isPathClosed,
			Action: command.Try(func(c *command.Context) error {
				return edit.SetClosed(c.Document(), edit.SelectedPaths(c.Document()), !isPathClosed(c))
			}),
		},
		{
			ID: "add-fences", Label: "Add Fences", Menu: "Object", Icon: icons.Array,
			Help:    "Fences both sides of a road, or else the path itself, with the path tool's models.",
			Enabled: hasActivePath,
			Action:  command.Try(func(c *command.Context) error { return edit.AddFences(c.Document(), c.Tools.Fence) }),
		},
	}
}

func hasActivePath(c *command.Context) bool {
	_, ok := document.PathOf(c.Document().Scene, c.View.Active())
	return ok
}

func isPathClosed(c *command.Context) bool {
	s := c.Document().Scene
	n, _ := document.PathOf(s, c.View.Active())
	path, _ := scene.Get[scene.Path](s, n)
	return path.Closed
}
