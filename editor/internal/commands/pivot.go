package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/notice"
	"diorama/icons"

	"github.com/go-gl/mathgl/mgl64"
)

type pivotArgs struct {
	command.Arguments
	At mgl64.Vec3 `field:"at" label:"World X, Y, Z" unit:"m" min:"-1e9" max:"1e9"`
}

func pivotCommands() []*command.Command {
	return []*command.Command{
		{
			ID: "move-pivot", Label: "Move Pivot…", Menu: "Object", Gap: true, Icon: icons.Pivot,
			Help:    "Moves a group's origin, and leaves what is in it where it is.",
			Enabled: groupIsActive, Action: command.Takes[pivotArgs]{Ask: askPivot, Run: movePivot},
		},
		{
			ID: "pivot-here", Label: "Move Pivot Here", Icon: icons.Pivot, Unlisted: true,
			Enabled: groupIsActive, Action: command.Try(pivotHere),
		},
	}
}

func group(c *command.Context) error { return edit.Group(c.Document(), c.Tools.Snap.Move) }

func groupIsActive(c *command.Context) bool {
	return hasSelection(c) && c.Document().Scene.FirstChild(c.View.Active()).Slot() != 0
}

// askPivot proposes the pivot that Group would give.
func askPivot(c *command.Context, run func(pivotArgs) error) error {
	proposed := pivotArgs{At: edit.OnGrid(edit.Footing(c.Document()), c.Tools.Snap.Move)}
	command.AskForm(c, &notice.Prompt{Title: "Move Pivot", Icon: icons.Pivot, Aside: true}, "Move", proposed, run)
	return nil
}

func movePivot(c *command.Context, args pivotArgs) error {
	return edit.MovePivot(c.Document(), args.At)
}

// pivotHere moves the pivot to the point of the grid that is nearest to where the context menu was opened.
func pivotHere(c *command.Context) error {
	return edit.MovePivot(c.Document(), edit.OnGrid(c.Placement(), c.Tools.Snap.Move))
}
