package edit

import (
	"cmp"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Drop lowers each selected node onto what lies below it, locked or not, or else onto the ground
// plane. One that has sunk in by less than half its height is raised. Lower ones go first, so they stack.
func Drop(d *document.Document) error {
	return editMovable(d, "Drop", func(tx *scene.Transaction, nodes []scene.Node) {
		boxes, waiting := boundsOf(d, nodes), map[scene.Node]bool{}
		for _, n := range nodes {
			waiting[n] = true
		}
		nodes = slices.Clone(nodes)
		slices.SortStableFunc(nodes, func(a, b scene.Node) int { return cmp.Compare(boxes[a].Min[1], boxes[b].Min[1]) })
		settled := func(n scene.Node) bool {
			for ; n.Slot() != 0 && !waiting[n]; n = d.Scene.Parent(n) {
			}
			return n.Slot() == 0
		}
		for _, n := range nodes {
			shift(d, tx, n, mgl64.Vec3{0, rise(d, n, boxes[n], settled), 0})
			delete(waiting, n)
			d.World.Update()
		}
	})
}

// rise returns how far a node must go up, which is usually negative, to rest on the nodes that ground accepts.
func rise(d *document.Document, n scene.Node, box geom.Box, ground func(scene.Node) bool) float64 {
	centre, down := box.Centre(), mgl64.Vec3{0, -1, 0}
	rise, lowest := math.Inf(-1), math.Inf(1)
	for _, p := range underside(d, n, box) {
		// A hair towards the middle keeps a neighbour that only touches the side from counting as ground.
		from := p.Add(centre.Sub(p).Mul(1e-5))
		from[1] = max(p[1], centre[1]) + 1e-6
		if hit, ok := d.World.Pick(picking.Along(from, down), ground); ok {
			rise = max(rise, hit.Point[1]-p[1])
		}
		lowest = min(lowest, p[1])
	}
	if math.IsInf(rise, -1) && centre[1] >= 0 {
		return -lowest
	} else if math.IsInf(rise, -1) {
		return 0
	}
	return rise
}

// underside returns the points at which a node may touch the ground: its lowest
// vertices, and a grid of points on its lower faces, which may come to rest on something smaller.
func underside(d *document.Document, top scene.Node, box geom.Box) (points []mgl64.Vec3) {
	const maxVertices, grid = 600, 9
	// Sorting a few at a time spares a large mesh the sorting of all.
	ceiling := math.Inf(1)
	keepLowest := func() {
		slices.SortFunc(points, func(a, b mgl64.Vec3) int { return cmp.Or(cmp.Compare(a[1], b[1]), slices.Compare(a[:], b[:])) })
		if points = slices.Compact(points); len(points) >= maxVertices {
			points, ceiling = points[:maxVertices], points[maxVertices-1][1]
		}
	}
	for n := range d.Scene.Walk(top) {
		for id := range d.World.SolidsOf(n) {
			solid := d.World.Solids().Solid(id)
			for _, p := range solid.Mesh.Positions {
				if at := geom.Point(&solid.Matrix, geom.Wide(p)); at[1] < ceiling {
					if points = append(points, at); len(points) == 4*maxVertices {
						keepLowest()
					}
				}
			}
		}
	}
	if keepLowest(); len(points) == 0 {
		return []mgl64.Vec3{d.Scene.World(top).Col(3).Vec3()}
	}
	own := func(n scene.Node) bool { return d.Scene.Within(n, top) }
	for i := range grid * grid {
		from := box.Min.Add(mgl64.Vec3{box.Size()[0] * (float64(i%grid) + 0.5) / grid, -1, box.Size()[2] * (float64(i/grid) + 0.5) / grid})
		if hit, ok := d.World.Pick(picking.Along(from, mgl64.Vec3{0, 1, 0}), own); ok {
			points = append(points, hit.Point)
		}
	}
	return points
}
