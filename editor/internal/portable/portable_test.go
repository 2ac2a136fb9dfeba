package portable

import (
	"strings"
	"testing"
	"testing/fstest"

	"diorama/resources/asset"

	"github.com/google/go-cmp/cmp"
)

func warnings(files fstest.MapFS, used ...string) (lines []string) {
	for _, p := range Check(files, "levels/a.xml", used) {
		lines = append(lines, p.Error())
	}
	return lines
}

func TestWrittenPaths(t *testing.T) {
	for written, want := range map[string]string{
		`../art/rock.obj`:          "",
		`..\art\rock.obj`:          "",
		`console.obj`:              "",
		`com10.obj`:                "",
		`é et ü.obj`:               "",
		`builtin:cube`:             "",
		`../Art/Rock.obj`:          "is stored as ../art/rock.obj",
		`/home/ann/rock.obj`:       "is absolute",
		`C:\art\rock.obj`:          "starts with a drive",
		`d:/rock.obj`:              "starts with a drive",
		`\\server\share\rock.obj`:  "is on a network share",
		`aux.obj`:                  "where AUX is a device",
		`Com1/rock.obj`:            "where COM1 is a device",
		`nul .tar.obj`:             "where NUL is a device",
		`what?.obj`:                `allows no "?"`,
		`12:30/rock.obj`:           `allows no ":"`,
		`etc./rock.obj`:            "ends in a dot or a space",
		`old /rock.obj`:            "ends in a dot or a space",
		`../twins/Tree.obj`:        "Tree.obj and tree.obj are the same name",
		`../props/inside/lamp.obj`: "props and Props are the same name",
	} {
		files := fstest.MapFS{
			"levels/a.xml": {Data: []byte("<diorama>\r\n<node>\r<model src = '" + written + "'/></node></diorama>")},
			"art/rock.obj": {}, "twins/Tree.obj": {}, "twins/tree.obj": {}, "props/inside/lamp.obj": {}, "Props/x": {},
		}
		got := strings.Join(warnings(files, asset.Join("levels", written)), "\n")
		isRight := strings.HasPrefix(got, "levels/a.xml:3: the path "+written) && strings.Contains(got, want)
		if want == "" && got != "" || want != "" && (!isRight || strings.Contains(got, "\n")) {
			t.Errorf("%s: got %q, want %q", written, got, want)
		}
	}
}

func TestEachFileIsReportedOnceWhereItIsNamed(t *testing.T) {
	files := fstest.MapFS{
		"levels/a.xml": {Data: []byte(`<diorama><node name="aux"><prefab src="b.xml"/></node>
			<node><sky faces="up.png; a&amp;b|c.png"/></node></diorama>`)},
		"levels/b.xml": {Data: []byte(`<diorama><node><model src="prn.obj"/></node>
			<node><model src="prn.obj"/></node></diorama>`)},
		"levels/prn.obj": {}, "levels/texture*.png": {},
	}
	got := warnings(files, "levels/b.xml", "levels/a&b|c.png", "levels/prn.obj", "levels/texture*.png")
	want := []string{
		`levels/a.xml:2: the path a&b|c.png cannot exist on Windows, which allows no "|" in a name`,
		`levels/b.xml:1: the path prn.obj cannot exist on Windows, where PRN is a device`,
		`levels/texture*.png: its path cannot exist on Windows, which allows no "*" in a name`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
