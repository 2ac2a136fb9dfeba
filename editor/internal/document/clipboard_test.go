package document

import (
	"regexp"
	"strings"
	"testing"

	"diorama/scene"
)

func (r *rig) copy(names ...string) string {
	r.t.Helper()
	r.choose(names...)
	text, err := r.Copy()
	r.ok(err)
	return text
}

func (r *rig) holds(pieces ...string) {
	r.t.Helper()
	for _, piece := range pieces {
		if !strings.Contains(r.text(), piece) {
			r.t.Errorf("no %s in\n%s", piece, r.text())
		}
	}
}

func TestPasteIntoAnotherFolder(t *testing.T) {
	door := "<!-- the way in -->" + element("Door", "id='00000000000000d1' position='1 0 0' team='red'", `<model src="pair.obj" lod="2"/><ai mood="calm"><goal/></ai>`,
		element("Key", "", `<property name="opens" type="node" node="00000000000000d1"/>`))
	nearAndFar(t, element("G", "position='0.1 2 0' rotation='0 90 0'", door), func(r *rig) {
		text := r.copy("Door")
		r.write("levels/two/other.xml", element("P", "scale='2 2 2'", cube("Q", "0 0 0")))
		other := r.open("levels/two/other.xml")
		other.choose("Q")
		other.oneStep("Paste", func() { other.ok(other.Paste(text)) })
		other.ok(other.Paste("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")))
		other.same("tree", other.tree(), "P(Q Door(Key) Door 2(Key))")
		other.samePlace(other.node("Door"), r.poseOf(r.node("Door")))
		other.holds("<!-- the way in -->", `team="red"`, `lod="2"`, `<ai mood="calm"><goal/></ai>`)
		id := other.Scene.ID(other.node("Door"))
		link, _ := scene.Get[scene.Property](other.Scene, other.node("Key"))
		other.same("a fresh id, which the reference follows", []bool{id != 0xd1, link.Node == id}, []bool{true, true})
		other.ok(r.w.Save(other.Document, other.File()))
		other.same("path", strings.Contains(r.read("levels/two/other.xml"), `src="../../pair.obj"`), true)
		other.same("triangles", other.World.Measure().Triangles, 12+2*3)
	})
}

func TestCutAndPasteOfOtherText(t *testing.T) {
	r := newRig(t, row)
	r.choose("B")
	r.oneStep("Cut", func() {
		text, err := r.Cut()
		r.ok(err)
		r.same("text", strings.Contains(text, `name="B"`), true)
	})
	r.ok(r.Paste("  <!-- from a file -->\n" + element("X", "", `<model src="pair.obj"/>`) + cube("Y", "0 0 0")))
	r.same("pasted", []any{r.selected(), r.World.Measure().Triangles}, []any{"X, Y", 39})
	for text, message := range map[string]string{
		"hello": "no nodes", "<diorama/>": "no nodes", "<node>\n<node position='x'/></node>": "clipboard:2:",
		"<html/>": "not a Diorama scene", element("Self", "", `<prefab src="main.xml"/>`): "cannot hold itself",
	} {
		r.refused(message, func() error { return r.Paste(text) })
	}
}

func TestSculptingTravelsOnTheClipboard(t *testing.T) {
	r := newRig(t, element("Land", "", smallTerrain))
	r.write("levels/other.xml", "")
	sculpt := func() {
		r.tools.Tool = TerrainTool
		r.click(r.pixel(vec{}))
	}
	arrives := func(what string) {
		other := r.open("levels/other.xml")
		other.ok(other.Paste(r.copy("Land")))
		other.ok(r.w.Save(other.Document, r.file("levels/saved.xml")))
		r.w.Close(other.Document)
		saved := r.open("levels/saved.xml")
		r.same(what, saved.terrain("Land").HasSculpting() && saved.terrain("Land").SameSculpting(r.terrain("Land")), true)
		r.w.Close(saved.Document)
	}
	sculpt()
	arrives("never saved")
	r.ok(r.w.Save(r.Document, r.File()))
	r.w.Close(r.Document)
	r = r.open("main.xml")
	sculpt()
	arrives("sculpted since it was saved")

	text := r.copy("Land")
	for _, damage := range []string{"", "<sculpting>AAAA</sculpting>"} {
		r.refused("sculpting of \"Land\"", func() error { return r.Paste(regexp.MustCompile("<sculpting>.*").ReplaceAllString(text, damage)) })
	}
	r.ok(r.Add("Bare", scene.Identity()))
	r.ok(r.PasteComponents(CopyComponent(r.Scene.Entries(r.node("Land"))[0]), nil))
	r.same("as a component", r.terrain("Bare").SameSculpting(r.terrain("Land")), true)
}

func TestCopyAndPasteComponents(t *testing.T) {
	r := newRig(t, element("Source", "", `<light intensity="3" note="kept"/><property name="hp"/><ai/>`)+
		element("A", "", `<light/><property name="a"/><property name="b"/><sound/>`)+element("B", "", ""))
	copied := func(i int) string { return CopyComponent(r.Scene.Entries(r.node("Source"))[i]) }
	count := func(piece string) int { return strings.Count(r.text(), piece) }
	r.choose("A", "B")
	r.oneStep("Paste component", func() { r.ok(r.PasteComponents(copied(0), nil)) })
	r.same("lights", []int{count("<light"), count(`<light intensity="3" note="kept"/>`)}, []int{3, 3})
	r.ok(r.PasteComponents(copied(2), nil))
	r.same("unknown components", []int{count("<ai/>"), count("<sound/>")}, []int{3, 1})
	r.choose("A")
	second, sound := &r.Inspect().Components[2], &r.Inspect().Components[3]
	r.ok(r.PasteComponents(copied(1), second))
	r.same("properties", []int{count(`name="a"`), count(`name="b"`), count(`name="hp"`)}, []int{1, 0, 2})
	r.refused("holds no property", func() error { return r.PasteComponents(copied(0), second) })
	r.refused("holds no sound", func() error { return r.PasteComponents(copied(2), sound) })
	r.refused("holds no component", func() error { return r.PasteComponents("hello", nil) })
}
