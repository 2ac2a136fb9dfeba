package tools_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/scene"
)

func blockNode(name, attributes, block string, children ...string) string {
	return rig.Element(name, attributes, append([]string{"<block " + block + "/>"}, children...)...)
}

// wallNode is 4 m long and 3 m high, and its front is at Z 0.
var wallNode = blockNode("Wall", "position='0 1.5 -0.125'", "size='4 3 0.25'")

// withBlockTool runs a test near the origin and far from it, with the block tool chosen.
func withBlockTool(t *testing.T, nodes string, test func(*rig.Rig)) {
	rig.NearAndFar(t, nodes, func(r *rig.Rig) {
		r.Tools.Choose(tools.BlockTool, r.Document)
		test(r)
	})
}

// isBlock demands that a node has a place and a block of some size.
func isBlock(r *rig.Rig, name string, centre, size rig.Vec) {
	r.T.Helper()
	block, _ := scene.Get[scene.Block](r.Scene, r.Node(name))
	r.Near(name+"'s centre", r.Where(name), centre, 1e-6)
	r.Near(name+"'s size", block.Size, size, 1e-9)
}

func dragBetween(r *rig.Rig, from, to rig.Vec) {
	r.T.Helper()
	r.Drag(r.Pixel(from), r.Pixel(to))
}

// typeAndEnter types sizes and presses Enter, and returns the outcome.
func typeAndEnter(r *rig.Rig, text string) error {
	r.In.Typed = text
	r.Tick()
	r.In.Enter = true
	r.Tick()
	err := r.Outcome.Err
	r.Release()
	return err
}

func TestABlockIsAFootprintAndAHeight(t *testing.T) {
	withBlockTool(t, "", func(r *rig.Rig) {
		r.OneStep("Add block", func() {
			dragBetween(r, rig.Vec{0.05, 0, 0.1}, rig.Vec{3.95, 0, 2.05})
			r.MoveTo(r.Pixel(rig.Vec{4, 2.45, 2}))
			r.Same("the status", r.Tools.Status, "Box  4 × 2 × 2.5 m")
			r.Click(r.In.Cursor)
		})
		isBlock(r, "Box", rig.Vec{2, 1.25, 1}, rig.Vec{4, 2.5, 2})

		// On top of it, with the same height again.
		dragBetween(r, rig.Vec{0.5, 2.5, 0.25}, rig.Vec{1, 2.5, 1.25})
		r.Click(r.In.Cursor)
		isBlock(r, "Box 2", rig.Vec{0.75, 3.75, 0.75}, rig.Vec{0.5, 2.5, 1})

		// Out from its side, by a typed distance.
		dragBetween(r, rig.Vec{1, 1, 2}, rig.Vec{3, 1.25, 2})
		r.OK(typeAndEnter(r, "1.2"))
		isBlock(r, "Box 3", rig.Vec{2, 1.125, 2.6}, rig.Vec{2, 0.25, 1.2})

		r.Hold(r.Pixel(rig.Vec{-1, 0, 3}), r.Pixel(rig.Vec{-2, 0, 4}))
		r.OK(typeAndEnter(r, "3x1/2x-0.2"))
		isBlock(r, "Box 4", rig.Vec{-2.5, -0.1, 3.25}, rig.Vec{3, 0.2, 0.5})

		r.NoStep("escape", func() {
			dragBetween(r, rig.Vec{0, 0, 5}, rig.Vec{1, 0, 6})
			r.Escape()
		})
		r.Refused("from 0.001 to 10000 m", func() error {
			dragBetween(r, rig.Vec{0, 0, 5}, rig.Vec{1, 0, 6})
			return typeAndEnter(r, "0")
		})
	})
}

