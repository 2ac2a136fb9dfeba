package edit_test

import (
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
)

func TestSelectCommands(t *testing.T) {
	r := NewRig(t, Element("G", "", Cube("A", "0 0 0"), Element("B", "", `<model src="pair.obj"/>`), Cube("Hidden", "0 0 0", "hidden='true'"))+
		Cube("C", "0 0 0")+Element("Lock", "locked='true'", Cube("Locked", "0 0 0")))
	for _, c := range []struct {
		name, from string
		command    func(*document.Document)
		want       string
	}{
		{"all", "A", edit.SelectAll, "A, B, C, G"},
		{"inverse", "A", edit.SelectInverse, "B, C"},
		{"inverse", "G", edit.SelectInverse, "C"},
		{"parents", "A", edit.SelectParents, "G"},
		{"parents", "C", edit.SelectParents, "C"},
		{"children", "G", edit.SelectChildren, "A, B"},
		{"children", "Lock", edit.SelectChildren, "Lock"},
		{"same model", "A", edit.SelectSameModel, "A, C"},
		{"same model", "G", edit.SelectSameModel, "G"},
	} {
		r.Choose(c.from)
		c.command(r.Document)
		r.Same(c.name+" of "+c.from, r.Selected(), c.want)
	}
}
