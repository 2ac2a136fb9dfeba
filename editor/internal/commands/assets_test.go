package commands_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/problems"
	"diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/resources"
	"diorama/scene"
)

func moveTo(e *headless.Editor, name, to string) {
	e.Do("rename-files", command.Move{Names: []string{name}})
	form := e.Notices.Prompt().Form
	form.Set(form.Fields[0], scene.Value{Text: to})
	e.Answer("Move")
}

func TestMovingAFileKeepsUnsavedChangesAndTheirHistory(t *testing.T) {
	r := rig.NewRig(t, rig.Element("Pair", "", `<model src="pair.obj"/>`)+rig.Bus("Bus", ""))
	e := headless.New(r)
	triangles := r.Triangles()
	r.Choose("Pair")
	e.Do("delete", nil)

	moveTo(e, r.Path("pair.obj"), "models/two.obj")
	r.Same("question", e.Question(), "")
	r.Same("modified", r.Modified(), true)
	r.Same("changed on disk", r.Workspace.ChangedOnDisk(r.Document), false)
	r.Same("the file has the deleted node", strings.Contains(r.Read("main.xml"), "models/two.obj"), true)

	moveTo(e, r.Path("main.xml"), "levels/")
	r.Same("file", r.File(), r.Path("levels/main.xml"))
	r.Undo()
	r.Same("modified after undo", r.Modified(), false)
	r.Same("triangles", r.Triangles(), triangles)
	r.Same("problems", len(r.World.Problems()), 0)
	r.Redo()
	e.Do("save", nil)
	r.Same("saved", strings.Contains(r.Read("levels/main.xml"), "Pair"), false)
	r.Same("the old file is back", slices.Contains(r.Files(), "main.xml"), false)
}

func TestAMovedSceneTakesItsSculptingAlong(t *testing.T) {
	r := rig.NewRig(t, rig.Element("Ground", "id='00000000000000a1'", rig.SmallTerrain))
	e := headless.New(r)
	e.Tools.Choose(tools.TerrainTool, r.Document)
	r.Drag(rig.Pixel{500, 375}, rig.Pixel{520, 375})
	e.Do("save", nil)
	moveTo(e, r.Path("main.xml"), "levels/hill.xml")
	e.Do("save", nil)
	isTerrain := func(name string) bool { return strings.HasSuffix(name, ".terrain") }
	sideFiles := slices.DeleteFunc(r.Files(), func(name string) bool { return !isTerrain(name) })
	r.Same("side files", strings.Join(sideFiles, " "), "levels/hill.00000000000000a1.terrain")
	r.Same("question", e.Question(), "")
}

func TestAMoveWaitsForAChangeOnDiskToBeSettled(t *testing.T) {
	r := rig.NewRig(t, rig.Bus("Bus", ""))
	e := headless.New(r)
	r.Write("main.xml", rig.Bus("Theirs", ""))
	moveTo(e, r.Path("bus.xml"), "van.xml")
	r.Same("question", e.Question(), "main.xml has changed on disk")
	r.Same("unmoved", slices.Contains(r.Files(), "bus.xml"), true)
}

func TestUsersIncludeUnsavedScenes(t *testing.T) {
	r := rig.NewRig(t, rig.Bus("Bus", ""))
	e := headless.New(r)
	e.Do("add-files", command.Files{Names: []string{r.Path("pair.obj")}})
	e.Do("find-users", command.File{Name: scene.Asset(r.Path("pair.obj"))})
	r.Same("users", strings.Join(e.Notices.Prompt().Lines, "; "), "bus.xml: 1 node; main.xml: 1 node, through bus.xml")
}

func TestLocate(t *testing.T) {
	r := rig.NewRig(t, "")
	r.Write("new/a.obj", rig.PairOBJ)
	r.Write("new/sub/b.obj", "mtllib b.mtl\nusemtl m\n"+rig.PairOBJ)
	r.Write("new/sub/b.mtl", "newmtl m\nmap_Kd lost.png\n")
	r.Write("far/lost.png", "")
	r.OK(os.Rename(r.Path("pair.obj"), r.Path("far/pair.obj")))
	r.Write("level.xml", rig.Element("A", "", `<model src="old/first.obj"/>`)+
		rig.Element("B", "", `<model src="old/sub/b.obj"/>`)+rig.Bus("Bus", ""))
	level := r.Open("level.xml")
	e := headless.New(level)
	locate := func(missing, found string) {
		t.Helper()
		level.CatchUp()
		list := &problems.List{View: e.View, Exports: e.Exports}
		for i, problem := range list.All() {
			if name := list.Missing(i); strings.HasSuffix(name, missing) {
				e.Do("locate", command.Missing{Name: scene.Asset(name), NamedIn: scene.Asset(problem.File)})
				r.OK(e.ChooseFile(r.Path(found)))
				return
			}
		}
		t.Fatalf("%s is not missing in %v", missing, list.All())
	}
	locate("first.obj", "new/a.obj")
	level.Holds(`"new/a.obj"`, `"new/sub/b.obj"`)
	r.Same("steps", level.Steps(), "Relink assets")
	locate("lost.png", "far/lost.png")
	r.Same("search paths", strings.Join(e.Settings.SearchPaths, " "), r.Path("far"))
	locate("pair.obj", "far/pair.obj")
	r.Same("the tab that was changed", e.Document().Title(), "bus.xml")
	r.Same("still missing there", len(edit.MissingFiles(e.Document())), 0)
}

func TestAddingOnePartOfAModel(t *testing.T) {
	r := rig.NewRig(t, rig.Element("Pair", "", `<model src="pair.obj"/>`))
	model, _ := scene.Get[scene.Model](r.Scene, r.Node("Pair"))
	data, _ := resources.DataOf[*resources.ModelData](r.Workspace.Library.Find(model.Key()))
	parts := edit.PartsOf(model.Src, data)
	r.Same("parts", len(parts), 2)
	headless.New(r).Do("add-parts", command.Parts{Parts: parts[1:], At: &rig.Vec{4, 0, 0}})
	r.At("High", rig.Vec{4, 0, 0})
	r.Same("triangles", r.Triangles(), 4)
}

func TestThePieceInHandFollowsAMove(t *testing.T) {
	r := rig.NewRig(t, rig.Bus("Bus", ""))
	e := headless.New(r)
	e.Tools.Placer.PickUp(r.Document, r.Node("Bus"))
	moveTo(e, r.Path("bus.xml"), "van.xml")
	piece, van := e.Tools.Placer.Piece, scene.Prefab{Src: scene.Asset(r.Path("van.xml"))}
	r.Same("model", piece.Model, van)
	r.Same("component", piece.Components[0], van)
}
