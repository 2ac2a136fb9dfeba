package commands

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/files"
	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/problems"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/scene"
	"diorama/xmlio"
)

// fileToolCommands are those of the File menu that neither open nor write the scene.
func fileToolCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "compare", Label: "Compare with File…", Menu: "File", Gap: true, Icon: icons.Compare,
			Help:    "Tints what was added, removed and changed since another version of the scene.",
			Checked: func(c *command.Context) bool { return c.Comparison.Showing() },
			Action:  command.Takes[command.File]{Ask: askCompare, Run: startComparing},
		},
		{
			ID: "relink", Label: "Find Missing Assets in Folder…", Menu: "File", Icon: icons.Link,
			Help:   "Searches a folder for every missing file, and relinks them in one undo step.",
			Action: command.Takes[command.Folder]{Ask: askRelink, Run: relink},
		},
		{
			ID: "screenshot", Label: "Save Screenshot…", Menu: "File", Icon: icons.Screenshot, Keys: "F12",
			Scope: command.EditingOrPlaying,
			Help:  "Saves the view as a PNG, without the editor's overlays.",
			Action: command.Takes[screenshot]{
				Defaults: screenshot{Name: "new.png"}, Ask: askScreenshot, Run: saveScreenshot,
			},
		},
	}
}

// askCompare ends the comparison instead, if one is showing.
func askCompare(c *command.Context, run func(command.File) error) error {
	if c.Comparison.Showing() {
		c.Comparison.End()
		return nil
	}
	return askToUse("Compare with File", files.Scenes)(c, run)
}

func startComparing(c *command.Context, file command.File) error {
	c.Comparison.Start(c.Document(), string(file.Name))
	return nil
}

func askRelink(c *command.Context, run func(command.Folder) error) error {
	if len(edit.MissingFiles(c.Document())) == 0 && len(problems.MissingTextures(c.Workspace.Library)) == 0 {
		return errors.New("none of the scene's files is missing")
	}
	return askFolder("Find Missing Assets")(c, run)
}

func relink(c *command.Context, args command.Folder) error {
	d, folder := c.Document(), string(args.Name)
	missing, textures := edit.MissingFiles(d), problems.MissingTextures(c.Workspace.Library)
	task := func(ctx context.Context, _ job.Progress) (func() error, error) {
		found, foundTextures := edit.FindIn(folder, missing), edit.FindIn(folder, textures)
		return func() error {
			sought := label.Count(len(missing)+len(textures), "missing file")
			c.Notices.Say(fmt.Sprintf("Found %d of %s in %s", len(found)+len(foundTextures), sought, folder))
			// A model names its own textures, so those are found by adding to the search paths.
			for _, name := range foundTextures {
				addSearchPath(c, slash.Dir(name))
			}
			if !c.Workspace.Has(d) {
				return nil
			}
			return edit.Relink(d, found)
		}, ctx.Err()
	}
	c.Jobs.Start(job.Job{Title: "Searching " + path.Base(folder), Task: task})
	return nil
}

type screenshot struct {
	command.Arguments
	Name scene.Asset `field:"file" asset:"new"`
	// picture, if it is set, was drawn before the file dialog opened. A game goes on behind that.
	picture image.Image
}

func askScreenshot(c *command.Context, run func(screenshot) error) error {
	picture, err := c.Window.Picture()
	if err != nil {
		return err
	}
	pngs := files.Filter{Kind: "PNG images", Extensions: []string{"png"}}
	c.Files.Dialogs.AskWhere("Save Screenshot", pngs, afterScene(c), func(name string) error {
		return run(screenshot{Name: scene.Asset(name), picture: picture})
	})
	return nil
}

func saveScreenshot(c *command.Context, shot screenshot) (err error) {
	if shot.picture == nil {
		shot.picture, err = c.Window.Picture()
	}
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, shot.picture); err != nil {
		return err
	}
	if err := xmlio.WriteFile(string(shot.Name), encoded.Bytes()); err != nil {
		return err
	}
	c.Notices.Say("Saved " + string(shot.Name))
	return nil
}
