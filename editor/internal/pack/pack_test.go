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
