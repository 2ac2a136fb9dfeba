package commands

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/newproject"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/scene"
	"diorama/scene/project"
)

func projectCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "new-project", Label: "New Project…", Menu: "File", Gap: true, Icon: icons.Folder,
			Scope:  command.EditingOrStartPage,
			Help:   "Makes a folder a project, in which you can declare your game's own types of object.",
			Action: command.Takes[command.Folder]{Ask: askFolder("New Project"), Run: newProject},
		},
		{
			ID: "project", Label: "Project…", Menu: "File", Icon: icons.Settings,
			Help:   "The game's own types of object, its exports and its program, and the team's settings.",
			Action: showPanel("Project"),
		},
		{
			ID: "export-project", Label: "Export Project", Menu: "File", Icon: icons.Export,
			Help:    "Writes every export of the project again, from the scenes as they were last saved.",
			Enabled: hasItem[project.Export], Action: command.Do(exportProject),
		},
		{
			ID: "undo-project", Label: "Undo", Icon: icons.Undo, Unlisted: true,
			Enabled: func(c *command.Context) bool { return c.Projects.UndoName() != "" },
			Caption: func(c *command.Context) string { return memo.Join("Undo ", c.Projects.UndoName()) },
			Action:  command.Try(func(c *command.Context) error { return c.Projects.Undo() }),
		},
		{
			ID: "redo-project", Label: "Redo", Icon: icons.Redo, Unlisted: true,
			Enabled: func(c *command.Context) bool { return c.Projects.RedoName() != "" },
			Caption: func(c *command.Context) string { return memo.Join("Redo ", c.Projects.RedoName()) },
			Action:  command.Try(func(c *command.Context) error { return c.Projects.Redo() }),
		},
	}
}

// hasItem reports whether the active document's project has an element of some type.
func hasItem[T scene.Component](c *command.Context) bool {
	p, _ := c.Document().Project()
	return p != nil && slices.ContainsFunc(p.Items, func(item project.Item) bool {
		_, isOne := item.Component.(T)
		return isOne
	})
}

func exportProject(c *command.Context) {
	p, _ := c.Document().Project() // Exporting reports a broken one.
	c.Exports.ExportAll(p.Name)
}

func newProject(c *command.Context, folder command.Folder) error {
	if folder.Name == "" {
		return errors.New("a project needs a folder")
	}
	made, err := newproject.Write(string(folder.Name))
	if err != nil {
		c.Notices.Fail("The project could not be made", err)
		return nil
	}
	c.Files.Opener.OpenInTab(made.Level, func(*document.Document) error {
		c.Notices.Say("Made the project " + path.Base(slash.Dir(made.Project)) + ". File > Project edits its types.")
		return nil
	})
	return nil
}

// addDeclaredCommand lists the project's types in the Add menu.
func addDeclaredCommand() *command.Command {
	return &command.Command{
		ID: "add-declared", Label: "Declared Type", Menu: "Add", Icon: icons.Pin,
		Choices: declaredTypes, ChoicesListed: true, Action: command.Takes[command.Name]{Run: addDeclared},
	}
}

func declaredTypes(c *command.Context) (choices []command.Choice) {
	if c.Document() == nil {
		return nil
	}
	for _, t := range c.Document().Scene.Schema().Declared() {
		args := command.Name{Name: t.Element}
		choices = append(choices, command.Choice{Label: t.Label, Help: t.Help, Icon: t.Icon, Args: args})
	}
	return choices
}

func addDeclared(c *command.Context, element command.Name) error {
	t := c.Document().Scene.Schema().Type(element.Name)
	if t == nil || t.Declaration == nil {
		return fmt.Errorf("the project declares no type named %q", element.Name)
	}
	return edit.Add(c.Document(), t.Label, scene.At(c.Placement()), t.Default)
}
