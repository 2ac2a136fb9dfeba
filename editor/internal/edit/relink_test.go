package edit_test

import (
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
)

func TestRelink(t *testing.T) {
	r := NewRig(t, Element("A", "", `<model src="old/props/box.obj"/>`)+
		Element("B", "", `<model src="old/props/box.obj"/>`)+
		Element("C", "", `<model src="gone.obj"/>`)+Bus("Bus", ""))
	r.Write("art/a/box.obj", "")
	r.Write("art/props/BOX.obj", PairOBJ)
	r.Same("missing", edit.MissingFiles(r.Document), []string{r.Path("old/props/box.obj"), r.Path("gone.obj")})
	r.OneStep("Relink assets", func() {
		r.OK(edit.Relink(r.Document, edit.FindIn(r.Dir, edit.MissingFiles(r.Document))))
	})
	r.Same("still missing", edit.MissingFiles(r.Document), []string{r.Path("gone.obj")})
	r.Same("triangles", r.Triangles(), BusTriangles+2*3)
}
