package document_test

import (
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
)

func TestIsolation(t *testing.T) {
	r := NewRig(t, ThreeCubes+Element("Sun", "position='0 5 0'", `<light type="sun"/>`))
	r.Refused("nothing is selected", r.ToggleIsolation)
	r.Choose("A")
	r.NoStep("isolating", func() { r.OK(r.ToggleIsolation()) })
	r.Same("triangles", r.World.Measure().Triangles, 12)
	sun, _ := r.World.ObjectOf(r.Node("Sun"))
	r.Same("the sun shines", sun.Shown(), true)
	r.OK(edit.Duplicate(r.Document))
	edit.SelectAll(r.Document)
	r.Same("all", r.Selected(), "A, A 2")
	r.Click(r.Pixel(Vec{3, 0, 0}))
	r.Same("a click where C was", r.Selected(), "")
	r.OK(r.ToggleIsolation())
	r.Same("triangles afterwards", r.World.Measure().Triangles, 48)
}
