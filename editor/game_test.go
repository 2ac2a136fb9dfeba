//go:build linux

package editor_test

import (
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// TestAGamesOwnComponentIsEdited runs the editor that the example game builds in, with its component.
func TestAGamesOwnComponentIsEdited(t *testing.T) {
	const before = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="e47aa37846a39aaf" name="Kingpin">
    <skittle points="5" lean="60"/>
  </node>
</diorama>
`
	// Where the default layout has the first field of a node's first component.
	points := image.Pt(1160, 299)

	d := newDesktop(t)
	if out, err := exec.Command("go", "build", "-o", d.path("skittles"), "../examples/skittles").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	d.write("level/level.xml", before)
	game := d.command(d.path("skittles"), "edit", "level/level.xml")
	game.Stdout, game.Stderr = &d.output, &d.output
	d.editor, d.exited = game, d.spawn(game)
	d.awaitTitle("level.xml - Diorama")

	d.run("kingpin")
	d.enter(points, "12")
	d.awaitTitle("*level.xml - Diorama")
	d.key("ctrl+z")
	d.awaitTitle("level.xml - Diorama")
	d.key("ctrl+y")
	d.awaitTitle("*level.xml - Diorama")
	d.key("ctrl+s")
	d.awaitTitle("level.xml - Diorama")
	if saved, err := os.ReadFile(d.path("level/level.xml")); err != nil || string(saved) != strings.Replace(before, `"5"`, `"12"`, 1) {
		t.Errorf("the saved file (%v) is\n%s", err, saved)
	}
}
