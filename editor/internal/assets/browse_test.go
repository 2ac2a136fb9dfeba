package assets_test

import (
	"slices"
	"testing"

	"diorama/editor/internal/assets"
)

func TestRank(t *testing.T) {
	want := []string{
		"/walls/z/Wall.glb", "/walls/wall_arch.glb", "/walls/wall_corner.glb", "/walls/stairs_wall.glb",
		"/walls/drywall.glb", "/walls/walls/arch.glb",
	}
	files := append(slices.Sorted(slices.Values(want)), "/walls/floor.glb")
	if got := assets.Rank(files, "/walls", "WALL"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := assets.Rank(files, "/walls", "arch wall"); !slices.Equal(got, []string{want[1], want[5]}) {
		t.Errorf("with two words, got %q", got)
	}
}

func TestAListingByFolder(t *testing.T) {
	l := assets.Listing{
		Files:   []string{"/p/a.obj", "/p/kit/deep/b.obj", "/p/kit/c.obj", "/pq/d.obj"},
		Folders: []string{"/p", "/p/empty"},
	}
	folders, files := l.In("/p")
	if !slices.Equal(folders, []string{"/p/empty", "/p/kit"}) || !slices.Equal(files, []string{"/p/a.obj"}) {
		t.Errorf("got %q and %q", folders, files)
	}
}
