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
)

// asProgram is set where the test's program is run by git, in place of diorama.
const asProgram = "DIORAMA_TEST_AS_PROGRAM"

func TestAsTheProgramThatGitRuns(t *testing.T) {
	if os.Getenv(asProgram) == "" {
		t.Skip("only git runs this")
	}
	os.Exit(cli.Run(flag.Args(), os.Stdout, os.Stderr, cli.Hands{}))
}

// repository is the working folder, with real git.
type repository struct{ *testing.T }

// outsideRepository runs the test in a new folder, where git finds a diorama and none of the user's settings.
func outsideRepository(t *testing.T, files map[string]string) repository {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	self, err := os.Executable()
	same(t, "finding the test's program", err, nil)
	bin := t.TempDir()
	script := fmt.Sprintf("#!/bin/sh\n%s=1 exec '%s' -test.run=^TestAsTheProgramThatGitRuns -- \"$@\"\n",
		asProgram, filepath.ToSlash(self))
	same(t, "writing the program", os.WriteFile(filepath.Join(bin, "diorama"), []byte(script), 0o777), nil)
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GIT_") {
			t.Setenv(name, "") // That restores it afterwards.
			os.Unsetenv(name)
		}
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(bin, "no settings"))
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(bin))
	inFolder(t, files)
	return repository{t}
}

func (r repository) try(args ...string) (string, error) {
	identity := []string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}
	out, err := exec.Command("git", append(identity, args...)...).CombinedOutput()
	return string(out), err
}

func (r repository) git(args ...string) string {
	r.Helper()
	out, err := r.try(args...)
	if err != nil {
		r.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return out
}

func (r repository) commitLevel(text string) {
	r.Helper()
	same(r.T, "writing", os.WriteFile("level.xml", []byte(text), 0o666), nil)
	r.git("add", ".")
	r.git("commit", "-m", "Change the level")
}

// mergeCrissCross merges two branches that have each merged the other, and settled one conflict their own way.
func (r repository) mergeCrissCross() (string, error) {
	r.git("checkout", "-b", "left")
	r.commitLevel(versioned)
	r.git("branch", "right")
	r.commitLevel(version("Bus", "Coach"))
	r.git("tag", "coach")
	r.git("checkout", "right")
	r.commitLevel(version("Bus", "Tram"))
	r.git("tag", "tram")
	for _, side := range [][3]string{{"right", "coach", "Tram"}, {"left", "tram", "Coach"}} {
		r.git("checkout", side[0])
		if out, err := r.try("merge", side[1]); err == nil {
			r.Fatalf("the first merges should conflict:\n%s", out)
		}
		r.commitLevel(version("Bus", side[2]))
	}
	return r.try("merge", "--no-edit", "right")
}

func TestGitReportsTheConflictOfACrissCrossMerge(t *testing.T) {
	r := outsideRepository(t, nil)
	succeed(t, "setup-git --init")
	out, err := r.mergeCrissCross()
	if err == nil || !strings.Contains(out, `name is "Coach" in ours and "Tram" in theirs`) {
		t.Errorf("the merge gave %v:\n%s", err, out)
	}
	same(t, "git's status", r.git("status", "--porcelain"), "UU level.xml\n")
}

func TestSetupGitDoesWhatTheManualSays(t *testing.T) {
	manual := contentOf("../../docs/version-control.md")
	r := outsideRepository(t, nil)
	succeed(t, "setup-git --init --pattern levels/**/*.xml")
	if rules := contentOf(".gitattributes"); !strings.Contains(manual, "```\n"+rules+"```") {
		t.Errorf("the manual lacks these rules:\n%s", rules)
	}
	var commands string
	for line := range strings.Lines(r.git("config", "--get-regexp", "^merge")) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		commands += fmt.Sprintf("git config %s %q\n", key, value)
	}
	if !strings.Contains(manual, "```sh\n"+commands+"```") {
		t.Errorf("the manual lacks these commands:\n%s", commands)
	}
}

func TestSetupGitKeepsWhatTheUserHas(t *testing.T) {
	r := outsideRepository(t, map[string]string{"game levels/.gitattributes": "*.brush merge=lfs\n"})
	r.git("init")
	r.git("config", "merge.diorama.driver", "/opt/diorama merge")
	first := runWith(cli.Hands{}, "setup-git", "game levels")
	same(t, "the first run", first, outcome{Out: `added  *.xml merge=diorama
added  *.terrain binary merge=diorama
added  *.forest binary
kept   *.brush merge=lfs (Diorama's own is: *.brush binary)
added  merge.diorama.name = Diorama scenes
kept   merge.diorama.driver = /opt/diorama merge ` +
		`(Diorama's own is: merge.diorama.driver = diorama merge %O %A %B -o %A --label %P)
added  merge.diorama.recursive = binary
`})
	files := contentOf(".git/config") + contentOf("game levels/.gitattributes")
	second := runWith(cli.Hands{}, "setup-git", "game levels", "--init")
	same(t, "the second run", second, outcome{Out: strings.ReplaceAll(first.Out, "added", "found")})
	same(t, "the files after it", contentOf(".git/config")+contentOf("game levels/.gitattributes"), files)
	same(t, "the user's driver", r.git("config", "merge.diorama.driver"), "/opt/diorama merge\n")
}

func TestSetupGitRefusesWithoutChangingAnything(t *testing.T) {
	r := outsideRepository(t, map[string]string{"wide/.gitattributes": "\xff\xfe*\x00"})
	t.Setenv("LC_ALL", "C")
	refused := func(cause string, args ...string) {
		t.Helper()
		got := runWith(cli.Hands{}, append([]string{"setup-git"}, args...)...)
		if got.Status != 2 || got.Out != "" || !strings.Contains(got.Messages, cause) {
			t.Errorf("%q gave %+v, want %q", args, got, cause)
		}
	}
	refused("not a git repository")
	r.git("init")
	refused("gone", "gone")
	refused("UTF-16", "wide")
	refused("cannot hold a space", "--pattern", "my levels/*.xml")
	same(t, "the rules", contentOf(".gitattributes"), "")
	same(t, "whether there are settings", strings.Contains(contentOf(".git/config"), "diorama"), false)
}
