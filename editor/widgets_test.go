//go:build linux

package editor_test

import (
	"fmt"
	"image"
	"slices"

	"diorama/editor/internal/ui"
	"diorama/editor/internal/ui/uitest"
	"diorama/engine"
	"diorama/resources/asset"
)

// This file finds the places that tests click. The window fills the screen, so its points are the screen's.

// widget describes one widget, by whichever of these are not empty.
type widget struct {
	// panel is the name of a panel or a bar, "prompt" for a dialog, or [ui.InPopup].
	panel string
	// row is the label of its line in a form.
	row string
	// name is its id or its label.
	name string
}

func (w widget) matches(shown ui.Widget) bool {
	return (w.panel == "" || w.panel == shown.Panel) &&
		(w.row == "" || w.row == shown.Row) &&
		(w.name == "" || w.name == shown.ID || w.name == shown.Label)
}

func inspector(row, name string) widget { return widget{"Inspector", row, name} }
func dialog(row, name string) widget    { return widget{"prompt", row, name} }
func listItem(name string) widget       { return widget{panel: ui.InPopup, name: name} }

func (d *desktop) widgetSocket() string { return d.path("widgets") }

// shown returns the widgets on the screen that match.
func (d *desktop) shown(w widget) []ui.Widget {
	d.t.Helper()
	all, err := uitest.Widgets(d.widgetSocket())
	if err != nil {
		d.t.Fatalf("the editor did not list its widgets: %v\n%s", err, &d.output)
	}
	return slices.DeleteFunc(all, func(shown ui.Widget) bool { return !w.matches(shown) })
}

// box waits for a widget to show, and returns where it is.
func (d *desktop) box(w widget) image.Rectangle {
	d.t.Helper()
	var found []ui.Widget
	defer func() {
		if len(found) == 0 && d.editor != nil && len(d.exited) == 0 {
			d.t.Logf("the widgets there are %+v", d.shown(widget{panel: w.panel}))
		}
	}()
	d.await(fmt.Sprintf("the widget %+v", w), func() bool {
		found = d.shown(w)
		return len(found) > 0
	})
	if len(found) > 1 {
		d.t.Fatalf("%+v could be any of %+v", w, found)
	}
	return found[0].Box
}

// at returns the middle of a widget.
func (d *desktop) at(w widget) image.Point {
	d.t.Helper()
	return centre(d.box(w))
}

// picture returns where the viewport shows the scene.
func (d *desktop) picture() image.Rectangle {
	d.t.Helper()
	return d.box(widget{panel: "Viewport", name: "pane"})
}

// inPicture returns the point at fractions of the picture's width and height.
func (d *desktop) inPicture(x, y float64) image.Point {
	d.t.Helper()
	picture := d.picture()
	return picture.Min.Add(image.Pt(int(x*float64(picture.Dx())), int(y*float64(picture.Dy()))))
}

// onNode returns where the middle of a file's node is in the picture, while that shows the view of the file's camera.
func (d *desktop) onNode(file, name string) image.Point {
	d.t.Helper()
	world, err := engine.Load(asset.Disk{}, d.path(file))
	if err != nil {
		d.t.Fatal(err)
	}
	defer world.Close()
	node, found := world.Scene().Find(name)
	if !found {
		d.t.Fatalf("%s has no node named %s", file, name)
	}
	picture := d.picture()
	view := world.View(float64(picture.Dx()), float64(picture.Dy()))
	pixel, inFront := view.Project(world.Bounds(node).Centre())
	at := picture.Min.Add(image.Pt(int(pixel.X()), int(pixel.Y())))
	if !inFront || !at.In(picture) {
		d.t.Fatalf("%s is out of view", name)
	}
	return at
}
