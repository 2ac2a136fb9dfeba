package compiled_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"diorama/resources/compiled"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl64"
)

func ExampleWriteBrush() {
	cube, err := formats.ReadModel(nil, "builtin:cube", nil)
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := compiled.WriteBrush(context.Background(), &file, cube, compiled.Options{}); err != nil {
		log.Fatal(err)
	}
	brush, err := compiled.ReadBrush(fstest.MapFS{"crate.brush": {Data: file.Bytes()}}, "crate.brush")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d corners, %.1f m³\n", brush.Model.Objects[0].Name, len(brush.Hull), brush.Volume)
	// Output: crate: 8 corners, 1.0 m³
}

// A game reads only the cells that are near the player.
func ExampleOpenForest() {
	forest, err := compiled.OpenForest(os.DirFS("testdata"), "version1.forest")
	if err != nil {
		log.Fatal(err)
	}
	player := mgl64.Vec3{0, 1, 0}
	for i, cell := range forest.Cells {
		if cell.Bounds.Distance(player) > 5 {
			continue
		}
		model, err := forest.ReadCell(i)
		if err != nil {
			log.Fatal(err)
		}
		surfaces := model.Objects[0].Surfaces
		fmt.Printf("cell %d of %d: triangles %d, surfaces %d\n", i+1, len(forest.Cells), cell.Triangles, len(surfaces))
	}
	// Output: cell 1 of 2: triangles 22, surfaces 2
}
