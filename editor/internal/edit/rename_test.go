package edit_test

import (
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
)

func TestRenamingByAPattern(t *testing.T) {
	for naming, want := range map[edit.Naming]string{
		{Pattern: "Torch {n}", First: 9}:                     "G(Torch 9 Torch 10) Torch 11",
		{Pattern: "{parent} {MODEL}_{nnn}", First: 1}:        "G(G cube_001 G bus_002) _003",
		{Pattern: "{type}: {name}", Find: "old", With: "$1"}: "G(model: $1 a prefab: $1 {n}) node: C",
	} {
		r := NewRig(t, Element("G", "", Cube("old a", "0 0 0"), Bus("old {n}", ""))+Element("C", ""))
		r.Choose("C", "old {n}", "old a")
		r.OneStep("Rename", func() { r.OK(edit.RenameAll(r.Document, naming)) })
		r.Same(naming.Pattern, r.Tree(), want)
		r.Refused("{nmae} is not", func() error { return edit.RenameAll(r.Document, edit.Naming{Pattern: "{nmae}"}) })
	}
}

func TestReplaceRenamesWhatWasNamedAfterItsModel(t *testing.T) {
	r := NewRig(t, Bus("bus", "")+Bus("Bus 2", "")+Bus("bus.003", "")+Bus("bus stop", "")+Cube("Cube", "0 0 0")+
		Element("Low", "", `<model src="pair.obj" part="Low"/>`)+Element("pair 9", "", `<model src="pair.obj"/>`))
	edit.SelectAll(r.Document)
	r.OneStep("Replace model", func() { r.OK(edit.Replace(r.Document, r.Path("pair.obj"))) })
	r.Same("names", r.Tree(), "pair pair 2 pair 3 bus stop pair 4 pair 5 pair 9")
}

func TestPasteAtStandsTheNodesOnThePoint(t *testing.T) {
	NearAndFar(t, ThreeCubes+Element("G", "rotation='0 30 0' scale='2 2 2'", Cube("In", "0 0 0")), func(r *Rig) {
		r.Choose("A", "B", "C")
		text, err := edit.Copy(r.Document)
		r.OK(err)
		r.Choose("In")
		r.OneStep("Paste", func() { r.OK(edit.PasteAt(r.Document, text, r.Base.Add(Vec{10, 2, 7}))) })
		r.Near("A 2", r.Where("A 2"), Vec{7, 2.5, 7}, 1e-6)
		r.Near("B 2", r.Where("B 2"), Vec{10, 2.5, 7}, 1e-6)
		r.Refused("", func() error { return edit.PasteAt(r.Document, "no scene", Vec{}) })
	})
}
