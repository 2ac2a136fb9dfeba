package extract_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	. "diorama/editor/internal/rig"
	"diorama/geom"
	"diorama/scene"
)

func TestMakePrefabAndSection(t *testing.T) {
	nodes := Family + Bus("Bus", "rotation='0 33 0'") + Element("Off", "hidden='true'", Cube("Unseen", "0 9 0"))
	NearAndFar(t, nodes, func(r *Rig) {
		for step, makeFile := range map[string]func(*document.Workspace, *document.Document,
			string) error{"Make prefab": extract.MakePrefab, "Make section": extract.MakeSection} {
			for _, names := range []string{"B", "A C D", "Bus Unseen"} {
				r.Choose(strings.Fields(names)...)
				r.SameGeometry(func() {
					r.OneStep(step, func() { r.OK(makeFile(r.Workspace, r.Document, r.Path("new.xml"))) })
				})
				r.Same("selected", r.Selected(), "new")
				r.SameGeometry(func() { r.OneStep("Unpack", func() { r.OK(edit.Unpack(r.Document)) }) })
				r.JumpTo(0)
				r.CatchUp()
			}
			files := r.Files()
			r.Refused("folder does not exist", func() error {
				return makeFile(r.Workspace, r.Document, r.Path("none/new.xml"))
			})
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
		r.Refused("from 1 m", func() error { return split(r, 0) })
		r.SameGeometry(func() { r.OneStep("Split into sections", func() { r.OK(split(r, 10)) }) })
		sections := r.Node("Sections")
		r.Same("what stays", strings.HasPrefix(r.Tree(), "Floor Eye Sections("), true)
		r.Same("sections", strings.Count(r.Subtree(sections), "x"), 3)
		r.Refused("no scenery", func() error { return split(r, 10) })

		middle := r.Scene.Next(r.Scene.FirstChild(sections))
		r.Near("the middle cell", geom.Origin(new(r.Scene.World(middle))), r.Base.Add(Vec{5, 0, 5}), 0)
		file, _ := r.InstanceFile(middle)
		cell := r.Open(strings.TrimPrefix(file, r.Dir))
		cell.At("A", Vec{-3.7, 0, -4})
		r.Same("still locked", cell.Scene.Locked(cell.Node("A")), true)

		r.Undo()
		r.OK(split(r, 20))
		r.Holds(`src="main-sections-2/`)
	})
}

func TestAFailedSplitLeavesNothingBehind(t *testing.T) {
	r := NewRig(t, Cube("A", "0 0 0")+Cube("Edge", "1e12 0 0"))
	files := r.Files()
	r.Refused("must lie within", func() error { return split(r, 10) })
	r.Same("files", r.Files(), files)
}

// planned returns the plan that a worker would make.
func planned(r *Rig, size float64) (plan *extract.SplitPlan, err error) {
	err = extract.PlanningSplit(r.Workspace, r.Document, size, func(p *extract.SplitPlan) error {
		plan = p
		return nil
	}).Now()
	return plan, err
}

func split(r *Rig, size float64) error {
	plan, err := planned(r, size)
	if err != nil {
		return err
	}
	return plan.Writing().Now()
}

func TestASplitThatIsInterruptedLeavesNothingBehind(t *testing.T) {
	r := NewRig(t, ThreeCubes)
	files := r.Files()
	plan, err := planned(r, 2)
	r.OK(err)
	r.Same("files after planning", r.Files(), files)
	// write calls midway as the worker reports progress, and between once the worker is done.
	write := func(midway, between func(cancel func())) error {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		finish, err := plan.Writing()(ctx, func(int, int) { midway(cancel) })
		if err != nil {
			return err
		}
		r.Same("files that the worker wrote", len(r.Files()), len(files)+1+plan.Sections())
		between(cancel)
		return finish()
	}
	carryOn, stop := func(func()) {}, func(cancel func()) { cancel() }
	r.Refused("canceled", func() error { return write(stop, carryOn) })
	r.Same("files after cancelling the worker", r.Files(), files)
	r.Refused("canceled", func() error { return write(carryOn, stop) })
	r.Same("files after cancelling late", r.Files(), files)

	r.AddCube()
	r.Refused("was edited", plan.Writing().Now)
	r.Undo()
	r.Workspace.Close(r.Document)
	if err := plan.Writing().Now(); err == nil || !strings.Contains(err.Error(), "was closed") {
		t.Errorf("splitting a closed scene gave %v", err)
	}
	r.Same("files after an edit and after closing", r.Files(), files)
}

func TestASplitIsPlannedFromASnapshot(t *testing.T) {
	r := NewRig(t, Bus("Bus", "position='5 0 5'")+Cube("A", "15 0 5"))
	// The bus, as it is open and unsaved, is too long for a cell.
	inner := r.Open("bus.xml")
	inner.OK(edit.Add(inner.Document, "Trailer", scene.At(Vec{0, 0, 30}), scene.Model{Src: scene.Cube}))
	sections := 0
	task := extract.PlanningSplit(r.Workspace, r.Document, 10, func(p *extract.SplitPlan) error {
		sections = p.Sections()
		return nil
	})
	r.OK(edit.Add(r.Document, "Later", scene.At(Vec{55, 0, 5}), scene.Model{Src: scene.Cube}))
	r.OK(task.Now())
	r.Same("sections", sections, 1)

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := task(cancelled, func(int, int) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled plan gave %v", err)
	}
}

func TestASplitKeepsCutsWithTheirBlocks(t *testing.T) {
	// Each wall lies in one cell, and its door in the next.
	wall := Element("Wall", "position='9.5 0 5'", "<block size='4 3 0.2'/>")
	door := Element("Door", "position='10.5 0 5'", "<block size='1 2 1' cut='true'/>")
	r := NewRig(t, wall+door+Element("Room", "position='0 0 20'", wall, door)+Element("Step", "", "<block/>"))
	r.SameGeometry(func() { r.OK(split(r, 10)) })
	r.Same("what stays", r.Tree(), "Wall Door Sections(x0 z0 x0 z2)")
}
