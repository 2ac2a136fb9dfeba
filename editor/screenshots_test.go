//go:build linux

package editor_test

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"diorama/editor/internal/demo"
	"diorama/scene"
)

var screenshots = flag.String("screenshots", "", "a folder in which to save the pictures for the docs")

// photograph saves the screen for the docs, if that was asked for.
func (d *desktop) photograph(name string) {
	d.t.Helper()
	if *screenshots != "" {
		d.move(d.size) // The pointer would be in the picture.
		d.saveScreen(name)
	}
}

func (d *desktop) saveScreen(name string) {
	d.t.Helper()
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, d.screen())
	if err = errors.Join(err, os.WriteFile(filepath.Join(*screenshots, name+".png"), file.Bytes(), 0o666)); err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) writeDemo() {
	if err := demo.Write(d.path("demo")); err != nil {
		d.t.Fatal(err)
	}
}

func TestAClickInTheDemoSelectsTheBus(t *testing.T) {
	d := newDesktopOf(t, image.Pt(1600, 900), false)
	d.writeDemo()
	d.start("demo/demo.xml")
	d.click(d.onNode("demo/demo.xml", "Red bus"))
	d.photograph("editor")
	d.key("Delete")
	d.awaitTitle("*demo.xml - Diorama")
	d.key("ctrl+s")
	d.awaitTitle("demo.xml - Diorama")
	saved := d.read("demo/demo.xml")
	isVehicle := func(n scene.Node) bool { return saved.Name(saved.Parent(n)) == "Vehicles" }
	wantNames(t, names(saved, isVehicle), "Yellow bus", "Blue bus", "Truck")
}
