package pack_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"diorama/editor/internal/pack"
	"diorama/engine"
	"diorama/resources/asset"
)

// What is packed, and where, is tested through the pack command, in package cli.

func TestACancelledPackStopsAndLeavesNoScene(t *testing.T) {
	t.Chdir(t.TempDir())
	triangle := &fstest.MapFile{Data: []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")}
	const text = `<diorama><node><model src="a.obj"/></node><node><model src="b.obj"/></node></diorama>`
	level := &fstest.MapFile{Data: []byte(text)}
	if err := os.CopyFS(".", fstest.MapFS{"level.xml": level, "a.obj": triangle, "b.obj": triangle}); err != nil {
		t.Fatal(err)
	}
	w, err := engine.Load(asset.Disk{}, asset.DiskPath("level.xml"))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, _, err = pack.Copy(ctx, w, nil, "copy", func(done, total int) {
		if done == 1 && total == 2 {
			cancel()
		}
	})
	left, _ := filepath.Glob("copy/*")
	if !errors.Is(err, context.Canceled) || len(left) != 1 || filepath.Base(left[0]) != "a.obj" {
		t.Errorf("got %v, and the files %q", err, left)
	}
}

func TestARepeatedPrefabIsPackedWithItsFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"level.xml": `<diorama><node><path/><repeat src="post.xml"/><node/><node position="4 0 0"/></node></diorama>`,
		"post.xml":  `<diorama><node><model src="a.obj"/></node></diorama>`,
		"a.obj":     "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	w, err := engine.Load(asset.Disk{}, asset.DiskPath("level.xml"))
	if err != nil {
		t.Fatal(err)
	}
	packed, problems, err := pack.Copy(t.Context(), w, nil, "copy", func(int, int) {})
	if err != nil || len(problems) > 0 {
		t.Fatal(problems, err)
	}
	w, err = engine.Load(asset.Disk{}, packed)
	if err != nil || w.Measure().Triangles != 3 {
		t.Errorf("the copy does not show three posts: %v", err)
	}
}
