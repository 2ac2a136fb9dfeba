package projectexport_test

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"diorama/editor/cli"
	"diorama/editor/internal/command"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/problems"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/rig"
	"diorama/internal/exporttest"
	"diorama/scene"
	"diorama/scene/project"
)

const gameProject = `<project><export scenes="levels/*.xml" to="build/{name}.glb"/></project>`

// game is an editor on the level street, in a project. That shows the prefab stop, which shows bus. So does depot.
// The level park has only a textured cube.
type game struct {
	*rig.Rig
	*headless.Editor
}

func newGame(t *testing.T) game {
	r := rig.NewRig(t, "")
	r.Write("diorama.project", gameProject)
	r.Write("stop.xml", rig.Element("Bus", "", `<prefab src="bus.xml"/>`))
	r.Write("levels/street.xml", rig.Element("Stop", "", `<prefab src="../stop.xml"/>`))
	r.Write("levels/depot.xml", rig.Element("Bus", "", `<section src="../BUS.xml"/>`))
	r.Write("levels/park.xml", rig.Element("Lawn", "", `<model src="builtin:cube"/><material texture="../grass.png"/>`))
	r.Write("grass.png", picture(1))
	r.Workspace.ReloadProjects()
	g := game{r, headless.New(r)}
	g.open("levels/street.xml")
	return g
}

func picture(side int) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side)))
	return file.String()
}

func (g game) open(name string) { g.Do("open-in-tab", command.File{Name: scene.Asset(g.Path(name))}) }

// exportsOf returns the names of the exports that an action writes.
func (g game) exportsOf(action func()) string {
	list := func() map[string]time.Time {
		times := map[string]time.Time{}
		names, _ := filepath.Glob(g.Path("build/*"))
		for _, name := range names {
			info, err := os.Stat(name)
			g.OK(err)
			times[filepath.Base(name)] = info.ModTime()
		}
		return times
	}
	before := list()
	time.Sleep(20 * time.Millisecond) // Files' times come from a coarse clock.
	action()
	g.Rest()
	var written []string
	after := list()
	for _, name := range []string{"depot.glb", "park.glb", "street.glb"} {
		if after[name] != before[name] {
			g.OK(exporttest.Validate(g.Path("build/" + name)))
			written = append(written, strings.TrimSuffix(name, path.Ext(name)))
		}
	}
	return strings.Join(written, " ")
}

func (g game) save() { g.Do("save", nil) }

func (g game) problems() (all string) {
	g.Frame()
	for _, p := range (&problems.List{View: g.View, Exports: g.Exports}).All() {
		all += strings.ReplaceAll(p.Error(), g.Dir+"/", "") + "\n"
	}
	return all
}

func TestSavingExportsWhatIsOutOfDate(t *testing.T) {
	g := newGame(t)
	g.Same("at the first save", g.exportsOf(g.save), "depot park street")
	g.Do("add-cube", nil)
	g.Same("at a level's save", g.exportsOf(g.save), "street")
	g.Same("the edit is in", strings.Contains(g.Read("build/street.glb"), `"Cube"`), true)

	g.open("bus.xml")
	g.Do("add-sphere", nil)
	g.Same("at a prefab's save", g.exportsOf(g.save), "depot street")
	g.Same("the prefab's edit is in", strings.Contains(g.Read("build/street.glb"), `"Sphere"`), true)

	g.open("main.xml")
	g.Same("at the save of a scene that none uses", g.exportsOf(g.save), "")
	g.Write("pair.obj", rig.PairOBJ+"\n")
	g.Same("after a model has changed", g.exportsOf(g.save), "depot street")
	g.Write("grass.png", picture(2))
	g.Same("after a texture has changed", g.exportsOf(g.save), "park")
	g.OK(os.Remove(g.Path("build/depot.glb")))
	g.Same("after an export was removed", g.exportsOf(g.save), "depot")
	g.OK(g.Projects.Edit("Add", projectedit.AddRun))
	g.Same("after a program was added", g.exportsOf(g.save), "")
	g.OK(g.Projects.Edit("Add", projectedit.AddType("door")))
	g.Same("after a type was added", g.exportsOf(g.save), "depot park street")
	g.Same("when asked", g.exportsOf(func() { g.Do("export-project", nil) }), "depot park street")

	g.Editor = headless.New(g.Rig)
	g.Same("in the next editor", g.exportsOf(g.save), "")
}

func TestTheCommandGivesTheEditorsBytes(t *testing.T) {
	g := newGame(t)
	g.Do("add-cube", nil)
	g.save()
	saved := g.Read("build/street.glb") + g.Read("build/park.glb")
	g.OK(os.RemoveAll(g.Path("build")))
	g.Same("the status", cli.Run([]string{"export", g.Dir}, io.Discard, io.Discard, cli.Hands{}), 0)
	g.Same("the same bytes", g.Read("build/street.glb")+g.Read("build/park.glb") == saved, true)
}

