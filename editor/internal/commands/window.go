package commands

import (
	"cmp"
	"slices"

	"diorama/editor/internal/command"
	"diorama/icons"
	"diorama/scene"
)

// Panel is one that the Window menu opens.
type Panel struct {
	Name string
	Icon icons.Icon
}

func windowCommands(panels []Panel) (all []*command.Command) {
	for _, p := range panels {
		all = append(all, &command.Command{
			ID: idOf("Panel " + p.Name), Label: p.Name, Menu: "Window", Icon: p.Icon,
			Scope: command.EditingOrPlaying, Action: showPanel(p.Name),
		})
	}
	return append(all,
		&command.Command{
			ID: "next-tab", Label: "Next Scene", Menu: "Window", Gap: true, Keys: "Ctrl+PageDown", Action: switchTab(1),
		},
		&command.Command{
			ID: "previous-tab", Label: "Previous Scene", Menu: "Window", Keys: "Ctrl+PageUp", Action: switchTab(-1),
		},
		&command.Command{
			ID: "reset-layout", Label: "Reset Layout", Menu: "Window", Gap: true, Icon: icons.Reset,
			Scope:  command.EditingOrPlaying,
			Action: command.Do(func(c *command.Context) { c.Window.ResetLayout() }),
		},
		&command.Command{
			ID: "assets-folder", Label: "Show another folder", Icon: icons.Open,
			Scope: command.EditingOrPlaying, Unlisted: true,
			Action: command.Takes[command.Folder]{Ask: askAssetsFolder, Run: showAssetsFolder},
		},
		&command.Command{ID: "expand-all", Label: "Expand All", Unlisted: true, Action: expandAll(true)},
		&command.Command{ID: "collapse-all", Label: "Collapse All", Unlisted: true, Action: expandAll(false)},
		&command.Command{
			ID: "help", Label: "Controls", Menu: "Help", Icon: icons.Help, Keys: "F1", Scope: command.EditingOrPlaying,
			Action: command.Do(func(c *command.Context) { c.Window.TogglePanel("Controls") }),
		},
	)
}

func showPanel(name string) command.Try {
	return command.Do(func(c *command.Context) { c.Window.ShowPanel(name) })
}

// switchTab returns the action that goes some tabs to the right, and round the ends.
func switchTab(by int) command.Try {
	return command.Do(func(c *command.Context) {
		tabs := c.Workspace.Documents
		next := slices.Index(tabs, c.Document()) + by
		c.Workspace.Active = tabs[(next+len(tabs))%len(tabs)]
	})
}

// expandAll returns the action that opens or closes every branch of the outliner.
func expandAll(expanded bool) command.Try {
	return command.Do(func(c *command.Context) { c.Outlines.Of(c.Document()).ExpandAll(scene.Node{}, expanded) })
}

func askAssetsFolder(c *command.Context, run func(command.Folder) error) error {
	shown := cmp.Or(c.View.AssetsFolder, c.Files.Dialogs.Folder())
	c.Files.Dialogs.AskFolderFrom(shown, "Assets Folder", func(name string) error {
		return run(command.Folder{Name: scene.Asset(name)})
	})
	return nil
}

func showAssetsFolder(c *command.Context, folder command.Folder) error {
	c.View.AssetsFolder = string(folder.Name)
	c.Window.ShowPanel("Assets")
	return nil
}
