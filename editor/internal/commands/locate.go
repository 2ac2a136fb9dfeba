package commands

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/files"
	"diorama/editor/internal/label"
	"diorama/engine"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/formats"
)

func locateCommand() *command.Command {
	return &command.Command{
		ID: "locate", Label: "Locate…", Icon: icons.Link, Unlisted: true,
		Help:   "Choose where the file is now. Other missing files that went with it are found too.",
		Action: command.Takes[command.Missing]{Run: askWhereItIs},
	}
}

func askWhereItIs(c *command.Context, missing command.Missing) error {
	d, name := c.Document(), string(missing.Name)
	var filter files.Filter
	switch {
	case engine.IsModel(name):
		filter = files.Models
	case engine.IsScene(name):
		filter = files.Scenes
	case formats.IsImage(name):
		filter = files.Filter{Kind: "Images", Extensions: formats.ImageExtensions()}
	}
	c.Files.Dialogs.AskToUse("Locate "+path.Base(name), filter, func(found string) error {
		relink := func(d *document.Document) error { return relinkLocated(c, d, name, found) }
		switch namedIn := string(missing.NamedIn); {
		case c.Workspace.Has(d) && slices.Contains(edit.MissingFiles(d), name):
			return relink(d)
		case engine.IsScene(namedIn):
			// A prefab or a section names it, so the change is an edit of that file.
			c.Files.Opener.OpenInTab(namedIn, relink)
		case strings.EqualFold(path.Base(found), path.Base(name)):
			// A model names its own textures, so those are found by adding to the search paths.
			addSearchPath(c, slash.Dir(found))
			c.Notices.Say("Added " + slash.Dir(found) + " to the texture search paths")
		default:
			return fmt.Errorf("%s asks for %s by that name, so choose a file that has it",
				path.Base(namedIn), path.Base(name))
		}
		return nil
	})
	return nil
}

// relinkLocated relinks a missing file, and the others that lie around its new place as they did around its old one.
func relinkLocated(c *command.Context, d *document.Document, name, found string) error {
	moves := map[string]string{name: found}
	for _, other := range edit.MissingFiles(d) {
		guess := asset.Join(slash.Dir(found), asset.Relative(slash.Dir(name), other))
		if stored, exists := asset.Locate(asset.Disk{}, guess); exists && other != name {
			moves[other] = stored
		}
	}
	if err := edit.Relink(d, moves); err != nil {
		return err
	}
	c.Notices.Say("Relinked " + label.Count(len(moves), "file") + " in " + d.Title())
	return nil
}
