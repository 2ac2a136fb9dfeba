//go:build linux

package editor_test

import (
	"image"
	"os"
	"testing"
)

func TestPosingAModelWithTheSlider(t *testing.T) {
	gate, err := os.ReadFile("../engine/testdata/gate.gltf")
	if err != nil {
		t.Fatal(err)
	}
	d := newDesktop(t)
	d.write("level/gate.gltf", string(gate))
	d.openOn(`<diorama><node name="Gate"><model src="gate.gltf"/></node></diorama>`, "Gate")
	d.click(d.at(inspector("Clip", "value")))
	d.click(d.at(listItem("Open")))
	slider := d.box(inspector("Preview", "slider"))
	d.drag(centre(slider), image.Pt(slider.Max.X, centre(slider).Y))
	d.wantSaved(`clip="Open" time="2"/>`)
	d.key("ctrl+z")
	d.wantSaved(`clip="Open"/>`)
}
