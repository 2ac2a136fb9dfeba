//go:build cgo && !nomeshoptimizer

package meshoptimizer

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// Collapsing edges leaves triangles of uneven sizes, and the largest decide the error of a rounded shape.
// This file evens them out. That would spoil a shape with corners or thin parts,
// so the caller keeps whichever measures better.

// evenRounds is how often each vertex and edge is visited.
const evenRounds = 6

// evened returns as many triangles, spread more evenly over a mesh. Seams and borders stay as they are.
func evened(m *asset.Mesh, indices []uint32) []uint32 {
	n := net{m, slices.Clone(indices)}
	for range evenRounds {
		for corner := range n.indices {
			n.turnEdge(corner)
		}
		for _, vertex := range slices.Compact(slices.Sorted(slices.Values(n.indices))) {
			n.centre(vertex)
		}
	}
	return n.indices
}

// net is a few triangles of a mesh's vertices. A corner is a place in indices, and also the edge that starts there.
type net struct {
	mesh    *asset.Mesh
	indices []uint32
}

func next(corner int) int     { return corner - corner%3 + (corner+1)%3 }
func previous(corner int) int { return next(next(corner)) }

func (n *net) position(vertex uint32) mgl64.Vec3 { return geom.Wide(n.mesh.Positions[vertex]) }

// edge returns the edge from one vertex to another, or -1.
func (n *net) edge(from, to uint32) int {
	for corner, vertex := range n.indices {
		if vertex == from && n.indices[next(corner)] == to {
			return corner
		}
	}
	return -1
}

// sag returns how far the middle of a line between two vertices is from the mesh.
func (n *net) sag(from, to uint32) float64 {
	hit, _ := n.mesh.BVH().Nearest(n.position(from).Add(n.position(to)).Mul(0.5))
	return hit.Distance
}

// turnEdge makes an edge the other diagonal of its two triangles, if that keeps nearer to the mesh.
func (n *net) turnEdge(edge int) {
	from, to := n.indices[edge], n.indices[next(edge)]
	back := n.edge(to, from)
	if back < edge {
		return
	}
	left, right := n.indices[previous(edge)], n.indices[previous(back)]
	folds := faceOf(n.mesh, [3]uint32{from, right, left}).Dot(faceOf(n.mesh, [3]uint32{to, left, right})) <= 0
	if folds || n.edge(left, right) >= 0 || n.sag(left, right) >= n.sag(from, to) {
		return
	}
	n.indices[next(edge)], n.indices[next(back)] = right, left
}

// centre replaces a vertex by that of the mesh which is nearest to the middle of its triangles.
func (n *net) centre(vertex uint32) {
	var corners []int
	var sum mgl64.Vec3
	var area float64
	for corner, used := range n.indices {
		if used != vertex {
			continue
		}
		a, b := n.indices[next(corner)], n.indices[previous(corner)]
		if n.edge(a, vertex) < 0 {
			return // It is on a seam or a border.
		}
		weight := faceOf(n.mesh, [3]uint32{vertex, a, b}).Len()
		sum = sum.Add(n.position(vertex).Add(n.position(a)).Add(n.position(b)).Mul(weight / 3))
		corners, area = append(corners, corner), area+weight
	}
	if area == 0 {
		return
	}
	nearest := n.vertexNearest(sum.Mul(1 / area))
	if slices.Contains(n.indices, nearest) {
		return
	}
	for _, corner := range corners {
		n.indices[corner] = nearest
	}
}

// vertexNearest returns the nearest corner of the mesh's triangle that is nearest to a point.
func (n *net) vertexNearest(p mgl64.Vec3) (nearest uint32) {
	hit, _ := n.mesh.BVH().Nearest(p)
	least := math.Inf(1)
	for _, vertex := range hit.Vertices {
		squared := n.position(vertex).Sub(p).LenSqr()
		if squared < least {
			nearest, least = vertex, squared
		}
	}
	return nearest
}
