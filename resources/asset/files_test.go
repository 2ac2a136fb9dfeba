package asset_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"diorama/internal/slash"
	"diorama/resources/asset"
)

// caselessDisk finds a file by any spelling of its name, as macOS does. Its own files must be in lower case.
type caselessDisk struct{ root string }

func (d caselessDisk) Open(name string) (fs.File, error) {
	return os.Open(filepath.Join(d.root, strings.ToLower(name)))
}

func TestLocateGivesTheStoredSpelling(t *testing.T) {
	root := asset.Resolve(asset.Disk{}, asset.DiskPath(t.TempDir()))
	if err := os.MkdirAll(slash.Join(root, "art/01"), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(slash.Join(root, "art/01/rock.png"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for folder, fsys := range map[string]fs.FS{root: asset.Disk{}, ".": caselessDisk{root}} {
		want := slash.Join(folder, "art/01/rock.png")
		for _, spelling := range []string{"art/01/rock.png", "art/01/Rock.png", "ART/01/rock.png", "Art/01/ROCK.PNG"} {
			if got, found := asset.Locate(fsys, slash.Join(folder, spelling)); got != want || !found {
				t.Errorf("on a %T, %s is %s, %v", fsys, spelling, got, found)
			}
		}
		missing := slash.Join(folder, "Art/Gone.png")
		if got, found := asset.Locate(fsys, missing); got != missing || found {
			t.Errorf("on a %T, a missing file is %s, %v", fsys, got, found)
		}
	}
}
