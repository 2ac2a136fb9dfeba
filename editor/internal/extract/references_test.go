package extract_test

import (
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	. "diorama/editor/internal/rig"
	"diorama/engine"
	"diorama/scene"
)

// links says where every reference in the world leads, which camera is active, and what is wrong.
func links(r *Rig) (found []string) {
	r.World.LoadAll()
	r.CatchUp()
	for o, property := range engine.Each[scene.Property](r.World) {
		if target, ok := o.Resolve(property.Target()); ok {
			found = append(found, o.Name()+" to "+target.Name())
		}
	}
	camera, _ := r.World.ActiveCamera()
	found = append(found, "seen from "+camera.Name())
	for _, p := range r.World.Problems() {
		found = append(found, p.Error())
	}
	slices.Sort(found)
	return found
}

func link(name, id string) string {
	return `<property name="` + name + `" type="node" node="` + id + `"/>`
}

func linkedRig(t *testing.T) *Rig {
	r := NewRig(t, Element("Spare", "", "<camera/>")+
		Element("Door", "id='1' position='1 0 1'", CubeModel, link("a", "2"), link("b", "3"), link("b", "5"))+
		Element("Key", "id='2' position='2 0 1'", CubeModel, link("a", "4"))+
		Element("Yard", "id='5'", Element("Far", "id='3' position='25 0 1'", CubeModel, link("a", "1")))+
		Element("Eye", "id='4'", "<camera/>", link("a", "1")))
	r.Choose("Eye")
	r.OK(edit.MakeCameraActive(r.Document))
	return r
}

var allLinks = []string{
	"Door to Far", "Door to Key", "Door to Yard", "Eye to Door", "Far to Door", "Key to Eye", "seen from Eye",
}

func TestReferencesSurviveMakingAndUnpackingInstances(t *testing.T) {
	for _, names := range []string{"Eye", "Key", "Yard", "Door Key", "Door Key Yard Eye"} {
		t.Run(names, func(t *testing.T) {
			r := linkedRig(t)
			r.Choose(strings.Fields(names)...)
			r.Same("what would break", extract.BrokenBySelection(r.Document), []string(nil))
			r.OneStep("Make prefab", func() { r.OK(extract.MakePrefab(r.Workspace, r.Document, r.Path("a.xml"))) })
			r.Same("in a prefab", links(r), allLinks)
			r.OneStep("Make variant", func() { r.OK(extract.MakeVariant(r.Workspace, r.Document, r.Path("b.xml"))) })
			r.Same("in a variant", links(r), allLinks)
			r.OK(edit.Replace(r.Document, r.Path("a.xml")))
			r.Same("with the prefab again", links(r), allLinks)
			text, err := edit.Cut(r.Document)
			r.OK(err)
			r.OK(edit.Paste(r.Document, text))
			r.Same("cut and pasted", links(r), allLinks)
			r.OneStep("Unpack", func() { r.OK(edit.Unpack(r.Document)) })
			r.Same("unpacked", links(r), allLinks)
			r.Same("overrides left", strings.Count(r.Text(), "<override"), 0)
		})
	}
}

func TestReferencesSurviveNestingAndSplitting(t *testing.T) {
	r := linkedRig(t)
	r.Choose("Key", "Eye")
	r.OK(extract.MakePrefab(r.Workspace, r.Document, r.Path("a.xml")))
	r.Same("the prefab has no reference that leads out", strings.Contains(r.Read("a.xml"), "../"), false)
	r.OK(extract.MakeSection(r.Workspace, r.Document, r.Path("b.xml")))
	r.Same("two deep", links(r), allLinks)
	plan, err := planned(r, 10)
	r.OK(err)
	r.Same("what the split would break", plan.Broken, []string(nil))
	r.OK(plan.Writing().Now())
	r.Same("split", links(r), allLinks)
	r.Same("a group that is referred to stays", r.Tree(), "Spare b Yard Sections(x0 z0 x2 z0)")
}
