package cli_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"diorama/editor/cli"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// Three places on the ground, each in the middle of a tile of its own.
const west, middle, east = -96.0, 32.0, 96.0

const bareLevel = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000001" name="Ground">
    <terrain/>
  </node>
  <node id="0000000000000002" name="Bus"/>
</diorama>
`

func groundIn(t *testing.T, level string) (*scene.File, scene.Terrain) {
	t.Helper()
	f, err := xmlio.Read(asset.Disk{}, asset.DiskPath(level))
	if err != nil {
		t.Fatal(err)
	}
	ground, _ := scene.First[scene.Terrain](f.Nodes[0].Entries)
	return f, ground
}

// sculpt flattens one place of a scene's ground to a height, and saves.
func sculpt(t *testing.T, level string, place, height float64) {
	t.Helper()
	f, ground := groundIn(t, level)
	dab := scene.Dab{Mode: scene.Flatten, At: mgl64.Vec3{place, 0, 32}, Radius: 8, Strength: 1, Level: height}
	f.Nodes[0].Entries[0].Component = ground.Sculpted(nil, dab)
	same(t, "saving", xmlio.Save(f, asset.DiskPath(level)), nil)
}

func heightsIn(t *testing.T, level string) string {
	t.Helper()
	_, ground := groundIn(t, level)
	return fmt.Sprint(ground.HeightAt(west, 32), ground.HeightAt(middle, 32), ground.HeightAt(east, 32))
}

// cutOut removes from a file what a pattern matches.
func cutOut(t *testing.T, name, pattern string) {
	t.Helper()
	text := regexp.MustCompile(pattern).ReplaceAllString(contentOf(name), "")
	same(t, "writing", os.WriteFile(name, []byte(text), 0o666), nil)
}

const asTerrainDriver = "DIORAMA_TEST_AS_TERRAIN_DRIVER"

// sculptors is a git repository with one level, set up as the manual says.
type sculptors struct {
	*testing.T
	level string
}

func newSculptors(t *testing.T, manual, level string) sculptors {
	self, err := os.Executable()
	same(t, "finding the test's program", err, nil)
	driver := regexp.MustCompile(`merge.diorama.driver "diorama (.*)"`).FindStringSubmatch(manual)[1]
	attributes := regexp.MustCompile(`(?m)^\*\.terrain .*$`).FindString(manual)
	inFolder(t, map[string]string{".gitattributes": "*.xml merge=diorama\n" + attributes + "\n", level: bareLevel})
	s := sculptors{t, level}
	s.git("init", "-b", "main")
	s.git("config", "user.name", "Test")
	s.git("config", "user.email", "test@example.com")
	s.git("config", "merge.diorama.driver",
		fmt.Sprintf("'%s' -test.run=^TestGitMergesSculpting$ -- %s", filepath.ToSlash(self), driver))
	return s
}

func (s sculptors) try(args ...string) (string, error) {
	git := exec.Command("git", args...)
	git.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", asTerrainDriver + "=1"}
	out, err := git.CombinedOutput()
	return string(out), err
}

func (s sculptors) git(args ...string) {
	s.Helper()
	if out, err := s.try(args...); err != nil {
		s.Fatalf("git %v: %v\n%s", args, err, out)
	}
}

func (s sculptors) commit(branch string, work []func(sculptors)) {
	s.Helper()
	if branch != "main" {
		s.git("checkout", "-b", branch, "main")
	}
	for _, step := range work {
		step(s)
	}
	s.git("add", ".")
	s.git("commit", "-m", branch)
}

func TestGitMergesSculpting(t *testing.T) {
	if os.Getenv(asTerrainDriver) != "" {
		os.Exit(cli.Run(flag.Args(), os.Stdout, os.Stderr, cli.Hands{}))
	}
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	type work = []func(sculptors)
	at := func(place, height float64) func(sculptors) {
		return func(s sculptors) { sculpt(s.T, s.level, place, height) }
	}
	cut := func(pattern string) func(sculptors) { return func(s sculptors) { cutOut(s.T, s.level, pattern) } }
	removeNode, removeTerrain := cut(`(?s)  <node id="0+1".*?</node>\n`), cut(`<terrain.*/>`)
	clearFile, asReleased := cut(` file="[^"]*"`), cut(` revision="[^"]*"`)
	handNamed := func(s sculptors) {
		folder := path.Dir(s.level)
		same(s.T, "renaming", os.Rename(folder+"/level.0000000000000001.terrain", folder+"/level.terrain"), nil)
		cutOut(s.T, s.level, `\.0000000000000001`)
	}
	manual, start := contentOf("../../docs/version-control.md"), work{at(middle, 1)}
	for name, c := range map[string]struct {
		base, ours, theirs work
		heights, conflict  string
	}{
		"two tiles":       {start, work{at(west, 2)}, work{at(east, 3)}, "2 1 3", ""},
		"first sculpting": {nil, work{at(west, 2)}, work{at(east, 3)}, "2 0 3", ""},
		"no revision":     {work{at(middle, 1), asReleased}, work{at(west, 2)}, work{at(east, 3)}, "2 1 3", ""},
		"a chosen name":   {work{at(middle, 1), handNamed}, work{at(west, 2)}, work{at(middle, 3)}, "2 3 0", ""},
		"the same change": {start, work{at(west, 2)}, work{at(west, 2), at(east, 3)}, "2 1 3", ""},
		"only cleared":    {start, work{cut("Bus")}, work{clearFile}, "0 0 0", ""},
		"one tile twice": {start, work{at(west, 2)}, work{at(west, 4), at(east, 3)}, "2 1 3",
			".terrain: conflict: both sides changed it in tile (0, 2); ours is kept there"},
		"they delete the node": {start, work{at(west, 2)}, work{removeNode}, "2 1 0", "theirs removed it and ours"},
		"we delete the node":   {start, work{removeNode}, work{at(west, 2)}, "2 1 0", "ours removed it and theirs"},
		"we delete an old one": {work{at(middle, 1), asReleased}, work{removeNode}, work{at(west, 2)}, "2 1 0",
			"ours removed"},
		"we delete the terrain": {start, work{removeTerrain}, work{at(west, 2)}, "2 1 0",
			"ours removed its terrain and"},
		"they clear the file": {start, work{at(west, 2)}, work{clearFile}, "2 1 0",
			"theirs removed its terrain file"},
		"we clear the file": {start, work{clearFile}, work{at(west, 2)}, "2 1 0",
			"ours removed its terrain file"},
	} {
		// git puts its temporary files at the top, where they find our side file if the scene is there too.
		for _, level := range []string{"level.xml", "game levels/level.xml"} {
			t.Run(name+" in "+path.Dir(level), func(t *testing.T) {
				s := newSculptors(t, manual, level)
				s.commit("main", c.base)
				s.commit("theirs", c.theirs)
				s.commit("ours", c.ours)
				out, err := s.try("merge", "--no-edit", "theirs")
				if (err != nil) != (c.conflict != "") || !strings.Contains(out, c.conflict) {
					t.Errorf("git merge gave %v, want the conflict %q:\n%s", err, c.conflict, out)
				}
				same(t, "the heights", heightsIn(t, level), c.heights)
				if status, _ := s.try("status", "--porcelain"); err == nil {
					same(t, "what the merge left uncommitted", status, "")
				}
			})
		}
	}
}

func TestMergeOfSideFiles(t *testing.T) {
	inFolder(t, map[string]string{"a.xml": bareLevel, "b.xml": bareLevel, "empty": "", "text": "version 1"})
	sculpt(t, "a.xml", west, 2)
	sculpt(t, "b.xml", west, 4)
	sculpt(t, "b.xml", east, 3)
	const a, b = "a.0000000000000001.terrain", "b.0000000000000001.terrain"
	same(t, "a damaged side", printed("merge empty "+a+" text -o "+a+" --label x.terrain"),
		"2 x.terrain (theirs): this is not a Diorama terrain file\n")
	same(t, "the heights after that", heightsIn(t, "a.xml"), "2 0 0")
	same(t, "a conflict", printed("merge empty "+a+" "+b+" -o "+a),
		"1 "+a+": conflict: both sides changed it in tile (0, 2); ours is kept there\n")
	same(t, "our heights", heightsIn(t, "a.xml"), "2 0 3")
	same(t, "their heights", heightsIn(t, "b.xml"), "4 0 3")
}

func TestDiffSeesSculptingInAnOlderVersionBesideTheScene(t *testing.T) {
	inFolder(t, map[string]string{"level.xml": bareLevel})
	sculpt(t, "level.xml", west, 2)
	older := contentOf("level.xml")
	sculpt(t, "level.xml", east, 3)
	same(t, "writing", os.WriteFile("older.xml", []byte(older), 0o666), nil)
	same(t, "diff", printed("diff older.xml level.xml"), "1 \"Ground\" (0000000000000001): terrain sculpting changed\n")
}

func TestCheckReportsSideFilesThatNoSceneNames(t *testing.T) {
	inFolder(t, map[string]string{
		"level.xml": bareLevel, "R&D.xml": bareLevel, "parts/north.xml": bareLevel,
		"world.xml": `<diorama><node><section src="parts/north.xml"/></node></diorama>`,
	})
	for _, level := range []string{"level.xml", "R&D.xml", "parts/north.xml"} {
		sculpt(t, level, west, 2)
	}
	same(t, "with all of them named", printed("check world.xml"), "0 No problems.\n")
	const warning = ".0000000000000001.terrain: warning: no scene in its folder names this side file\n"
	cutOut(t, "level.xml", `<terrain.*/>`)
	same(t, "beside the scene", printed("check level.xml"), "0 level"+warning)
	cutOut(t, "parts/north.xml", `<terrain.*/>`)
	same(t, "beside a section", printed("check world.xml"), "0 level"+warning+filepath.FromSlash("parts/north")+warning)
}
