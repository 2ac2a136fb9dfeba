package export_test

import (
	"math"
	"testing"

	"diorama/editor/internal/export"
	"diorama/resources/compiled"
)

func TestBlocksAreWrittenAsMeshesWithTheirCutsAndTextures(t *testing.T) {
	f := newFolder(t, texts{
		"fence.png": fencePNG(),
		"wall.xml": line("Wall", "0 1.5 0", `<block size="4 3 0.2"/><material name="front" texture="fence.png"/>`+
			line("Door", "0 -0.5 0", `<block size="1 2 1" cut="true"/>`)),
		"main.xml": line("A", "1 0 0", prefab("wall.xml")),
	})
	for _, name := range []string{"out.glb", "out.gltf", "out.ac", "out.scene", "out.forest", "out.brush"} {
		if export.CanWrite(name) {
			problems, err := f.write(f.load("main.xml"), f.dir+"/"+name)
			f.must(err)
			// AC3D has no vertex colours.
			same(t, name+" lost something", len(problems) > 0, name == "out.ac")
		} else {
			f.must(export.Compile(t.Context(), f.load("main.xml"), f.dir+"/"+name, compiled.Options{}))
		}
		w := f.load(name)
		same(t, name+"'s area", math.Round(w.Measure().Area*1000)/1000, 23.6)
		same(t, name+"'s problems", len(w.Problems()), 0)
		textures := map[string]bool{}
		for n := range w.Scene().All() {
			for solid := range w.SolidsOf(n) {
				if texture := w.LookOf(solid).Surface.Textures[0]; texture != nil {
					textures[texture.Key().Name] = true
				}
			}
		}
		same(t, name+"'s textures, of which one is the grid", len(textures), 2)
	}
}
