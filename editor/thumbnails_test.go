//go:build linux

package editor_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
)

func TestThumbnailsFollowANewSearchPath(t *testing.T) {
	d := newDesktop(t)
	var texture bytes.Buffer
	allGreen := image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{color.RGBA{G: 255, A: 255}})
	if err := png.Encode(&texture, allGreen); err != nil {
		t.Fatal(err)
	}
	d.write("shared/garden/grass.png", texture.String())
	d.write("level/lawn.mtl", "newmtl grass\nKd 1 1 1\nKs 0 0 0\nmap_Kd grass.png\n")
	d.write("level/lawn.obj", "mtllib lawn.mtl\nusemtl grass\n"+
		"v -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nvt 0 0\nf 1/1 2/1 3/1 4/1\n")
	// The scene does not use the model, so only its thumbnail can find the texture.
	d.write("level/level.xml", `<diorama version="1"/>`)
	d.start("level/level.xml")
	d.run("Window Assets")
	tile := d.box(widget{panel: "Assets", name: "lawn"})
	d.rest()
	if !d.find(green, tile).Empty() {
		t.Fatal("the thumbnail has its texture before there is a search path")
	}
	d.key("ctrl+comma")
	d.click(d.at(widget{panel: "Settings", name: "add-search-path"}))
	d.answer("Open Folder", "shared/garden")
	d.key("Escape")
	d.awaitHue(green, tile)
}
