package commands

import (
	"errors"

	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/outline"
	"diorama/icons"
)

func selectMatchesCommand() *command.Command {
	return &command.Command{
		ID: "select-matches", Label: "The Filter's Matches", Menu: "Select", Icon: icons.Search,
		Help:   "Selects every node that passes the outliner's filter. Enter in the filter does the same.",
		Action: command.Takes[command.Query]{Ask: outlinerFilter, Run: selectMatches},
	}
}

func outlinerFilter(c *command.Context, run func(command.Query) error) error {
	rows := c.Outlines.Of(c.Document())
	if !rows.Filtered() {
		return errors.New("type a filter in the outliner first, such as :light range>5")
	}
	return run(command.Query{Text: rows.Filter()})
}

// selectMatches takes hidden and locked nodes too, as a click on their rows would.
func selectMatches(c *command.Context, query command.Query) error {
	d := c.Document()
	matches := outline.Search(d.Scene, query.Text)
	if len(matches) == 0 {
		return errors.New("no node matches")
	}
	d.Selection.Set(matches...)
	c.Notices.Say("Selected " + label.Count(len(matches), "node"))
	return nil
}
