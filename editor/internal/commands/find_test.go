package commands_test

import (
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
)

func TestSelectingTheFiltersMatches(t *testing.T) {
	r := rig.NewRig(t, rig.ThreeCubes+rig.Cube("D", "9 0 0", "hidden='true'"))
	e := headless.New(r)
	r.Refused("type a filter", func() error { return e.Table.Run("select-matches", nil) })
	rows := e.Outlines.Of(r.Document)
	rows.SetFilter(":model position.x>0")
	e.Do("select-matches", nil)
	r.Same("selected", r.Selected(), "C, D")
	r.Refused("no node", func() error { return e.Table.Run("select-matches", command.Query{Text: ":light"}) })

	r.Choose("B")
	e.Do("nudge-right", nil)
	r.Same("rows once B has moved", rows.Len(), 3)
}
