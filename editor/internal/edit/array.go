package edit

import (
	"fmt"
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Layout is the shape of an array.
type Layout uint8

// The layouts.
const (
	Line Layout = iota
	Grid
	Ring
)

// Array describes copies of the selection. The original is the first of them.
type Array struct {
	Layout Layout
	// Counts are along X, Y and Z for a grid. A line and a ring use the first.
	Counts [3]int
	// Step leads from one copy to the next in a line, and is the size of a grid's cell.
	Step mgl64.Vec3
	// Radius is that of a ring, whose centre lies along -Z from the selection. Its copies turn with it.
	Radius float64
}

// MaxArray is the most nodes that one array may add.
const MaxArray = 100_000

// matrices returns what leads from the original to each copy, or nil if there would be too many.
func (a Array) matrices(origin mgl64.Vec3, limit int) (matrices []mgl64.Mat4) {
	counts := [3]int{max(1, a.Counts[0]), 1, 1}
	if a.Layout == Grid {
		counts[1], counts[2] = max(1, a.Counts[1]), max(1, a.Counts[2])
	}
	if float64(counts[0])*float64(counts[1])*float64(counts[2])-1 > float64(limit) {
		return nil
	}
	matrices = []mgl64.Mat4{}
	for i := 1; i < counts[0]*counts[1]*counts[2]; i++ {
		m := mgl64.Translate3D(a.Step.Mul(float64(i)).Elem())
		switch a.Layout {
		case Grid:
			x, z, y := i%counts[0], i/counts[0]%counts[2], i/counts[0]/counts[2]
			m = mgl64.Translate3D(a.Step[0]*float64(x), a.Step[1]*float64(y), a.Step[2]*float64(z))
		case Ring:
			turn := scene.At(origin.Sub(mgl64.Vec3{0, 0, a.Radius}))
			turn.Rotation[1] = 360 * float64(i) / float64(counts[0])
			m = turn.Matrix().Mul4(mgl64.Translate3D(turn.Position.Mul(-1).Elem()))
		}
		matrices = append(matrices, m)
	}
	return matrices
}

// ArrayIn adds an array of nodes in an open transaction, and selects the whole of it.
func ArrayIn(d *document.Document, tx *scene.Transaction, nodes []scene.Node, a Array) {
	if len(nodes) == 0 {
		tx.Fail(document.ErrNoSelection)
		return
	}
	matrices := a.matrices(CentreOf(d, nodes), MaxArray/len(d.Scene.Copy(nodes...)))
	if matrices == nil {
		tx.Fail(fmt.Errorf("an array may add at most %d nodes", MaxArray))
	}
	all, last := slices.Clone(nodes), nodes
	for _, m := range matrices {
		last = DuplicateIn(d, tx, nodes, last)
		if len(last) != len(nodes) {
			return
		}
		for i, n := range last {
			from := PoseOf(d, n)
			Place(d, tx, n, &from, m.Mul4(d.Scene.World(nodes[i])))
		}
		all = append(all, last...)
	}
	d.Selection.Set(all...)
	d.RepeatWith(a)
}

// Name implements [document.Repeat].
func (Array) Name() string { return "Array" }

// Copies implements [document.Repeat]. It is false because the originals stay selected.
func (Array) Copies() bool { return false }

// Do implements [document.Repeat].
func (a Array) Do(d *document.Document, tx *scene.Transaction) { ArrayIn(d, tx, d.Selection.Tops(), a) }
