package asset_test

import (
	"testing"

	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl32"
)

func TestLevelsGetCoarser(t *testing.T) {
	model, err := formats.ReadModel(nil, "builtin:sphere", nil)
	if err != nil {
		t.Fatal(err)
	}
	mesh := model.Objects[0].Surfaces[0].Mesh
	mesh.AddLevels()
	if len(mesh.Levels) != 3 || len(mesh.IndicesAt(3)) != 3*12 {
		t.Fatalf("the sphere has %d levels, want 3 that end in 12 triangles", len(mesh.Levels))
	}
	for i, level := range mesh.Levels {
		errorFalls := i > 0 && level.Error < mesh.Levels[i-1].Error
		if len(level.Indices) >= len(mesh.IndicesAt(i)) || level.Error < 1.0/8 || errorFalls {
			t.Errorf("level %d has %d indices and an error of %g", i+1, len(level.Indices), level.Error)
		}
	}
}

func TestThinThingsKeepTheirDetail(t *testing.T) {
	var fence asset.Mesh
	for post := range uint32(40) {
		x := float32(post)
		fence.Positions = append(fence.Positions, mgl32.Vec3{x, 0, 0}, mgl32.Vec3{x + 0.05, 0, 0}, mgl32.Vec3{x, 1, 0})
		fence.Indices = append(fence.Indices, 3*post, 3*post+1, 3*post+2)
	}
	fence.AddLevels()
	if len(fence.Levels) > 0 {
		t.Errorf("the fence has %d levels, in which its posts vanish or fatten", len(fence.Levels))
	}
}
