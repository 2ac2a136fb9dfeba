package export_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

var benchmarkScene = flag.String("scene", "", "the scene for BenchmarkExportAgain, instead of a generated one")

// scattered returns a scene of 100,000 models in groups of 100, each with a turn and a size of its own.
func scattered() []byte {
	random, models := rand.New(rand.NewPCG(1, 1)), []scene.Asset{scene.Cube, scene.Sphere, scene.Cylinder}
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	text := []byte("<diorama version=\"1\">\n")
	for group := range 1000 {
		text = fmt.Appendf(text, "<node id=\"%016x\" name=\"Group %d\">\n", random.Uint64(), group)
		for i := range 100 {
			text = fmt.Appendf(text, `<node id="%016x" name="Object %d" `, random.Uint64(), 100*group+i)
			text = fmt.Appendf(text, `position="%.4f %.4f %.4f" `, between(-600, 600), between(0, 2), between(-600, 600))
			text = fmt.Appendf(text, `rotation="%.4f %.4f %.4f" `, between(-90, 90), between(0, 360), between(0, 360))
			text = fmt.Appendf(text, `scale="%.4[1]f %.4[1]f %.4[1]f">`, between(0.5, 2))
			text = fmt.Appendf(text, "<model src=%q/></node>\n", models[i%len(models)])
		}
		text = append(text, "</node>\n"...)
	}
	return append(text, "</diorama>\n"...)
}

// BenchmarkExportAgain compares opening a scene with exporting it after one move, from the snapshot
// to the file on the disk. Only Snapshot runs on the window's goroutine.
func BenchmarkExportAgain(b *testing.B) {
	dir := asset.DiskPath(b.TempDir())
	name := dir + "/level.xml"
	if *benchmarkScene != "" {
		name = asset.DiskPath(*benchmarkScene)
	} else if err := os.WriteFile(name, scattered(), 0o666); err != nil {
		b.Fatal(err)
	}
	open := func(b *testing.B) *engine.World {
		w, err := engine.NewLibrary(resources.Options{FS: asset.Disk{}}).Load(name)
		if err != nil {
			b.Fatal(err)
		}
		return w
	}
	b.Run("Open", func(b *testing.B) {
		for b.Loop() {
			open(b)
		}
	})

	level := open(b).Scene()
	moved := level.FirstChild(scene.Node{})
	snapshot := func(b *testing.B) *export.Snapshot {
		place := level.World(moved).Mul4(mgl64.Translate3D(1, 0, 0))
		if err := level.SetWorldUnrecorded(moved, place); err != nil {
			b.Fatal(err)
		}
		return &export.Snapshot{Name: name, File: level.File()}
	}
	b.Run("Snapshot", func(b *testing.B) {
		for b.Loop() {
			snapshot(b)
		}
	})
	for _, kind := range []struct {
		name, file string
		options    export.Options
	}{
		{"Plain", "out.glb", export.Options{}},
		{"Colliders", "out.glb", export.Options{Colliders: true}},
		{"Instanced", "out.glb", export.Options{Colliders: true, Engine: "threejs"}},
		{"List", "out.json", export.Options{}},
	} {
		b.Run(kind.name, func(b *testing.B) {
			for b.Loop() {
				w, err := snapshot(b).Load(b.Context(), func(int, int) {})
				if err == nil {
					_, err = export.Write(b.Context(), w, dir+"/"+kind.file, kind.options, func(int, int) {})
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
