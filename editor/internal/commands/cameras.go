package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/icons"
)

// cameraCommands are those of the Object menu for the scene's own cameras.
func cameraCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "make-active", Label: "Make Active Camera", Menu: "Object", Gap: true, Icon: icons.Camera,
			Help:    "The scene is rendered and played from its active camera.",
			Enabled: cameraIsSelected, Action: onDocument(edit.MakeCameraActive),
		},
		{
			ID: "move-to-view", Label: "Move to View", Menu: "Object", Keys: "Ctrl+Shift+F",
			Help:    "Gives the selected camera or light your place and direction.",
			Enabled: hasSelection,
			Action: command.Try(func(c *command.Context) error {
				return edit.MoveToView(c.Document(), c.View.Pane())
			}),
		},
	}
}

func cameraIsSelected(c *command.Context) bool {
	_, ok := c.Document().SelectedCamera()
	return ok
}
