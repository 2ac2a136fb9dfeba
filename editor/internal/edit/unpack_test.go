package edit_test

import (
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

func TestUnpackKeepsGeometryAndMaterials(t *testing.T) {
	const red = `<material diffuse="1 0 0"/>`
	NearAndFar(t, Element("Pair", "rotation='0 20 0' scale='2 2 2'", `<model src="pair.obj"/>`, red,
		Cube("Own", "0 0 0"))+
		Element("Bus", "", `<prefab src="bus.xml"/>`, red, SmallTerrain)+Element("Lost", "", `<model src="lost.obj"/>`),
		func(r *Rig) {
			r.Choose("Own")
			r.Refused("select a whole model", r.On(edit.Unpack))
			r.Choose("Pair", "Lost")
			r.Refused("lost.obj is not loaded", r.On(edit.Unpack))
			r.Choose("Pair", "Bus")
			r.SameGeometry(func() { r.OneStep("Unpack", func() { r.OK(edit.Unpack(r.Document)) }) })
			r.Same("tree", r.Tree(), "Pair(Low High Own) Bus(Body Roof) Lost")
			for name, want := range map[string]bool{"Pair": false, "Low": true, "Own": false, "Bus": true,
				"Roof": true} {
				_, has := scene.Get[scene.Material](r.Scene, r.Node(name))
				r.Same(name+" has the material", has, want)
			}
		})
}
