//go:build linux

package editor_test

import (
	"image"
	"image/png"
	"strings"
	"testing"

	"diorama/editor/internal/rig"
	"diorama/engine"
	"diorama/resources/asset"
)

// buildingSite is a level with only a camera, which looks down on the origin from the front right.
const buildingSite = `<diorama>
  <node name="Eye" position="9 12 14" rotation="-32 33 0"><camera fov="45"/></node>
</diorama>`

// projector returns a function that finds a point of the world in the picture,
// while that shows the view of the level's camera.
func (d *desktop) projector(level string) func(x, y, z float64) image.Point {
	d.t.Helper()
	world, err := engine.Load(asset.Disk{}, d.path(level))
	if err != nil {
		d.t.Fatal(err)
	}
	defer world.Close()
	picture := d.picture()
	view := world.View(float64(picture.Dx()), float64(picture.Dy()))
	return func(x, y, z float64) image.Point {
		pixel, _ := view.Project(rig.Vec{x, y, z})
		return picture.Min.Add(image.Pt(int(pixel.X()), int(pixel.Y())))
	}
}

func TestAWallWithADoorAndATexture(t *testing.T) {
	d := newDesktop(t)
	d.write("level/level.xml", buildingSite)
	var brick strings.Builder
	if err := png.Encode(&brick, image.NewGray(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	d.write("level/brick.png", brick.String())
	d.start("level/level.xml")
	d.run("window assets")
	at := d.projector("level/level.xml")
	d.move(at(0, 0, 0))
	d.key("shift+b")
	d.drag(at(-2, 0, 0), at(2, 0, 0))
	d.box(inspector("", "4 × 3 × 0.25 m"))
	d.drag(d.at(widget{panel: "Assets", name: "brick.png"}), at(1.5, 1, 0.125))
	d.do("keydown", "shift")
	d.drag(at(-0.5, 2, 0.125), at(0.5, 0, 0.125))
	d.do("keyup", "shift")
	d.wantSaved(`<block size="4 3 0.25"/>
    <material name="front" texture="brick.png"/>`)
	d.box(inspector("", "1 × 2 × 0.35 m"))
}
