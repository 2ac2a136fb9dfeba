package cli_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"diorama/resources/asset"
	"diorama/resources/formats"
)

// standInAssimp puts a script on PATH that logs its arguments to the file "calls", and then runs a command.
func standInAssimp(t *testing.T, command string) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in is a shell script")
	}
	dir := t.TempDir()
	script := "#!/bin/sh\nPATH=/bin:/usr/bin\nprintf '%s\\n' \"$2\" >> calls\n" + command + "\n"
	if err := os.WriteFile(filepath.Join(dir, "assimp"), []byte(script), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
}

func age(t *testing.T, name string, by time.Duration) {
	if err := os.Chtimes(name, time.Time{}, time.Now().Add(-by)); err != nil {
		t.Fatal(err)
	}
}

func TestAssimpConvertsOnce(t *testing.T) {
	const name = "old/-f$(x);a.FBX"
	inFolder(t, map[string]string{name: "fbx", "panel.ac": panel("")})
	succeed(t, "convert panel.ac made.glb")
	standInAssimp(t, `cp made.glb "$3"`)
	call := filepath.FromSlash(asset.DiskPath(name)) + "\n"
	for range 2 {
		sameShape(t, name, "panel.ac")
		same(t, "calls", contentOf("calls"), call)
	}
	same(t, "files", filesIn("old"), []string{"-f$(x);a.FBX", "-f$(x);a.FBX.glb"})

	age(t, name, -time.Hour)
	for range 2 {
		succeed(t, "info "+name)
		same(t, "calls once the source is newer", contentOf("calls"), call+call)
	}

	t.Setenv("PATH", "")
	age(t, name+".glb", time.Hour)
	if got := succeed(t, "check "+name); !strings.Contains(got.Out+got.Messages, "is shown instead") {
		t.Errorf("an old conversion with no assimp gives %+v", got)
	}
	packAndLeave(t, name)
	same(t, "packed", filesIn("moved"), []string{"-f$(x);a.FBX.glb", "-f$(x);a.xml"})
	sameShape(t, "moved/-f$(x);a.xml", "panel.ac")
}

func TestAssimpFailsOrIsAbsent(t *testing.T) {
	for command, want := range map[string]string{
		`echo half > "$3"; echo "ERROR: unexpected token"; exit 10`: "m.stl: assimp cannot convert it: unexpected token\n",
		"exit 0": "m.stl: assimp cannot convert it: it wrote nothing\n",
	} {
		inFolder(t, map[string]string{"m.stl": "solid"})
		standInAssimp(t, command)
		same(t, command, run("info m.stl"), outcome{Status: 2, Messages: want})
		same(t, "files", filesIn("."), []string{"calls", "m.stl"})
	}
	_, err := formats.ReadModel(fstest.MapFS{"m.stl": {Data: []byte("solid")}}, "m.stl", nil)
	if err == nil || !strings.Contains(err.Error(), "only files on disk") ||
		strings.Count(contentOf("calls"), "\n") != 1 {
		t.Errorf("another file system gives %v, after the calls %q", err, contentOf("calls"))
	}
	t.Setenv("PATH", "")
	if got := run("info m.stl"); got.Status != 2 || !strings.Contains(got.Messages, "apt install assimp-utils") {
		t.Errorf("no assimp gives %+v", got)
	}
}
