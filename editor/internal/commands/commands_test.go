package commands_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/commands"
	"diorama/editor/internal/compare"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
	"diorama/internal/exporttest"
	"diorama/scene"
)

func TestEveryCommandIsWellFormed(t *testing.T) {
	for _, c := range command.NewTable(nil, commands.All(nil)).All() {
		if c.ID == "" || c.Label == "" || c.Action == nil {
			t.Fatalf("%q lacks an id, a label or an action", c.Path())
		}
		if top, _, _ := strings.Cut(c.Menu, "/"); top != "" && !slices.Contains(command.Menus, top) {
			t.Errorf("%s is in %q, which the menu bar does not have", c.ID, top)
		}
		if c.Choices != nil && c.Action.Params() == nil {
			t.Errorf("%s has choices, but takes no arguments", c.ID)
		}
	}
}

// Users' settings name commands by id.
func TestReleasedIDsRemain(t *testing.T) {
	released, err := os.ReadFile("testdata/released-ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	all := commands.All(nil)
	for id := range strings.FieldsSeq(string(released)) {
		if !slices.ContainsFunc(all, func(c *command.Command) bool { return c.ID == id && c.Listed() }) {
			t.Errorf("%s is gone, or can no longer have a shortcut", id)
		}
	}
}

func TestArgumentsOfAnotherTypeAreRefused(t *testing.T) {
	r := rig.NewRig(t, "")
	e := headless.New(r)
	r.Refused("takes command.File", func() error { return e.Table.Run("open", command.Name{}) })
}

func TestTheArrayFormPreviewsAndThenRunsTheCommand(t *testing.T) {
	for answer, want := range map[string]string{"Add": "Box Box 2", "Cancel": "Box"} {
		r := rig.NewRig(t, rig.Cube("Box", "0 0 0"))
		e := headless.New(r)
		r.Choose("Box")
		e.Do("array", nil)
		r.Same("the first preview", r.Scene.Len(), 4)
		form := e.Notices.Prompt().Form
		form.Set(form.Fields[1], scene.Value{Number: 2})
		r.Same("the second preview", r.Scene.Len(), 2)
		e.Answer(answer)
		r.Same("the nodes after "+answer, r.Tree(), want)
	}
}

func TestAnAnswerGoesToTheSceneThatAsked(t *testing.T) {
	r := rig.NewRig(t, "")
	e := headless.New(r)
	e.Do("import", nil)
	e.Do("new-tab", nil)
	r.OK(e.ChooseFile(r.Path("pair.obj")))
	r.Same("the nodes", r.Tree(), "pair")

	e.Do("import", nil)
	e.Files.Closer.Discard(r.Document)
	if err := e.ChooseFile(r.Path("pair.obj")); err == nil || e.Document().Scene.Len() > 0 {
		t.Errorf("a file for a closed scene gave %v, and went into another", err)
	}
}

func TestQuittingAsksAboutEveryWriter(t *testing.T) {
	for id, name := range map[string]string{"export-gltf": "a.glb", "compile-forest": "a.forest", "pack": "packed"} {
		r := rig.NewRig(t, rig.Cube("Box", "0 0 0"))
		e := headless.New(r)
		params := e.Table.Get(id).Action.Params()
		e.Start(id, params.Fields[0].With(params.Default, scene.Value{Text: r.Path(name)}))
		e.Start("quit", nil)
		e.Answer("Finish, then quit")
		_, err := os.Stat(r.Path(name))
		r.OK(err)
		r.OK(exporttest.Validate(r.Path(name)))
		r.Same("quitting after "+id, e.Files.Closer.Quitting(), true)
	}
}

func TestSplitAndCompareAreJobsThatCancel(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Box", "0 0 0", "id='1'"))
	e := headless.New(r)
	files := r.Files()
	e.Do("split", nil)
	e.Press("Split")
	e.Jobs.Shown().Cancel()
	e.Rest()
	r.Same("the files after cancelling", r.Files(), files)
	r.Same("the nodes after cancelling", r.Tree(), "Box")

	saved := command.File{Name: scene.Asset(r.Path("main.xml"))}
	e.Start("compare", saved)
	e.Jobs.Shown().Cancel()
	e.Rest()
	r.Same("comparing after cancelling", e.Comparison.Showing(), false)

	e.Do("compare", saved)
	r.Same("the differences", len(e.Comparison.Differences()), 0)
	e.Do("split", nil)
	e.Answer("Split")
	r.Same("the new group's mark", e.Comparison.MarkOf(r.Node("Sections")), compare.Added)
	r.Same("the ghosts", e.Comparison.Ghosts().Scene().Len(), 1)
}

// lever is a game's component whose reference is a plain id, and so cannot lead into another file.
type lever struct {
	Opens scene.ID `field:"opens"`
}

func (lever) Element() string { return "lever" }

func init() { scene.Register(lever{}, scene.Info{}) }

func TestMakingAPrefabAsksBeforeItBreaksAReference(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Door", "0 0 0", "id='1'")+
		rig.Element("Lever", "", `<lever opens="1"/>`))
	e := headless.New(r)
	r.Choose("Door")
	e.Do("make-prefab", nil)
	r.OK(e.ChooseFile(r.Path("door.xml")))
	r.Same("the question", e.Question(), "This would break 1 reference")
	e.Answer("Cancel")
	r.Same("the nodes", r.Tree(), "Door Lever")
}
