package commands_test

import (
	"regexp"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/extract"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/override"
	"diorama/editor/internal/rig"
	"diorama/scene"
)

const torchXML = `<node id="f0" name="Stick"><model src="builtin:cube"/>
<node id="f1" name="Flame" position="0 2 0"><light/><property name="fuel" type="number" number="1"/></node></node>
<node id="f2" name="Bracket" position="2 0 0"><prefab src="bracket.xml"/></node>`

// twoTorches returns a rig whose scene has the instances A and B, of which A may have overrides.
func twoTorches(t *testing.T, overrides string) *rig.Rig {
	files := rig.NewRig(t, "")
	files.Write("torch.xml", torchXML)
	files.Write("bracket.xml", `<node id="c3" name="Plate"><model src="builtin:cube"/></node>`)
	files.Write("level.xml", `<node id="a1" name="A"><prefab src="torch.xml"/>`+overrides+`</node>
		<node id="a2" name="B" position="0 0 -9"><prefab src="torch.xml"/><node name="Own"/></node>`)
	r := files.Open("level.xml")
	r.LookFrom(rig.Vec{-30, 35, 0}, 15)
	return r
}

func inner(r *rig.Rig, ids ...scene.ID) scene.Node {
	r.T.Helper()
	n, ok := r.Document.At(scene.AddressOf(ids...))
	if !ok {
		r.T.Fatalf("nothing is at %v", ids)
	}
	return n
}

// overridesIn returns the attributes of each override in a rig's scene, with short ids.
func overridesIn(r *rig.Rig) (found []string) {
	for _, match := range regexp.MustCompile(`<override (.*)/>`).FindAllStringSubmatch(r.Text(), -1) {
		found = append(found, strings.ReplaceAll(match[1], "00000000000000", ""))
	}
	return found
}

func setField(r *rig.Rig, element, field string, v scene.Value) {
	r.T.Helper()
	for _, shared := range inspect.Selection(r.Document).Components {
		if shared.Type.Element == element {
			r.OK(r.Edit("Change", func(tx *scene.Transaction) {
				set := func(old *scene.Value) { *old = v }
				inspect.ChangeField(r.Document, tx, &shared, shared.Type.Field(field), set)
			}))
			return
		}
	}
	r.T.Fatalf("the selection has no %s", element)
}

func TestChangesToInnerNodesAreOverrides(t *testing.T) {
	r := twoTorches(t, "")
	e := headless.New(r)
	r.Selection.Set(inner(r, 0xa1, 0xf1), inner(r, 0xa2, 0xf1))
	r.OneStep("Change", func() { setField(r, "light", "colour", scene.Value{Vector: rig.Vec{0, 0, 1}}) })
	const blue = `node="f1" component="light" field="colour" value="0 0 1"`
	r.Same("on both", overridesIn(r), []string{blue, blue})
	setField(r, "light", "colour", scene.Value{Vector: rig.Vec(scene.NewLight(scene.PointLight).Colour)})
	r.Same("as in the prefab again", overridesIn(r), []string(nil))

	r.Selection.Set(inner(r, 0xa1, 0xf2, 0xc3))
	r.OneStep("Hide", func() { e.Do("hide", nil) })
	r.OK(inspect.AddComponent(r.Document, scene.NewBody(0)))
	r.OK(inspect.AddComponent(r.Document, scene.Property{Name: "p", Type: "node"}))
	setField(r, "property", "node", scene.Value{Address: scene.AddressOf(0xa2, 0xf1)})
	r.OK(inspect.RemoveComponent(r.Document, &inspect.Selection(r.Document).Components[1]))
	r.OK(inspect.RemoveComponent(r.Document, &inspect.Selection(r.Document).Components[0]))
	r.Same("two deep", overridesIn(r), []string{
		`node="f2/c3" field="hidden" value="true"`,
		`node="f2/c3" component="property" name="p" field="type" value="node"`,
		`node="f2/c3" component="property" name="p" field="node" value="a2/f1"`,
		`node="f2/c3" component="model" remove="true"`,
	})
	r.Refused("cannot be added or rearranged", func() error { return edit.Group(r.Document, 0) })
	r.Selection.Set(inner(r, 0xa1, 0xf2))
	r.OneStep("Delete", func() { e.Do("delete", nil) })
	r.Same("deleted", overridesIn(r), []string{`node="f2" remove="true"`})
	r.Choose("A")
	r.OneStep("Revert", func() { e.Do("revert-overrides", nil) })
	r.Same("reverted", []any{overridesIn(r), r.Scene.Len(), len(r.World.Problems())}, []any{[]string(nil), 3, 0})
}

func TestADoubleClickSelectsInsideAndTheGizmoMovesThat(t *testing.T) {
	r := twoTorches(t, "")
	plate := r.Pixel(rig.Vec{2, 0.3, 0.3})
	r.Click(plate)
	r.Same("a click", r.Selected(), "A")
	r.Tools.SelectInside(plate)
	r.Same("a double click", r.Selected(), "Plate")
	r.OneStep("Move", func() {
		r.OK(r.Edit("Move", func(tx *scene.Transaction) {
			edit.Motion{Shift: rig.Vec{0, 3, 0}, Linear: r.Scene.World(scene.Node{}).Mat3()}.Do(r.Document, tx)
		}))
	})
	r.Same("override", overridesIn(r), []string{`node="f2/c3" field="position" value="0 3 0"`})
	r.Near("what is drawn", r.SelectionBounds().Centre(), rig.Vec{2, 3, 0}, 1e-9)
	r.Click(r.Pixel(rig.Vec{-0.3, 0, 0.3}))
	r.Same("clicks stay inside", r.Selected(), "Stick")

	var chosen string
	r.AskToPoint("", func(n scene.Node) { chosen = r.PathLabel(n) })
	r.Click(r.Pixel(rig.Vec{2, 0, -9}))
	r.Same("pointing", []string{chosen, r.Selected()}, []string{"B / Plate", "Stick"})
}

