//go:build linux

package editor_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
)

// stripes returns a PNG of 1,024 texels a side, with green and red stripes of a width.
func stripes(t *testing.T, width int) string {
	colours := color.Palette{color.RGBA{G: 255, A: 255}, color.RGBA{R: 255, A: 255}}
	img := image.NewPaletted(image.Rect(0, 0, 1024, 1024), colours)
	for i := range img.Pix {
		img.Pix[i] = uint8(i / width % 2)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestATextureSharpensWithNoInputAndHasAThumbnail(t *testing.T) {
	d := newDesktop(t)
	// The levels that show at once have both colours in each texel, and so are yellow.
	// The node is locked, so that the cursor over it does not tint it.
	d.write("level/fine.png", stripes(t, 2))
	d.write("level/broad.png", stripes(t, 512))
	d.write("level/level.xml", `<diorama version="1"><node position="0 50 1"><camera/></node>
		<node position="0 50 0" locked="true"><quad size="8 8" unlit="true" texture="fine.png"/></node></diorama>`)
	d.start("level/level.xml")
	middle := image.Rectangle{d.inPicture(0.4, 0.4), d.inPicture(0.6, 0.6)}
	d.awaitHue(green, middle)
	d.run("Window Assets")
	d.awaitHue(green, d.box(widget{panel: "Assets", name: "broad.png"}))
}