func TestAWallIsOneDragAndFillsItsCorner(t *testing.T) {
	withBlockTool(t, "", func(r *rig.Rig) {
		r.OneStep("Add block", func() { dragBetween(r, rig.Vec{-4, 0, 0}, rig.Vec{0, 0, 0}) })
		isBlock(r, "Wall", rig.Vec{-2, 1.5, 0}, rig.Vec{4, 3, 0.25})
		dragBetween(r, rig.Vec{0, 0, 3}, rig.Vec{0, 0, 0})
		isBlock(r, "Wall 2", rig.Vec{0, 1.5, 1.4375}, rig.Vec{0.25, 3, 3.125})

		r.Tools.Blocks.Shape = "wall"
		dragBetween(r, rig.Vec{2, 0, 2}, rig.Vec{5, 0, -2})
		isBlock(r, "Wall 3", rig.Vec{3.5, 1.5, 0}, rig.Vec{5, 3, 0.25})
		r.Near("its turn", r.Local("Wall 3").Rotation, rig.Vec{0, 53.130102, 0}, 1e-5)
	})
}

func TestStairsRiseTheWayTheyAreDragged(t *testing.T) {
	for _, to := range []rig.Vec{{1, 0, -4}, {-4, 0, 1}, {1, 0, 4}, {4, 0, 1}} {
		r := rig.NewRig(t, "")
		r.Tools.Choose(tools.BlockTool, r.Document)
		r.Tools.Blocks.Shape = "stairs"
		dragBetween(r, rig.Vec{}, to)
		r.OK(typeAndEnter(r, "2"))
		isBlock(r, "Stairs", rig.Vec{to[0] / 2, 1, to[2] / 2}, rig.Vec{1, 2, 4})
		rises := r.Scene.World(r.Node("Stairs")).Col(2).Vec3().Mul(-1)
		r.Near("the way up", rises, rig.Vec{math.Trunc(to[0] / 4), 0, math.Trunc(to[2] / 4)}, 1e-9)
	}
}

func TestDraggingAFaceLeavesTheOppositeOneAndTheChildren(t *testing.T) {
	door := blockNode("Door", "position='0 -0.5 0'", "size='1 2 0.35' cut='true'")
	nodes := blockNode("Wall", "position='0 1.5 -0.125'", "size='4 3 0.25'", door) +
		blockNode("Pier", "position='-4 1.5 0' scale='1 2 1'", "size='1 1.5 1'")
	withBlockTool(t, nodes, func(r *rig.Rig) {
		r.Choose("Wall")
		r.OneStep("Resize block", func() { dragBetween(r, rig.Vec{2, 1.5, -0.125}, rig.Vec{3.95, 1.5, -0.125}) })
		isBlock(r, "Wall", rig.Vec{1, 1.5, -0.125}, rig.Vec{6, 3, 0.25})
		isBlock(r, "Door", rig.Vec{0, 1, -0.125}, rig.Vec{1, 2, 0.35})

		// Anywhere on a side will do, and the door still goes through.
		r.Hold(r.Pixel(rig.Vec{3, 0.5, 0}), r.Pixel(rig.Vec{3, 0.5, 0.5}))
		r.Same("the status", r.Tools.Status, "Size  0.75 m")
		r.OK(typeAndEnter(r, "1.25"))
		isBlock(r, "Wall", rig.Vec{1, 1.5, 0.375}, rig.Vec{6, 3, 1.25})
		isBlock(r, "Door", rig.Vec{0, 1, 0.375}, rig.Vec{1, 2, 1.35})

		// Faces in one plane go together.
		r.Choose("Wall", "Pier")
		dragBetween(r, rig.Vec{-4, 3, 0}, rig.Vec{-4, 4, 0})
		isBlock(r, "Wall", rig.Vec{1, 2, 0.375}, rig.Vec{6, 4, 1.25})
		isBlock(r, "Pier", rig.Vec{-4, 2, 0}, rig.Vec{1, 2, 1})

		dragBetween(r, rig.Vec{-4, 4, 0}, rig.Vec{-4, -2, 0})
		isBlock(r, "Pier", rig.Vec{-4, 0.125, 0}, rig.Vec{1, 0.125, 1})
	})
}

