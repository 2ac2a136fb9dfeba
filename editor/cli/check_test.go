package cli_test

import (
	"strings"
	"testing"
)

func TestCheckSaysThatItDoesNotCompileShaders(t *testing.T) {
	const shaded = `<node><model src="builtin:cube"/><material shader="torn.glsl"/></node>`
	inFolder(t, map[string]string{
		"level.xml":  `<diorama><node><prefab src="prefab.xml"/></node></diorama>`,
		"prefab.xml": "<diorama>" + shaded + shaded + "</diorama>",
		"lost.xml":   "<diorama>" + strings.Replace(shaded, "torn", "gone", 1) + "</diorama>",
		"torn.glsl":  "void surface(inout Surface s) {",
	})
	const note = "not checked: check cannot tell whether a shader compiles; " +
		"diorama render and the editor compile it, and report its errors"
	same(t, "the text", run("check level.xml"), outcome{0, "", "torn.glsl: " + note + "\nNo problems in the rest.\n"})

	asJSON := run("check level.xml --json")
	same(t, "the JSON", compact(asJSON), `{"problems":[],"unchecked":[{"file":"torn.glsl","message":"`+note+`"}]}`)
	same(t, "its status", asJSON.Status, 0)

	lost := run("check lost.xml")
	same(t, "a missing shader's status", lost.Status, 1)
	same(t, "its notes", lost.Messages, "")
}

func TestErrorsInFilesWithLoneCarriageReturnsNameTheirLines(t *testing.T) {
	inFolder(t, map[string]string{
		"good.xml":  "<diorama/>",
		"lost.xml":  "<diorama>\r\r<node><model src=\"gone.ac\"/></node></diorama>",
		"bad.scene": "<scene>\r<nodes>\r</scene>",
		"bad.ac":    "AC3Db\rOBJECT poly\rnumvert many\r",
		"bad.obj":   "v 0 0 0\rv 1 0 0\rv one 1 0\rf 1 2 3\r",
		"bad.gltf":  "{\r\"asset\":\r]",
		"rays.txt":  "0 0 0 0 0 1\r\r0 0\r",
	})
	for _, line := range []string{
		"check lost.xml", "check bad.scene", "check bad.ac", "check bad.obj", "check bad.gltf",
		"pick good.xml --rays rays.txt",
	} {
		if got := printed(line); !strings.Contains(got, ":3: ") {
			t.Errorf("%s printed %q, want line 3", line, got)
		}
	}
}

func TestCheckWarnsOfPathsThatOnlySomeSystemsHave(t *testing.T) {
	inFolder(t, map[string]string{
		"diorama.project": "<project>\n" + `<search path="D:\textures"/></project>`,
		"level.xml":       `<diorama><node><prefab src="parts/shed.xml"/></node></diorama>`,
		"parts/shed.xml":  "<diorama>\n" + `<node><model src="Wall.OBJ"/></node></diorama>`,
		"parts/wall.obj":  "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
	})
	otherCase := "parts/shed.xml:2: warning: the path Wall.OBJ is stored as wall.obj; " +
		"on Linux, other programs will not find it in another letter case\n"
	same(t, "a scene", run("check level.xml"), outcome{0, otherCase, ""})

	whole := run("check .")
	same(t, "a project's status", whole.Status, 0)
	same(t, "its warnings of the letter case", strings.Count(whole.Out, otherCase), 1)
	if !strings.Contains(whole.Out, withSlashes(`diorama.project:2: warning: the path D:\textures starts with a drive`)) {
		t.Errorf("the drive is not reported:\n%s", whole.Out)
	}
}
