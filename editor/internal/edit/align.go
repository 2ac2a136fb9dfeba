package edit

import (
	"cmp"
	"errors"
	"slices"

	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Edge is a place across bounds: 0 is the low side, 0.5 the middle and 1 the high side.
type Edge float64

func (e Edge) of(box geom.Box, axis int) float64 { return box.Min[axis] + float64(e)*box.Size()[axis] }

// Align moves the selected nodes along an axis until an edge of each lies at that edge of them all.
func Align(d *document.Document, axis int, edge Edge) error {
	return editMovable(d, "Align", func(tx *scene.Transaction, nodes []scene.Node) {
		if len(nodes) < 2 {
			tx.Fail(errors.New("select at least two nodes to align"))
		}
		goal := edge.of(d.SelectionBounds(), axis)
		boxes := boundsOf(d, nodes)
		for _, n := range nodes {
			var by mgl64.Vec3
			by[axis] = goal - edge.of(boxes[n], axis)
			shift(d, tx, n, by)
		}
	})
}

// Distribute spaces the middles of the selected nodes evenly along an axis, between the outer two.
func Distribute(d *document.Document, axis int) error {
	return editMovable(d, "Distribute", func(tx *scene.Transaction, nodes []scene.Node) {
		if len(nodes) < 3 {
			tx.Fail(errors.New("select at least three nodes to distribute"))
			return
		}
		boxes := boundsOf(d, nodes)
		middle := func(n scene.Node) float64 { return boxes[n].Centre()[axis] }
		nodes = slices.Clone(nodes)
		slices.SortStableFunc(nodes, func(a, b scene.Node) int { return cmp.Compare(middle(a), middle(b)) })
		first, last := middle(nodes[0]), middle(nodes[len(nodes)-1])
		for i, n := range nodes {
			var by mgl64.Vec3
			by[axis] = first + (last-first)*float64(i)/float64(len(nodes)-1) - middle(n)
			shift(d, tx, n, by)
		}
	})
}
