package main

import (
	"math"
	"os"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/engine/physics"
	"diorama/engine/play"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// kingpin is the one skittle that the level holds itself. The others are prefabs.
const kingpin = `<skittle points="5" lean="60"/>`

// levelWith returns the level's text, with other markup for the kingpin's component.
func levelWith(t *testing.T, markup string) string {
	t.Helper()
	text, err := files.ReadFile("level.xml")
	if err != nil || !strings.Contains(string(text), kingpin) {
		t.Fatalf("the level has no %s: %v", kingpin, err)
	}
	return strings.Replace(string(text), kingpin, markup, 1)
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// command writes versions of the level to a.xml, b.xml and so on in a new working folder, and runs a command line there.
func command(t *testing.T, line string, versions ...string) (status int, output string) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.CopyFS(".", files))
	for i, markup := range versions {
		must(t, os.WriteFile(string(rune('a'+i))+".xml", []byte(levelWith(t, markup)), 0o666))
	}
	var text strings.Builder
	status = tools(strings.Fields(line), &text, &text)
	return status, text.String()
}

func written(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("out.xml")
	must(t, err)
	return string(text)
}

func TestSkittlesScoreAndGoOnceTheyAreDown(t *testing.T) {
	w, err := engine.Load(files, "level.xml")
	must(t, err)
	defer w.Close()
	p, err := physics.New()
	if err != nil {
		t.Skip(err)
	}
	session := play.Start(w.Library(), w.Scene().File(), w.Name, p, w.View(16, 9).Pose)
	defer session.Close()
	run := func(steps int) {
		for range steps {
			session.World().Settle()
			session.Step(1.0 / 60)
		}
	}
	run(10)
	same(t, "at the start", session.Status, "6 left, score 0")
	for i, name := range []string{"Kingpin", "Skittle 5"} {
		o, _ := session.World().Find(name)
		lying := mgl64.Translate3D(10+3*float64(i), 0.5, 0).Mul4(mgl64.HomogRotate3DX(math.Pi / 2))
		must(t, session.World().Move(o, lying.Mul4(mgl64.Scale3D(mgl64.Extract3DScale(o.Matrix())))))
	}
	run(60)
	same(t, "with one whose points are overridden", session.Status, "4 left, score 7")
	session.Feed(engine.Input{Pressed: "r"})
	run(1)
	o, _ := session.World().Find("Skittle 1")
	motion, _ := session.Simulation().Motion(o)
	same(t, "shaken", motion.Velocity.Y() > 1, true)
}

func TestASkittleIsReadAndSaved(t *testing.T) {
	for typed, saved := range map[string]string{
		kingpin:                              kingpin,
		`<Skittle LEAN="60.0" points=" 5"/>`: kingpin,
		`<skittle points="1" lean="45"/>`:    `<skittle/>`,
	} {
		_, output := command(t, "convert a.xml out.xml", typed)
		same(t, "messages", output, "")
		same(t, typed, written(t), levelWith(t, saved))
	}
}

func TestABadSkittleIsRefused(t *testing.T) {
	for typed, cause := range map[string]string{
		`<skittle points="2.5"/>`: "2.5 is not a whole number",
		`<skittle lean="90"/>`:    "90 is more than 85",
		`<skittle/><skittle/>`:    "only one",
	} {
		if status, output := command(t, "check a.xml", typed); status == 0 || !strings.HasPrefix(output, "a.xml:59: ") || !strings.Contains(output, cause) {
			t.Errorf("%s: status %d, %s", typed, status, output)
		}
	}
}

func TestAnEditOfASkittleIsUndone(t *testing.T) {
	f, err := xmlio.Read(files, "level.xml")
	must(t, err)
	s := scene.New(f)
	n, _ := s.Find("Kingpin")
	set := func(c skittle) error {
		return s.Edit("Edit", func(tx *scene.Transaction) { tx.SetComponent(n, len(s.Entries(n))-1, c) })
	}
	saved := func() string { return string(xmlio.Encode(s.File(), ".")) }
	must(t, set(skittle{Points: 9, Lean: 60}))
	same(t, "a value out of range is refused", set(skittle{Points: -1, Lean: 60}) != nil, true)
	s.Undo()
	same(t, "undone", saved(), levelWith(t, kingpin))
	s.Redo()
	same(t, "redone", saved(), levelWith(t, `<skittle points="9" lean="60"/>`))
}

func TestSkittlesDifferByField(t *testing.T) {
	status, output := command(t, "diff a.xml b.xml", kingpin, `<skittle lean="60"/>`)
	same(t, "status", status, 1)
	same(t, "difference", output, "\"Kingpin\" (e47aa37846a39aaf): skittle points changed from 5 to 1\n")
}

func TestSkittlesMergeByField(t *testing.T) {
	const merge, ours = "merge a.xml b.xml c.xml -o out.xml", `<skittle points="7" lean="60"/>`
	status, _ := command(t, merge, kingpin, ours, `<skittle points="5" lean="30"/>`)
	same(t, "status", status, 0)
	same(t, "two fields of one line", written(t), levelWith(t, `<skittle points="7" lean="30"/>`))

	status, output := command(t, merge, kingpin, ours, `<skittle points="8" lean="60"/>`)
	same(t, "status of a conflict", status, 1)
	same(t, "conflict", output, "out.xml: conflict: \"Kingpin\" (e47aa37846a39aaf): skittle points is 7 in ours and 8 in theirs; ours is kept\n")
}
