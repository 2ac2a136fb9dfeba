package document

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"diorama/geom"
	"diorama/scene"
)

func (r *rig) read(name string) string {
	r.t.Helper()
	text, err := os.ReadFile(r.file(name))
	r.ok(err)
	return string(text)
}

// files lists what is in the rig's folder, to any depth.
func (r *rig) files() (names []string) {
	r.ok(fs.WalkDir(os.DirFS(r.dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names
}

// triangles makes the document the active one, and counts what it shows.
func (r *rig) triangles() int {
	r.w.Active = r.Document
	r.settle()
	return r.World.Measure().Triangles
}

func (r *rig) addCube() { r.ok(r.Add("Cube", scene.Identity(), scene.Model{Src: scene.Cube})) }

const busTriangles = 15

func bus(name, attributes string) string { return element(name, attributes, `<prefab src="bus.xml"/>`) }

func TestUnsavedChangesReachEveryInstance(t *testing.T) {
	r := newRig(t, bus("One", "")+bus("Two", "position='5 0 0'"))
	r.write("town/town.xml", element("Depot", "", `<prefab src="../main.xml"/>`))
	town, inner := r.open("town/town.xml"), r.open("bus.xml")
	expect := func(when string, each int) {
		t.Helper()
		r.same(when, []int{r.triangles(), town.triangles()}, []int{2 * each, 2 * each})
		r.w.Active = inner.Document
	}
	inner.addCube()
	expect("edited", busTriangles+12)
	inner.Undo()
	expect("undone", busTriangles)
	inner.Redo()
	inner.ok(r.w.Save(inner.Document, inner.File()))
	expect("saved", busTriangles+12)
	inner.Undo()
	expect("undone past the save", busTriangles)
	r.w.Close(inner.Document)
	r.same("closed without saving", r.triangles(), 2*(busTriangles+12))
}

func TestAFileIsTheSameUnderAnyOfItsNames(t *testing.T) {
	r := newRig(t, "")
	if err := os.Symlink(".", r.file("link")); err != nil {
		t.Skip("this system makes no symbolic links:", err)
	}
	r.ok(r.Import([]string{r.file("link/BUS.xml")}, vec{}, 0))
	file, _ := r.InstanceFile(r.node("BUS"))
	inner := r.open(strings.TrimPrefix(file, r.dir))
	inner.addCube()
	r.same("triangles", r.triangles(), busTriangles+12)
	r.same("found", r.w.Find(r.file("link/bus.xml")) == inner.Document, true)
	r.refused("cannot hold itself", func() error { return r.Import([]string{r.file("link/main.xml")}, vec{}, 0) })
	r.refused("another tab", func() error { return r.w.Save(r.Document, r.file("link/bus.xml")) })
}

func TestEnterAndLeaveKeepTheView(t *testing.T) {
	nearAndFar(t, bus("Bus", "position='3 0 0' rotation='0 90 0' scale='2 2 2'"), func(r *rig) {
		inner, id := r.open("bus.xml"), r.Scene.ID(r.node("Bus"))
		r.refused("not entered", r.w.Leave)
		r.ok(r.w.Enter(inner.Document, r.Document, id))
		inner.seenAt("inside", vec{1, 1, 0}, r.pixel(vec{3, 2, -2}))
		r.refused("holds itself", func() error { return r.w.Enter(r.Document, inner.Document, id) })
		inner.pane.Camera.Fly(vec{1, 2, 0})
		inner.addCube()
		r.same("the outer scene follows", r.World.Measure().Triangles, busTriangles+12)
		r.ok(r.w.Leave())
		r.seenAt("outside", vec{3, 2, -2}, inner.pixel(vec{1, 1, 0}))
		r.same("active", r.w.Active == r.Document, true)
		r.w.Close(r.Document)
		r.same("after the outer one has closed", r.w.Active == inner.Document && inner.Outer == nil, true)
	})
}

func TestASectionsChangesOutlastItsUnloading(t *testing.T) {
	r := newRig(t, element("North", "", `<section src="bus.xml" load="50" unload="60"/>`))
	from := func(distance float64) int {
		r.lookFrom(vec{}, distance)
		r.Stream(r.pane)
		return r.triangles()
	}
	inner := r.open("bus.xml")
	r.ok(r.w.Enter(inner.Document, r.Document, r.Scene.ID(r.node("North"))))
	inner.addCube()
	r.ok(r.w.Leave())
	r.same("near, far and near again", []int{from(10), from(500), from(10)}, []int{busTriangles + 12, 0, busTriangles + 12})
	from(500)
	inner.Undo()
	r.same("undone while unloaded", []int{from(500), from(10)}, []int{0, busTriangles})

	from(500)
	r.w.Close(inner.Document)
	r.refused("prefab or section of an open scene", func() error { return r.w.Save(r.Document, r.file("bus.xml")) })
	r.choose("North")
	r.refused("in use", func() error { return r.w.MakePrefab(r.Document, r.file("bus.xml")) })
	r.refused("not loaded", r.Unpack)
}

func TestSaveAndSaveAs(t *testing.T) {
	r := newRig(t, bus("Bus", ""))
	r.addCube()
	r.refused("folder does not exist", func() error { return r.w.Save(r.Document, r.file("none/a.xml")) })
	r.same("after a failed save", []any{r.Modified(), r.Title()}, []any{true, "main.xml"})
	r.ok(r.w.Save(r.Document, r.File()))
	r.same("saved", []any{r.Modified(), r.read("main.xml")}, []any{false, r.text()})

	r.ok(os.Mkdir(r.file("levels"), 0o777))
	r.ok(r.w.Save(r.Document, r.file("levels/b.xml")))
	r.same("saved as", []any{r.Title(), strings.Contains(r.read("levels/b.xml"), `src="../bus.xml"`)}, []any{"b.xml", true})

	tx := r.Begin("Rename")
	tx.SetName(r.node("Bus"), "Half typed")
	r.ok(r.w.Save(r.Document, r.File()))
	r.Cancel(tx)
	r.same("modified, since the file holds what was cancelled", r.Modified(), true)
}

func TestMakePrefabAndSection(t *testing.T) {
	nodes := family + bus("Bus", "rotation='0 33 0'") + element("Off", "hidden='true'", cube("Unseen", "0 9 0"))
	nearAndFar(t, nodes, func(r *rig) {
		for step, extract := range map[string]func(*Document, string) error{"Make prefab": r.w.MakePrefab, "Make section": r.w.MakeSection} {
			for _, names := range []string{"B", "A C D", "Bus Unseen"} {
				r.choose(strings.Fields(names)...)
				r.sameGeometry(func() { r.oneStep(step, func() { r.ok(extract(r.Document, r.file("new.xml"))) }) })
				r.same("selected", r.selected(), "new")
				r.sameGeometry(func() { r.oneStep("Unpack", func() { r.ok(r.Unpack()) }) })
				r.JumpTo(0)
				r.settle()
			}
			files := r.files()
			r.refused("folder does not exist", func() error { return extract(r.Document, r.file("none/new.xml")) })
			r.refused("in use", func() error { return extract(r.Document, r.File()) })
			r.same("files", r.files(), files)
		}
		r.choose("D", "E")
		r.ok(r.w.MakePrefab(r.Document, r.file("new.xml")))
		r.open("new.xml").at("D", vec{-1, 0.5, 0})
	})
}

func TestASectionStandsByItsContent(t *testing.T) {
	r := newRig(t, element("G", "", cube("A", "5000 0.5 0")))
	r.choose("G")
	r.ok(r.w.MakeSection(r.Document, r.file("far.xml")))
	r.at("far", vec{5000, 0, 0})
}

func TestUnpackKeepsGeometryAndMaterials(t *testing.T) {
	const red = `<material diffuse="1 0 0"/>`
	nearAndFar(t, element("Pair", "rotation='0 20 0' scale='2 2 2'", `<model src="pair.obj"/>`, red, cube("Own", "0 0 0"))+
		element("Bus", "", `<prefab src="bus.xml"/>`, red, smallTerrain)+element("Lost", "", `<model src="lost.obj"/>`), func(r *rig) {
		r.choose("Own")
		r.refused("select a whole model", r.Unpack)
		r.choose("Pair", "Lost")
		r.refused("lost.obj is not loaded", r.Unpack)
		r.choose("Pair", "Bus")
		r.sameGeometry(func() { r.oneStep("Unpack", func() { r.ok(r.Unpack()) }) })
		r.same("tree", r.tree(), "Pair(Low High Own) Bus(Body Roof) Lost")
		for name, want := range map[string]bool{"Pair": false, "Low": true, "Own": false, "Bus": true, "Roof": true} {
			_, has := scene.Get[scene.Material](r.Scene, r.node(name))
			r.same(name+" has the material", has, want)
		}
	})
}

func TestSplit(t *testing.T) {
	nodes := floor + element("Eye", "", "<camera/>") + bus("Bus", "position='15 0 5'") +
		element("Props", "position='0.1 0 0' locked='true'", cube("A", "1.2 0 1"), cube("B", "-5 0 1"))
	nearAndFar(t, nodes, func(r *rig) {
		split := func(size float64) func() error { return func() error { _, err := r.Split(size); return err } }
		r.refused("from 1 m", split(0))
		r.sameGeometry(func() { r.oneStep("Split into sections", func() { r.ok(split(10)()) }) })
		sections := r.node("Sections")
		r.same("what stays", strings.HasPrefix(r.tree(), "Floor Eye Sections("), true)
		r.same("sections", strings.Count(r.outline(sections), "x"), 3)
		r.refused("no scenery", split(10))

		middle := r.Scene.Next(r.Scene.FirstChild(sections))
		r.near("the middle cell", geom.Origin(new(r.Scene.World(middle))), r.base.Add(vec{5, 0, 5}), 0)
		file, _ := r.InstanceFile(middle)
		cell := r.open(strings.TrimPrefix(file, r.dir))
		cell.at("A", vec{-3.7, 0, -4})
		r.same("still locked", cell.Scene.Locked(cell.node("A")), true)

		r.Undo()
		r.ok(split(20)())
		r.holds(`src="main-sections-2/`)
	})
}

func TestAFailedSplitLeavesNothingBehind(t *testing.T) {
	r := newRig(t, cube("A", "0 0 0")+cube("Edge", "1e12 0 0"))
	files := r.files()
	r.refused("must lie within", func() error { _, err := r.Split(10); return err })
	r.same("files", r.files(), files)
}

func TestRelink(t *testing.T) {
	r := newRig(t, element("A", "", `<model src="old/props/box.obj"/>`)+element("B", "", `<model src="old/props/box.obj"/>`)+
		element("C", "", `<model src="gone.obj"/>`)+bus("Bus", ""))
	r.write("art/a/box.obj", "")
	r.write("art/props/BOX.obj", pairOBJ)
	r.same("missing", r.MissingFiles(), []string{r.file("old/props/box.obj"), r.file("gone.obj")})
	r.oneStep("Relink assets", func() { r.ok(r.Relink(FindIn(r.dir, r.MissingFiles()))) })
	r.same("still missing", r.MissingFiles(), []string{r.file("gone.obj")})
	r.same("triangles", r.triangles(), busTriangles+2*3)
}
