package export_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path"
	"testing"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/picking"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/compiled"

	"github.com/go-gl/mathgl/mgl64"
)

var benchmarkModel = flag.String("model", "", "the model for BenchmarkFirstPick, instead of a generated one")

// track returns 10 MB of AC3D: a square kilometre of smooth, mapped hills, in 100 objects and 8 materials.
func track() []byte {
	const side, step = 22, 4.5
	text := []byte("AC3Db\n")
	for i := range 8 {
		text = fmt.Appendf(text, "MATERIAL \"m%d\" rgb 0.%[1]d 1 1 amb 1 1 1 emis 0 0 0 spec 0 0 0 shi 8 trans 0\n", i)
	}
	text = append(text, "OBJECT world\nkids 100\n"...)
	for tile := range 100 {
		text = fmt.Appendf(text, "OBJECT poly\nname \"tile%d\"\nnumvert %d\n", tile, (side+1)*(side+1))
		for v := range (side + 1) * (side + 1) {
			x, z := float64(tile%10*side+v%(side+1))*step, float64(tile/10*side+v/(side+1))*step
			text = fmt.Appendf(text, "%f %f %f\n", x, 5*math.Sin(x/37)*math.Cos(z/53), z)
		}
		text = fmt.Appendf(text, "numsurf %d\n", 2*side*side)
		for square := range side * side {
			a := square/side*(side+1) + square%side
			for _, corners := range [][3]int{{a, a + side + 1, a + 1}, {a + 1, a + side + 1, a + side + 2}} {
				text = fmt.Appendf(text, "SURF 0x10\nmat %d\nrefs 3\n", tile%8)
				for _, v := range corners {
					text = fmt.Appendf(text, "%d %f %f\n", v, float64(v%(side+1))/side, float64(v/(side+1))/side)
				}
			}
		}
		text = append(text, "kids 0\n"...)
	}
	return text
}

// BenchmarkFirstPick times the way from a path to the first answered pick, for a
// model and for its forest, whole or around a viewer.
// A headless library decodes no texture and builds BVHs on demand.
func BenchmarkFirstPick(b *testing.B) {
	dir := asset.DiskPath(b.TempDir())
	source, forest := path.Join(dir, "track.ac"), path.Join(dir, "track.forest")
	if *benchmarkModel != "" {
		source = asset.DiskPath(*benchmarkModel)
	} else if err := os.WriteFile(source, track(), 0o666); err != nil {
		b.Fatal(err)
	}
	library := func(headless bool) *engine.Library {
		return engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: headless})
	}
	w, err := library(true).Load(source)
	if err == nil {
		err = export.Compile(b.Context(), w, forest, compiled.Options{})
	}
	if err != nil {
		b.Fatal(err)
	}
	ray, eye := rayOnto(b, w)
	around := func(l *engine.Library, name string) (*engine.World, error) {
		opening := l.Open(name)
		defer opening.Close()
		s, err := opening.Scene()
		if err != nil {
			return nil, err
		}
		w := engine.NewWorld(l, s, name)
		w.Follow(eye)
		w.Settle()
		return w, nil
	}
	for _, headless := range []bool{true, false} {
		for _, way := range []struct {
			name, file string
			load       func(*engine.Library, string) (*engine.World, error)
		}{
			{"source", source, (*engine.Library).Load},
			{"every cell", forest, (*engine.Library).Load},
			{"near cells", forest, around},
		} {
			b.Run(fmt.Sprintf("headless=%v/%s", headless, way.name), func(b *testing.B) {
				for b.Loop() {
					w, err := way.load(library(headless), way.file)
					if err != nil {
						b.Fatal(err)
					}
					if _, found := w.Pick(ray, nil); !found {
						b.Fatal("no hit")
					}
				}
			})
		}
	}
}

// rayOnto returns a ray from above that hits the world, and where it starts.
func rayOnto(b *testing.B, w *engine.World) (picking.Query, mgl64.Vec3) {
	bounds, random := w.Measure().Bounds, rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		size := bounds.Size()
		from := bounds.Min.Add(mgl64.Vec3{size[0] * random.Float64(), size[1] + 1, size[2] * random.Float64()})
		ray := picking.Along(from, mgl64.Vec3{0, -1, 0})
		if _, found := w.Pick(ray, nil); found {
			return ray, from
		}
	}
	b.Fatal("the model cannot be hit from above")
	return picking.Query{}, mgl64.Vec3{}
}
