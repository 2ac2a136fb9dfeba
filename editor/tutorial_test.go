//go:build linux

package editor_test

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"diorama/editor/cli"
	"diorama/editor/internal/demo"
	"diorama/scene"
)

var screenshots = flag.String("screenshots", "", "a folder in which to save the pictures for the docs")

// photograph saves the screen for the docs, if that was asked for.
func (d *desktop) photograph(name string) {
	d.t.Helper()
	if *screenshots == "" {
		return
	}
	d.move(d.size) // The pointer would be in the picture.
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

// TestTutorial takes the steps of docs/tutorial.md.
func TestTutorial(t *testing.T) {
	d := newDesktop(t)
	d.writeDemo()
	d.start("")
	d.key("ctrl+n")
	d.awaitTitle("Untitled - Diorama")

	// The ground.
	d.run("add plane")
	d.key("F2")
	d.do("type", "Ground")
	d.key("Return")
	d.enter(inspector("Scale", "X"), "30", "1", "30")
	d.run("add material")
	d.click(d.at(inspector("Diffuse", "##set")))
	d.enter(inspector("Diffuse", "hex"), "#7da453")
	d.key("f")
	d.run("add sun")
	d.enter(inspector("Rotation", "Y"), "-40")
	d.run("add environment")
	d.key("ctrl+s")
	d.answer("Save File", "demo/yard.xml")
	d.awaitTitle("yard.xml - Diorama")

	// Models.
	d.run("window assets")
	place := func(query, tile string, at image.Point) {
		d.enter(widget{panel: "Assets", name: "search"}, query)
		d.drag(d.at(widget{panel: "Assets", name: tile}), at)
	}
	place("cottage", "cottage", d.inPicture(0.48, 0.42))
	place("truck.xml", "truck.xml", d.inPicture(0.7, 0.53))
	d.key("period")
	place("crate.ac", "crate.ac", d.inPicture(0.385, 0.575))
	d.do("click", "--repeat", "3", "4")
	d.run("window resources")

	// A wall.
	d.run("add body")
	d.run("array")
	layout := d.at(dialog("Layout", "layout"))
	d.click(layout)
	d.key("Escape") // This closes only the list.
	d.click(layout)
	d.click(d.at(listItem("Grid")))
	d.enter(dialog("Count X, Y, Z", "0"), "3", "3", "1")
	d.photograph("array")
	d.key("Return")
	d.run("make prefab")
	d.answer("Save File", "demo/prefabs/wall.xml")
	d.key("ctrl+d")
	d.enter(inspector("Position", "X"), "+=4")
	d.photograph("yard")

	d.run("add camera")
	d.key("ctrl+s")
	d.awaitTitle("yard.xml - Diorama")
	yard := d.read("demo/yard.xml")
	wantNames(t, names(yard, nil), "Ground", "Sun", "Environment", "cottage", "truck", "wall", "wall 2", "Camera")
	first, second := position(t, yard, "wall"), position(t, yard, "wall 2")
	if first[1] != 0 || math.Abs(second[0]-first[0]-4) > 1e-9 {
		t.Errorf("the walls are at %v and %v, want them on the ground and 4 m apart", first, second)
	}
	if crates := d.read("demo/prefabs/wall.xml").Len(); crates != 9 {
		t.Errorf("the wall has %d crates, want 9", crates)
	}
	var out strings.Builder
	status := cli.Run([]string{"resources", d.path("demo/yard.xml")}, &out, &out, cli.Hands{})
	if status != 0 || !regexp.MustCompile(`(?m)^2 .*prefabs/wall.xml\n1 .*models/crate.ac$`).MatchString(out.String()) {
		t.Errorf("the wall should count 2, and its crate 1:\n%s", &out)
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
