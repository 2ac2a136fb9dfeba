package asset_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"diorama/resources/asset"
)

// listingCounter counts how often any folder is listed.
type listingCounter struct {
	fs.FS
	listings *int
}

func (c listingCounter) ReadDir(name string) ([]fs.DirEntry, error) {
	*c.listings++
	return fs.ReadDir(c.FS, name)
}

func TestMissingFilesShareAListingUntilTheirFolderChanges(t *testing.T) {
	dir, yesterday, listings := t.TempDir(), time.Now().Add(-24*time.Hour), 0
	if err := os.Chtimes(dir, yesterday, yesterday); err != nil {
		t.Fatal(err)
	}
	fsys := listingCounter{os.DirFS(dir), &listings}
	const files = 200
	for i := range files {
		asset.Locate(fsys, fmt.Sprint(i, ".png"))
	}
	if listings > files/10 {
		t.Errorf("%d missing files took %d listings", files, listings)
	}
	for _, stored := range []string{"Rock.PNG", "Tree.PNG"} {
		if err := os.WriteFile(filepath.Join(dir, stored), nil, 0o666); err != nil {
			t.Fatal(err)
		}
		if got, found := asset.Locate(fsys, stored[:4]+".png"); got != stored || !found {
			t.Errorf("the new %s is %s, %v", stored, got, found)
		}
	}
}
