package compiled_test

import (
	"fmt"
	"math"
	"os"
	"testing"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl64"
)

// track returns 10 MB of AC3D: a kilometre of smooth, mapped ground, in 100 objects and 8 materials.
func track() []byte {
	text := []byte("AC3Db\n")
	for i := range 8 {
		const material = "MATERIAL \"m%d\" rgb 0.%d 1 1  amb 1 1 1  emis 0 0 0  spec 0 0 0  shi 8  trans 0\n"
		text = fmt.Appendf(text, material, i, i)
	}
	text = append(text, "OBJECT world\nkids 100\n"...)
	tile := ground(22)
	for i := range 100 {
		x, z := i%10*99, i/10*99
		text = fmt.Appendf(text, "OBJECT poly\nname \"tile%d\"\nloc %d 0 %d\n", i, x, z)
		text = fmt.Appendf(text, "numvert %d\n", len(tile.Positions))
		for _, p := range tile.Positions {
			text = fmt.Appendf(text, "%f %f %f\n", p[0]*4.5, p[1], p[2]*4.5)
		}
		text = fmt.Appendf(text, "numsurf %d\n", tile.Triangles())
		for n, v := range tile.Indices {
			if n%3 == 0 {
				text = fmt.Appendf(text, "SURF 0x10\nmat %d\nrefs 3\n", i%8)
			}
			text = fmt.Appendf(text, "%d %f %f\n", v, tile.UVs[v][0], tile.UVs[v][1])
		}
		text = append(text, "kids 0\n"...)
	}
	return text
}

// BenchmarkFirstPick times the way from a path to the first answered pick.
func BenchmarkFirstPick(b *testing.B) {
	dir := asset.DiskPath(b.TempDir())
	save := func(name string, data []byte) string {
		if err := os.WriteFile(dir+"/"+name, data, 0o666); err != nil {
			b.Fatal(err)
		}
		b.Logf("%s: %d bytes", name, len(data))
		return dir + "/" + name
	}
	source := save("track.ac", track())
	model := must(formats.ReadModel(asset.Disk{}, source, nil))
	forest := save("track.forest", compile(b, compiled.WriteForest, model, compiled.Options{}))
	ray := geom.Ray{Origin: mgl64.Vec3{400.3, 9, 600.7}, Dir: mgl64.Vec3{0, -1, 0}}
	pick := func(s scenery) {
		if math.IsInf(s.pick(ray).Distance, 0) {
			b.Fatal("no hit")
		}
	}
	cellsWithin := func(radius float64) func(*testing.B) {
		return func(b *testing.B) {
			for b.Loop() {
				var s scenery
				f := must(compiled.OpenForest(asset.Disk{}, forest))
				for i, c := range f.Cells {
					if c.Bounds.Distance(ray.Origin) <= radius {
						s = append(s, sceneryOf(must(f.ReadCell(i)))...)
					}
				}
				pick(s)
			}
		}
	}
	b.Run("source", func(b *testing.B) {
		for b.Loop() {
			pick(sceneryOf(must(formats.ReadModel(asset.Disk{}, source, nil))))
		}
	})
	b.Run("source, parsing only", func(b *testing.B) {
		for b.Loop() {
			must(formats.ReadModel(asset.Disk{}, source, nil))
		}
	})
	b.Run("forest, every cell", cellsWithin(math.Inf(1)))
	b.Run("forest, cells within 100 m", cellsWithin(100))
}

func BenchmarkWriteForest(b *testing.B) {
	model := must(formats.ReadModel(holding("track.ac", track()), "track.ac", nil))
	for b.Loop() {
		compile(b, compiled.WriteForest, model, compiled.Options{})
	}
}
