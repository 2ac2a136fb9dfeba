package resources_test

import (
	"testing"

	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
)

func TestAGeneratedMeshIsNamedByItsWeightsToo(t *testing.T) {
	key := func(weight uint8) resources.Key {
		entry, _ := resources.GeneratedMesh("ground", &asset.Mesh{
			Positions: []mgl32.Vec3{{}, {1, 0, 0}, {0, 1, 0}}, Indices: []uint32{0, 1, 2},
			Weights: [][4]uint8{{255}, {255}, {weight, 255 - weight}},
		}, asset.DefaultMaterial())
		return entry.Key
	}
	first := key(1)
	same(t, "equal meshes are one resource", first == key(1), true)
	same(t, "a repainted mesh is the same resource", first == key(2), false)
}