func TestShiftCutsThroughAWallAndTheOneAgainstIt(t *testing.T) {
	nodes := wallNode + blockNode("Behind", "position='0 1.5 -0.5' rotation='0 90 0'", "size='0.5 3 4'") +
		blockNode("Crate", "position='0 0.5 -1.25'", "")
	withBlockTool(t, nodes, func(r *rig.Rig) {
		r.In.Shift = true
		// The drag ends below the wall, and stops at its foot.
		r.OneStep("Cut block", func() { dragBetween(r, rig.Vec{-0.5, 2, 0}, rig.Vec{0.5, -0.6, 0}) })
		r.Same("the tree", r.Tree(), "Wall(Cut) Behind(Cut 2) Crate")
		isBlock(r, "Cut", rig.Vec{0, 1, -0.125}, rig.Vec{1, 2, 0.35})
		isBlock(r, "Cut 2", rig.Vec{0, 1, -0.5}, rig.Vec{1, 2, 0.6})
		r.Refused("on a block", func() error {
			r.Hold(r.Pixel(rig.Vec{3, 0, 3}), r.Pixel(rig.Vec{4, 0, 4}))
			r.Release()
			return r.Outcome.Err
		})
	})
}

func TestACutFollowsATurnedWall(t *testing.T) {
	withBlockTool(t, blockNode("Wall", "position='0 1.5 0' rotation='0 30 0'", "size='4 3 0.2'"), func(r *rig.Rig) {
		onFront := func(x, y float64) rig.Vec {
			return r.Scene.World(r.Node("Wall")).Mul4x1(rig.Vec{x, y, 0.1}.Vec4(1)).Vec3().Sub(r.Base)
		}
		r.In.Shift = true
		dragBetween(r, onFront(-0.5, 0.5), onFront(0.5, -1.5))
		r.Same("its place", r.Local("Cut"), scene.At(rig.Vec{0, -0.5, 0}))
		r.Near("the area", rig.Vec{r.World.Measure().Area}, rig.Vec{23.6}, 1e-4)
	})
}

func TestACutInSightCanBeSeenAndClicked(t *testing.T) {
	door := blockNode("Door", "position='0 -0.5 0'", "size='1 2 1' cut='true'")
	r := rig.NewRig(t, blockNode("Wall", "position='0 1.5 0'", "size='4 3 0.2'", door))
	r.Tools.Choose(tools.SelectTool, r.Document)
	edges := 0
	for _, count := range r.Paint(overlay.Overlays{Icons: true}).Lines {
		edges += count
	}
	r.Same("the edges that are drawn", edges, 12)
	r.Click(r.Pixel(rig.Vec{0, 1, 0}))
	r.Same("clicked", r.Selected(), "Door")

	screen := scene.NewBlock()
	screen.Size = rig.Vec{20, 20, 0.2}
	r.OK(edit.Add(r.Document, "Screen", scene.At(rig.Vec{0, 0, 2}), screen))
	r.Click(r.Pixel(rig.Vec{0, 1, 0}))
	r.Same("clicked, with the cut out of sight", r.Selected(), "Screen")
}

// A frame is the gizmo's drag, the world's update and the overlay's painting.
func BenchmarkDragACutAmong5000Blocks(b *testing.B) {
	var nodes strings.Builder
	for i := range 5000 {
		place := fmt.Sprintf("position='%d 0 %d'", i%100*4, i/100*-4)
		nodes.WriteString(blockNode("Wall", place, fmt.Sprintf("size='4 %g 0.2'", 3+float64(i)/5000)))
		if i%5 == 0 {
			nodes.WriteString(blockNode("Door", place, "size='1 2 1' cut='true'"))
		}
	}
	r := rig.NewRig(b, nodes.String())
	r.Choose("Door")
	r.Hold(r.Pixel(rig.Vec{1, 0, 0}), r.Pixel(rig.Vec{2.6, 0, 0}))
	for i := 0; b.Loop(); i++ {
		r.MoveTo(r.Pixel(rig.Vec{2.6 + float64(i%2000)/100, 0, 0}))
		r.Paint(overlay.Overlays{Icons: true})
	}
	r.Release()
	r.Same("the step", r.Steps(), "Move")
}
