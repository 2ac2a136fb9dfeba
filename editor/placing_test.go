//go:build linux

package editor_test

import (
	"image"
	"os"
	"strings"
	"testing"
)

func TestPlacingFromAssets(t *testing.T) {
	d := newDesktop(t)
	d.write("level/wall.xml", `<diorama><node position="0 1 0" scale="4 2 0.2">
  <model src="builtin:cube"/><material diffuse="0 0 0" emissive="1 0 0"/>
</node></diorama>`)
	d.write("level/level.xml", `<diorama>
  <node name="Camera" position="0 12 12" rotation="-45 0 0"><camera/></node>
  <node name="Mark" position="6 0 0"/>
</diorama>`)
	d.start("level/level.xml")
	d.run("window assets")
	tile, mark := d.at(widget{panel: "Assets", name: "wall.xml"}), d.onNode("level/level.xml", "Mark")
	onWall := mark.Sub(image.Pt(0, 15))
	wantGhost := func(when string) {
		t.Helper()
		// A solid wall is pure red. The sky shows through a ghost.
		if c := d.screen().RGBAAt(onWall.X, onWall.Y); c.R < 150 || c.G < 20 || c.G > 100 {
			t.Errorf("%s, the picture has %v where the ghost should be", when, c)
		}
		if !d.hasWindow("level.xml - Diorama") {
			t.Errorf("%s, the windows are %q", when, d.titles())
		}
	}

	d.move(tile)
	d.do("mousedown", "1")
	d.move(d.inPicture(0.5, 0.9))
	d.move(mark)
	wantGhost("while dragging")
	d.key("Escape")
	d.do("mouseup", "1")

	d.click(tile)
	d.move(mark)
	wantGhost("after a click in Assets")
	d.click(mark)
	d.click(mark)
	d.key("period")
	d.click(mark.Add(image.Pt(30, 25)))
	d.wantSaved(`name="wall" position="6 0 0">`)
	saved, _ := os.ReadFile(d.path("level/level.xml"))
	if strings.Count(string(saved), "<prefab") != 2 || !strings.Contains(string(saved), `"8 0 2" rotation="0 -90 0"`) {
		t.Errorf("want the wall once, and a turned one at its end:\n%s", saved)
	}
}
