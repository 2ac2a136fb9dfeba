package cli_test

import (
	"os"
	"strings"
	"testing"
)

// overriddenLevel has two huts. The second has lost its roof, and has a wider wall with a texture and a reference.
func overriddenLevel(t *testing.T) {
	inFolder(t, map[string]string{
		"art/moss.tga": "\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01\x00\x01\x00\x18\x00\x20\x80\x20",
		"hut.xml": `<diorama><node id="b1" name="Wall"><model src="builtin:cube"/></node>
<node id="b2" name="Roof" position="0 1 0"><model src="builtin:cube"/></node></diorama>`,
		"level.xml": `<diorama><node id="a1" name="A"><prefab src="hut.xml"/>
<override node="b2" field="name" value="Thatch"/></node>
<node id="a2" name="B" position="5 0 0"><prefab src="hut.xml"/>
<override node="b2" remove="true"/>
<override node="b1" field="scale" value="2 1 1"/>
<override node="b1" component="material" field="texture" value="art/moss.tga"/>
<override node="b1" component="property" name="sees" field="type" value="node"/>
<override node="b1" component="property" name="sees" field="node" value="a1/b2"/>
</node></diorama>`,
	})
}

func TestOverridesGoThroughEveryCommand(t *testing.T) {
	overriddenLevel(t)
	succeed := func(line string) string {
		t.Helper()
		result := run(line)
		if result.Status != 0 || strings.Contains(result.Messages, "<override>") {
			t.Fatalf("%s: %+v", line, result)
		}
		return result.Out
	}
	area := func(file string) string {
		for line := range strings.Lines(succeed("info " + file)) {
			if strings.Contains(strings.ToLower(line), "area") {
				return strings.Join(strings.Fields(line), " ")
			}
		}
		return ""
	}
	want := area("level.xml")
	same(t, "the level has two cubes and a wide one: "+want, strings.Contains(want, " 22"), true)
	for file, line := range map[string]string{
		"out.glb": "convert level.xml out.glb", "out.ac": "convert level.xml out.ac",
		"out.scene": "convert level.xml out.scene", "out.brush": "compile brush level.xml out.brush",
		"out.forest": "compile forest level.xml out.forest", "packed/level.xml": "pack level.xml packed",
	} {
		succeed(line)
		same(t, file, area(file), want)
	}
	succeed("check packed/level.xml")
	ogre, _ := os.ReadFile("out.scene")
	same(t, "the reference in a DotScene", strings.Contains(string(ogre), `data="Thatch"`), true)
	result := run("convert level.xml out.gltf")
	same(t, "the reference in glTF is emptied", strings.Contains(result.Messages, "emptied"), false)
}
