//go:build cgo && !nomeshoptimizer

package meshoptimizer_test

import (
	"fmt"
	"log"

	"diorama/resources/formats"
	_ "diorama/resources/meshoptimizer"
)

// A renderer does this by itself, on workers, for the meshes that it draws.
func Example() {
	model, err := formats.ReadModel(nil, "builtin:sphere", nil)
	if err != nil {
		log.Fatal(err)
	}
	mesh := model.Objects[0].Surfaces[0].Mesh
	mesh.AddLevels()
	mesh.Simplify()
	fmt.Println("more levels than before:", len(mesh.Simplified()) > len(mesh.Levels))
	// Output: more levels than before: true
}
