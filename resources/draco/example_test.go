//go:build cgo && !nodraco

package draco_test

import (
	"fmt"
	"log"
	"os"

	_ "diorama/resources/draco"
	"diorama/resources/formats"
)

func Example() {
	model, err := formats.ReadModel(os.DirFS("../formats/testdata/assets"), "gltf_draco.glb", nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(model.Objects[0].Surfaces[0].Mesh.Triangles(), "triangles")
	// Output: 128 triangles
}
