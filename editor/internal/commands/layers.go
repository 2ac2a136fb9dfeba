package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/layers"
	"diorama/editor/internal/notice"
	"diorama/icons"
	"diorama/scene/project"
)

func layerCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "new-layer", Label: "New Layer…", Menu: "Object/Layer", Icon: icons.Add, Keys: "Ctrl+L",
			Help:    "Puts the selection in a named set, to hide, lock or select at once, or leave out of exports.",
			Enabled: hasSelection, Action: command.Takes[command.Name]{Ask: askLayerName, Run: addToLayer},
		},
		{
			ID: "add-to-layer", Label: "Add Selection", Menu: "Object/Layer/Add To", Icon: icons.Layers,
			Enabled: canChangeLayers, Choices: layerChoices, Action: command.Takes[command.Name]{Run: addToLayer},
		},
		{
			ID: "remove-from-layer", Label: "Remove Selection", Menu: "Object/Layer/Remove From", Icon: icons.Layers,
			Enabled: canChangeLayers, Choices: layerChoices, Action: onLayer(edit.RemoveFromLayer),
		},
		{
			ID: "select-layer", Label: "Select Its Nodes", Menu: "Select/Layer", Icon: icons.Layers,
			Enabled: hasLayers, Choices: layerChoices, Action: onLayer(edit.SelectLayer),
		},
		{ID: "hide-layer", Label: "Hide or Show Layer", Unlisted: true, Action: toggleLayer(hiddenLayers)},
		{ID: "lock-layer", Label: "Lock or Unlock Layer", Unlisted: true, Action: toggleLayer(lockedLayers)},
		{
			ID: "export-layer", Label: "Export Layer or Leave It Out", Unlisted: true,
			Action: command.Takes[command.Name]{Run: toggleLayerExport},
		},
		{
			ID: "rename-layer", Label: "Rename…", Icon: icons.Rename, Unlisted: true,
			Action: command.Takes[command.Name]{Run: askToRenameLayer},
		},
		{
			ID: "dissolve-layer", Label: "Dissolve", Icon: icons.Delete, Unlisted: true,
			Help: "Takes this scene's nodes out of the layer. It deletes none.", Action: onLayer(edit.DissolveLayer),
		},
	}
}

func hasLayers(c *command.Context) bool       { return len(c.Layers.All()) > 0 }
func canChangeLayers(c *command.Context) bool { return hasSelection(c) && hasLayers(c) }

func layerChoices(c *command.Context) (choices []command.Choice) {
	for _, layer := range c.Layers.All() {
		choices = append(choices, command.Choice{Label: layer.Name, Args: command.Name{Name: layer.Name}})
	}
	return choices
}

func onLayer(change func(d *document.Document, name string) error) command.Action {
	return command.Takes[command.Name]{Run: func(c *command.Context, layer command.Name) error {
		return change(c.Document(), layer.Name)
	}}
}

func askLayerName(c *command.Context, run func(command.Name) error) error {
	prompt := &notice.Prompt{Title: "Put the selection in a new layer", Icon: icons.Layers}
	command.AskForm(c, prompt, "Add", command.Name{Name: fmt.Sprint("Layer ", len(c.Layers.All())+1)}, run)
	return nil
}

func addToLayer(c *command.Context, layer command.Name) error {
	if err := edit.AddToLayer(c.Document(), c.Layers.Named(layer.Name).Name); err != nil {
		return err
	}
	c.Window.ShowPanel("Layers")
	return nil
}

// layerSet picks one of the sets of a view.
type layerSet func(*document.LayerView) *document.LayerNames

func hiddenLayers(v *document.LayerView) *document.LayerNames { return &v.Hidden }
func lockedLayers(v *document.LayerView) *document.LayerNames { return &v.Locked }

func toggleLayer(set layerSet) command.Action {
	return command.Takes[command.Name]{Run: func(c *command.Context, layer command.Name) error {
		view := c.Document().Layers()
		names := set(&view)
		*names = names.With(layer.Name, !names.Has(layer.Name))
		setLayerView(c, view)
		return nil
	}}
}

func setLayerView(c *command.Context, view document.LayerView) {
	c.Document().SetLayers(view)
	c.Settings.RememberView(c.Document())
}

func toggleLayerExport(c *command.Context, layer command.Name) error {
	if p, err := c.Document().Project(); p == nil && err == nil {
		return errors.New("which layers are exported is kept in a project; make one with File > New Project")
	}
	now := c.Layers.Named(layer.Name)
	return setLayerExport(c, project.Layer{Name: now.Name, Export: !now.Exported})
}

func setLayerExport(c *command.Context, layer project.Layer) error {
	return c.Projects.Edit("Change layer", func(p *project.Project) *project.Project {
		if i := p.LayerIndex(layer.Name); i >= 0 {
			return p.Replacing(i, layer)
		}
		return p.Adding(layer)
	})
}

func askToRenameLayer(c *command.Context, layer command.Name) error {
	d := c.Document()
	if c.Layers.Named(layer.Name).Nodes == 0 {
		return errors.New("no node here is in that layer; File > Project renames the project's own entry")
	}
	prompt := &notice.Prompt{
		Title: "Rename the layer " + layer.Name, Icon: icons.Layers,
		Text: "This changes the nodes of " + d.Title() + ". Other scenes and prefabs keep the old name.",
	}
	command.AskForm(c, prompt, "Rename", layer, func(renamed command.Name) error {
		if c.Document() != d {
			return errors.New("another scene has come to the front meanwhile")
		}
		return renameLayer(c, c.Layers.Named(layer.Name), strings.TrimSpace(renamed.Name))
	})
	return nil
}

// renameLayer carries a layer's settings over to a name that is new. The old name keeps them, for undo.
func renameLayer(c *command.Context, old layers.Layer, newName string) error {
	d := c.Document()
	hasNewName := func(other layers.Layer) bool { return strings.EqualFold(other.Name, newName) }
	isNew := !slices.ContainsFunc(c.Layers.All(), hasNewName)
	// The project comes first, so that what is to be left out is never without its entry there.
	if isNew && !old.Exported {
		if err := setLayerExport(c, project.Layer{Name: newName}); err != nil {
			return err
		}
	}
	if err := edit.RenameLayer(d, old.Name, newName); err != nil || !isNew {
		return err
	}
	view := d.Layers()
	view.Hidden = view.Hidden.With(newName, view.Hidden.Has(old.Name))
	view.Locked = view.Locked.With(newName, view.Locked.Has(old.Name))
	setLayerView(c, view)
	return nil
}
