//go:build linux

package editor_test

import (
	"image"
	"testing"
)

func TestOneInstanceIsChangedFromInside(t *testing.T) {
	d := newDesktop(t)
	d.write("level/torch.xml", `<diorama><node id="f0" name="Stick"><model src="builtin:cube"/>
  <node id="f1" name="Flame" position="0 1 0"><light/><property name="fuel" type="number" number="1"/></node>
</node></diorama>`)
	d.openOn(`<diorama>
  <node id="c1" name="Camera" position="0 1 6"><camera/></node>
  <node id="a1" name="Blue"><prefab src="torch.xml"/><override node="ee" field="hidden" value="true"/></node>
  <node id="a2" name="Plain" position="3 0 0"><prefab src="torch.xml"/></node>
  <node id="b1" name="Switch" position="-3 0 0"><property name="lights" type="node"/></node>
</diorama>`, "Blue")
	d.enter(inspector("Value", "value"), "5")
	d.wantSaved(`component="property" name="fuel" field="number" value="5"`)

	d.do(pointAt(d.onNode("level/level.xml", "Plain"), "click", "--repeat", "2", "--delay", "120", "1")...)
	d.enter(inspector("Scale", "X"), "1", "2", "1")
	d.wantSaved(`<override node="00000000000000f0" field="scale" value="1 2 1"/>`)
	onLabel := d.box(inspector("Scale", "X")).Min.Add(image.Pt(-60, 10))
	d.do(pointAt(onLabel, "click", "3")...)
	d.click(d.at(listItem("Revert")))
	d.wantSaved("<prefab src=\"torch.xml\"/>\n  </node>")

	d.click(d.at(widget{panel: "Outliner", name: "Switch"}))
	d.click(d.at(inspector("Value", "point")))
	d.run("Problems")
	d.click(d.onNode("level/level.xml", "Plain"))
	d.wantSaved(`node="00000000000000a2/00000000000000f0"`)
	d.click(d.at(widget{panel: "Problems", name: "drop-override"}))
	d.wantSaved("<prefab src=\"torch.xml\"/>\n    <override node=\"00000000000000f1\"")
}
