package document_test

import (
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	. "diorama/editor/internal/rig"
	"diorama/internal/disktest"
)

func TestUnsavedChangesReachEveryInstance(t *testing.T) {
	r := NewRig(t, Bus("One", "")+Bus("Two", "position='5 0 0'"))
	r.Write("town/town.xml", Element("Depot", "", `<prefab src="../main.xml"/>`))
	town, inner := r.Open("town/town.xml"), r.Open("bus.xml")
	expect := func(when string, each int) {
		t.Helper()
		r.Same(when, []int{r.Triangles(), town.Triangles()}, []int{2 * each, 2 * each})
		r.Workspace.Active = inner.Document
	}
	inner.AddCube()
	expect("edited", BusTriangles+12)
	inner.Undo()
	expect("undone", BusTriangles)
	inner.Redo()
	inner.OK(r.Workspace.Save(inner.Document, inner.File()))
	expect("saved", BusTriangles+12)
	inner.Undo()
	expect("undone past the save", BusTriangles)
	r.Workspace.Close(inner.Document)
	r.Same("closed without saving", r.Triangles(), 2*(BusTriangles+12))
}

func TestAFileIsTheSameUnderAnyOfItsNames(t *testing.T) {
	r := NewRig(t, "")
	disktest.Link(t, ".", r.Path("link"))
	r.OK(edit.Import(r.Document, []string{r.Path("link/BUS.xml")}, Vec{}, 0))
	file, _ := r.InstanceFile(r.Node("BUS"))
	inner := r.Open(strings.TrimPrefix(file, r.Dir))
	inner.AddCube()
	r.Same("triangles", r.Triangles(), BusTriangles+12)
	r.Same("found", r.Workspace.Find(r.Path("link/bus.xml")) == inner.Document, true)
	r.Refused("cannot hold itself", func() error { return edit.Import(r.Document, []string{r.Path("link/main.xml")}, Vec{}, 0) })
	r.Refused("another tab", func() error { return r.Workspace.Save(r.Document, r.Path("link/bus.xml")) })
}

func TestASceneIsItsRealFileThroughALinkInAnotherFolder(t *testing.T) {
	r := NewRig(t, "")
	r.OK(os.Mkdir(r.Path("desk"), 0o777))
	disktest.Link(t, "../bus.xml", r.Path("desk/link.xml"))
	r.Write("town.xml", Element("Bus", "", `<prefab src="desk/link.xml"/>`))
	outer, inner := r.Open("town.xml"), r.Open("desk/link.xml")
	r.Same("its file", inner.File(), r.Path("bus.xml"))
	inner.AddCube()
	r.Same("the instance follows", outer.Triangles(), BusTriangles+12)
	r.OK(r.Workspace.Save(inner.Document, r.Path("desk/link.xml")))
	r.Same("saved", []bool{inner.Modified(), r.Workspace.ChangedOnDisk(inner.Document)}, []bool{false, false})
	r.Same("found", r.Workspace.Find(r.Path("bus.xml")) == inner.Document, true)
}

func TestEnterAndLeaveKeepTheView(t *testing.T) {
	NearAndFar(t, Bus("Bus", "position='3 0 0' rotation='0 90 0' scale='2 2 2'"), func(r *Rig) {
		inner, id := r.Open("bus.xml"), r.Scene.ID(r.Node("Bus"))
		r.Refused("not entered", r.Workspace.Leave)
		r.OK(r.Workspace.Enter(inner.Document, r.Document, id))
		inner.SeenAt("inside", Vec{1, 1, 0}, r.Pixel(Vec{3, 2, -2}))
		r.Refused("holds itself", func() error { return r.Workspace.Enter(r.Document, inner.Document, id) })
		inner.Pane.Camera.Fly(Vec{1, 2, 0})
		inner.AddCube()
		r.Same("the outer scene follows", r.World.Measure().Triangles, BusTriangles+12)
		r.OK(r.Workspace.Leave())
		r.SeenAt("outside", Vec{3, 2, -2}, inner.Pixel(Vec{1, 1, 0}))
		r.Same("active", r.Workspace.Active == r.Document, true)
		r.Workspace.Close(r.Document)
		r.Same("after the outer one has closed", r.Workspace.Active == inner.Document && inner.Outer == nil, true)
	})
}

func TestASectionsChangesOutlastItsUnloading(t *testing.T) {
	r := NewRig(t, Element("North", "", `<section src="bus.xml" load="50" unload="60"/>`))
	from := func(distance float64) int {
		r.LookFrom(Vec{}, distance)
		r.Views.Stream(r.Pane)
		return r.Triangles()
	}
	inner := r.Open("bus.xml")
	r.OK(r.Workspace.Enter(inner.Document, r.Document, r.Scene.ID(r.Node("North"))))
	inner.AddCube()
	r.OK(r.Workspace.Leave())
	r.Same("near, far and near again", []int{from(10), from(500), from(10)}, []int{BusTriangles + 12, 0, BusTriangles + 12})
	from(500)
	inner.Undo()
	r.Same("undone while unloaded", []int{from(500), from(10)}, []int{0, BusTriangles})

	from(500)
	r.Workspace.Close(inner.Document)
	r.Refused("prefab or section of an open scene", func() error { return r.Workspace.Save(r.Document, r.Path("bus.xml")) })
	r.Choose("North")
	r.Refused("in use", func() error { return extract.MakePrefab(r.Workspace, r.Document, r.Path("bus.xml")) })
	r.Refused("not loaded", r.On(edit.Unpack))
}

func TestSaveAndSaveAs(t *testing.T) {
	r := NewRig(t, Bus("Bus", ""))
	r.AddCube()
	r.Refused("folder does not exist", func() error { return r.Workspace.Save(r.Document, r.Path("none/a.xml")) })
	r.Same("after a failed save", []any{r.Modified(), r.Title()}, []any{true, "main.xml"})
	r.OK(r.Workspace.Save(r.Document, r.File()))
	r.Same("saved", []any{r.Modified(), r.Read("main.xml")}, []any{false, r.Text()})

	r.OK(os.Mkdir(r.Path("levels"), 0o777))
	r.OK(r.Workspace.Save(r.Document, r.Path("levels/b.xml")))
	r.Same("saved as", []any{r.Title(), strings.Contains(r.Read("levels/b.xml"), `src="../bus.xml"`)}, []any{"b.xml", true})

	tx := r.Begin("Rename")
	tx.SetName(r.Node("Bus"), "Half typed")
	r.OK(r.Workspace.Save(r.Document, r.File()))
	r.Cancel(tx)
	r.Same("modified, since the file holds what was cancelled", r.Modified(), true)
}
