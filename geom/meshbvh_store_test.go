package geom

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestRestoredBVHAnswersAlike(t *testing.T) {
	rnd := seeded(7)
	for _, triangles := range []int{0, 1, 5, 300, forkAt} {
		positions, indices := soup(rnd, triangles)
		indices = append(indices, 0, 0, math.MaxUint32)
		built := NewMeshBVH(positions, indices)
		shape := built.AppendShape(nil)
		restored, err := RestoreMeshBVH(positions, indices, shape)
		if err != nil || !bytes.Equal(restored.AppendShape(nil), shape) {
			t.Fatalf("%d triangles: %v", triangles, err)
		}
		for range 200 {
			ray := Ray{scatter(rnd, 10), scatter(rnd, 1)}
			want, _ := built.Cast(ray, 99, BothSides, nil)
			if got, _ := restored.Cast(ray, 99, BothSides, nil); got != want {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	}
}

func TestBadShapesAreRefused(t *testing.T) {
	positions, indices := soup(seeded(8), 2)
	first, second := []byte{1, 0, 0, 0, 0}, []byte{1, 1, 0, 0, 0}
	for cause, shape := range map[string][]byte{
		"leaves out":     slices.Concat(first, []byte{0, 0, 0}),
		"twice":          slices.Concat(first, first, []byte{0, 0}),
		"does not exist": slices.Concat(first, []byte{1, 2, 0, 0, 0, 0, 0}),
		"ends early":     slices.Concat(first, second, []byte{0}),
		"after its end":  slices.Concat(first, second, []byte{0, 0, 0}),
		"empty node":     slices.Concat(first, second, []byte{0, branchMark, 0, 0, 0, 0}),
		"too many nodes": {branchMark, branchMark},
	} {
		if _, err := RestoreMeshBVH(positions, indices, shape); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	positions, indices = soup(seeded(8), 1000)
	chain := bytes.Repeat([]byte{branchMark}, 100)
	if _, err := RestoreMeshBVH(positions, indices, chain); err == nil || !strings.Contains(err.Error(), "too deep") {
		t.Errorf("a chain of nodes: %v", err)
	}
}
