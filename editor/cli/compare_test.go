package cli_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"diorama/editor/cli"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

const versioned = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1" camera="0000000000000003">
  <node id="0000000000000001" name="Ground">
    <terrain file="old name.terrain"/>
  </node>
  <!-- on loan -->
  <node id="0000000000000002" name="Bus" team="red">
    <model src="../models/bus.ac"/>
    <material texture="/art/paint.png"/>
    <horn pitch="3"/>
  </node>
  <node id="0000000000000003" name="Eye">
    <camera/>
  </node>
</diorama>
`

func version(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(versioned) }

func withCRLF(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

// printed runs a command, and returns its status with all that it printed.
func printed(line string) string {
	var out strings.Builder
	return fmt.Sprint(cli.Run(strings.Fields(line), &out, &out, cli.Hands{}), " ", &out)
}

func TestDiff(t *testing.T) {
	inFolder(t, map[string]string{
		"a.xml": versioned, "far/away/copy": withCRLF(versioned),
		"b.tmp":      version(`name="Bus"`, `name="Coach" position="4 0 0"`),
		"marked.xml": version("  <!--", "<<<<<<< HEAD\n  <!--"),
	})
	same(t, "a copy", printed("diff a.xml far/away/copy"), "0 ")
	same(t, "a change", printed("diff a.xml b.tmp"), `1 "Coach" (0000000000000002): renamed from "Bus" to "Coach"