func TestAFailedExportIsAProblemAndTheSaveHolds(t *testing.T) {
	g := newGame(t)
	g.Write("build/street.glb", "an artist's model")
	g.Write("levels/depot.xml", "<node>")
	g.Do("add-cube", nil)
	g.Same("the exports", g.exportsOf(g.save), "park")
	g.Same("modified", g.Editor.Document().Modified(), false)
	g.Same("the question", g.Question(), "")
	g.Same("the stranger's file", g.Read("build/street.glb"), "an artist's model")
	g.Same("the problems", g.problems(),
		"levels/depot.xml:2: element <node> closed by </diorama>; so depot.glb was not exported\n"+
			"build/street.glb: was not exported: a file that Diorama did not export has that name; "+
			"remove it, or export to another\n")

	g.OK(os.Remove(g.Path("build/street.glb")))
	g.Write("levels/depot.xml", "")
	g.Same("the exports once mended", g.exportsOf(g.save), "depot street")
	g.Same("the problems once mended", g.problems(), "")

	g.Write("diorama.project", "<project>")
	g.save()
	g.Same("under a broken project", strings.Contains(g.problems(), "; so nothing was exported"), true)
}

func TestEveryFormatReplacesOnlyItsOwnExports(t *testing.T) {
	g := newGame(t)
	run := func(args ...string) int { return cli.Run(args, io.Discard, io.Discard, cli.Hands{}) }
	for _, name := range []string{"a.glb", "a.gltf", "a.json", "a.ac", "a.scene"} {
		g.Write("diorama.project", `<project><export scenes="levels/park.xml" to="`+name+`"/></project>`)
		g.Same("the first export of "+name, run("export", g.Dir), 0)
		if name != "a.json" {
			g.Same("reading "+name, run("check", g.Path(name)), 0)
		}
		g.Same("the second export of "+name, run("export", g.Dir), 0)
		g.OK(os.WriteFile(g.Path(name), []byte("an artist's model"), 0o666))
		g.Same("the export over a stranger's "+name, run("export", g.Dir), 2)
		g.Same("the stranger's "+name, g.Read(name), "an artist's model")
	}
}

func TestASaveDuringAnExportIsExportedToo(t *testing.T) {
	g := newGame(t)
	for range 5 {
		g.Start("add-cube", nil)
		g.Start("save", nil)
		g.Until(func() bool { return !g.Editor.Document().Modified() })
	}
	g.Rest()
	g.Same("the last edit is in", strings.Contains(g.Read("build/street.glb"), `"Cube 5"`), true)
	g.Same("what is still due", g.exportsOf(func() { g.Exports.CatchUp(func() {}) }), "")
}

func TestQuittingWaitsForTheExports(t *testing.T) {
	g := newGame(t)
	g.Do("add-cube", nil)
	g.Do("quit", nil)
	g.Editor.Press("Save")
	g.Until(g.Editor.Files.Closer.Quitting)
	g.Same("jobs", len(g.Jobs.All()), 0)
	g.Same("the edit is in", strings.Contains(g.Read("build/street.glb"), `"Cube"`), true)
}

func TestQuittingExportsAfterAnEditOfTheProjectAlone(t *testing.T) {
	g := newGame(t)
	g.OK(g.Projects.Edit("Change", projectedit.Set(projectedit.Place{Field: projectedit.Absent},
		project.Export{Scenes: "levels/park.xml", To: "build/park.glb"})))
	g.Same("the exports", g.exportsOf(func() { g.Do("quit", nil) }), "park")
	g.Same("quitting", g.Editor.Files.Closer.Quitting(), true)
}

func TestQuittingTellsOfStaleExports(t *testing.T) {
	g := newGame(t)
	g.Write("build", "a file where the folder should be")
	g.save()
	for answer, quits := range []bool{false, true} {
		g.Start("quit", nil)
		g.Do("quit", nil)
		g.Same("the question", g.Question(), "Quit with exports out of date?")
		g.Same("its lines", len(g.Notices.Prompt().Lines), 3)
		g.Answer([]string{"Cancel", "Quit"}[answer])
		g.Same("the next question", g.Question(), "")
		g.Same("quitting", g.Editor.Files.Closer.Quitting(), quits)
	}
}

func TestACancelledExportIsAProblemUntilTheNextSave(t *testing.T) {
	g := newGame(t)
	// The first level is slow enough that the others still wait when it is cancelled.
	g.Write("levels/depot.xml", strings.Repeat(rig.Cube("Box", "0 0 0"), 5000))
	g.Start("export-project", nil)
	g.Jobs.Shown().Cancel()
	g.Rest()
	g.Same("the problem", strings.Contains(g.problems(), "build/street.glb: was not exported: it was cancelled"), true)
	g.open("main.xml")
	g.Same("the exports", g.exportsOf(g.save), "depot park street")
	g.Same("the problems", g.problems(), "")
}
