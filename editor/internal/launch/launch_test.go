package launch_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"diorama/editor/internal/command"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
	"diorama/scene"
)

// TestMain makes the test binary, which is what {diorama} names here, stand for a game.
func TestMain(m *testing.M) {
	switch arguments := append(os.Args[1:], ""); arguments[0] {
	case "echo":
		fmt.Printf("%q", os.Args[2:])
	case "search":
		exported, _ := os.ReadFile(arguments[1])
		fmt.Print(strings.Contains(string(exported), arguments[2]))
	case "wait":
		time.Sleep(5 * time.Minute)
	case "fail":
		os.Exit(7)
	default:
		os.Exit(m.Run())
	}
}

const consentQuestion = "Run this command?"

type game struct {
	*rig.Rig
	*headless.Editor
}

// newGame returns an editor on a level that shows bus.xml, in a project that runs the test binary.
func newGame(t *testing.T, level, arguments string) game {
	r := rig.NewRig(t, "")
	g := game{r, headless.New(r)}
	g.writeProject("", arguments)
	g.Write("levels/"+level, rig.Element("Bus", "", `<prefab src="../bus.xml"/>`))
	g.open("levels/" + level)
	return g
}

func (g game) writeProject(folder, arguments string) {
	g.Write(folder+"diorama.project", `<project><export scenes="levels/*.xml" to="{name}.glb"/>
		<run name="Game" program="{diorama}" arguments="`+arguments+`"/>
		<run name="Other" program="{diorama}" arguments="echo; other"/></project>`)
}

func (g game) open(name string) { g.Do("open-in-tab", command.File{Name: scene.Asset(g.Path(name))}) }

// output waits for the program's end, and returns what it printed.
func (g game) output() string {
	g.T.Helper()
	g.Until(func() bool { return !g.Launcher.Active() })
	if g.Launcher.Last == nil {
		g.T.Fatalf("nothing was started, and the dialog is %+v", g.Notices.Prompt())
	}
	return strings.TrimSpace(g.Launcher.Last.Process.Output.Text().String())
}

func (g game) runAgreeing() {
	g.Do("run", nil)
	g.Answer("Run")
}

// wantRefusal checks that nothing was started, and that a dialog says why.
func (g game) wantRefusal(cause string) {
	g.T.Helper()
	prompt := g.Notices.Prompt()
	if g.Launcher.Last != nil || g.Launcher.Active() || prompt == nil || !strings.Contains(prompt.Text, cause) {
		g.T.Errorf("want a refusal for %q; the dialog is %+v", cause, prompt)
	}
}

func TestRunHasTheUnsavedEditsOfAPrefab(t *testing.T) {
	g := newGame(t, "street.xml", "search; {export}; Sphere")
	g.Do("select-all", nil)
	g.Do("enter", nil)
	g.Do("add-sphere", nil)
	g.Same("the scene being edited", g.Editor.Document().Title(), "bus.xml")
	g.runAgreeing()
	g.Same("whether the game found the edit", g.output(), "true")
	g.Same("the ending", g.Launcher.Last.Ending, "Game has ended")
}

func TestNamesStayPlainArguments(t *testing.T) {
	const name = "-it's {scene} & $x %y%"
	g := newGame(t, name+".xml", `echo; {export}; --level={name}; {scene}; {project}; say &quot;a b&quot;; {}`)
	g.runAgreeing()
	native := func(name string) string { return filepath.FromSlash(g.Path(name)) }
	want := []string{
		native(name + ".glb"), "--level=" + name, native("levels/" + name + ".xml"), native(""), `say "a b"`, "{}",
	}
	g.Same("the arguments", g.output(), fmt.Sprintf("%q", want))

	g = newGame(t, name+".xml", "echo; {name}")
	g.Do("run", nil)
	g.wantRefusal("for an option")
}

