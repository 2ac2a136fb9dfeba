//go:build linux

package editor_test

import (
	"slices"
	"testing"

	"diorama/scene"
)

func TestARoadIsLaidWithItsGradeAndFences(t *testing.T) {
	d := newDesktop(t)
	d.write("level/level.xml", `<diorama version="1">
		<node id="1" name="Camera" position="0 60 0" rotation="-90 0 0"><camera/></node>
		<node id="2" name="Land"><terrain size="128" resolution="65" source="noise" height="8"/></node>
	</diorama>`)
	d.start("level/level.xml")
	d.move(d.inPicture(0.5, 0.5))
	d.key("p")
	d.click(d.at(widget{row: "Fences", name: "value"}))
	d.click(d.at(listItem("Both sides")))
	for _, x := range []float64{0.5, 0.65, 0.8} {
		d.click(d.inPicture(x, 1.2-x*x))
	}
	// With the cursor over the picture, keys that go to a field must not reach the tool.
	d.click(d.at(inspector("Position", "Y")))
	d.move(d.inPicture(0.6, 0.2))
	d.key("BackSpace")
	d.key("Escape")

	s := d.save()
	road, _ := s.Find("Road")
	var elements []string
	for _, e := range s.Entries(road) {
		elements = append(elements, e.Component.Element())
	}
	slices.Sort(elements)
	if got := slices.Compact(elements); !slices.Equal(got, []string{"grade", "material", "path", "repeat", "sweep"}) {
		t.Errorf("the road has %v", got)
	}
	points := names(s, func(n scene.Node) bool { return s.Parent(n) == road })
	if len(points) != 3 {
		t.Errorf("the road has the points %v", points)
	}
}
