package geom

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestNearestIsNoFartherThanAnyPointOfTheMesh(t *testing.T) {
	rnd := seeded(1)
	positions, indices := soup(rnd, 100)
	// These have gone to a line and to a point.
	indices = append(indices, 0, 10, 10, 20, 20, 20)
	bvh := NewMeshBVH(positions, indices)
	pointAt := func(corners []uint32, u, v float64) mgl64.Vec3 {
		a, b, c := Wide(positions[corners[0]]), Wide(positions[corners[1]]), Wide(positions[corners[2]])
		return a.Mul(1 - u - v).Add(b.Mul(u)).Add(c.Mul(v))
	}
	for range 200 {
		p := scatter(rnd, 14)
		hit, ok := bvh.Nearest(p)
		found := pointAt(indices[3*hit.Triangle:], hit.U, hit.V)
		if !ok || min(hit.U, hit.V, 1-hit.U-hit.V) < -1e-12 || math.Abs(found.Sub(p).Len()-hit.Distance) > 1e-9 {
			t.Fatalf("%+v is not a point of the mesh at that distance from %v", hit, p)
		}
		const steps = 12
		for triangle := range len(indices) / 3 {
			for u := range steps + 1 {
				for v := range steps + 1 - u {
					other := pointAt(indices[3*triangle:], float64(u)/steps, float64(v)/steps)
					if other.Sub(p).Len() < hit.Distance-1e-9 {
						t.Fatalf("%v is nearer to %v than %v is", other, p, found)
					}
				}
			}
		}
	}
	if _, ok := NewMeshBVH(nil, nil).Nearest(mgl64.Vec3{}); ok {
		t.Error("an empty mesh has a nearest point")
	}
}
