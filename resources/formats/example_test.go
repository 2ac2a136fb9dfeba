package formats_test

import (
	"fmt"
	"testing/fstest"

	"diorama/resources/formats"
)

func ExampleReadModel() {
	fsys := fstest.MapFS{"shed.obj": {Data: []byte("mtllib shed.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n")}}
	model, err := formats.ReadModel(fsys, "shed.obj", nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(model.Objects[0].Name, model.Objects[0].Surfaces[0].Mesh.Triangles())
	fmt.Println(model.Problems[0])
	// Output:
	// shed 2
	// shed.obj:1: material library "shed.mtl" was not found
}
