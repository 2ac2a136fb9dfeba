package commands

import (
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/files"
	"diorama/engine"
	"diorama/scene"
)

// This file has the ways of asking for a file that several commands share.

// newFile is a file to write. Its extension says in which format.
type newFile struct {
	command.Arguments
	Name scene.Asset `field:"file" asset:"new"`
}

func fileArgs(run func(command.File) error) func(name string) error {
	return func(name string) error { return run(command.File{Name: scene.Asset(name)}) }
}

// askToUse asks for an existing file.
func askToUse(title string, filter files.Filter) func(*command.Context, func(command.File) error) error {
	return func(c *command.Context, run func(command.File) error) error {
		c.Files.Dialogs.AskToUse(title, filter, fileArgs(run))
		return nil
	}
}

// askToPlace asks for a file that goes where the user is looking now.
func askToPlace(title string, filter files.Filter) func(*command.Context, func(command.Files) error) error {
	return func(c *command.Context, run func(command.Files) error) error {
		at := c.Placement()
		c.Files.Dialogs.AskToUse(title, filter, func(name string) error {
			return run(command.Files{Names: []string{name}, At: at})
		})
		return nil
	}
}

// askFolder asks for a folder.
func askFolder(title string) func(*command.Context, func(command.Folder) error) error {
	return func(c *command.Context, run func(command.Folder) error) error {
		c.Files.Dialogs.AskFolder(title, func(name string) error {
			return run(command.Folder{Name: scene.Asset(name)})
		})
		return nil
	}
}

// writing returns the action of a command that writes one file. propose gives the name that the dialog starts with.
func writing(
	title string, filter files.Filter, propose func(*command.Context) string,
	write func(c *command.Context, name string) error,
) command.Action {
	return command.Takes[newFile]{
		Defaults: newFile{Name: scene.Asset("new." + filter.Extensions[0])},
		Ask: func(c *command.Context, run func(newFile) error) error {
			c.Files.Dialogs.AskWhere(title, filter, propose(c), func(name string) error {
				return run(newFile{Name: scene.Asset(name)})
			})
			return nil
		},
		Run: func(c *command.Context, file newFile) error { return write(c, string(file.Name)) },
	}
}

// afterScene proposes the scene's own name for a file.
func afterScene(c *command.Context) string { return engine.NameOf(c.Document().Title()) }

// afterSelection proposes the active node's name for a file, or else the scene's.
func afterSelection(c *command.Context) string {
	name := c.Document().Scene.Name(c.View.Active())
	if name == "" {
		return afterScene(c)
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>| `, r) {
			return '-'
		}
		return r
	}, strings.ToLower(name))
}
