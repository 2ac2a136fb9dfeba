package commands

import (
	"slices"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/icons"
)

func arrangeCommands() []*command.Command {
	placing := []*command.Command{
		{
			ID: "drop", Label: "Drop to Floor", Menu: "Arrange", Gap: true, Icon: icons.Drop, Keys: "End",
			Enabled: hasSelection, Action: onDocument(edit.Drop),
		},
		{
			ID: "settle", Label: "Settle", Menu: "Arrange", Icon: icons.Body, Keys: "Shift+End",
			Help:    "Lets the selection fall into place, with physics.",
			Enabled: func(c *command.Context) bool { return hasSelection(c) && !c.Settler.Settling() },
			Action:  command.Try(func(c *command.Context) error { return c.Settler.Start() }),
		},
		{
			ID: "turn-left", Label: "Turn Left 90°", Menu: "Arrange", Icon: icons.Rotate, Keys: ",",
			Enabled: hasSelection, Action: turn(90),
		},
		{
			ID: "turn-right", Label: "Turn Right 90°", Menu: "Arrange",
			Keys:    ". Semicolon", // A French keyboard has its full stop on the key of the semicolon.
			Enabled: hasSelection, Action: turn(-90),
		},
		arrayCommand(),
	}
	return slices.Concat(placing, alignCommands(), nudgeCommands())
}

func turn(degrees float64) command.Try {
	return func(c *command.Context) error { return edit.Turn(c.Document(), degrees, c.Tools.Each) }
}

func alignCommands() (all []*command.Command) {
	edges := []struct {
		name string
		edit.Edge
	}{{"Low", 0}, {"Centre", 0.5}, {"High", 1}}
	for axis, letter := range []string{"X", "Y", "Z"} {
		for i, edge := range edges {
			name := letter + " " + edge.name
			all = append(all, &command.Command{
				ID: idOf("Align " + name), Label: name, Menu: "Arrange/Align", Gap: axis > 0 && i == 0,
				Icon:    icons.Align,
				Enabled: hasSelection,
				Action: command.Try(func(c *command.Context) error {
					return edit.Align(c.Document(), axis, edge.Edge)
				}),
			})
		}
		all = append(all, &command.Command{
			ID: idOf("Distribute " + letter), Label: "Along " + letter, Menu: "Arrange/Distribute",
			Enabled: hasSelection,
			Action:  command.Try(func(c *command.Context) error { return edit.Distribute(c.Document(), axis) }),
		})
	}
	return all
}

// nudge is a direction as the user sees it, with its key.
type nudge struct {
	name, key       string
	right, away, up float64
}

func nudgeCommands() (all []*command.Command) {
	for _, n := range []nudge{
		{name: "Left", key: "Left", right: -1},
		{name: "Right", key: "Right", right: 1},
		{name: "Away", key: "Up", away: 1},
		{name: "Nearer", key: "Down", away: -1},
		{name: "Up", key: "PageUp", up: 1},
		{name: "Down", key: "PageDown", up: -1},
	} {
		all = append(all, n.command("Nudge "+n.name, n.key, 1))
		all = append(all, n.command("Nudge "+n.name+" a Little", "Shift+"+n.key, 0.1))
	}
	return all
}

// command returns the nudge by a share of the grid step.
func (n nudge) command(name, keys string, share float64) *command.Command {
	move := func(c *command.Context) error {
		return edit.Nudge(c.Document(), c.View.Pane(), n.right, n.away, n.up, c.Tools.Snap.Move*share)
	}
	return &command.Command{
		ID: idOf(name), Label: name, Keys: keys, Repeats: true, Enabled: hasSelection, Action: command.Try(move),
	}
}
