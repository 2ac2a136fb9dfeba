package commands

import (
	"errors"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/extract"
	"diorama/editor/internal/files"
	"diorama/editor/internal/label"
	"diorama/editor/internal/override"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/scene"
)

// overrideCommands are those for the overrides of instances.
func overrideCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "make-variant", Label: "Make Variant…", Menu: "Object", Gap: true, Icon: icons.Prefab,
			Help:    "Moves the instance's overrides into a new prefab, which still follows the old one.",
			Enabled: func(c *command.Context) bool { return extract.CanMakeVariant(c.Document(), c.View.Active()) },
			Action:  writing("Make Variant", files.NewScenes, afterSelection, makeVariant),
		},
		{
			ID: "revert-overrides", Label: "Revert Overrides", Menu: "Object", Icon: icons.Reset,
			Help:    "Makes the selection as its prefab has it.",
			Enabled: activeHasOverrides, Action: onSelectedOverrides(revert),
		},
		{
			ID: "apply-overrides", Label: "Apply Overrides to Prefab", Menu: "Object", Icon: icons.Export,
			Help:    "Moves the selection's overrides into its prefab, for every instance.",
			Enabled: activeHasOverrides, Action: onSelectedOverrides(applyToPrefab),
		},
		{ID: "revert-override", Label: "Revert", Icon: icons.Reset, Unlisted: true, Action: onOverrides(revert)},
		{
			ID: "apply-override", Label: "Apply to Prefab", Icon: icons.Export, Unlisted: true,
			Action: onOverrides(applyToPrefab),
		},
		{
			ID: "drop-override", Label: "Drop", Icon: icons.Delete, Unlisted: true,
			Help: "Takes the override away.", Action: onOverrides(drop),
		},
		{
			ID: "point-override", Label: "Point at…", Icon: icons.Link, Unlisted: true,
			Help:   "Gives it the next object that you click in its instance, with all overrides of the same target.",
			Action: onOverrides(repoint),
		},
	}
}

func makeVariant(c *command.Context, name string) error {
	return extract.MakeVariant(c.Workspace, c.Document(), name)
}

// activeHasOverrides looks only at the instance, so that a menu costs little.
func activeHasOverrides(c *command.Context) bool {
	d := c.Document()
	_, has := scene.Get[scene.Override](d.Scene, d.Outermost(c.View.Active()))
	return has
}

// overridesAction does something to some overrides of the active document.
type overridesAction func(*command.Context, []override.Ref) error

func onSelectedOverrides(run overridesAction) command.Try {
	return func(c *command.Context) error {
		var refs []override.Ref
		for _, n := range c.Document().Selection.Tops() {
			refs = append(refs, override.Within(c.Document(), n)...)
		}
		return run(c, refs)
	}
}

func onOverrides(run overridesAction) command.Action {
	return command.Takes[command.Overrides]{Run: func(c *command.Context, args command.Overrides) error {
		for _, ref := range args.Refs {
			if !c.Document().Scene.Has(ref.Holder) {
				return errors.New("the instance is no longer in the scene")
			}
		}
		if len(args.Refs) == 0 {
			return errors.New("no override was chosen")
		}
		return run(c, args.Refs)
	}}
}

func revert(c *command.Context, refs []override.Ref) error {
	return override.Revert(c.Document(), "Revert", refs)
}

func drop(c *command.Context, refs []override.Ref) error {
	return override.Revert(c.Document(), "Drop override", refs)
}

func repoint(c *command.Context, refs []override.Ref) error {
	d, holder := c.Document(), refs[0].Holder
	d.Selection.Set(holder)
	d.Outline.Expand(holder, true)
	d.AskToPoint("Click the override's new target in "+d.Label(holder)+".", func(target scene.Node) {
		c.Notices.Report(override.Repoint(d, refs[0], target))
	})
	return nil
}

// applyToPrefab edits the prefab in a tab of its own, so that the change can be undone there and is saved as any other.
func applyToPrefab(c *command.Context, refs []override.Ref) error {
	d := c.Document()
	file, err := override.FileOf(d, refs)
	if err != nil {
		return err
	}
	c.Files.Opener.OpenInTab(asset.Resolve(asset.Disk{}, file), func(prefab *document.Document) error {
		if !c.Workspace.Has(d) {
			return nil
		}
		c.Workspace.Active = d
		count, err := override.Apply(d, prefab, refs)
		if err == nil {
			applied := label.Count(count, "override")
			c.Notices.Say("Applied " + applied + " to " + prefab.Title() + ", which is not saved yet")
		}
		return err
	})
	return nil
}
