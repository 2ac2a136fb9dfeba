package extract

import (
	"diorama/geom"
	"diorama/scene"
)

// A cut acts only on its parent and its siblings, so a split must neither part it from them nor give it others.

func isCut(s *scene.Scene, n scene.Node) bool {
	block, _ := scene.Get[scene.Block](s, n)
	return block.Cut
}

// hasCut reports whether one of a node's children is a cut. Such a group goes into a section whole, or not at all.
func hasCut(s *scene.Scene, parent scene.Node) bool {
	for n := range s.Children(parent) {
		if isCut(s, n) {
			return true
		}
	}
	return false
}

// boundByCuts returns the top-level cuts, and the top-level blocks that they may touch. Those stay in the scene.
func boundByCuts(s *scene.Scene) map[scene.Node]bool {
	var cuts geom.Tree
	blocks := map[scene.Node]geom.Box{}
	for n := range s.Children(scene.Node{}) {
		if block, ok := scene.Get[scene.Block](s, n); ok {
			blocks[n] = block.Bounds().Transform(new(s.World(n)))
			if block.Cut {
				cuts.Set(int32(n.Slot()), blocks[n])
			}
		}
	}
	bound := map[scene.Node]bool{}
	for n, box := range blocks {
		bound[n] = len(cuts.Overlap(box, nil)) > 0
	}
	return bound
}
