package commands

import (
	"fmt"
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/view"
	"diorama/icons"
)

func viewCommands() []*command.Command {
	framing := []*command.Command{
		{
			ID: "frame", Label: "Frame Selection", Menu: "View", Icon: icons.Frame, Keys: "F",
			Help:   "With nothing selected, frames the whole scene.",
			Action: command.Do(func(c *command.Context) { c.View.Frame() }),
		},
		{
			ID: "orthographic", Label: "Orthographic", Menu: "View", Keys: "5",
			Checked: func(c *command.Context) bool { return c.View.Pane().Camera.Orthographic },
			Action:  command.Do(toggleProjection),
		},
	}
	panes := []*command.Command{
		{
			ID: "look-through", Label: "Look Through Camera", Menu: "View", Icon: icons.Camera, Keys: "0",
			Help:    "Looks through the selected camera, or else the active one.",
			Checked: func(c *command.Context) bool { return c.View.Pane().Through != 0 },
			Action: command.Try(func(c *command.Context) error {
				return c.Document().Views.LookThrough(c.View.Pane())
			}),
		},
		{
			ID: "four-panes", Label: "Four Panes", Menu: "View", Icon: icons.Panes, Keys: "4",
			Checked: func(c *command.Context) bool { return c.View.FourPanes },
			Action:  command.Do(func(c *command.Context) { c.View.ToggleFourPanes() }),
		},
	}
	return slices.Concat(framing, sideCommands(), panes, bookmarkCommands(), shadingCommands(), showCommands())
}

func toggleProjection(c *command.Context) {
	camera := c.View.Camera()
	camera.Orthographic = !camera.Orthographic
}

func sideCommands() (all []*command.Command) {
	// The keys are in the order of [document.Side].
	for i, keys := range []string{"3", "Ctrl+3", "7", "Ctrl+7", "1", "Ctrl+1"} {
		side := document.Side(i)
		all = append(all, &command.Command{
			ID: idOf("View " + side.String()), Label: side.String(), Menu: "View/Look From", Keys: keys,
			Action: command.Do(func(c *command.Context) { c.View.Camera().Face(side) }),
		})
	}
	return all
}

func shadingCommands() (all []*command.Command) {
	shadings := []view.Shading{view.Shaded, view.Unlit, view.Wireframe, view.Bounds, view.DefaultLight}
	for i, shading := range shadings {
		all = append(all, &command.Command{
			ID: idOf("Mode " + string(shading)), Label: string(shading), Menu: "View", Gap: i == 0,
			Keys: fmt.Sprint("Alt+", i+1), Scope: command.EditingOrPlaying,
			Checked: func(c *command.Context) bool { return c.View.Shading == shading },
			Action:  command.Do(func(c *command.Context) { c.View.Shading = shading }),
		})
	}
	return all
}

func showCommands() []*command.Command {
	return []*command.Command{
		toggle(func(c *command.Context) *bool { return &c.Settings.Grid }, &command.Command{
			ID: "show-grid", Label: "Grid", Menu: "View/Show", Gap: true,
		}),
		toggle(func(c *command.Context) *bool { return &c.Settings.Overlays.Icons }, &command.Command{
			ID: "show-icons", Label: "Markers", Menu: "View/Show", Scope: command.EditingOrPlaying,
			Help: "The icons, models, labels and lines that stand for what has no geometry.",
		}),
		toggle(func(c *command.Context) *bool { return &c.Settings.Overlays.Radii }, &command.Command{
			ID: "show-radii", Label: "Section Radii", Menu: "View/Show", Scope: command.EditingOrPlaying,
		}),
		toggle(func(c *command.Context) *bool { return &c.Settings.Overlays.Colliders }, &command.Command{
			ID: "show-colliders", Label: "Colliders", Menu: "View/Show", Scope: command.EditingOrPlaying,
		}),
		toggle(func(c *command.Context) *bool { return &c.View.Animate }, &command.Command{
			ID: "animate", Label: "Running Emitters and Shaders", Menu: "View/Show",
			Help: "Otherwise an emitter runs only while it is selected.",
		}),
		toggle(func(c *command.Context) *bool { return &c.View.Statistics }, &command.Command{
			ID: "show-statistics", Label: "Statistics", Menu: "View/Show", Scope: command.EditingOrPlaying,
		}),
		toggle(func(c *command.Context) *bool { return &c.Settings.Drafts }, &command.Command{
			ID: "show-drafts", Label: "Drafts While Moving", Menu: "View/Show", Scope: command.EditingOrPlaying,
			Help: "Where frames are slow, lowers detail and resolution until the camera stops.",
		}),
		toggle(func(c *command.Context) *bool { return &c.Document().Views.LoadAll }, &command.Command{
			ID: "load-all", Label: "Load All Sections", Menu: "View", Icon: icons.Section,
			Help: "Otherwise sections follow the camera.",
		}),
	}
}
