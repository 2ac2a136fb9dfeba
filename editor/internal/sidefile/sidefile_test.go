package sidefile_test

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"testing"

	"diorama/editor/internal/sidefile"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/google/go-cmp/cmp"
)

// diary is a game's own bulky component.
type diary struct {
	Path    scene.Asset `field:"path" label:"Pages"`
	Edition string      `field:"edition"`
	pages   scene.SideContent
}

func init() { scene.Register(diary{}, scene.Info{}) }

func (diary) Element() string { return "diary" }

func (d diary) SideFile() scene.SideFile {
	return scene.SideFile{Name: d.Path, Revision: d.Edition, Content: d.pages}
}

func (diary) WithSideFile(s scene.SideFile) scene.Bulky { return diary{s.Name, s.Revision, s.Content} }

func (d diary) ReadFiles(fsys fs.FS) (scene.Bulky, error) {
	if d.pages != nil || d.Path == "" {
		return d, nil
	}
	data, err := asset.ReadFile(fsys, string(d.Path))
	if err == nil {
		d.pages = pages(data)
	}
	return d, err
}

type pages string

func (p pages) Sum() uint64    { return 1 + uint64(crc32.ChecksumIEEE(p.Encode())) }
func (p pages) Encode() []byte { return []byte(p) }

func (p pages) Merge(_, _ scene.SideContent) (scene.SideContent, string) { return p, "on every page" }

// desk returns a scene in which a diary's node has a child, and a later sibling with a child of its own.
func desk(text string) *scene.File {
	nodes := scene.Tree{
		scene.NewRecord("Desk", scene.Identity(), diary{Edition: text, pages: pages(text)}),
		scene.NewRecord("Pen", scene.Identity()),
		scene.NewRecord("Shelf", scene.Identity()),
		scene.NewRecord("Book", scene.Identity()),
	}
	for i, parent := range []int32{-1, 0, -1, 2} {
		nodes[i].ID, nodes[i].Parent = scene.ID(i+1), parent
	}
	return &scene.File{Nodes: nodes}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

func TestAnyBulkyComponentIsSavedAndCompared(t *testing.T) {
	folder := asset.DiskPath(t.TempDir())
	name, sideName := folder+"/room.xml", folder+"/room.0000000000000001.diary"
	same(t, "saving", xmlio.Save(desk("Monday"), name), nil)
	same(t, "the side file", sidefile.Holds(sideName, diary{pages: pages("Monday")}), true)
	read, err := xmlio.Read(asset.Disk{}, name)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "what was read", len(scene.Diff(desk("Monday"), read)), 0)
	same(t, "an edit", fmt.Sprint(scene.Diff(read, desk("Friday"))), `["Desk" (0000000000000001): diary pages changed]`)
	same(t, "strays", xmlio.StraySideFiles(folder), nil)
	same(t, "removing the scene", os.Remove(name), nil)
	same(t, "strays without it", xmlio.StraySideFiles(folder), []string{sideName})
}

func TestAConflictKeepsTheirContentInAChild(t *testing.T) {
	merged, conflicts := sidefile.MergeKeepingBoth(desk("Monday"), desk("Tuesday"), desk("Friday"))
	var nodes []string
	for _, r := range merged.Nodes {
		held, _ := scene.First[diary](r.Entries)
		nodes = append(nodes, fmt.Sprintf("%s in %d: %v", r.Name, r.Parent, held.pages))
	}
	same(t, "the nodes", nodes, []string{
		"Desk in -1: Tuesday", "Desk (theirs) in 0: Friday", "Pen in 0: <nil>", "Shelf in -1: <nil>", "Book in 3: <nil>",
	})
	same(t, "the conflicts", conflicts, []scene.Conflict{
		{ID: 1, Name: "Desk", What: "both sides changed its diary on every page; ours is kept there"},
		{ID: 1, Name: "Desk", What: `their diary is in its hidden child "Desk (theirs)"`},
	})
}
