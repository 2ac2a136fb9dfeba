package edit_test

import (
	"regexp"
	"strings"
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/inspect"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/scene"
)

func copyOf(r *Rig, names ...string) string {
	r.T.Helper()
	r.Choose(names...)
	text, err := edit.Copy(r.Document)
	r.OK(err)
	return text
}

func TestPasteIntoAnotherFolder(t *testing.T) {
	door := "<!-- the way in -->" + Element("Door", "id='00000000000000d1' position='1 0 0' team='red'",
		`<model src="pair.obj" lod="2"/><ai mood="calm"><goal/></ai>`,
		Element("Key", "", `<property name="opens" type="node" node="00000000000000d1"/>`))
	NearAndFar(t, Element("G", "position='0.1 2 0' rotation='0 90 0'", door), func(r *Rig) {
		text := copyOf(r, "Door")
		r.Write("levels/two/other.xml", Element("P", "scale='2 2 2'", Cube("Q", "0 0 0")))
		other := r.Open("levels/two/other.xml")
		other.Choose("Q")
		other.OneStep("Paste", func() { other.OK(edit.Paste(other.Document, text)) })
		other.OK(edit.Paste(other.Document, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")))
		other.Same("tree", other.Tree(), "P(Q Door(Key) Door 2(Key))")
		other.SamePlace(other.Node("Door"), edit.PoseOf(r.Document, r.Node("Door")))
		other.Holds("<!-- the way in -->", `team="red"`, `lod="2"`, `<ai mood="calm"><goal/></ai>`)
		id := other.Scene.ID(other.Node("Door"))
		link, _ := scene.Get[scene.Property](other.Scene, other.Node("Key"))
		other.Same("a fresh id, which the reference follows", []bool{id != 0xd1, link.Node == id}, []bool{true, true})
		other.OK(r.Workspace.Save(other.Document, other.File()))
		other.Same("path", strings.Contains(r.Read("levels/two/other.xml"), `src="../../pair.obj"`), true)
		other.Same("triangles", other.World.Measure().Triangles, 12+2*3)
	})
}

func TestCutAndPasteOfOtherText(t *testing.T) {
	r := NewRig(t, ThreeCubes)
	r.Choose("B")
	r.OneStep("Cut", func() {
		text, err := edit.Cut(r.Document)
		r.OK(err)
		r.Same("text", strings.Contains(text, `name="B"`), true)
	})
	r.OK(edit.Paste(r.Document, "  <!-- from a file -->\n"+Element("X", "", `<model src="pair.obj"/>`)+
		Cube("Y", "0 0 0")))
	r.Same("pasted", []any{r.Selected(), r.World.Measure().Triangles}, []any{"X, Y", 39})
	for text, message := range map[string]string{
		"hello": "no nodes", "<diorama/>": "no nodes", "<node>\n<node position='x'/></node>": "clipboard:2:",
		"<html/>": "not a Diorama scene", Element("Self", "", `<prefab src="main.xml"/>`): "cannot hold itself",
	} {
		r.Refused(message, func() error { return edit.Paste(r.Document, text) })
	}
}

func TestSculptingTravelsOnTheClipboard(t *testing.T) {
	r := NewRig(t, Element("Land", "", SmallTerrain))
	r.Write("levels/other.xml", "")
	sculpt := func() {
		r.Tools.Tool = tools.TerrainTool
		r.Click(r.Pixel(Vec{}))
	}
	arrives := func(what string) {
		other := r.Open("levels/other.xml")
		other.OK(edit.Paste(other.Document, copyOf(r, "Land")))
		other.OK(r.Workspace.Save(other.Document, r.Path("levels/saved.xml")))
		r.Workspace.Close(other.Document)
		saved := r.Open("levels/saved.xml")
		r.Same(what, saved.Terrain("Land").HasSculpting() && saved.Terrain("Land").SameSculpting(r.Terrain("Land")),
			true)
		r.Workspace.Close(saved.Document)
	}
	sculpt()
	arrives("never saved")
	r.OK(r.Workspace.Save(r.Document, r.File()))
	r.Workspace.Close(r.Document)
	r = r.Open("main.xml")
	sculpt()
	arrives("sculpted since it was saved")

	text := copyOf(r, "Land")
	for _, damage := range []string{"", "<sculpting>AAAA</sculpting>"} {
		r.Refused("terrain of \"Land\"", func() error {
			return edit.Paste(r.Document, regexp.MustCompile("<sculpting>.*").ReplaceAllString(text, damage))
		})
	}
	r.OK(edit.Add(r.Document, "Bare", scene.Identity()))
	r.OK(inspect.PasteComponents(r.Document, inspect.CopyComponent(r.Scene.Entries(r.Node("Land"))[0]), nil))
	r.Same("as a component", r.Terrain("Bare").SameSculpting(r.Terrain("Land")), true)
}

func TestTheFirstPasteAfterACutKeepsReferences(t *testing.T) {
	r := NewRig(t, Element("Door", "", `<property name="opens with" type="node" node="00000000000000b2"/>`)+
		Element("Chest", "", Element("Key", "id='00000000000000b2'", "<camera/>"))+
		Element("Shelf", "", Cube("Book", "0 0 0")))
	r.Choose("Key")
	r.OK(edit.MakeCameraActive(r.Document))
	r.Choose("Chest")
	text, err := edit.Cut(r.Document)
	r.OK(err)
	referred := func() string {
		link, _ := scene.Get[scene.Property](r.Scene, r.Node("Door"))
		key, _ := r.Scene.ByID(link.Node)
		camera, _ := r.Scene.ByID(r.Scene.Camera())
		return r.Names([]scene.Node{r.Scene.Parent(key), key, camera})
	}

	other := r.Open("bus.xml")
	other.OK(edit.Paste(other.Document, text))
	r.Same("the id is new in another scene", other.Scene.ID(other.Node("Key")) != 0xb2, true)

	r.Choose("Book")
	r.OneStep("Paste", func() { r.OK(edit.Paste(r.Document, strings.ReplaceAll(text, "\n", "\r\n"))) })
	r.Same("after the first paste", referred(), "Chest, Key, Key")
	r.OK(edit.Paste(r.Document, text))
	r.Same("tree", r.Tree(), "Door Shelf(Book Chest(Key) Chest 2(Key))")
	r.Same("after the second", referred(), "Chest, Key, Key")

	r.JumpTo(1)
	r.OK(edit.Paste(r.Document, text))
	r.Same("after undoing the cut", []string{r.Tree(), referred()},
		[]string{"Door Chest(Key) Shelf(Book) Chest 2(Key)", "Chest, Key, Key"})
}
