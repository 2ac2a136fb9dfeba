package export_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/internal/disktest"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/scene"
	"diorama/xmlio"
)

// The formats themselves are tested through the convert command, in package cli.

func hamlet(t *testing.T) folder {
	return newFolder(t, texts{
		"fence.png": fencePNG(),
		"hut.xml": line("Wall", "0 0 0", `<model src="builtin:cube"/>`) +
			line("Sign", "0 2 0", `<quad texture="fence.png"/>`),
		"main.xml": line("A", "1 0 0", prefab("hut.xml")) + line("North", "0 0 -400", section("hut.xml")),
	})
}

func (f folder) isEmpty(dir string) {
	f.Helper()
	left, err := os.ReadDir(dir)
	f.must(err)
	same(f, "what is left", fmt.Sprint(left), "[]")
}

func TestAFailedExportLeavesNoSideFiles(t *testing.T) {
	f, dir := hamlet(t), asset.DiskPath(t.TempDir())
	// The buffer's name is as long as a name can be, so only the model's, one letter longer, is refused.
	_, err := f.write(f.load("main.xml"), dir+"/"+strings.Repeat("x", 251)+".gltf")
	f.holds(fmt.Sprint(err), ".gltf: cannot save")
	f.isEmpty(dir)
	_, err = f.write(f.load("main.xml"), dir+"/gone/out.gltf")
	f.holds(fmt.Sprint(err), "out.gltf: cannot save: its folder does not exist")
}

func TestACancelledJobStopsAndWritesNothing(t *testing.T) {
	f, dir := hamlet(t), asset.DiskPath(t.TempDir())
	for _, name := range []string{"out.glb", "out.gltf", "out.json", "out.ac", "out.scene", "out.forest", "out.brush"} {
		ctx, cancel := context.WithCancel(t.Context())
		progress := func(int, int) { cancel() }
		var err error
		if export.CanWrite(name) {
			_, err = export.Write(ctx, f.load("main.xml"), dir+"/"+name, export.Options{}, progress)
		} else {
			err = export.Compile(ctx, f.load("main.xml"), dir+"/"+name, compiled.Options{Progress: progress})
		}
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
		f.isEmpty(dir)
	}
}

func TestCompilingSparesItsInputUnderAnyName(t *testing.T) {
	f := hamlet(t)
	f.must(export.Compile(t.Context(), f.load("main.xml"), f.dir+"/a.brush", compiled.Options{}))
	disktest.Link(t, "a.brush", f.dir+"/link.brush")
	err := export.Compile(t.Context(), f.load("a.brush"), f.dir+"/link.brush", compiled.Options{})
	f.holds(fmt.Sprint(err), "is one of the inputs")
}

func TestASnapshotLoadsEverySectionOrIsCancelled(t *testing.T) {
	f := hamlet(t)
	file, err := xmlio.Read(asset.Disk{}, f.dir+"/main.xml")
	f.must(err)
	s := export.Snapshot{Name: f.dir + "/main.xml", File: file}
	load := func() *engine.World {
		w, err := s.Load(t.Context(), func(int, int) {})
		f.must(err)
		return w
	}
	same(t, "triangles", load().Measure().Triangles, 2*14)
	flat := scene.NewRecord("Flat", scene.Identity(), scene.NewQuad(""))
	s.StandIns = map[string]*scene.File{f.dir + "/hut.xml": {Nodes: scene.Tree{flat}}}
	same(t, "triangles with a stand-in", load().Measure().Triangles, 2*2)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = s.Load(ctx, func(int, int) {})
	same(t, "cancelled", errors.Is(err, context.Canceled), true)
}
