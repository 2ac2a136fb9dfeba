package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// lacking returns what ./dev test asks for on a system with no package manager,
// no desktop, and only one library that pkg-config knows.
func lacking(t *testing.T, library string) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("other systems need other things")
	}
	bin := t.TempDir()
	for _, tool := range strings.Fields("awk cat dirname go sed sort tr uname") {
		found, err := exec.LookPath(tool)
		if err == nil {
			err = os.Symlink(found, filepath.Join(bin, tool))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	pkgConfig := "#!/bin/sh\n[ \"$2\" = " + library + " ]\n"
	if err := os.WriteFile(filepath.Join(bin, "pkg-config"), []byte(pkgConfig), 0o777); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("bash", "dev", "test")
	cmd.Env = append(os.Environ(), "PATH="+bin, "XDG_DATA_DIRS="+bin, "GOFLAGS=")
	said, err := cmd.CombinedOutput()
	if err == nil || !strings.Contains(string(said), "install these") {
		t.Fatalf("./dev test ended with %v: %s", err, said)
	}
	return string(said)
}

func TestDevAsksForTheBulletThatIsLinked(t *testing.T) {
	binding, err := os.ReadFile("engine/physics/bullet.go")
	linked := regexp.MustCompile(`#cgo linux,\S+ pkg-config: (\S+)`).FindSubmatch(binding)
	if linked == nil {
		t.Fatal("the binding names no library for Linux:", err)
	}
	for library, want := range map[string]bool{string(linked[1]): false, "bullet": true} {
		if got := strings.Contains(lacking(t, library), "libbullet-dev"); got != want {
			t.Errorf("with only %s, asking for Bullet is %v, want %v", library, got, want)
		}
	}
}

func TestDevAsksForWhatWindowTestsRun(t *testing.T) {
	said := lacking(t, "bullet")
	for _, name := range strings.Fields("xvfb openbox wmctrl xdotool adwaita-icon-theme shared-mime-info") {
		if !strings.Contains(said, "(Debian: "+name+")") {
			t.Errorf("%s is not asked for:\n%s", name, said)
		}
	}
}
