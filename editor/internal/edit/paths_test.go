package edit_test

import (
	"math"
	"slices"
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/rig"
	"diorama/engine"
	"diorama/scene"
)

func road(components string) string {
	return rig.Element("Land", "", rig.SmallTerrain) + rig.Element("Main Road", "position='1 2 0' rotation='0 20 0'",
		components, rig.Element("A", "position='-9 0 0'"), rig.Element("B", "position='0 1 4'"),
		rig.Element("C", "position='9 0 0'"))
}

func TestUnpackingAPathShowsTheSame(t *testing.T) {
	r := rig.NewRig(t, road(`<path/><grade/><sweep height="0.2" material="road"/><material name="road" diffuse="1 0 0"/>
		<repeat src="bus.xml" spacing="8" offset="4 0 0" ground="true" jitter-turn="20"/>`))
	r.Choose("Main Road")
	before := r.World.Measure()
	r.OneStep("Unpack", func() { r.OK(edit.Unpack(r.Document)) })
	after := r.World.Measure()
	r.Same("tree", r.Tree(), "Land Main Road(A B C) Main Road pieces(Strips bus 1 bus 2 bus 3)")
	r.Same("triangles", after.Triangles, before.Triangles)
	r.Same("area", math.Abs(after.Area-before.Area) < 1e-3, true)
	r.Near("high corner", after.Bounds.Max, before.Bounds.Max, 1e-4)
	r.Same("the model is written", slices.Contains(r.Files(), "main-road-strips.glb"), true)
	for solid := range r.World.SolidsOf(r.Node("Strips")) {
		r.Same("green in the road", r.World.LookOf(solid).Surface.Shading.Diffuse[1], float32(0))
	}
	r.Undo()
	r.OK(edit.Unpack(r.Document))
	r.Same("the first model is kept", slices.Contains(r.Files(), "main-road-strips-2.glb"), true)
}

func TestAPathWithAProblemIsNotUnpacked(t *testing.T) {
	r := rig.NewRig(t, road(`<path/><sweep/><repeat src="bus.xml" spacing="0"/>`))
	r.Choose("Main Road")
	r.Refused("a spacing of more than 0", r.On(edit.Unpack))
}

func TestFencesRunBesideTheWidestSweep(t *testing.T) {
	r := rig.NewRig(t, road(`<path/><sweep width="6"/>`))
	r.Choose("B", "C")
	posts := []scene.Component{scene.Model{Src: scene.Cylinder}}
	r.OneStep("Add fences", func() { r.OK(edit.AddFences(r.Document, posts)) })
	var offsets []rig.Vec
	for _, repeat := range engine.Each[scene.Repeat](r.World) {
		offsets = append(offsets, repeat.Offset)
	}
	r.Same("offsets", offsets, []rig.Vec{{-3.6, 0.5, 0}, {3.6, 0.5, 0}})
}
