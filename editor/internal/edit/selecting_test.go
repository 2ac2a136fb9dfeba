package edit_test

import (
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/outline"
	. "diorama/editor/internal/rig"
)

func TestSelectCommands(t *testing.T) {
	r := NewRig(t, Element("G", "", Cube("A", "0 0 0"), Element("B", "", `<model src="pair.obj"/>`),
		Cube("Hidden", "0 0 0", "hidden='true'"))+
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

func TestSelectCommandsTakeOnlyWhatTheFilterShows(t *testing.T) {
	r := NewRig(t, Element("Yard", "", Cube("Lamp 1", "0 0 0"), Cube("Crate", "0 0 0"))+Cube("Lamp 2", "0 0 0")+
		Element("Lamp 3", "", "<light/>")+Cube("Lamp 4", "0 0 0", "locked='true'"))
	rows := outline.New(r.Document)
	rows.SetFilter("lamp")
	for want, command := range map[string]func(*document.Document){
		"Lamp 1, Lamp 2, Lamp 3": edit.SelectAll,
		"Lamp 1, Lamp 3":         edit.SelectInverse,
		"Lamp 1, Lamp 2":         edit.SelectSameModel,
	} {
		r.Choose("Lamp 2")
		command(r.Document)
		r.Same("selected", r.Selected(), want)
	}
	r.OK(edit.Rename(r.Document, r.Node("Crate"), "Lamp 5"))
	edit.SelectAll(r.Document)
	r.Same("with rows that are out of date", r.Selected(), "Lamp 1, Lamp 2, Lamp 3, Lamp 5")
	rows.SetFilter(" ")
	edit.SelectAll(r.Document)
	r.Same("without a filter", r.Selection.Len(), 5)
}
