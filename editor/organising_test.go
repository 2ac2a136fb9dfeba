//go:build linux

package editor_test

import (
	"image"
	"os"
	"testing"

	"diorama/scene"
)

func TestFindHideAndPasteAtTheCursor(t *testing.T) {
	d, square := openLevel(t)
	blueSquare := d.awaitHue(blue, d.picture())
	d.enter(widget{panel: "Outliner", name: "filter"}, ":model position.x<0")
	d.key("ctrl+c")
	d.key("ctrl+l")
	d.key("Return")
	d.click(d.at(widget{panel: "Layers", name: "hide-layer"}))
	d.await("Blue to go", func() bool { return d.find(blue, blueSquare.Inset(10)).Empty() })
	d.move(square.Max.Add(image.Pt(8, 8)))
	d.key("ctrl+shift+v")
	s := d.save()
	wantNames(t, names(s, func(n scene.Node) bool { return s.InLayers(n, "Layer 1") }), "Blue")
	wantNames(t, names(s, s.Hidden))
	if at := position(t, s, "Blue 2"); at[2] != -2 || at[0] < 1 || at[0] > 1.5 {
		t.Errorf("the copy landed at %v, want the corner of Green", at)
	}
}

func TestDraggingAFileOntoAFolderMovesIt(t *testing.T) {
	d, _ := openLevel(t)
	d.write("level/kit/notes.txt", "")
	d.run("window assets")
	d.drag(d.at(widget{panel: "Assets", name: "blue"}), d.at(widget{panel: "Assets", name: "kit"}))
	d.key("Return")
	d.await("the move", func() bool {
		_, err := os.Stat(d.path("level/kit/blue.obj"))
		return err == nil
	})
	d.click(d.at(widget{panel: "Assets", name: "kit"}))
	d.awaitHue(blue, d.box(widget{panel: "Assets", name: "blue"}))
	s := d.read("level/level.xml")
	n, _ := s.Find("Blue")
	if model, _ := scene.Get[scene.Model](s, n); string(model.Src) != d.path("level/kit/blue.obj") {
		t.Errorf("Blue shows %s", model.Src)
	}
	d.awaitTitle("level.xml - Diorama")
}
