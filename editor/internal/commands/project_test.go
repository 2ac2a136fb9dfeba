package commands_test

import (
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/problems"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/rig"
	"diorama/engine"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const spawnerProject = `<?xml version="1.0" encoding="UTF-8"?>
<project version="1">
  <type name="spawner" model="pair.obj">
    <field name="health" kind="integer" default="100"/>
    <field name="route" kind="node"/>
    <field name="cry" kind="asset"/>
  </type>
</project>
`

// inProject returns an editor whose scene, with some nodes, was open before its project was written.
func inProject(t *testing.T, nodes string) (*rig.Rig, *headless.Editor) {
	r := rig.NewRig(t, nodes)
	e := headless.New(r)
	r.Write("diorama.project", spawnerProject)
	r.Workspace.ReloadProjects()
	r.CatchUp()
	return r, e
}

func renameHealth(r *rig.Rig, e *headless.Editor, name string) {
	p, _ := r.Project()
	field := p.Items[0].Fields[0].Component.(scene.FieldDeclaration)
	field.Name = name
	r.OK(e.Projects.Edit("Rename", projectedit.Set(projectedit.Place{}, field)))
}

func TestRenamingAFieldKeepsEveryValue(t *testing.T) {
	r, e := inProject(t, rig.Element("Orc", "", `<spawner health="7"/>`)+
		rig.Element("Camp", "", `<prefab src="camp.xml"/>
			<override node="1" component="spawner" field="health" value="9"/>`))
	r.Write("camp.xml", `<node id="1"><spawner health="5"/></node><node id="2"><spawner health="8"/></node>`)
	r.Workspace.Library.Reload(r.Path("camp.xml"))
	values := func(field string) (sum float64) {
		r.CatchUp()
		for _, spawner := range engine.EachDeclared(r.World, "spawner") {
			sum += spawner.Value(field).Number
		}
		return sum
	}
	renameHealth(r, e, "life")
	r.Same("the project", r.Read("diorama.project"),
		strings.Replace(spawnerProject, `"health" kind="integer" default="100"`,
			`"life" kind="integer" default="100" formerly="health"`, 1))
	r.Same("the values", values("life"), 24.0)
	r.Same("the old name in the scene", strings.Contains(r.Text(), "health"), false)
	r.Same("modified", r.Modified(), false)

	e.Do("undo-project", nil)
	r.Same("the project after undo", r.Read("diorama.project"), spawnerProject)
	r.Same("the values after undo", values("health"), 24.0)

	// Once a scene has been saved with the new name, undo must leave that readable.
	e.Do("redo-project", nil)
	e.Do("save", nil)
	e.Do("undo-project", nil)
	saved, err := engine.Load(r.World.Library().FS(), r.File())
	r.OK(err)
	orc, _ := saved.Find("Orc")
	r.Same("the saved value", orc.Entries()[0].Component.(scene.Declared).Value("health").Number, 7.0)
}

func TestProjectEditsNeverBreakOrOverwriteTheFile(t *testing.T) {
	r, e := inProject(t, "")
	r.Refused("already a name", func() error { return e.Projects.Edit("Add", projectedit.AddField(0, "Health")) })
	r.Refused("is no name", func() error { return e.Projects.Edit("Add", projectedit.AddType("big orc")) })
	r.OK(e.Projects.Edit("Add", projectedit.AddType("door")))

	theirs := strings.Replace(spawnerProject, "100", "50", 1)
	r.Write("diorama.project", theirs)
	r.Refused("changed on disk", func() error { return e.Projects.Edit("Add", projectedit.AddType("key")) })
	r.Refused("changed elsewhere", e.Projects.Undo)
	r.Same("the project", r.Read("diorama.project"), theirs)
}

func TestTheProjectReloadsWhenItsFileChanges(t *testing.T) {
	r, e := inProject(t, rig.Element("Orc", "", `<spawner health="70"/>`))
	list := problems.List{View: e.View, Exports: e.Exports}
	becomes := func(text, problem string) {
		e.Files.Upkeep()
		r.Write("diorama.project", text)
		e.Until(func() bool { return len(list.All()) == 1 && strings.Contains(list.All()[0].Error(), problem) })
		r.Same("the scene keeps its value", strings.Contains(r.Text(), `<spawner health="70"/>`), true)
	}
	r.Same("problems", len(list.All()), 0)
	becomes(strings.Replace(spawnerProject, "</type>", "", 1), "diorama.project:8: element <type> closed")
	becomes(strings.Replace(spawnerProject, `default="100"`, `max="50"`, 1), "70 is more than 50")
}

func TestDeclaredTypesAreAddedCopiedAndShownByTheirModel(t *testing.T) {
	r, e := inProject(t, rig.Element("Orc", `id="1"`, `<spawner route="2" cry="a/b.wav"/><node id="2" name="Way"/>`))
	e.Do("add-declared", e.Table.Choices(e.Table.Get("add-declared"))[0].Args)
	r.Same("the added node", r.Selected(), "Spawner")

	r.Choose("Orc")
	e.Do("copy", nil)
	e.Do("paste", nil)
	pasted, _ := r.Selection.Active()
	spawner, _ := scene.DeclaredNamed(r.Scene.Entries(pasted), "spawner")
	r.Same("the reference", spawner.Value("route").Address, scene.AddressOf(r.Scene.ID(r.Scene.FirstChild(pasted))))
	r.Same("the path", spawner.Value("cry").Text, r.Path("a/b.wav"))

	r.CatchUp()
	r.Same("has triangles", r.Triangles() > 0, true)
	e.Do("show-icons", nil)
	r.CatchUp()
	r.Same("triangles with the markers hidden", r.Triangles(), 0)
}

func TestNewProjectOpensALevelThatPlaysFromItsStart(t *testing.T) {
	r := rig.NewRig(t, "")
	e := headless.New(r)
	e.Do("new-project", command.Folder{Name: scene.Asset(r.Path("game"))})
	d := e.Document()
	r.Same("the level", d.File(), r.Path("game/levels/first.xml"))
	r.Same("problems", len(d.World.Problems()), 0)
	for id, want := range map[string]mgl64.Vec3{"play": {1, 1.65, 6}, "play-here": {1, 2, 3}} {
		e.Do(id, nil)
		e.Play.Start(d, nil, mgl64.Translate3D(1, 2, 3), engine.Iterator{Frequency: 60})
		view := e.Play.Session.View(1, 1)
		r.Same(id, view.Eye().ApproxEqual(want), true)
		e.Play.Stop()
	}
}
