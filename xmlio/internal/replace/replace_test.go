package replace

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	got := map[string]string{}
	for _, e := range entries {
		raw, err := os.ReadFile(filepath.Join(dir, e.Name()))
		must(t, err)
		got[e.Name()] = string(raw)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

var (
	before = map[string]string{"a.terrain": "old a", "north.xml": "old north", "level.xml": "old level"}
	after  = map[string]string{"a.terrain": "new", "b.terrain": "new", "north.xml": "new", "level.xml": "new"}
)

// level returns a folder with the old files, and the new ones to write there.
func level(t *testing.T) (dir string, files []File) {
	dir = filepath.ToSlash(t.TempDir())
	for name, text := range before {
		must(t, os.WriteFile(dir+"/"+name, []byte(text), 0o666))
	}
	for _, name := range []string{"a.terrain", "b.terrain", "north.xml", "level.xml"} {
		files = append(files, File{dir + "/" + name, []byte(after[name])})
	}
	return dir, files
}

// failing returns a system whose nth call, of either sort, goes wrong.
func failing(n int, fault func() error) system {
	return system{
		write: func(f *os.File, data []byte) error {
			n--
			if n == -1 {
				f.Write(data[:len(data)/2])
				return &fs.PathError{Op: "write", Path: f.Name(), Err: fault()}
			}
			return writeAndSync(f, data)
		},
		rename: func(from, to string) error {
			n--
			if n == -1 {
				return &os.LinkError{Op: "rename", Old: from, New: to, Err: fault()}
			}
			return os.Rename(from, to)
		},
		syncFolder: syncFolder,
		writers:    1,
	}
}

func TestAFaultAtAnyWriteOrRenameLeavesTheOldFiles(t *testing.T) {
	for n := range 2 * len(after) {
		dir, files := level(t)
		err := failing(n, func() error { return syscall.ENOSPC }).all(files)
		if want := files[n%len(files)].Name + ": cannot save: " + syscall.ENOSPC.Error(); fmt.Sprint(err) != want {
			t.Errorf("call %d: got %v, want %s", n, err, want)
		}
		wantFiles(t, dir, before)
		must(t, All(files))
		wantFiles(t, dir, after)
	}
}

func TestNothingIsRenamedUntilAllIsWritten(t *testing.T) {
	dir, files := level(t)
	failing(len(files)-1, func() error {
		for name, text := range before {
			if raw, _ := os.ReadFile(dir + "/" + name); string(raw) != text {
				t.Errorf("during the last write %s holds %q", name, raw)
			}
		}
		return syscall.EIO
	}).all(files)
}

func TestASaveClearsWhatAKilledOneLeftAndNothingElse(t *testing.T) {
	dir, files := level(t)
	other := filepath.Base(prefix("other.xml")) + "BUSY"
	for _, name := range []string{prefix(files[0].Name) + "LEFT", prefix(files[3].Name) + "LEFT", dir + "/" + other} {
		must(t, os.WriteFile(name, nil, 0o666))
	}
	must(t, All(files))
	want := maps.Clone(after)
	want[other] = ""
	wantFiles(t, dir, want)
}

func TestEachFolderIsSyncedOnce(t *testing.T) {
	first, files := level(t)
	second, more := level(t)
	synced := map[string]int{}
	count := func(dir string) { synced[filepath.ToSlash(dir)]++ }
	must(t, system{writeAndSync, os.Rename, count, writersAtOnce}.all(append(files, more...)))
	if want := map[string]int{first: 1, second: 1}; !maps.Equal(synced, want) {
		t.Errorf("the folders were synced %v times, want %v", synced, want)
	}
}

func TestTheLongestNameCanBeSaved(t *testing.T) {
	dir, name := t.TempDir(), strings.Repeat("n", 251)+".xml"
	must(t, All([]File{{dir + "/" + name, []byte("new")}}))
	wantFiles(t, dir, map[string]string{name: "new"})
}

func TestEveryFileKeepsItsPermissionsAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	dir, files := level(t)
	links := t.TempDir()
	modes := map[string]fs.FileMode{"a.terrain": 0o600, "north.xml": 0o666, "level.xml": 0o750}
	for name, mode := range modes {
		must(t, os.Chmod(dir+"/"+name, mode))
	}
	// The link to b.terrain has no target yet.
	for i, file := range files {
		files[i].Name = links + "/" + filepath.Base(file.Name)
		relative, _ := filepath.Rel(links, file.Name)
		must(t, os.Symlink(relative, files[i].Name))
	}
	must(t, All(files))
	wantFiles(t, dir, after)
	wantFiles(t, links, after)
	for name, mode := range modes {
		if info, _ := os.Stat(dir + "/" + name); info.Mode() != mode {
			t.Errorf("%s has the mode %v, want %v", name, info.Mode(), mode)
		}
	}
	must(t, os.Symlink("loop", links+"/loop"))
	if err := All([]File{{links + "/loop", nil}}); !strings.Contains(fmt.Sprint(err), "make a loop") {
		t.Errorf("saving to a loop of links gave %v", err)
	}
}
