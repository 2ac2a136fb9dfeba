package commands

import (
	"errors"
	"fmt"
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/notice"
	"diorama/icons"
)

// bookmark is one of the active document's bookmarks.
type bookmark struct {
	command.Arguments
	Index int `field:"index" min:"0"`
}

var errNoBookmark = errors.New("there is no such bookmark")

func bookmarkCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "add-bookmark", Label: "Bookmark This View…", Menu: "View", Icon: icons.Bookmark, Keys: "Ctrl+B",
			Action: command.Takes[command.Name]{Ask: askBookmarkName, Run: addBookmark},
		},
		{
			ID: "go-to-bookmark", Label: "Go to Bookmark", Menu: "View/Bookmarks", Icon: icons.Bookmark,
			Enabled: hasBookmarks, Choices: bookmarks, Action: command.Takes[bookmark]{Run: goToBookmark},
		},
		{
			ID: "remove-bookmark", Label: "Remove Bookmark", Menu: "View/Bookmarks/Remove", Gap: true,
			Icon:    icons.Delete,
			Enabled: hasBookmarks, Choices: bookmarks, Action: command.Takes[bookmark]{Run: removeBookmark},
		},
	}
}

func hasBookmarks(c *command.Context) bool { return len(c.Document().Views.Bookmarks) > 0 }

func bookmarks(c *command.Context) (choices []command.Choice) {
	for i, mark := range c.Document().Views.Bookmarks {
		choices = append(choices, command.Choice{Label: mark.Name, Args: bookmark{Index: i}})
	}
	return choices
}

func askBookmarkName(c *command.Context, run func(command.Name) error) error {
	proposed := command.Name{Name: fmt.Sprint("View ", len(c.Document().Views.Bookmarks)+1)}
	command.AskForm(c, &notice.Prompt{Title: "Bookmark this view", Icon: icons.Bookmark}, "Add", proposed, run)
	return nil
}

func addBookmark(c *command.Context, args command.Name) error {
	d := c.Document()
	d.Views.Bookmarks = append(d.Views.Bookmarks, document.Bookmark{Name: args.Name, Camera: *c.View.Camera()})
	c.Settings.RememberView(d)
	return nil
}

func goToBookmark(c *command.Context, args bookmark) error {
	marks := c.Document().Views.Bookmarks
	if args.Index >= len(marks) {
		return errNoBookmark
	}
	*c.View.Camera() = marks[args.Index].Camera
	return nil
}

func removeBookmark(c *command.Context, args bookmark) error {
	views := &c.Document().Views
	if args.Index >= len(views.Bookmarks) {
		return errNoBookmark
	}
	// The settings may share the old slice.
	views.Bookmarks = slices.Delete(slices.Clone(views.Bookmarks), args.Index, args.Index+1)
	return nil
}
