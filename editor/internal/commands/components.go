package commands

import (
	"errors"
	"fmt"

	"diorama/editor/internal/command"
	"diorama/editor/internal/inspect"
	"diorama/icons"
)

// componentCommands are those of the inspector's menus.
func componentCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "add-component", Label: "Add Component", Unlisted: true, Enabled: hasSelection,
			Choices: componentTypes, Action: command.Takes[command.Name]{Run: addComponent},
		},
		{
			ID: "paste-component", Label: "Paste Component", Icon: icons.Paste, Unlisted: true, Enabled: hasSelection,
			Action: command.Try(func(c *command.Context) error { return pasteValues(c, nil) }),
		},
		{ID: "copy-component", Label: "Copy", Icon: icons.Copy, Unlisted: true, Action: onComponent(copyComponent)},
		{
			ID: "paste-values", Label: "Paste Values", Icon: icons.Paste, Unlisted: true,
			Action: onComponent(pasteValues),
		},
		{ID: "reset-component", Label: "Reset", Icon: icons.Reset, Unlisted: true, Action: onComponent(resetComponent)},
		{
			ID: "remove-component", Label: "Remove", Icon: icons.Delete, Unlisted: true,
			Action: onComponent(removeComponent),
		},
	}
}

func componentTypes(c *command.Context) (choices []command.Choice) {
	for _, t := range c.Document().Scene.Schema().Types() {
		if !inspect.CanAdd(t) {
			continue
		}
		choices = append(choices, command.Choice{Label: t.Label, Args: command.Name{Name: t.Element}})
	}
	return choices
}

func addComponent(c *command.Context, element command.Name) error {
	t := c.Document().Scene.Schema().Type(element.Name)
	if t == nil {
		return fmt.Errorf("there is no component named %q", element.Name)
	}
	return inspect.AddComponent(c.Document(), t.Default)
}

// onComponent returns an action on one of the components that the selected nodes share.
func onComponent(run func(*command.Context, *inspect.Shared) error) command.Action {
	return command.Takes[command.Component]{Run: func(c *command.Context, args command.Component) error {
		common := inspect.Selection(c.Document())
		if common == nil || args.Index >= len(common.Components) {
			return errors.New("the selection no longer has that component")
		}
		return run(c, &common.Components[args.Index])
	}}
}

func copyComponent(c *command.Context, shared *inspect.Shared) error {
	c.Window.SetClipboard(inspect.CopyComponent(shared.Entry))
	return nil
}

func pasteValues(c *command.Context, over *inspect.Shared) error {
	return inspect.PasteComponents(c.Document(), c.Window.Clipboard(), over)
}

func resetComponent(c *command.Context, shared *inspect.Shared) error {
	return inspect.ResetComponent(c.Document(), shared)
}

func removeComponent(c *command.Context, shared *inspect.Shared) error {
	return inspect.RemoveComponent(c.Document(), shared)
}
