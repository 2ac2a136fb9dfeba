package extract_test

import (
	"strings"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	. "diorama/editor/internal/rig"
	"diorama/geom"
)

func TestMakePrefabAndSection(t *testing.T) {
	nodes := Family + Bus("Bus", "rotation='0 33 0'") + Element("Off", "hidden='true'", Cube("Unseen", "0 9 0"))
	NearAndFar(t, nodes, func(r *Rig) {
		for step, makeFile := range map[string]func(*document.Workspace, *document.Document, string) error{"Make prefab": extract.MakePrefab, "Make section": extract.MakeSection} {
			for _, names := range []string{"B", "A C D", "Bus Unseen"} {
				r.Choose(strings.Fields(names)...)
				r.SameGeometry(func() { r.OneStep(step, func() { r.OK(makeFile(r.Workspace, r.Document, r.Path("new.xml"))) }) })
				r.Same("selected", r.Selected(), "new")
				r.SameGeometry(func() { r.OneStep("Unpack", func() { r.OK(edit.Unpack(r.Document)) }) })
				r.JumpTo(0)
				r.CatchUp()
			}
			files := r.Files()
			r.Refused("folder does not exist", func() error { return makeFile(r.Workspace, r.Document, r.Path("none/new.xml")) })
			r.Refused("in use", func() error { return makeFile(r.Workspace, r.Document, r.File()) })
			r.Same("files", r.Files(), files)
		}
		r.Choose("D", "E")
		r.OK(extract.MakePrefab(r.Workspace, r.Document, r.Path("new.xml")))
		r.Open("new.xml").At("D", Vec{-1, 0.5, 0})
	})
}

func TestASectionStandsByItsContent(t *testing.T) {
	r := NewRig(t, Element("G", "", Cube("A", "5000 0.5 0")))
	r.Choose("G")
	r.OK(extract.MakeSection(r.Workspace, r.Document, r.Path("far.xml")))
	r.At("far", Vec{5000, 0, 0})
}

func TestSplit(t *testing.T) {
	nodes := Floor + Element("Eye", "", "<camera/>") + Bus("Bus", "position='15 0 5'") +
		Element("Props", "position='0.1 0 0' locked='true'", Cube("A", "1.2 0 1"), Cube("B", "-5 0 1"))
	NearAndFar(t, nodes, func(r *Rig) {
		split := func(size float64) func() error {
			return func() error { _, err := extract.Split(r.Document, size); return err }
		}
		r.Refused("from 1 m", split(0))
		r.SameGeometry(func() { r.OneStep("Split into sections", func() { r.OK(split(10)()) }) })
		sections := r.Node("Sections")
		r.Same("what stays", strings.HasPrefix(r.Tree(), "Floor Eye Sections("), true)
		r.Same("sections", strings.Count(r.Subtree(sections), "x"), 3)
		r.Refused("no scenery", split(10))

		middle := r.Scene.Next(r.Scene.FirstChild(sections))
		r.Near("the middle cell", geom.Origin(new(r.Scene.World(middle))), r.Base.Add(Vec{5, 0, 5}), 0)
		file, _ := r.InstanceFile(middle)
		cell := r.Open(strings.TrimPrefix(file, r.Dir))
		cell.At("A", Vec{-3.7, 0, -4})
		r.Same("still locked", cell.Scene.Locked(cell.Node("A")), true)

		r.Undo()
		r.OK(split(20)())
		r.Holds(`src="main-sections-2/`)
	})
}

func TestAFailedSplitLeavesNothingBehind(t *testing.T) {
	r := NewRig(t, Cube("A", "0 0 0")+Cube("Edge", "1e12 0 0"))
	files := r.Files()
	r.Refused("must lie within", func() error { _, err := extract.Split(r.Document, 10); return err })
	r.Same("files", r.Files(), files)
}
