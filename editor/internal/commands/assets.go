package commands

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/assets"
	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/move"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/tools"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
)

// assetCommands act on the files that are chosen in the Assets panel.
func assetCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "rename-files", Label: "Rename or Move…", Icon: icons.Rename, Unlisted: true,
			Help:   "Rewrites the paths in every scene of the project.",
			Action: command.Takes[command.Move]{Run: askToMove},
		},
		{
			ID: "find-users", Label: "Scenes That Use It", Icon: icons.Search, Unlisted: true,
			Action: command.Takes[command.File]{Run: findUsers},
		},
		{
			ID: "add-parts", Label: "Add to Scene", Icon: icons.Add, Unlisted: true,
			Action: command.Takes[command.Parts]{Run: addParts},
		},
		locateCommand(),
	}
}

var errNoFolder = errors.New("save the scene first, so that it has a folder")

// destination is where files go, as the user types it.
type destination struct {
	command.Arguments
	Path string `field:"path" label:"To"`
}

// askToMove lets the user confirm or change a move's destination. A move is no step that undo takes back.
func askToMove(c *command.Context, args command.Move) error {
	if len(args.Names) == 0 {
		return errors.New("no file is chosen")
	}
	first := args.Names[0]
	root := c.View.FolderOfUsers(first)
	if root == "" {
		return errNoFolder
	}
	title, proposed := "Rename or move "+path.Base(first), asset.Relative(root, first)
	folder := string(args.Into)
	if len(args.Names) > 1 {
		title = "Move " + label.Count(len(args.Names), "file")
		if folder == "" {
			folder = slash.Dir(first)
		}
	}
	if folder != "" {
		proposed = asset.Relative(root, folder) + "/"
	}
	prompt := &notice.Prompt{
		Title: title, Icon: icons.Rename,
		Text: "Every scene in " + root + " is rewritten to match, and unsaved changes are kept. " +
			"End the path with a slash to move into a folder, which is made if need be. Undo does not take it back.",
	}
	command.AskForm(c, prompt, "Move", destination{Path: scene.Storable(proposed)}, func(to destination) error {
		return moveFiles(c, root, args.Names, strings.TrimSpace(to.Path))
	})
	return nil
}

func moveFiles(c *command.Context, root string, names []string, typed string) error {
	if typed == "" {
		return errors.New("nothing was moved, since no path was given")
	}
	to := asset.Join(root, typed)
	if len(names) > 1 || strings.HasSuffix(typed, "/") || strings.HasSuffix(typed, `\`) {
		to += "/"
	}
	var renames []move.Rename
	for _, name := range names {
		renames = append(renames, move.Rename{From: name, To: to})
	}
	c.Files.Mover.Move(root, renames, func(plan *move.Plan) {
		if c.View.AssetsFolder != "" {
			c.View.AssetsFolder = plan.NewName(c.View.AssetsFolder)
		}
		followInTools(c.Tools, plan)
	})
	return nil
}

// followInTools gives the new names to the models that tools hold ready, so that none places a missing file.
func followInTools(t *tools.Tools, plan *move.Plan) {
	renamed := func(components ...scene.Component) (result []scene.Component) {
		for _, c := range components {
			result = append(result, plan.NewEntries([]scene.Entry{{Component: c}})[0].Component)
		}
		return result
	}
	t.Models, t.Fence = renamed(t.Models...), renamed(t.Fence...)
	if t.Placer.Piece != nil {
		piece := *t.Placer.Piece
		piece.Model, piece.Components = renamed(piece.Model)[0], renamed(piece.Components...)
		t.Placer.Choose(&piece)
	}
}

func findUsers(c *command.Context, file command.File) error {
	name := string(file.Name)
	search := assets.Search{
		Root: c.View.FolderOfUsers(name), Open: map[string]*scene.File{},
		SearchPaths: slices.Clone(c.Workspace.Library.SearchPaths()),
	}
	if search.Root == "" {
		return errNoFolder
	}
	for _, d := range c.Workspace.Documents {
		if d.Modified() && d.File() != "" {
			search.Open[d.File()] = d.Scene.File()
		}
	}
	task := func(ctx context.Context, _ job.Progress) (func() error, error) {
		users, err := search.Users(ctx, name)
		return func() error {
			listUsers(c, search.Root, name, users)
			return nil
		}, err
	}
	c.Jobs.Start(job.Job{Title: "Finding the users of " + path.Base(name), Task: task})
	return nil
}

func listUsers(c *command.Context, root, name string, users []assets.User) {
	prompt := &notice.Prompt{
		Title: "What uses " + asset.Relative(root, name), Icon: icons.Search,
		Choices: []notice.Choice{{Label: "Close"}},
	}
	if len(users) == 0 {
		prompt.Text = "No scene in " + root + " does."
	}
	for _, user := range users {
		prompt.Lines = append(prompt.Lines, describeUser(root, user))
	}
	c.Notices.Ask(prompt)
}

func describeUser(root string, user assets.User) string {
	var ways []string
	if user.Err != nil {
		ways = append(ways, "not known, since it cannot be read: "+asset.ProblemOf(user.Name, user.Err).Message)
	}
	if user.Nodes > 0 {
		ways = append(ways, label.Count(user.Nodes, "node"))
	}
	const mostNamed = 3
	for _, file := range user.Through[:min(len(user.Through), mostNamed)] {
		ways = append(ways, "through "+path.Base(file))
	}
	if more := len(user.Through) - mostNamed; more > 0 {
		ways = append(ways, "and "+label.Thousands(more)+" more")
	}
	return strings.TrimSuffix(asset.Relative(root, user.Name)+": "+strings.Join(ways, ", "), ": ")
}

func addParts(c *command.Context, args command.Parts) error {
	at := c.Placement()
	if args.At != nil {
		at = *args.At
	}
	return edit.AddParts(c.Document(), args.Parts, at)
}
