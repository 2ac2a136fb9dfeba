//go:build linux

package editor_test

import (
	"image"
	"os"
	"strings"
	"testing"
)

// awaitHint waits for one of the status bar's hints to hold some words.
func (d *desktop) awaitHint(id, words string) {
	d.t.Helper()
	d.await("the status bar to say "+words, func() bool {
		hints := d.shown(widget{panel: "status", name: id})
		return len(hints) == 1 && strings.Contains(hints[0].Label, words)
	})
}

func TestDraggingTheAxesOrbits(t *testing.T) {
	d, square := openLevel(t)
	axes := d.at(widget{panel: "Viewport", name: "axes"})
	d.move(axes)
	d.awaitHint("hint", "Drag to orbit")
	// From 60° to the side, the square is about half as wide. The view gains perspective as it leaves the front.
	d.drag(axes, axes.Sub(image.Pt(200, 0)))
	turned := d.find(red, d.picture())
	if share := 100 * turned.Dx() / square.Dx(); share < 42 || share > 55 || turned.Dy() < square.Dy() {
		t.Errorf("the square went from %v to %v, want half its width", square, turned)
	}
	// The knob of Y stays at the top however the view has turned about it.
	d.click(axes.Sub(image.Pt(0, 32)))
	d.box(widget{panel: "Viewport", name: "Top"})
}

func TestTheTrackpadScheme(t *testing.T) {
	const scrollUp, scrollLeft = "4", "6"
	d, square := openLevel(t)
	d.awaitHint("scheme", "Orbit: middle drag")
	d.key("ctrl+comma")
	d.click(d.at(widget{"Settings", "Scheme", "scheme"}))
	d.click(d.at(listItem("Trackpad")))
	d.key("Escape")
	d.move(d.inPicture(0.9, 0.9))
	d.awaitHint("scheme", "Orbit: scroll")

	d.do("keydown", "shift", "click", scrollLeft, "click", scrollLeft, "click", scrollUp, "keyup", "shift")
	if panned := d.find(red, d.picture()); panned != square.Add(image.Pt(50, 25)) {
		t.Errorf("Shift and scrolling moved the square from %v to %v, want 50 and 25 pixels", square, panned)
	}
	d.do("keydown", "ctrl", "click", scrollUp, "keyup", "ctrl")
	zoomed := d.find(red, d.picture())
	if zoomed.Dy() < square.Dy()*11/10 {
		t.Errorf("Ctrl and scrolling took the square from %v to %v, want it larger", square, zoomed)
	}
	d.do("click", "--repeat", "4", "--delay", "10", scrollLeft)
	if turned := d.find(red, d.picture()); turned.Dx() > turned.Dy()*9/10 || turned.Empty() {
		t.Errorf("scrolling took the square from %v to %v, want it turned by 30°", zoomed, turned)
	}
	d.await("the scheme to be kept", func() bool {
		kept, _ := os.ReadFile(d.path("home/config/diorama/settings.json"))
		return strings.Contains(string(kept), `"scheme": "trackpad"`)
	})
}
