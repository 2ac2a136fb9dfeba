package geom_test

import (
	"fmt"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// A click meets a wall that stands 10 m away at twice its size. The ray goes to
// the wall's own space, so one BVH serves wherever the wall stands.
func Example() {
	bvh := geom.NewMeshBVH([]mgl32.Vec3{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}, []uint32{0, 1, 2, 0, 2, 3})
	place := mgl64.Translate3D(0, 0, -10).Mul4(mgl64.Scale3D(2, 2, 2))
	toWall, _ := geom.Invert(&place)

	view := geom.View{Pose: mgl64.Ident4(), FOV: 90, Near: 0.1, Far: 100, Width: 800, Height: 600}
	ray, length := view.Ray(mgl64.Vec2{430, 285})
	if hit, ok := bvh.Cast(ray.Transform(&toWall), length, geom.Fronts, nil); ok {
		fmt.Printf("triangle %d at %.1f\n", hit.Triangle, ray.At(hit.Distance))
	}
	// Output: triangle 0 at [1.0 0.5 -10.0]
}
