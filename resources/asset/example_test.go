package asset_test

import (
	"fmt"
	"testing/fstest"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// A scene refers to a model's objects by their part names.
func ExampleModel() {
	cart := asset.Model{Objects: []asset.Object{
		{Name: "Cart", Parent: -1, Local: mgl64.Translate3D(0, 1, 0)},
		{Name: "Wheel", Parent: 0, Local: mgl64.Translate3D(-2, 0, 0)},
		{Name: "Wheel", Parent: 0, Local: mgl64.Translate3D(2, 0, 0)},
	}}
	parts := cart.Parts()
	for i, place := range cart.Placements() {
		fmt.Println(parts[i], geom.Origin(&place.Matrix))
	}
	// Output:
	// Cart [0 1 0]
	// Wheel [-2 1 0]
	// Wheel~2 [2 1 0]
}

// A path that was written on Windows finds its file anywhere.
func ExampleLocate() {
	files := fstest.MapFS{"art/wood.png": {}}
	fmt.Println(asset.Locate(files, asset.Join("levels", `..\Art\Wood.PNG`)))
	// Output: art/wood.png true
}
