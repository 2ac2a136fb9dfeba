//go:build linux

package editor_test

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/ui"
)

// openOn starts the editor on a level, and selects one of its nodes in the outliner.
func (d *desktop) openOn(text, node string) {
	d.t.Helper()
	d.write("level/level.xml", text)
	d.start("level/level.xml")
	d.click(d.at(widget{panel: "Outliner", name: node}))
}

// wantSaved saves the level, and checks that the file holds some text.
func (d *desktop) wantSaved(text string) {
	d.t.Helper()
	d.save()
	if saved, err := os.ReadFile(d.path("level/level.xml")); !strings.Contains(string(saved), text) {
		d.t.Errorf("the saved file (%v) lacks %s:\n%s", err, text, saved)
	}
}

func TestRetypingChangesNothing(t *testing.T) {
	d := newDesktop(t)
	d.openOn(`<diorama><node name="Wall" scale="25 25 25"/></diorama>`, "Wall")
	d.enter(inspector("", "name"), "Wall")
	d.enter(inspector("Scale", "X"), "25", "3", "25")
	d.wantSaved(`name="Wall" scale="25 3 25"`)
}

func TestEnterPicksTheNodeThatMatches(t *testing.T) {
	d := newDesktop(t)
	d.openOn(`<diorama>
  <node id="1" name="Switch"><property name="lights" type="node"/></node>
  <node id="2" name="Lamp"/>
</diorama>`, "Switch")
	d.click(d.at(inspector("Value", "value")))
	d.do("type", "lam")
	d.key("Return")
	if left := d.shown(widget{panel: ui.InPopup}); len(left) > 0 {
		t.Errorf("the picker still shows %+v", left)
	}
	d.box(inspector("Value", "Lamp"))
	d.wantSaved(`type="node" node="`)
}

func TestThePartListIsInsideTheWindow(t *testing.T) {
	const last = "the last part, whose name is longer than the inspector is wide"
	var model strings.Builder
	model.WriteString("v 0 0 0\nv 1 0 0\nv 0 1 0\n")
	for _, part := range []string{"a", "b", "c", last} {
		fmt.Fprintf(&model, "o %s\nf 1 2 3\n", part)
	}
	d := newDesktop(t)
	d.write("level/kit.obj", model.String())
	d.openOn(`<diorama><node name="Kit"><model src="kit.obj"/></node></diorama>`, "Kit")
	d.click(d.at(inspector("Part", "offer")))
	row := d.box(listItem(last))
	// What is cut off is not part of a widget's box, so a row that is whole ends before the edge.
	if !row.In(image.Rectangle{Max: d.size}.Inset(2)) {
		t.Errorf("the row is at %v, in a window of %v", row, d.size)
	}
	d.click(centre(row))
	d.wantSaved(last)
}

func TestAnAttributeThatIsReplacedIsNoLongerListedAsKept(t *testing.T) {
	d, _ := openLevelFrom(t, strings.Replace(level, `<camera projection="orthographic"/>`,
		`<camera projection="orthographic"/><light type="sun"/>`+
			`<node name="Lamp"><light type="point" local-shadows="soft"/></node>`, 1))
	d.run("lamp")
	d.box(inspector("", "kept"))
	d.click(d.at(inspector("Shadows", "")))
	d.awaitTitle("*level.xml - Diorama")
	if kept := d.shown(inspector("", "kept")); len(kept) > 0 {
		t.Error("the inspector still lists the attribute, which a save leaves out")
	}
}
