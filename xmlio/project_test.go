package xmlio_test

import (
	_ "embed"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/resources"
	"diorama/scene/project"
	"diorama/xmlio"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

// project1 is frozen: every later Diorama must read it, and write it back as it is.
//
//go:embed testdata/project1/diorama.project
var project1 string

func decodeProject(t testing.TB, text string) *project.Project {
	t.Helper()
	p, err := xmlio.DecodeProject("game/diorama.project", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func mustEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
}

func TestFrozenProjectIsReadAndWrittenBack(t *testing.T) {
	p := decodeProject(t, project1)
	mustEqual(t, string(xmlio.EncodeProject(p)), project1)
	mustEqual(t, project.All[project.Layer](p), []project.Layer{{Name: "Gameplay", Export: true}, {Name: "Notes"}})
	mustEqual(t, p.SearchPaths(), []string{"game/textures"})
	mustEqual(t, p.Player(), project.Player{Height: 1.2, Radius: 0.25, Stair: 0.3})
	mustEqual(t, p.Budgets(resources.Budgets{}), resources.Budgets{GPU: 1 << 30, RAM: 256 << 20})
	mustEqual(t, project.All[project.Run](p)[0].Arguments, []string{"run", ".", "{export}"})
}

func TestProjectAsPeopleSaveIt(t *testing.T) {
	crlf := strings.ReplaceAll(project1, "\n", "\r\n")
	mustEqual(t, string(xmlio.EncodeProject(decodeProject(t, crlf))), crlf)

	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(project1)
	careless := strings.NewReplacer("<layer name", "\n\n<LAYER Name", "models/orc", `models\orc`).Replace(project1)
	for _, text := range []string{"\ufeff" + project1, utf16, careless} {
		mustEqual(t, string(xmlio.EncodeProject(decodeProject(t, text))), project1)
	}
}

func TestProjectEditsChangeOnlyTheirLines(t *testing.T) {
	p := decodeProject(t, project1)
	p = p.Adding(project.Layer{Name: "Lights", Export: true})
	p = p.Removing(p.LayerIndex("gameplay"))
	p = p.Replacing(p.LayerIndex("Notes"), project.Layer{Name: "Ideas"})
	p = p.MapAssets(func(name string) string { return strings.Replace(name, "game/models/", "game/art/", 1) })
	want := strings.NewReplacer(
		"  <layer name=\"Gameplay\"/>\n", "",
		`<layer name="Notes" export="false"/>`, "<layer name=\"Ideas\" export=\"false\"/>\n  <layer name=\"Lights\"/>",
		"models/", "art/",
	).Replace(project1)
	mustEqual(t, string(xmlio.EncodeProject(p)), want)
}

func TestBrokenProjectsGiveFileLineAndCause(t *testing.T) {
	inProject := func(lines string) string { return "<project>\n" + lines + "\n</project>" }
	for text, want := range map[string]string{
		"":           "1: the file is empty",
		"<diorama/>": "1: this is not a Diorama project",
		`<project version="2"><field/></project>`: "1: the file is version 2 of the project format",
		inProject("<type>"):                       "3: element <type> closed by </project>",
		inProject(`<field name="a"/>`):            "2: <field> must be inside a <type>",
		inProject("<type>\n<layer/></type>"):      "3: <layer> cannot be inside a <type>",
		inProject("<layer/>"):                     "2: layer: it needs a name",
		inProject("<player/>\n<player/>"):         "3: a project can have only one <player>",
		inProject(`<player height="0.5"/>`):       "2: player: its height must be at least",
		inProject(`<budgets gpu="2GB"/>`):         `2: budgets: "2GB" is not a size`,
		inProject(`<layer name="a" export="x"/>`): `2: layer export: "x" is neither true nor false`,
		inProject(strings.Repeat(" ", 1<<20)):     " is larger than 1 MiB",
	} {
		_, err := xmlio.DecodeProject("p", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), "p:"+want) {
			t.Errorf("%.60q gives %v, not %q", text, err, want)
		}
	}
}

func TestFindingAProjectAndItsScenes(t *testing.T) {
	level, empty := &fstest.MapFile{Data: []byte("<diorama/>")}, &fstest.MapFile{Data: []byte("<project/>")}
	fsys := fstest.MapFS{
		"game/diorama.project": empty, "game/a.xml": level, "game/levels/deep/B.XML": level,
		"game/broken.xml":    {Data: []byte("<diorama version=\"1\">\n<<<<<<< ours")},
		"game/ogre.mesh.xml": {Data: []byte("<mesh/>")},
		"game/.cache/c.xml":  level, "game/mod/diorama.project": empty, "game/mod/d.xml": level, "loose/e.xml": level,
	}
	for folder, want := range map[string]string{
		"game": "game/diorama.project", "game/levels/deep": "game/diorama.project",
		"game/mod": "game/mod/diorama.project", "loose": "", "": "",
	} {
		if name, _ := project.Find(fsys, folder); name != want {
			t.Errorf("the project of %q is %q, not %q", folder, name, want)
		}
	}
	names, err := xmlio.ProjectScenes(fsys, "game")
	if err != nil {
		t.Fatal(err)
	}
	mustEqual(t, names, []string{"game/a.xml", "game/broken.xml", "game/levels/deep/B.XML"})
}
