package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"diorama/internal/disktest"
)

// linkedLevel makes real/level.xml, with a model and sculpting, and links to it from another folder.
func linkedLevel(t *testing.T) {
	inFolder(t, map[string]string{
		"real/level.xml":   strings.Replace(bareLevel, `"Bus"/>`, `"Bus"><model src="art/bus.obj"/></node>`, 1),
		"real/art/bus.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
		"desk/prefab.xml":  `<diorama><node><prefab src="link.xml"/></node></diorama>`,
		"desk/section.xml": `<diorama><node><section src="chain.xml"/></node></diorama>`,
	})
	sculpt(t, "real/level.xml", west, 2)
	disktest.Link(t, "../real/level.xml", "desk/link.xml")
	same(t, "linking", os.Symlink("link.xml", "desk/chain.xml"), nil)
}

func TestPathsCountFromTheRealFileOfALinkedScene(t *testing.T) {
	linkedLevel(t)
	for _, command := range []string{"info", "check", "resources"} {
		same(t, command, printed(command+" desk/chain.xml"), printed(command+" real/level.xml"))
	}
	for _, user := range []string{"desk/prefab.xml", "desk/section.xml"} {
		same(t, user, printed("check "+user), "0 No problems.\n")
	}
	same(t, "pack", printed("pack desk/link.xml packed"), "0 "+filepath.FromSlash("packed/level.xml\n"))
	same(t, "the packed scene", contentOf("packed/level.xml"), contentOf("real/level.xml"))
	same(t, "diff", printed("diff desk/link.xml packed/level.xml"), "0 ")
	sculpt(t, "packed/level.xml", east, 3)
	same(t, "merge", printed("merge real/level.xml desk/link.xml packed/level.xml -o desk/link.xml"), "0 ")
	same(t, "the merged ground", heightsIn(t, "real/level.xml"), "2 0 3")
	same(t, "the merged scene", printed("check real/level.xml"), "0 No problems.\n")
}

func TestSavingALinkedSceneKeepsTheLinkAndTheRealFileWhole(t *testing.T) {
	linkedLevel(t)
	before := contentOf("real/level.xml")
	same(t, "saving over itself", printed("convert desk/chain.xml desk/link.xml"), "0 ")
	same(t, "the real file", contentOf("real/level.xml"), before)
	sculpt(t, "desk/chain.xml", east, 3)
	same(t, "the real ground", heightsIn(t, "real/level.xml"), "2 0 3")
	same(t, "the real scene", printed("check real/level.xml"), "0 No problems.\n")

	same(t, "linking to no file", os.Symlink("../real/new.xml", "desk/new.xml"), nil)
	same(t, "saving there", printed("convert real/level.xml desk/new.xml"), "0 ")
	same(t, "the new scene", contentOf("real/new.xml"),
		strings.Replace(contentOf("real/level.xml"), `"level.`, `"new.`, 1))

	entries, err := os.ReadDir("desk")
	same(t, "listing", err, nil)
	var kinds []string
	for _, entry := range entries {
		kinds = append(kinds, entry.Type().String()[:1]+entry.Name())
	}
	same(t, "the links' folder", strings.Join(kinds, " "), "Lchain.xml Llink.xml Lnew.xml -prefab.xml -section.xml")
}

func TestExportSparesAnInputBehindALink(t *testing.T) {
	inFolder(t, map[string]string{"in.xml": sceneOf(`<node><model src="panel.ac"/></node>`), "panel.ac": panel("a.png")})
	disktest.Link(t, "panel.ac", "link.ac")
	if got := run("convert in.xml link.ac"); got.Status != 2 || !strings.Contains(got.Messages, "is one of the inputs") {
		t.Errorf("got %+v", got)
	}
	same(t, "the model", contentOf("panel.ac"), panel("a.png"))
}