"Coach" (0000000000000002): moved from 0 0 0 to 4 0 0
`)
	same(t, "a missing file", printed("diff a.xml gone.xml"), "2 gone.xml: no such file\n")
	same(t, "markers", printed("diff marked.xml a.xml"),
		"2 marked.xml:6: the file holds conflict markers from a merge; resolve the conflict first\n")
}

// saveGrounds saves scenes that differ only in the level to which their terrain is sculpted.
func saveGrounds(t *testing.T, levels map[string]float64) {
	for name, level := range levels {
		terrain := scene.NewTerrain().Sculpted(nil,
			scene.Dab{Mode: scene.Flatten, Radius: 9, Strength: 1, Level: level})
		terrain.Layer1 = scene.Asset(asset.DiskPath(filepath.Join(filepath.Dir(name), "grass.png")))
		ground := scene.NewRecord("Ground", scene.Identity(), terrain)
		ground.ID = 1
		same(t, "making a folder", os.MkdirAll(filepath.Dir(name), 0o777), nil)
		same(t, "saving", xmlio.Save(&scene.File{Nodes: scene.Tree{ground}}, asset.DiskPath(name)), nil)
	}
}

func TestMergeComparesSculptingAndWritesItsOwn(t *testing.T) {
	inFolder(t, map[string]string{"out/.keep": ""})
	saveGrounds(t, map[string]float64{"a.xml": 1, "copy.xml": 1, "twin.xml": 1, "b.xml": 2, "far/a.xml": 3})
	for versions, want := range map[string]string{
		"copy.xml twin.xml": "a.xml",
		"copy.xml b.xml":    "b.xml",
		"b.xml copy.xml":    "b.xml",
		"a.xml far/a.xml":   "far/a.xml",
	} {
		for _, out := range []string{"merged.xml", "out/level.xml", "out/other"} {
			same(t, versions, printed("merge a.xml "+versions+" -o "+out), "0 ")
			same(t, versions+" into "+out, printed("diff "+want+" "+out), "0 ")
		}
		same(t, "its own side file", contentOf("merged.xml"),
			strings.NewReplacer(`"a.`, `"merged.`, `"b.`, `"merged.`).Replace(contentOf(want)))
	}
	same(t, "two sculptors", printed("merge a.xml b.xml far/a.xml -o b.xml"),
		`1 b.xml: conflict: "Ground" (0000000000000001): both sides changed its terrain `+
			"in tiles (1, 1), (2, 1), (1, 2), (2, 2); ours is kept there\n")

	same(t, "as git calls it", printed("merge a.xml a.xml b.xml -o .merge_file_1"), "0 ")
	same(t, "the side file that git has", contentOf(".merge_file_1"), contentOf("b.xml"))
}

func TestDiffComparesSculptingNotTheNamesOfSideFiles(t *testing.T) {
	inFolder(t, nil)
	saveGrounds(t, map[string]float64{"a.xml": 1, "copy.xml": 1, "far/away.xml": 1, "b.xml": 2})
	same(t, "a copy elsewhere", printed("diff a.xml far/away.xml"), "0 ")
	same(t, "a copy", printed("diff a.xml copy.xml"), "0 ")
	same(t, "other sculpting", printed("diff a.xml b.xml"),
		"1 \"Ground\" (0000000000000001): terrain sculpting changed\n")
}

func TestMergeTakesFilesFromAnyFolder(t *testing.T) {
	inFolder(t, map[string]string{
		"x/base": versioned, "y/z/ours": withCRLF(version("Bus", "Coach")), "theirs.tmp": version("red", "blue"),
		"rival": version("Bus", "Tram", "red", "blue"), "empty": "", "out/.keep": "",
	})
	want := withCRLF(version("Bus", "Coach", "red", "blue"))
	same(t, "a clean merge", printed("merge x/base y/z/ours theirs.tmp -o out/level"), "0 ")
	same(t, "its scene", contentOf("out/level"), want)
	same(t, "a conflict", printed("merge x/base y/z/ours rival -o both.xml"),
		`1 both.xml: conflict: "Coach" (0000000000000002): name is "Coach" in ours and "Tram" in theirs; ours is kept`+"\n")
	same(t, "its scene", contentOf("both.xml"), want)
	same(t, "no base", printed("merge empty x/base x/base -o new.xml"), "0 ")
	same(t, "an empty side", printed("merge x/base x/base empty -o both.xml --label level.xml"),
		"2 level.xml (theirs):1: the file is empty, or is not XML\n")
	same(t, "the output after that", contentOf("both.xml"), want)
}

func TestGitUsesTheMergeDriver(t *testing.T) {
	const asDriver = "DIORAMA_TEST_AS_DRIVER"
	if os.Getenv(asDriver) != "" {
		os.Exit(cli.Run(flag.Args(), os.Stdout, os.Stderr, cli.Hands{}))
	}
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	// The driver's line is the one that the manual gives.
	manual := contentOf("../../docs/version-control.md")
	_, driver, _ := strings.Cut(manual, `git config merge.diorama.driver "diorama `)
	driver, _, _ = strings.Cut(driver, `"`)
	self, err := os.Executable()
	same(t, "finding the test's program", err, nil)

	const level = "game levels/level.xml"
	inFolder(t, map[string]string{".gitattributes": "*.xml merge=diorama\n", level: versioned})
	try := func(args ...string) (string, error) {
		git := exec.Command("git", args...)
		// Only PATH is handed on, so that neither the user's settings nor a hook's repository count.
		git.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", asDriver + "=1"}
		out, err := git.CombinedOutput()
		return string(out), err
	}
	git := func(args ...string) {
		t.Helper()
		if out, err := try(args...); err != nil {
			t.Fatalf("git %v: %v\n%s", args, err, out)
		}
	}
	commit := func(branch, text string) {
		t.Helper()
		git("checkout", "-b", branch, "main")
		same(t, "writing", os.WriteFile(level, []byte(text), 0o666), nil)
		git("commit", "-am", branch)
	}
	git("init", "-b", "main")
	git("config", "user.name", "Test")
	git("config", "user.email", "test@example.com")
	git("config", "merge.diorama.driver",
		fmt.Sprintf("'%s' -test.run=^%s$ -- %s", filepath.ToSlash(self), t.Name(), driver))
	git("add", ".")
	git("commit", "-m", "Start")

	// As text, each of these conflicts with the others.
	added := func(id string) string { return `  <node id="000000000000000` + id + `"/>` + "\n" }
	commit("rival", version("Bus", "Tram"))
	commit("theirs", version("red", "blue", "</diorama>", added("5")+"</diorama>"))
	commit("ours", version("Bus", "Coach", "</diorama>", added("4")+"</diorama>"))
	want := version("Bus", "Coach", "red", "blue", "</diorama>", added("4")+added("5")+"</diorama>")
	git("merge", "--no-edit", "theirs")
	same(t, "the merged scene", contentOf(level), want)

	out, err := try("merge", "--no-edit", "rival")
	if err == nil || !strings.Contains(out, level+`: conflict: "Coach" (0000000000000002): name is`) {
		t.Errorf("a conflict gave %v:\n%s", err, out)
	}
	status, _ := try("status", "--porcelain")
	same(t, "git's status", status, `UU "`+level+"\"\n")
	same(t, "the scene after a conflict", contentOf(level), want)
}
