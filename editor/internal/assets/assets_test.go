package assets

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/internal/slash"
	"diorama/resources/asset"

	"github.com/google/go-cmp/cmp"
)

// folder is a temporary folder, by its name on the disk.
type folder struct {
	*testing.T
	name string
}

func folderWith(t *testing.T, files map[string]string) folder {
	f := folder{t, asset.Resolve(asset.Disk{}, asset.DiskPath(t.TempDir()))}
	for name, text := range files {
		f.write(name, text)
	}
	return f
}

func (f folder) write(name, text string) {
	name = slash.Join(f.name, name)
	if err := os.MkdirAll(slash.Dir(name), 0o777); err != nil {
		f.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		f.Fatal(err)
	}
}

// want checks names, which it sees from the folder.
func (f folder) want(names []string, want string) {
	f.Helper()
	var got []string
	for _, name := range names {
		got = append(got, asset.Relative(f.name, name))
	}
	if diff := cmp.Diff(strings.Fields(want), got); diff != "" {
		f.Errorf("-want +got:\n%s", diff)
	}
}

func (f folder) wantUsed(u *Usage, root, want string) {
	f.Helper()
	f.want(slices.Sorted(maps.Keys(u.Closure([]string{slash.Join(f.name, root)}, nil))), want)
}

func sceneWith(component string) string { return "<diorama><node>" + component + "</node></diorama>" }

const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

func TestAListingHasAssetsAndNothingHidden(t *testing.T) {
	f := folderWith(t, map[string]string{
		"level.xml": "", "notes.txt": "", ".draft.xml": "", ".git/old.xml": "",
		"art/BUS.AC": "", "art/paint.png": "", "art/deep/water.GLSL": "",
	})
	l := List(f.name)
	f.want(l.Files, "art/BUS.AC art/deep/water.GLSL art/paint.png level.xml")
	f.want(l.Folders, ". art art/deep")
	f.want(List(f.name+"/.git").Files, ".git/old.xml")
	if gone := List(f.name + "/gone"); l.Cut || gone.Cut || len(gone.Files)+len(gone.Folders) > 0 {
		t.Errorf("the listings are %v and %v", l, gone)
	}
}

func TestFilesAreListedBeyondTheLastFolderToWatch(t *testing.T) {
	f := folderWith(t, nil)
	for i := range maxFolders + 5 {
		f.write(fmt.Sprint(i, "/model.obj"), "")
	}
	if l := List(f.name); len(l.Folders) != maxFolders || len(l.Files) != maxFolders+5 {
		t.Errorf("it has %d folders and %d files", len(l.Folders), len(l.Files))
	}
}

func TestUsageReachesIntoFarSectionsAndLastsUntilItIsForgotten(t *testing.T) {
	f, u := folderWith(t, map[string]string{
		"level.xml": `<diorama><node position="90000 0 0"><section src="far.xml"/></node></diorama>`,
		"far.xml":   sceneWith(`<model src="a.obj"/>`), "a.obj": triangle, "b.obj": triangle,
	}), new(Usage)
	f.wantUsed(u, "level.xml", "a.obj far.xml level.xml")
	f.write("far.xml", sceneWith(`<model src="b.obj"/>`))
	f.wantUsed(u, "level.xml", "a.obj far.xml level.xml")
	u.Forget()
	f.wantUsed(u, "level.xml", "b.obj far.xml level.xml")
}

func TestAFileThatDoesNotOpenUsesOnlyItself(t *testing.T) {
	folderWith(t, map[string]string{"cut.xml": "<diorama><node"}).wantUsed(new(Usage), "cut.xml", "cut.xml")
}

func TestWhatIsReadAcrossAForgetIsNotRemembered(t *testing.T) {
	var u Usage
	u.recall("level.xml", func() []string { u.Forget(); return []string{"old.obj"} })
	if got := u.recall("level.xml", func() []string { return []string{"new.obj"} }); got[0] != "new.obj" {
		t.Errorf("it uses %v", got)
	}
}

func TestCaptionsKeepAnExtensionOnlyToTellModelsApart(t *testing.T) {
	f := folderWith(t, map[string]string{
		"a/crate.ac": "", "b/crate.brush": "", "a/tree.obj": "", "b/tree.obj": "", "tree.png": "", "tree.xml": "",
	})
	listing := List(f.name)
	var got []string
	for _, name := range listing.Files {
		got = append(got, listing.Captions[name])
	}
	if diff := cmp.Diff([]string{"crate.ac", "tree", "crate.brush", "tree", "tree.png", "tree.xml"}, got); diff != "" {
		t.Error(diff)
	}
}
