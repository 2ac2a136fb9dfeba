package commands

import (
	"slices"

	"diorama/editor/internal/command"
	"diorama/icons"
)

func settingsCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "theme", Label: "Theme", Menu: "Window/Theme", Scope: command.EditingOrPlaying,
			Choices: themeChoices, Action: command.Takes[command.Name]{Run: chooseTheme},
		},
		{
			ID: "add-search-path", Label: "Add Folder…", Icon: icons.Add, Scope: command.EditingOrPlaying,
			Unlisted: true,
			Action:   command.Takes[command.Folder]{Ask: askFolder("Add Search Path"), Run: addSearchFolder},
		},
		{
			ID: "remove-search-path", Label: "Remove Search Path", Scope: command.EditingOrPlaying, Unlisted: true,
			Action: command.Takes[command.Folder]{Run: removeSearchFolder},
		},
	}
}

func themeChoices(c *command.Context) (choices []command.Choice) {
	c.Notices.Fail("A theme could not be read", c.Themes.Refresh())
	current := c.Themes.Named(c.Settings.Theme).Name
	for _, theme := range c.Themes.All() {
		args := command.Name{Name: theme.Name}
		choices = append(choices, command.Choice{Label: theme.Name, Checked: theme.Name == current, Args: args})
	}
	return choices
}

func chooseTheme(c *command.Context, theme command.Name) error {
	c.Settings.Theme = theme.Name
	return nil
}

func addSearchFolder(c *command.Context, folder command.Folder) error {
	addSearchPath(c, string(folder.Name))
	return nil
}

func addSearchPath(c *command.Context, folder string) {
	if !slices.Contains(c.Settings.SearchPaths, folder) {
		setSearchPaths(c, append(slices.Clone(c.Settings.SearchPaths), folder))
	}
}

func removeSearchFolder(c *command.Context, folder command.Folder) error {
	isIt := func(other string) bool { return other == string(folder.Name) }
	setSearchPaths(c, slices.DeleteFunc(slices.Clone(c.Settings.SearchPaths), isIt))
	return nil
}

func setSearchPaths(c *command.Context, folders []string) {
	c.Settings.SearchPaths = folders
	c.Workspace.Library.SetSearchPaths(folders)
}