func TestConsentIsForOneCommandInOneFolder(t *testing.T) {
	g := newGame(t, "street.xml", "echo; a b")
	asks := func(when string, want bool) {
		t.Helper()
		last := g.Launcher.Last
		g.Do("run", nil)
		g.Same("asking "+when, g.Question() == consentQuestion, want)
		if want {
			g.Answer("Cancel")
			g.Same("started without consent", g.Launcher.Active() || g.Launcher.Last != last, false)
		} else {
			g.Same("the output "+when, g.output(), `["a b"]`)
		}
	}
	g.Do("save", nil)
	g.Same("started by opening or saving", g.Launcher.Last != nil || g.Question() != "", false)
	asks("at first", true)
	asks("after a refusal", true)

	// What runs is what was shown, even if the file changes behind the question.
	g.Do("run", nil)
	g.Same("the command shown", strings.HasSuffix(g.Notices.Prompt().Lines[0], ` echo "a b"`), true)
	g.writeProject("", "echo; a; b")
	g.Answer("Run")
	g.Same("the output", g.output(), `["a b"]`)
	asks("for other arguments", true)

	g.writeProject("", "echo; a b")
	g.Editor = headless.New(g.Rig)
	asks("in the next editor", false)

	g.writeProject("copy/", "echo; a b")
	g.Write("copy/levels/street.xml", "")
	g.open("copy/levels/street.xml")
	asks("in a copy of the project", true)

	g.open("levels/street.xml")
	g.Do("forget-consent", nil)
	asks("once it is forgotten", true)
	g.Write("consent.json", "[{")
	asks("if the file is damaged", true)
}

func TestStoredConsentStillHolds(t *testing.T) {
	g := newGame(t, "street.xml", "echo; a b")
	const frozen = `[{"folder": %q, "program": "{diorama}", "arguments": ["echo", "a b"]}]`
	g.Write("consent.json", fmt.Sprintf(frozen, g.Dir))
	g.Do("run", nil)
	g.Same("the output", g.output(), `["a b"]`)
}

func TestRunningAgainStopsTheLastProgram(t *testing.T) {
	g := newGame(t, "street.xml", "wait")
	g.runAgreeing()
	first := g.Launcher.Last
	g.Do("run", nil)
	g.Until(func() bool { return g.Launcher.Last != first })
	g.Same("the first's ending", first.Ending, "Game was stopped")
	g.Same("the second's ending", g.Launcher.Last.Ending, "")
	g.Do("stop-program", nil)
	g.output()
	g.Same("the ending after Stop", g.Launcher.Last.Ending, "Game was stopped")
}

func TestAFailureAndAnotherProgram(t *testing.T) {
	g := newGame(t, "street.xml", "fail")
	g.runAgreeing()
	g.output()
	message, isError := g.Notices.Status()
	g.Same("the status", fmt.Sprint(message, " ", isError), "Game failed: exit status 7 true")

	g.Do("run-program", g.Table.Choices(g.Table.Get("run-program"))[1].Args)
	g.Answer("Run")
	g.Same("the output", g.output(), `["other"]`)
	g.Do("run", nil)
	g.Same("the output of the next run", g.output(), `["other"]`)
}

func TestWhatKeepsAProgramFromStarting(t *testing.T) {
	g := newGame(t, "street.xml", "echo; {export}")
	g.Write("street.glb", "an artist's model")
	g.runAgreeing()
	g.wantRefusal("street.glb: was not exported")
	g.Answer("OK")

	g.open("bus.xml")
	g.Do("run", nil)
	g.wantRefusal("none of the project's exports has bus.xml")
	g.Answer("OK")

	for program, cause := range map[string]string{
		"": "names no program", "pair.obj": "write ./pair.obj", `.\gone`: "does not exist",
	} {
		g.Write("diorama.project", `<project><run program="`+program+`"/></project>`)
		g.Do("run", nil)
		g.wantRefusal(cause)
		g.Answer("OK")
	}
	g.Write("diorama.project", "<project/>")
	g.Refused("no program to run", func() error { return g.Table.Run("run", nil) })
}

func TestRunAsksForTheNameOfANewScene(t *testing.T) {
	g := newGame(t, "street.xml", "search; {export}; Cube")
	g.Do("new-tab", nil)
	g.Do("add-cube", nil)
	g.Do("run", nil)
	g.OK(g.ChooseFile(g.Path("levels/new.xml")))
	g.Answer("Run")
	g.Same("whether the game found the scene", g.output(), "true")
}
