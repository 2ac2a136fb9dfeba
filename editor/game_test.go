//go:build linux

package editor_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// buildWithWidgets builds a program with one more file in its editor package, which tells tests where widgets are.
func (d *desktop) buildWithWidgets(pkg, program string) {
	d.t.Helper()
	d.write("serve.go", `package editor
import "diorama/editor/internal/ui/uitest"
func init() { uitest.Serve() }`)
	inEditor, err := filepath.Abs("serve.go")
	if err != nil {
		d.t.Fatal(err)
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{map[string]string{inEditor: d.path("serve.go")}})
	d.write("overlay.json", string(overlay))
	build := exec.Command("go", "build", "-overlay", d.path("overlay.json"), "-o", program, pkg)
	if out, err := build.CombinedOutput(); err != nil {
		d.t.Fatalf("%v: %s", err, out)
	}
}

// TestAGamesOwnComponentIsEdited runs the editor that the example game builds in, with its component.
func TestAGamesOwnComponentIsEdited(t *testing.T) {
	const before = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="e47aa37846a39aaf" name="Kingpin">
    <skittle points="5" lean="60"/>
  </node>
</diorama>
`
	d := newDesktop(t)
	d.buildWithWidgets("../examples/skittles", d.path("skittles"))
	d.write("level/level.xml", before)
	d.startProgram(d.command(d.path("skittles"), "edit", "level/level.xml"), "level.xml - Diorama")

	d.run("kingpin")
	d.enter(inspector("Points", "value"), "12")
	d.awaitTitle("*level.xml - Diorama")
	d.key("ctrl+z")
	d.awaitTitle("level.xml - Diorama")
	d.key("ctrl+y")
	d.awaitTitle("*level.xml - Diorama")
	d.key("ctrl+s")
	d.awaitTitle("level.xml - Diorama")
	saved, err := os.ReadFile(d.path("level/level.xml"))
	if err != nil || string(saved) != strings.Replace(before, `"5"`, `"12"`, 1) {
		t.Errorf("the saved file (%v) is\n%s", err, saved)
	}
}

// TestAGamesOwnRulesRunInItsEditor plays by the example game's rules: R shakes the skittles, and one that falls scores.
func TestAGamesOwnRulesRunInItsEditor(t *testing.T) {
	d := newDesktop(t)
	d.buildWithWidgets("../examples/skittles", d.path("skittles"))
	d.write("level/level.xml", `<diorama>
  <node name="Camera" position="0 1.6 6"><camera/></node>
  <node name="Lane" position="0 -0.5 0"><block size="40 1 40"/></node>
  <node name="Light one" position="0 1 0" scale="0.1 2 0.1">
    <model src="builtin:cube"/><body mass="0.5"/><skittle points="5"/>
  </node>
  <node name="Fixed one" position="2 0.5 0"><model src="builtin:cube"/><skittle/></node>
</diorama>`)
	d.startProgram(d.command(d.path("skittles"), "edit", "level/level.xml"), "level.xml - Diorama")
	status := func(text string) widget { return widget{panel: "Viewport", name: text} }

	// Each round starts afresh, and leaves the scene as it was.
	for range 2 {
		d.send("key", "F5")
		d.box(status("2 left, score 0"))
		d.send("key", "r")
		d.box(status("1 left, score 5"))
		d.send("key", "F5")
		d.awaitTitle("level.xml - Diorama")
	}
}
