package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/placing"
	"diorama/editor/internal/tools"
	"diorama/icons"
)

func placingCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "place-file", Label: "Place", Icon: icons.Place, Unlisted: true,
			Action: command.Takes[command.File]{Run: placeFile},
		},
		{
			ID: "choose-file", Label: "Choose Asset", Unlisted: true,
			Action: command.Takes[command.File]{Run: chooseFile},
		},
		{
			ID: "put-on-ground", Label: "Put Scatter Back on the Ground", Menu: "Arrange", Gap: true, Icon: icons.Drop,
			Keys:   "Ctrl+End",
			Help:   "Moves the selected group's nodes, or else all that was scattered, up or down onto the ground.",
			Action: command.Try(putOnGround),
		},
	}
}

func placeFile(c *command.Context, file command.File) error {
	piece, err := placing.PieceOf(string(file.Name))
	if err != nil {
		return err
	}
	c.Tools.Placer.Choose(piece)
	c.Tools.Choose(tools.PlaceTool, c.Document())
	return nil
}

// chooseFile is a click in Assets. It takes up a model for placing, unless the user is at work with a tool
// such as scatter, for which models are dragged from there.
func chooseFile(c *command.Context, file command.File) error {
	isModel := len(edit.ModelsAmong([]string{string(file.Name)})) > 0
	if isModel && (c.Tools.Kind().Selects || c.Tools.Tool == tools.PlaceTool) {
		return placeFile(c, file)
	}
	return nil
}

func putOnGround(c *command.Context) error {
	return edit.PutOnGround(c.Document(), c.Tools.Scatter.Lean)
}
