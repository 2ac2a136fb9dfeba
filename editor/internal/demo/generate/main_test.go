package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"maps"
	"math"
	"os"
	"path"
	"slices"
	"testing"
	"testing/fstest"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/google/go-cmp/cmp"
)

func TestCommittedFilesAreWhatIsGenerated(t *testing.T) {
	made, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	committed := os.DirFS("../level")
	var names []string
	err = fs.WalkDir(committed, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(names)
	if !slices.Equal(names, slices.Sorted(maps.Keys(made))) {
		t.Fatalf("run go generate; the list of files differs:\n%s", cmp.Diff(names, slices.Sorted(maps.Keys(made))))
	}
	for _, name := range names {
		old, tolerance := content(t, committed, name)
		fresh, _ := content(t, fstest.MapFS(made), name)
		if !slices.EqualFunc(old, fresh, func(a, b float64) bool { return math.Abs(a-b) <= tolerance }) {
			t.Errorf("run go generate; %s differs", name)
		}
	}
}

// content returns what a file holds, as numbers. Binary files are decoded and given a tolerance,
// since compression differs between releases of Go and the last bit of a float between processors.
func content(t *testing.T, fsys fs.FS, name string) (numbers []float64, tolerance float64) {
	t.Helper()
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	switch path.Ext(name) {
	case ".terrain":
		ground := scene.NewTerrain()
		ground.Resolution, ground.File = groundResolution, scene.Asset(name)
		file := &scene.File{Nodes: scene.Tree{scene.NewRecord("Ground", scene.Identity(), ground)}}
		files := fstest.MapFS{name: {Data: data}, "ground.xml": {Data: xmlio.Encode(file, ".")}}
		return vertices(t, files, "ground.xml"), 1e-3
	case ".forest", ".brush":
		return vertices(t, fsys, name), 1e-3
	case ".png":
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		pixels := image.NewRGBA(picture.Bounds())
		draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
		data, tolerance = pixels.Pix, 1
	}
	numbers = make([]float64, len(data))
	for i, b := range data {
		numbers[i] = float64(b)
	}
	return numbers, tolerance
}

// vertices returns the positions, paint and materials' colours of all that a file shows.
// Each is sorted, so that their order does not count.
func vertices(t *testing.T, fsys fs.FS, name string) []float64 {
	t.Helper()
	w, err := engine.Load(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	var positions, paint []float64
	for _, o := range export.Flatten(w).Objects {
		for _, s := range o.Surfaces {
			for _, i := range s.Mesh.Indices {
				for axis := range 3 {
					positions = append(positions, float64(s.Mesh.Positions[i][axis])+s.Mesh.Origin[axis])
					paint = append(paint, float64(s.Material.Diffuse[axis]))
					if s.Mesh.Weights != nil {
						// Scaled so that one step is within the tolerance.
						paint = append(paint, float64(s.Mesh.Weights[i][axis])/2000)
					}
				}
			}
		}
	}
	if problems := w.Problems(); len(problems) > 0 || len(positions) == 0 {
		t.Fatalf("%s shows %d numbers, with the problems %v", name, len(positions), problems)
	}
	slices.Sort(positions)
	slices.Sort(paint)
	return append(positions, paint...)
}
