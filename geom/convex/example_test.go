package convex_test

import (
	"fmt"

	"diorama/geom/convex"

	"github.com/go-gl/mathgl/mgl64"
)

func ExampleWrap() {
	base := []mgl64.Vec3{{0, 0, 0}, {2, 0, 0}, {2, 0, 2}, {0, 0, 2}}
	apex, inside := mgl64.Vec3{1, 3, 1}, mgl64.Vec3{1, 1, 1}
	pyramid := convex.Wrap(append(base, apex, inside))
	fmt.Printf("%d corners, %d edges, %.0f m³, centre %.2f\n",
		len(pyramid.Points), len(pyramid.Edges), pyramid.Volume, pyramid.Centre)
	// Output: 5 corners, 8 edges, 4 m³, centre [1.00 0.75 1.00]
}