func TestTheOutlineOpensAndSearchesInstances(t *testing.T) {
	r := twoTorches(t, "")
	rows := outline.New(r.Document)
	shown := func() (names []string) {
		rows.Update()
		for i := range rows.Len() {
			names = append(names, r.PathLabel(rows.At(i)))
		}
		return names
	}
	rows.Expand(r.Node("B"), true)
	rows.Reveal(inner(r, 0xa2, 0xf2, 0xc3))
	open := []string{"A", "B", "B / Stick", "B / Bracket", "B / Plate", "Own"}
	r.Same("open", shown(), open)
	r.Choose("B")
	r.OK(edit.Delete(r.Document))
	r.Same("deleted", shown(), []string{"A"})
	r.Undo()
	r.CatchUp()
	r.Same("undone", shown(), open)
	rows.SetFilter(":light")
	r.Same("filtered", shown(), []string{"A / Flame", "B / Flame"})

	prefab := r.Open("torch.xml")
	r.OK(edit.Rename(prefab.Document, prefab.Node("Flame"), "Fire"))
	r.Workspace.Active = r.Document
	r.CatchUp()
	r.Same("after an edit of the prefab", shown(), []string{"A / Fire", "B / Fire"})
}

func TestAnInstanceShowsThePropertiesInsideIt(t *testing.T) {
	r := twoTorches(t, "")
	r.Choose("A", "B")
	setField(r, "property", "number", scene.Value{Number: 5})
	const fuel = `node="f1" component="property" name="fuel" field="number" value="5"`
	r.Same("overrides", overridesIn(r), []string{fuel, fuel})
}

func TestAnInstanceOverridesTheDeclaredComponentsInsideIt(t *testing.T) {
	files := rig.NewRig(t, "")
	files.Write("game/diorama.project", `<project version="1"><type name="spawner">
		<field name="health" kind="integer" default="100"/><field name="route" kind="node"/></type></project>`)
	files.Write("game/nest.xml", `<node id="f1" name="Egg"><spawner health="5"/></node><node id="f2"/>`)
	files.Write("game/level.xml", `<node id="a1" name="A"><prefab src="nest.xml"/></node><node id="b7"/>`)
	e := headless.New(files)
	e.Files.Opener.OpenInTab(files.Path("game/level.xml"), nil)
	e.Rest()
	r := files
	r.Document = e.Document()
	r.CatchUp()
	r.Choose("A")
	setField(r, "spawner", "health", scene.Value{Number: 100})
	setField(r, "spawner", "route", scene.Value{Address: scene.AddressOf(0xb7)})
	r.Selection.Set(inner(r, 0xa1, 0xf2))
	r.OK(inspect.AddComponent(r.Document, r.Scene.Schema().Type("spawner").Default))
	r.Same("overrides", overridesIn(r), []string{
		`node="f1" component="spawner" field="health" value="100"`,
		`node="f1" component="spawner" field="route" value="b7"`,
		`node="f2" component="spawner"`,
	})
	egg, _ := r.World.Find("Egg")
	spawner, _ := scene.DeclaredNamed(egg.Entries(), "spawner")
	route, _ := egg.Resolve(spawner.Value("route").Target())
	r.Same("in the world", []any{spawner.Value("health").Number, route.ID(), len(r.World.Problems())},
		[]any{100.0, scene.ID(0xb7), 0})
}

func TestOverridesAreAppliedDroppedAndPointedElsewhere(t *testing.T) {
	r := twoTorches(t, `<override node="f2/c3" field="name" value="Disc"/>
		<override node="f1" component="property" name="to" field="node" value="a2"/>
		<override node="e1" field="hidden" value="true"/><override node="e2" field="locked" value="true"/>`)
	e := headless.New(r)
	orphan := func() command.Overrides {
		p := r.World.Problems()[0]
		return command.Overrides{Refs: []override.Ref{{Holder: p.Node, Override: *p.Override}}}
	}
	e.Do("drop-override", orphan())
	e.Do("point-override", orphan())
	r.PointAt(inner(r, 0xa1, 0xf0))
	r.CatchUp()
	r.Same("problems", len(r.World.Problems()), 0)

	e.Do("apply-overrides", nil)
	r.Same("what leads out stays", overridesIn(r),
		[]string{`node="f1" component="property" name="to" field="node" value="a2"`})
	r.Same("the other instance", []any{r.Label(inner(r, 0xa2, 0xf2, 0xc3)), r.Scene.Locked(inner(r, 0xa2, 0xf0))},
		[]any{"Disc", true})
	r.Same("the level is still the active scene", r.Workspace.Active == r.Document, true)
}

func TestReplaceKeepsTheOverridesThatFit(t *testing.T) {
	r := twoTorches(t, `<override node="f1" field="hidden" value="true"/>`)
	r.Choose("B")
	r.OK(extract.MakeVariant(r.Workspace, r.Document, r.Path("variant.xml")))
	r.Choose("A")
	r.OK(edit.Replace(r.Document, r.Path("variant.xml")))
	flame := outline.Search(r.Scene, "Flame")[0]
	r.Same("with a variant", []any{r.PathLabel(flame), r.Scene.Hidden(flame)}, []any{"A / Flame", true})
	r.OK(edit.Replace(r.Document, r.Path("bracket.xml")))
	r.Same("with another prefab", overridesIn(r), []string(nil))
}
