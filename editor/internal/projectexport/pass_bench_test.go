package projectexport

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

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

// BenchmarkExportAgain compares opening a scene, as far as its first pick, with all that follows a save of it:
// from the scene's file to the export on the disk. "Moved" is after one move, and "Whole" after any other change.
func BenchmarkExportAgain(b *testing.B) {
	dir, text := asset.DiskPath(b.TempDir()), scattered()
	level, projectFile := dir+"/level.xml", dir+"/diorama.project"
	write := func(b *testing.B, name string, content []byte) {
		if err := os.WriteFile(name, content, 0o666); err != nil {
			b.Fatal(err)
		}
	}
	const beforeX = `name="Object 50000" position="`
	head, tail, _ := bytes.Cut(text, []byte(beforeX))
	tail = tail[bytes.IndexByte(tail, ' '):]
	moveTo := func(b *testing.B, x int) { write(b, level, slices.Concat(head, fmt.Append(nil, beforeX, x), tail)) }

	moveTo(b, 0)
	b.Run("Open", func(b *testing.B) {
		for b.Loop() {
			w, err := engine.Load(asset.Disk{}, level)
			if err != nil {
				b.Fatal(err)
			}
			w.Pick(picking.Along(mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}), nil)
		}
	})
	for _, kind := range []struct{ name, attributes string }{
		{"GLB", `to="out.glb"`}, {"List", `to="out.json"`}, {"Instanced", `to="out.glb" engine="threejs"`},
	} {
		write(b, projectFile, fmt.Appendf(nil, `<project><export scenes="level.xml" %s/></project>`, kind.attributes))
		exportAfterSave := func(b *testing.B, last *latest) {
			turn := pass{projectFile: projectFile, saved: []string{level}, records: records(dir), latest: last}
			r := turn.run(b.Context(), func(int, int) {})
			if len(r.results[level].Written) != 1 {
				b.Fatal(r.failures())
			}
		}
		b.Run("Whole/"+kind.name, func(b *testing.B) {
			for b.Loop() {
				exportAfterSave(b, &latest{})
			}
		})
		b.Run("Moved/"+kind.name, func(b *testing.B) {
			var last latest
			exportAfterSave(b, &last)
			for x := 1; b.Loop(); x++ {
				b.StopTimer()
				moveTo(b, x)
				b.StartTimer()
				exportAfterSave(b, &last)
			}
		})
	}
}
