package edit_test

import (
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/rig"
	"diorama/scene"
)

func TestMakeRoomKeepsTheOutsideAndTheCuts(t *testing.T) {
	door := rig.Element("Door", "position='0 -0.25 2'", "<block size='1 2 1' cut='true'/>")
	hall := rig.Element("Hall", "scale='2 1 1' rotation='0 30 0'", "<block size='3 3 4' colour='red'/>", door)
	r := rig.NewRig(t, hall)
	r.Choose("Hall")
	r.Refused("too small", func() error { return edit.MakeRoom(r.Document, 1.5) })
	r.OneStep("Make room", func() { r.OK(edit.MakeRoom(r.Document, 0.25)) })
	r.Same("the tree", r.Tree(), "Hall(Door Floor Ceiling Back Front Left Right)")
	r.Holds(`size="3 0.25 4" colour="red"`, `size="3 2.5 0.25"`, `size="0.125 2.5 3.5"`)
	size, _ := inspect.Size(r.Document)
	r.Same("the size along its own axes", size, rig.Vec{6, 3, 4})
	// The slabs' areas, less the two faces and the sill of the door, plus its jambs and lintel.
	r.Near("the area", rig.Vec{r.World.Measure().Area}, rig.Vec{2*(53+34.25+20.5) - 8 - 0.5 + 1.5}, 1e-4)
	r.Refused("a box", func() error { return edit.MakeRoom(r.Document, 0.25) })

	r.Choose("Door")
	size, _ = inspect.Size(r.Document)
	r.Same("a cut's size", size, rig.Vec{2, 2, 1})
}

func TestATextureGoesOnOneSideOrOnAll(t *testing.T) {
	r := rig.NewRig(t, rig.Element("Box", "", "<block/><material name='top' diffuse='1 0 0'/>"))
	texture := func(side, file string) error {
		return edit.TextureBlock(r.Document, r.Node("Box"), side, scene.Asset(r.Path(file)))
	}
	r.OneStep("Texture block", func() { r.OK(texture("front", "brick.png")) })
	r.OK(texture("top", "tiles.png"))
	r.OK(texture("front", "wood.png"))
	r.Holds(`<material name="front" texture="wood.png"/>`, `<material name="top" diffuse="1 0 0" texture="tiles.png"/>`)
	r.OK(texture("", "stone.png"))
	r.Holds(`<material name="top" diffuse="1 0 0"/>`, `<material texture="stone.png"/>`)
	r.Same("the components", len(r.Scene.Entries(r.Node("Box"))), 3)
	r.Refused("not an image", func() error { return texture("top", "pair.obj") })
}
