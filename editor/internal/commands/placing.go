package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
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
			ID: "choose-part", Label: "Choose Part", Unlisted: true,
			Action: command.Takes[command.Parts]{Run: choosePart},
		},
		{
			ID: "put-on-ground", Label: "Put Scatter Back on the Ground", Menu: "Arrange", Gap: true, Icon: icons.Drop,
			Keys:   "Ctrl+End",
			Help:   "Moves the selected group's nodes, or else all that was scattered, up or down onto the ground.",
			Action: command.Try(putOnGround),
		},
	}
}

func takeUp(c *command.Context, piece *document.Piece) {
	c.Tools.Placer.Choose(piece)
	c.Tools.Choose(tools.PlaceTool, c.Document())
}

func placeFile(c *command.Context, file command.File) error {
	piece, err := placing.PieceOf(string(file.Name))
	if err != nil {
		return err
	}
	takeUp(c, piece)
	return nil
}

// clickPlaces reports whether a click in Assets takes up a piece. It does not while the user is at work with a
// tool such as scatter, for which models are dragged from there.
func clickPlaces(c *command.Context) bool {
	return c.Tools.Kind().Selects || c.Tools.Tool == tools.PlaceTool
}

// chooseFile is a click on a file in Assets, which need not be one that can be placed.
func chooseFile(c *command.Context, file command.File) error {
	if piece, err := placing.PieceOf(string(file.Name)); err == nil && clickPlaces(c) {
		takeUp(c, piece)
	}
	return nil
}

// choosePart is a click on a part of a model in Assets.
func choosePart(c *command.Context, args command.Parts) error {
	if len(args.Parts) == 1 && clickPlaces(c) {
		takeUp(c, placing.PieceOfPart(args.Parts[0]))
	}
	return nil
}

func putOnGround(c *command.Context) error {
	return edit.PutOnGround(c.Document(), c.Tools.Scatter.Lean)
}
