package commands

import (
	"errors"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/extract"
	"diorama/editor/internal/files"
	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/notice"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/scene"
)

// instanceCommands are those of the Object menu for prefabs and sections.
func instanceCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "make-prefab", Label: "Make Prefab…", Menu: "Object", Gap: true, Icon: icons.Prefab,
			Help:    "Moves the selection into a file of its own, which can be placed many times.",
			Enabled: hasSelection, Action: extracting("Make Prefab", extract.MakePrefab),
		},
		{
			ID: "make-section", Label: "Make Section…", Menu: "Object", Icon: icons.Section,
			Help:    "Moves the selection into a file of its own, which loads when the viewer is near.",
			Enabled: hasSelection, Action: extracting("Make Section", extract.MakeSection),
		},
		{
			ID: "split", Label: "Split Scene into Sections…", Menu: "Object", Icon: icons.Grid,
			Action: command.Takes[splitArgs]{Defaults: defaultSplit, Ask: askSplit, Run: split},
		},
		{
			ID: "enter", Label: "Edit Prefab or Section", Menu: "Object", Icon: icons.Rename, Keys: "Ctrl+E",
			Help:    "Edits its file in place.",
			Enabled: instanceIsActive, Action: command.Takes[command.Instance]{Ask: activeInstance, Run: enter},
		},
		{
			ID: "leave", Label: "Back to Outer Scene", Menu: "Object", Icon: icons.Back, Keys: "Ctrl+Shift+E",
			Enabled: func(c *command.Context) bool { return c.Document().Outer != nil },
			Action:  command.Try(func(c *command.Context) error { return c.Workspace.Leave() }),
		},
		{
			ID: "pin", Label: "Pin Section", Menu: "Object", Icon: icons.Pin,
			Help:    "Keeps a section or forest loaded wherever the camera goes.",
			Enabled: hasSelection, Checked: isPinned,
			Action: command.Do(func(c *command.Context) { c.Document().World.Pin(activeID(c), !isPinned(c)) }),
		},
	}
}

func activeID(c *command.Context) scene.ID { return c.Document().Scene.ID(c.View.Active()) }

func isPinned(c *command.Context) bool { return c.Document().World.Pinned(activeID(c)) }

// extracting returns the action that moves the selection into a new file.
func extracting(title string, move func(*document.Workspace, *document.Document, string) error) command.Action {
	return writing(title, files.NewScenes, afterSelection, func(c *command.Context, name string) error {
		d := c.Document()
		broken := extract.BrokenBySelection(d)
		return confirmBreaking(c, title, broken, func() error {
			// A file that was being opened may have taken the scene's place while the question waited.
			if !c.Workspace.Has(d) {
				return command.ErrSceneClosed
			}
			return move(c.Workspace, d, name)
		})
	})
}

type splitArgs struct {
	command.Arguments
	Size float64 `field:"size" label:"Cell size" unit:"m" min:"1" max:"1e6" step:"1"`
}

var defaultSplit = splitArgs{Size: 100}

func askSplit(c *command.Context, run func(splitArgs) error) error {
	prompt := &notice.Prompt{
		Title: "Split the scene into sections", Icon: icons.Grid,
		Text: "Scenery moves into a grid of files, in a folder beside the scene. " +
			"Cameras, suns, terrain and anything larger than a cell stay.",
	}
	command.AskForm(c, prompt, "Split", defaultSplit, run)
	return nil
}

// split plans the split in one job, asks about what that would break, and writes it in another.
func split(c *command.Context, args splitArgs) error {
	planned := func(plan *extract.SplitPlan) error {
		return confirmBreaking(c, "Split", plan.Broken, func() error {
			writeSplit(c, plan)
			return nil
		})
	}
	task := extract.PlanningSplit(c.Workspace, c.Document(), args.Size, planned)
	c.Jobs.Start(job.Job{Title: "Planning the split", Task: task})
	return nil
}

func writeSplit(c *command.Context, plan *extract.SplitPlan) {
	const title = "Splitting"
	c.Jobs.Start(job.Job{Title: title, Task: plan.Writing(), BlocksQuit: true, Ended: func(err error) {
		c.Jobs.Report(title, err)
		if err == nil {
			c.Settings.Overlays.Radii = true
			c.Notices.Say("Made " + label.Count(plan.Sections(), "section"))
		}
	}})
}

// confirmBreaking goes on at once if no reference would be broken, and otherwise lets the user cancel.
func confirmBreaking(c *command.Context, verb string, broken []string, goOn func() error) error {
	if len(broken) == 0 {
		return goOn()
	}
	c.Notices.Ask(&notice.Prompt{
		Title: "This would break " + label.Count(len(broken), "reference"), Icon: icons.Warning, Lines: broken,
		Choices: []notice.Choice{{Label: verb + " anyway", Run: goOn}, notice.Cancel},
	})
	return nil
}

func instanceIsActive(c *command.Context) bool {
	_, ok := c.Document().InstanceFile(c.View.Active())
	return ok || c.Document().Scene.IsInner(c.View.Active())
}

// activeInstance chooses the active node, or for an inner node that shows no file the instance around it.
func activeInstance(c *command.Context, run func(command.Instance) error) error {
	d, n := c.Document(), c.View.Active()
	if _, isInstance := d.InstanceFile(n); !isInstance && d.Scene.IsInner(n) {
		address := d.Scene.Address(n)
		instance, _ := d.At(address.Instance())
		return run(command.Instance{ID: d.Scene.ID(instance), Inner: address.ID(address.Len() - 1)})
	}
	return run(command.Instance{ID: activeID(c)})
}

// enter edits a node's prefab or section in place, and selects the inner node there if there is one.
func enter(c *command.Context, instance command.Instance) error {
	outer := c.Document()
	n, _ := outer.Scene.ByID(instance.ID)
	name, ok := outer.InstanceFile(n)
	if !ok {
		return errors.New("the node shows no prefab or section")
	}
	c.Files.Opener.OpenInTab(asset.Resolve(asset.Disk{}, name), func(d *document.Document) error {
		if inner, ok := d.Scene.ByID(instance.Inner); ok {
			d.Selection.Set(inner)
		}
		if !c.Workspace.Has(outer) {
			return nil
		}
		return c.Workspace.Enter(d, outer, instance.ID)
	})
	return nil
}
