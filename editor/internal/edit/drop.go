package edit

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Drop lowers each selected node onto what lies below it, locked or not, or else onto the ground plane.
// One that has sunk in by less than half its height is raised. The nodes that are dropped are no floor
// for each other, except that one which was resting on another comes down on it again.
func Drop(d *document.Document) error {
	return editMovable(d, "Drop", func(tx *scene.Transaction, nodes []scene.Node) {
		falls := make(falls, len(nodes))
		for _, n := range nodes {
			falls[n] = &fall{}
		}
		// All are measured before any moves.
		for _, n := range nodes {
			falls.measure(d, n)
		}
		for _, n := range nodes {
			shift(d, tx, n, mgl64.Vec3{0, falls.rise(n), 0})
		}
	})
}

// falls holds the nodes that are being dropped.
type falls map[scene.Node]*fall

// fall is what may stop one node. A rise is how far it must go up to touch something, so most are negative.
type fall struct {
	// toFloor is the rise to what is not being dropped, or -Inf if nothing is below.
	toFloor float64
	// toSupports are the rises, all near 0, to the dropped nodes on which it rests.
	toSupports map[scene.Node]float64
	// toPlane is the rise that it takes if it has neither.
	toPlane float64

	// rise is the outcome, once decided is set.
	rise    float64
	decided bool
}

// owner returns the dropped node that n is, or lies beneath. For any other node it returns the root.
func (f falls) owner(s *scene.Scene, n scene.Node) scene.Node {
	for n.Slot() != 0 && f[n] == nil {
		n = s.Parent(n)
	}
	return n
}

func (f falls) measure(d *document.Document, n scene.Node) {
	isFloor := func(other scene.Node) bool { return f.owner(d.Scene, other).Slot() == 0 }
	isFalling := func(other scene.Node) bool { return !isFloor(other) && !d.Scene.Within(other, n) }
	box := d.World.Bounds(n)
	centre, down := box.Centre(), mgl64.Vec3{0, -1, 0}
	// Things that were stacked by hand are seldom exactly in touch.
	touching := min(0.01+0.01*box.Size()[1], 0.05)

	own := f[n]
	own.toFloor, own.toSupports = math.Inf(-1), map[scene.Node]float64{}
	lowest := math.Inf(1)
	for _, p := range underside(d, n, box) {
		lowest = min(lowest, p[1])
		// A hair towards the middle keeps a neighbour that only touches the side from counting as ground.
		from := p.Add(centre.Sub(p).Mul(1e-5))
		from[1] = max(p[1], centre[1]) + 1e-6
		ray := picking.Along(from, down)
		if hit, ok := d.World.Pick(ray, isFloor); ok {
			own.toFloor = max(own.toFloor, hit.Point[1]-p[1])
		}
		if len(f) == 1 {
			continue
		}
		ray.Limit = from[1] - p[1] + touching
		if hit, ok := d.World.Pick(ray, isFalling); ok {
			support, rise := f.owner(d.Scene, hit.Object.Node()), hit.Point[1]-p[1]
			if earlier, seen := own.toSupports[support]; !seen || rise > earlier {
				own.toSupports[support] = rise
			}
		}
	}
	// What reaches well into another, as crowns do in a wood, is not resting on it.
	maps.DeleteFunc(own.toSupports, func(_ scene.Node, rise float64) bool { return rise > touching })
	if centre[1] >= 0 {
		own.toPlane = -lowest
	}
}

// rise returns how far a node goes up: to the floor or to where its supports have come to rest, whichever is higher.
func (f falls) rise(n scene.Node) float64 {
	own := f[n]
	if own.decided {
		return own.rise
	}
	// Flat things at one height rest on each other. Deciding this first keeps that from going round in circles.
	own.decided, own.rise = true, own.toFloor
	if math.IsInf(own.toFloor, -1) {
		own.rise = own.toPlane
	}
	highest := own.toFloor
	for support, rise := range own.toSupports {
		highest = max(highest, f.rise(support)+rise)
	}
	if !math.IsInf(highest, -1) {
		own.rise = highest
	}
	return own.rise
}

// underside returns the points at which a node may touch the ground: its lowest
// vertices, and a grid of points on its lower faces, which may come to rest on something smaller.
func underside(d *document.Document, top scene.Node, box geom.Box) []mgl64.Vec3 {
	points := lowestVertices(d, top)
	if len(points) == 0 {
		return []mgl64.Vec3{d.Scene.World(top).Col(3).Vec3()}
	}
	const grid = 9
	own := func(n scene.Node) bool { return d.Scene.Within(n, top) }
	for i := range grid * grid {
		x := box.Size()[0] * (float64(i%grid) + 0.5) / grid
		z := box.Size()[2] * (float64(i/grid) + 0.5) / grid
		below := box.Min.Add(mgl64.Vec3{x, -1, z})
		if hit, ok := d.World.Pick(picking.Along(below, mgl64.Vec3{0, 1, 0}), own); ok {
			points = append(points, hit.Point)
		}
	}
	return points
}

// lowestVertices returns the few hundred lowest distinct vertices of what a node and its descendants show.
func lowestVertices(d *document.Document, top scene.Node) (points []mgl64.Vec3) {
	const most = 600
	// Sorting a few at a time spares a large mesh the sorting of all.
	ceiling := math.Inf(1)
	keepLowest := func() {
		slices.SortFunc(points, func(a, b mgl64.Vec3) int {
			return cmp.Or(cmp.Compare(a[1], b[1]), slices.Compare(a[:], b[:]))
		})
		points = slices.Compact(points)
		if len(points) >= most {
			points, ceiling = points[:most], points[most-1][1]
		}
	}
	for n := range d.Scene.Walk(top) {
		for id := range d.World.SolidsOf(n) {
			solid := d.World.Solids().Solid(id)
			for _, p := range solid.Mesh.Positions {
				if at := geom.Point(&solid.Matrix, geom.Wide(p)); at[1] < ceiling {
					points = append(points, at)
				}
				if len(points) == 4*most {
					keepLowest()
				}
			}
		}
	}
	keepLowest()
	return points
}
