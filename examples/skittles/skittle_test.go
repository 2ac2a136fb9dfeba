package main

import (
	"os"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/scene"
	"diorama/xmlio"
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

func TestASkittleScoresOnceItLeansFarEnough(t *testing.T) {
	w, err := engine.Load(files, "level.xml")
	must(t, err)
	defer w.Close()
	for _, c := range []struct {
		name             string
		lean             float64
		standing, points int
	}{{"Skittle 1", 40, 6, 0}, {"Skittle 1", 50, 5, 1}, {"Kingpin", 50, 5, 1}, {"Kingpin", 70, 4, 6}} {
		n, _ := w.Scene().Find(c.name)
		place := w.Scene().Transform(n)
		place.Rotation[0] = c.lean
		must(t, w.Scene().Edit("Tip", func(tx *scene.Transaction) { tx.SetTransform(n, place) }))
		w.Settle()
		standing, points := tally(w)
		same(t, c.name, [2]int{standing, points}, [2]int{c.standing, c.points})
	}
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
