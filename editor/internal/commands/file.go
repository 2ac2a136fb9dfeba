package commands

import (
	"errors"
	"os"
	"path"
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/files"
	"diorama/engine"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
)

func fileCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "new", Label: "New", Menu: "File", Icon: icons.New, Keys: "Ctrl+N", Bar: command.FileGroup,
			Scope: command.EditingOrStartPage, WhileTyping: true,
			Action: command.Do(func(c *command.Context) { c.Files.Opener.New() }),
		},
		{
			ID: "new-tab", Label: "New Tab", Menu: "File", Keys: "Ctrl+T", WhileTyping: true,
			Action: command.Do(func(c *command.Context) { c.Files.Opener.NewTab() }),
		},
		{
			ID: "open", Label: "Open…", Menu: "File", Icon: icons.Open, Keys: "Ctrl+O", Bar: command.FileGroup,
			Scope: command.EditingOrStartPage, WhileTyping: true,
			Action: command.Takes[command.File]{Ask: askOpen, Run: open},
		},
		{
			ID: "open-in-tab", Label: "Open in New Tab…", Menu: "File", Keys: "Ctrl+Shift+O", WhileTyping: true,
			Action: command.Takes[command.File]{Ask: askOpenInTab, Run: openInTab},
		},
		{
			ID: "open-recent", Label: "Open Recent", Menu: "File/Open Recent", Icon: icons.File,
			Scope:   command.EditingOrStartPage,
			Enabled: func(c *command.Context) bool { return len(c.Settings.Files) > 0 },
			Choices: recentFiles, Action: command.Takes[command.File]{Run: open},
		},
		{
			ID: "demo", Label: "Demo", Menu: "File", Icon: icons.Demo, Scope: command.EditingOrStartPage,
			Help:   "Opens the built-in level.",
			Action: command.Do(openDemo),
		},
		{
			ID: "save", Label: "Save", Menu: "File", Gap: true, Icon: icons.Save, Keys: "Ctrl+S",
			Bar:   command.FileGroup,
			Scope: command.EditingOrPlaying, WhileTyping: true,
			Action: command.Do(func(c *command.Context) { c.Files.Saver.Save(c.Document(), nil) }),
		},
		{
			ID: "save-as", Label: "Save As…", Menu: "File", Icon: icons.SaveAs, Keys: "Ctrl+Shift+S", WhileTyping: true,
			Action: writing("Save As", files.NewScenes, afterScene, saveAs),
		},
		{
			ID: "save-all", Label: "Save All", Menu: "File", Keys: "Ctrl+Alt+S", WhileTyping: true,
			Action: command.Do(func(c *command.Context) { c.Files.Saver.SaveAll() }),
		},
		{
			ID: "import", Label: "Import Model…", Menu: "File", Gap: true, Icon: icons.Import, Keys: "Ctrl+I",
			Bar:    command.FileGroup,
			Help:   "Adds a model file to the scene. You can also drop files on the window.",
			Action: importing("Import Model", files.Models),
		},
		{
			ID: "add-files", Label: "Add to Scene", Icon: icons.Add, Unlisted: true,
			Action: command.Takes[command.Files]{Run: addFiles},
		},
		{
			ID: "drop-files", Label: "Drop Files", Scope: command.Always, Unlisted: true,
			Action: command.Takes[command.Files]{Run: dropFiles},
		},
		{
			ID: "cancel-import", Label: "Cancel Import", Unlisted: true,
			Enabled: func(c *command.Context) bool { return c.Importer.Cancellable() },
			Action:  command.Do(cancelImport),
		},
	}
}

func closeCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "close", Label: "Close", Menu: "File", Gap: true, Icon: icons.Close, Keys: "Ctrl+W", WhileTyping: true,
			Action: command.Takes[command.Tab]{Ask: activeTab, Run: closeTab},
		},
		{
			ID: "quit", Label: "Quit", Menu: "File", Icon: icons.Quit, Keys: "Ctrl+Q",
			Scope: command.Always, WhileTyping: true, Interrupts: true,
			Action: command.Do(quit),
		},
	}
}

// askOpen leaves the asking to the opener, whose question about unsaved changes comes before the file dialog.
func askOpen(c *command.Context, _ func(command.File) error) error {
	c.Files.Opener.AskAndOpen()
	return nil
}

func open(c *command.Context, file command.File) error {
	c.Files.Opener.Open(string(file.Name))
	return nil
}

func askOpenInTab(c *command.Context, run func(command.File) error) error {
	c.Files.Opener.AskFile(fileArgs(run))
	return nil
}

func openInTab(c *command.Context, file command.File) error {
	c.Files.Opener.OpenInTab(string(file.Name), nil)
	return nil
}

func recentFiles(c *command.Context) (choices []command.Choice) {
	for _, file := range c.Settings.Recent() {
		args := command.File{Name: scene.Asset(file.Name)}
		choices = append(choices, command.Choice{Label: path.Base(file.Name), Hint: slash.Dir(file.Name), Args: args})
	}
	return choices
}

func openDemo(c *command.Context) {
	c.Notices.Fail("The demo could not be opened", c.Files.Opener.OpenDemo())
}

func saveAs(c *command.Context, name string) error {
	c.Files.Saver.SaveAs(c.Document(), name, nil)
	return nil
}

// importing returns the action that adds files to the scene, and asks for one of a kind.
func importing(title string, filter files.Filter) command.Action {
	return command.Takes[command.Files]{
		Ask: askToPlace(title, filter),
		Run: func(c *command.Context, args command.Files) error { return c.Importer.Import(args.Names, args.At) },
	}
}

// addFiles imports files where something new goes.
func addFiles(c *command.Context, args command.Files) error {
	return c.Importer.Import(args.Names, c.Placement())
}

// dropFiles takes files from the desktop. It shows a folder in Assets, opens a scene, and imports anything else.
func dropFiles(c *command.Context, dropped command.Files) error {
	var imports []string
	for _, name := range dropped.Names {
		info, err := os.Stat(name)
		switch {
		case c.Document() == nil || engine.IsScene(name) && !engine.HoldsModel(asset.Disk{}, name):
			c.Files.Opener.OpenInTab(name, nil)
		case err == nil && info.IsDir():
			c.Notices.Report(showAssetsFolder(c, command.Folder{Name: scene.Asset(name)}))
		default:
			imports = append(imports, name)
		}
	}
	if len(imports) > 0 && !c.Play.Playing() {
		c.Notices.Fail("That cannot be brought in", c.Importer.Import(imports, dropped.At))
	}
	return nil
}

func cancelImport(c *command.Context) {
	c.Importer.Cancel()
	c.Notices.Say("Cancelled")
}

func activeTab(c *command.Context, run func(command.Tab) error) error {
	return run(command.Tab{Number: c.Document().Number})
}

func closeTab(c *command.Context, tab command.Tab) error {
	open := c.Workspace.Documents
	i := slices.IndexFunc(open, func(d *document.Document) bool { return d.Number == tab.Number })
	if i < 0 {
		return errors.New("that scene is not open")
	}
	c.Files.Closer.Close(open[i])
	return nil
}

func quit(c *command.Context) {
	c.Play.Wanted = false
	c.Files.Closer.Quit()
}
