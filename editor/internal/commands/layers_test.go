package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
	"diorama/engine"
	"diorama/internal/exporttest"
	"diorama/resources/asset"
	"diorama/scene"
)

const inProps = `<layer name="props"/>`

var props = command.Name{Name: "Props"}

// layered has one cube outside the layer. In it are a cube, one through its group, and one inside a prefab.
func layered(t *testing.T) (*rig.Rig, *headless.Editor) {
	r := rig.NewRig(t, "")
	r.Write("diorama.project", `<project version="1"><layer name="Props"/><layer name="Empty"/></project>`)
	r.Write("shed.xml", rig.Element("Inner", "", rig.CubeModel, inProps))
	r.Write("level.xml", rig.Cube("Plain", "-3 0 0")+rig.Element("Own", "", rig.CubeModel, inProps)+
		rig.Element("Group", "", inProps, rig.Cube("Child", "3 0 0"))+
		rig.Element("Shed", "position='6 0 0'", `<prefab src="shed.xml"/>`))
	r.Workspace.ReloadProjects()
	level := r.Open("level.xml")
	return level, headless.New(level)
}

func exportedTriangles(r *rig.Rig, e *headless.Editor, id, name string) int {
	r.T.Helper()
	r.Choose()
	e.Do(id, nil)
	r.OK(e.ChooseFile(r.Path(name)))
	r.Same("question", e.Question(), "")
	r.OK(exporttest.Validate(r.Path(name)))
	w, err := engine.Load(asset.Disk{}, r.Path(name))
	r.OK(err)
	defer w.Close()
	return w.Measure().Triangles
}

func TestHidingALayerIsOnlyTheUsersView(t *testing.T) {
	r, e := layered(t)
	r.Same("layers", fmt.Sprint(e.Layers.All()), "[{Empty 0 true} {Props 3 true}]")
	r.NoStep("hiding", func() { e.Do("hide-layer", props) })
	r.Same("shown", r.Triangles(), 12)
	r.Same("exported", exportedTriangles(r, e, "export-gltf", "out.glb"), 48)
	e.Do("select-all", nil)
	r.Same("selectable", r.Selected(), "Plain, Shed")

	r.Choose("Group")
	e.Do("remove-from-layer", props)
	r.Same("with the group taken out", r.Triangles(), 24)
	r.Undo()
	r.Same("after undo", r.Triangles(), 12)

	e.Do("close", nil)
	e.Files.Opener.OpenInTab(r.Path("level.xml"), nil)
	e.Rest()
	r.Document = e.Document()
	r.Same("opened again", r.Triangles(), 12)
	e.Do("hide-layer", props)
	r.Same("shown again", r.Triangles(), 48)
}

func TestALockedLayerCannotBeClickedOrMoved(t *testing.T) {
	r, e := layered(t)
	r.LookFrom(rig.Vec{-30, 0, 0}, 15)
	r.NoStep("locking", func() { e.Do("lock-layer", props) })
	r.Click(r.Pixel(rig.Vec{3, 0, 0}))
	r.Same("clicked", r.Selected(), "")
	e.Do("select-layer", props)
	r.Same("members", r.Selected(), "Group, Inner, Own")
	r.Refused("locked", func() error { return e.Table.Run("nudge-right", nil) })
}

func TestEveryExportLeavesALayerOut(t *testing.T) {
	r, e := layered(t)
	r.NoStep("leaving out", func() { e.Do("export-layer", props) })
	r.Same("in the project", strings.Contains(r.Read("diorama.project"), `<layer name="Props" export="false"/>`), true)
	r.Same("shown", r.Triangles(), 48)
	for id, name := range map[string]string{
		"export-gltf": "out.glb", "export-ac3d": "out.ac", "export-ogre": "out.scene",
		"compile-forest": "out.forest", "compile-brush": "out.brush",
	} {
		r.Same(id, exportedTriangles(r, e, id, name), 12)
	}

	e.Do("rename-layer", props)
	e.Notices.Prompt().Form.Values = command.Name{Name: "Notes"}
	e.Answer("Rename")
	r.Holds(`<layer name="Notes"/>`)
	r.Same("under its new name", exportedTriangles(r, e, "export-gltf", "renamed.glb"), 12)

	r.Write("diorama.project", "<project")
	e.Do("compile-forest", nil)
	r.OK(e.ChooseFile(r.Path("unsure.forest")))
	r.Same("with a broken project", strings.Contains(e.Notices.Prompt().Text, "which layers to leave out"), true)
}

func TestEditingLayers(t *testing.T) {
	r, e := layered(t)
	r.Choose("Plain", "Own")
	r.OneStep("Add to layer", func() { e.Do("new-layer", command.Name{Name: " PROPS "}) })
	r.Same("joined", e.Layers.Named("props").Nodes, 4)
	r.Choose("Child")
	r.Refused("through a node above", func() error { return e.Table.Run("remove-from-layer", props) })
	r.Choose("Group")
	e.Do("ungroup", nil)
	r.Same("ungrouped", r.Tree(), "Plain Own Child Shed")
	r.Same("the child stays in", scene.InLayers(r.Scene.Entries(r.Node("Child")), "Props"), true)
	r.OneStep("Dissolve layer", func() { e.Do("dissolve-layer", props) })
	r.Same("dissolved", strings.Contains(r.Text(), "<layer"), false)
}

func TestLayersAndNamesOfOneInstanceBecomeOverrides(t *testing.T) {
	r, e := layered(t)
	e.Do("hide-layer", props)
	e.Do("select-matches", command.Query{Text: "name=inner"})
	e.Do("remove-from-layer", props)
	r.Same("shown", r.Triangles(), 24)
	e.Do("new-layer", command.Name{Name: "Empty"})
	e.Do("hide-layer", command.Name{Name: "Empty"})
	r.Same("in another hidden layer", r.Triangles(), 12)
	r.OK(edit.RenameAll(r.Document, edit.Naming{Pattern: "{name} {n}", First: 7}))
	r.Holds(`field="name" value="Inner 7"`)
}
