package projectexport

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"diorama/internal/exporttest"
	"diorama/resources/asset"
)

func TestASaveIsAmendedOnlyIfNothingElseHasChanged(t *testing.T) {
	dir := asset.DiskPath(t.TempDir())
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	write := func(name, text string) { must(os.WriteFile(dir+"/"+name, []byte(text), 0o666)) }
	read := func(name string) []byte {
		data, err := os.ReadFile(dir + "/" + name)
		must(err)
		return data
	}
	const project = `<project><export scenes="level.xml" to="out.glb" light-factor="%d"/>
		<export scenes="level.xml" to="out.json"/></project>`
	const lamp = `<diorama><node id="1" name=%q><light/></node></diorama>`
	const level = `<diorama><node id="1" position="%d 0 0"><model src="builtin:cube"/></node>
		<node id="2"><prefab src="lamp.xml"/></node>%s</diorama>`
	write("diorama.project", fmt.Sprintf(project, 1))
	write("lamp.xml", fmt.Sprintf(lamp, "Lamp"))

	// save exports the level, and returns its outputs and whether they were amended, which shows no progress.
	save := func(last *latest) (outputs []byte, amended bool) {
		turn := pass{
			projectFile: dir + "/diorama.project", saved: []string{dir + "/level.xml"},
			records: records(t.TempDir()), latest: last,
		}
		amended = true
		if r := turn.run(t.Context(), func(int, int) { amended = false }); len(r.failures()) > 0 {
			t.Fatal(r.failures())
		}
		must(exporttest.Validate(dir + "/out.glb"))
		return append(read("out.glb"), read("out.json")...), amended
	}
	var others strings.Builder
	for id := 3; id < 20; id++ {
		fmt.Fprintf(&others, `<node id="%x"/>`, id)
	}
	var last latest
	for x, step := range []struct {
		what    string
		change  func()
		amended bool
	}{
		{"the first save", func() {}, false},
		{"a move", func() {}, true},
		{"two saves of moves", func() { save(&last) }, true},
		{"a prefab's change", func() { write("lamp.xml", fmt.Sprintf(lamp, "Lantern")) }, false},
		{"the project's change", func() { write("diorama.project", fmt.Sprintf(project, 2)) }, false},
		{"an output's removal", func() { must(os.Remove(dir + "/out.json")) }, false},
		{"a new node", func() { others.WriteString(`<node id="ff"/>`) }, false},
		{"a last move", func() {}, true},
	} {
		step.change()
		write("level.xml", fmt.Sprintf(level, x, others.String()))
		got, amended := save(&last)
		if amended != step.amended {
			t.Errorf("after %s, amended is %v", step.what, amended)
		}
		// A whole export shows that the bytes are right. It also renews the outputs, so last must follow it.
		last = latest{}
		if want, _ := save(&last); !bytes.Equal(got, want) {
			t.Errorf("after %s, the outputs differ from a whole export's", step.what)
		}
	}
}
