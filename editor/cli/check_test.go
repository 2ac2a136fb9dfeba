package cli_test

import (
	"strings"
	"testing"
)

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
