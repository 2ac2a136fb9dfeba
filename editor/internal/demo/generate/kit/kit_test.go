package kit_test

import (
	"math"
	"testing"
	"testing/fstest"

	"diorama/editor/internal/demo/generate/kit"
	"diorama/editor/internal/export"
	"diorama/engine"

	"github.com/go-gl/mathgl/mgl64"
)

// A shape that is open or has a face inside out encloses the wrong signed volume.
func TestShapesAreClosedAndFaceOutwards(t *testing.T) {
	const sphere = 4 * math.Pi / 3
	slab := func(p kit.Pen) { p.Loft(kit.Rounded(4, 4, 1, 0), kit.Rounded(4, 4, 1, 1)) }
	for name, c := range map[string]struct {
		draw         func(kit.Pen)
		volume, give float64
	}{
		"box":           {func(p kit.Pen) { p.Box(1, 1, 1, 2, 3, 4) }, 6, 0.01},
		"mirrored":      {func(p kit.Pen) { p.Pair()[1].Yaw(30).Block(1, 2, 3) }, 6, 0.01},
		"concave prism": {func(p kit.Pen) { p.Prism(0, 2, 0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2) }, 6, 0.01},
		"cylinder":      {func(p kit.Pen) { p.Cylinder(4, 1, 3) }, 6, 0.01},
		"pyramid":       {func(p kit.Pen) { p.Lathe(4, 0, 0, 1, 0, 0, 3) }, 2, 0.01},
		"beam":          {func(p kit.Pen) { p.Beam(mgl64.Vec3{}, mgl64.Vec3{2, -3, 6}, 1) }, 7, 0.01},
		"rounded":       {slab, 12 + 2*math.Sqrt2, 0.01},
		"textured":      {func(p kit.Pen) { p.With(kit.Paint{Texture: "wall.png", Tile: 1}).Block(1, 2, 3) }, 6, 0.01},
		"ball":          {func(p kit.Pen) { p.Ball(32, 1) }, sphere, 0.1},
		"lump":          {func(p kit.Pen) { p.Lump(1, 8, 1) }, 0.75 * sphere, 0.5},
	} {
		t.Run(name, func(t *testing.T) {
			var m kit.Model
			c.draw(m.Object(name).At(5, 6, 7))
			w, err := engine.Load(fstest.MapFS{"shape.ac": {Data: m.AC3D()}}, "shape.ac")
			if err != nil {
				t.Fatal(err)
			}
			defer w.Close()
			volume := 0.0
			for _, o := range export.Flatten(w).Objects {
				mesh := o.Surfaces[0].Mesh
				corner := func(i int) mgl64.Vec3 {
					p := mesh.Positions[mesh.Indices[i]]
					local := mgl64.Vec3{float64(p[0]), float64(p[1]), float64(p[2])}.Add(mesh.Origin)
					return mgl64.TransformCoordinate(local, o.Local)
				}
				for i := 0; i < len(mesh.Indices); i += 3 {
					volume += corner(i).Dot(corner(i+1).Cross(corner(i+2))) / 6
				}
			}
			if math.Abs(volume-c.volume) > c.give {
				t.Errorf("encloses %.3f, want %.3f", volume, c.volume)
			}
		})
	}
}
