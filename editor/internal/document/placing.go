package document

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

var errLocked = errors.New("the selection is locked")

// movable returns the selected nodes that tools may move: those beneath no other, and not locked.
func (d *Document) movable() ([]scene.Node, error) {
	tops := d.Selection.Tops()
	if len(tops) == 0 {
		return nil, ErrNoSelection
	}
	locked := func(n scene.Node) bool { return !d.Scene.Free(n) }
	if slices.ContainsFunc(tops, locked) {
		tops = slices.DeleteFunc(slices.Clone(tops), locked)
	}
	if len(tops) == 0 {
		return nil, errLocked
	}
	return tops, nil
}

// editMovable runs f as one undo step on the movable nodes, with the world up to date.
func (d *Document) editMovable(name string, f func(tx *scene.Transaction, nodes []scene.Node)) error {
	nodes, err := d.movable()
	if err != nil {
		return err
	}
	d.World.Update()
	return d.Edit(name, func(tx *scene.Transaction) { f(tx, nodes) })
}

func (d *Document) shift(tx *scene.Transaction, n scene.Node, by mgl64.Vec3) {
	from := d.poseOf(n)
	d.place(tx, n, &from, mgl64.Translate3D(micrometres(by).Elem()).Mul4(from.world))
}

// Nudge moves the selection by a distance along the world axis that is nearest to a
// direction: right and away as a pane sees them, or straight up.
func (d *Document) Nudge(p *Pane, right, away, up, distance float64) error {
	view := d.View(p)
	across := nearestAxis(mgl64.Vec3{view.Right()[0], 0, view.Right()[2]})
	ahead := mgl64.Vec3{0, 1, 0}.Cross(across)
	if _, ok := p.Camera.Side(); ok && p.Through == 0 {
		ahead = view.Up()
	}
	by := across.Mul(right).Add(ahead.Mul(away)).Add(mgl64.Vec3{0, up, 0}).Mul(distance)
	return d.apply("Nudge", motion{shift: by, linear: mgl64.Ident3()})
}

func nearestAxis(v mgl64.Vec3) (axis mgl64.Vec3) {
	longest := 0
	for i := range v {
		if math.Abs(v[i]) > math.Abs(v[longest]) {
			longest = i
		}
	}
	axis[longest] = math.Copysign(1, v[longest])
	return axis
}

// Turn turns the selection about the vertical.
func (d *Document) Turn(degrees float64, each bool) error {
	turn := scene.Transform{Rotation: mgl64.Vec3{0, degrees, 0}, Scale: mgl64.Vec3{1, 1, 1}}
	return d.apply("Rotate", motion{linear: turn.Matrix().Mat3(), each: each})
}

// Drop lowers each selected node onto what lies below it, locked or not, or else onto the ground
// plane. One that has sunk in by less than half its height is raised. Lower ones go first, so they stack.
func (d *Document) Drop() error {
	return d.editMovable("Drop", func(tx *scene.Transaction, nodes []scene.Node) {
		boxes, waiting := d.boundsOf(nodes), map[scene.Node]bool{}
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
			d.shift(tx, n, mgl64.Vec3{0, d.rise(n, boxes[n], settled), 0})
			delete(waiting, n)
			d.World.Update()
		}
	})
}

func (d *Document) boundsOf(nodes []scene.Node) map[scene.Node]geom.Box {
	boxes := make(map[scene.Node]geom.Box, len(nodes))
	for _, n := range nodes {
		boxes[n] = d.World.Bounds(n)
	}
	return boxes
}

// rise returns how far a node must go up, which is usually negative, to rest on the nodes that ground accepts.
func (d *Document) rise(n scene.Node, box geom.Box, ground func(scene.Node) bool) float64 {
	centre, down := box.Centre(), mgl64.Vec3{0, -1, 0}
	rise, lowest := math.Inf(-1), math.Inf(1)
	for _, p := range d.underside(n, box) {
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
func (d *Document) underside(top scene.Node, box geom.Box) (points []mgl64.Vec3) {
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

// Edge is a place across bounds: 0 is the low side, 0.5 the middle and 1 the high side.
type Edge float64

func (e Edge) of(box geom.Box, axis int) float64 { return box.Min[axis] + float64(e)*box.Size()[axis] }

// Align moves the selected nodes along an axis until an edge of each lies at that edge of them all.
func (d *Document) Align(axis int, edge Edge) error {
	return d.editMovable("Align", func(tx *scene.Transaction, nodes []scene.Node) {
		if len(nodes) < 2 {
			tx.Fail(errors.New("select at least two nodes to align"))
		}
		goal := edge.of(d.SelectionBounds(), axis)
		boxes := d.boundsOf(nodes)
		for _, n := range nodes {
			var by mgl64.Vec3
			by[axis] = goal - edge.of(boxes[n], axis)
			d.shift(tx, n, by)
		}
	})
}

// Distribute spaces the middles of the selected nodes evenly along an axis, between the outer two.
func (d *Document) Distribute(axis int) error {
	return d.editMovable("Distribute", func(tx *scene.Transaction, nodes []scene.Node) {
		if len(nodes) < 3 {
			tx.Fail(errors.New("select at least three nodes to distribute"))
			return
		}
		boxes := d.boundsOf(nodes)
		middle := func(n scene.Node) float64 { return boxes[n].Centre()[axis] }
		nodes = slices.Clone(nodes)
		slices.SortStableFunc(nodes, func(a, b scene.Node) int { return cmp.Compare(middle(a), middle(b)) })
		first, last := middle(nodes[0]), middle(nodes[len(nodes)-1])
		for i, n := range nodes {
			var by mgl64.Vec3
			by[axis] = first + (last-first)*float64(i)/float64(len(nodes)-1) - middle(n)
			d.shift(tx, n, by)
		}
	})
}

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
			m = mgl64.Translate3D(a.Step[0]*float64(i%counts[0]), a.Step[1]*float64(i/counts[0]/counts[2]), a.Step[2]*float64(i/counts[0]%counts[2]))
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
func (d *Document) ArrayIn(tx *scene.Transaction, nodes []scene.Node, a Array) {
	if len(nodes) == 0 {
		tx.Fail(ErrNoSelection)
		return
	}
	matrices := a.matrices(d.centreOf(nodes), MaxArray/len(d.Scene.Copy(nodes...)))
	if matrices == nil {
		tx.Fail(fmt.Errorf("an array may add at most %d nodes", MaxArray))
	}
	all, last := slices.Clone(nodes), nodes
	for _, m := range matrices {
		if last = d.duplicate(tx, nodes, last); len(last) != len(nodes) {
			return
		}
		for i, n := range last {
			from := d.poseOf(n)
			d.place(tx, n, &from, m.Mul4(d.Scene.World(nodes[i])))
		}
		all = append(all, last...)
	}
	d.Selection.Set(all...)
	d.next = func() error {
		return d.editSelection("Array", func(tx *scene.Transaction, tops []scene.Node) { d.ArrayIn(tx, tops, a) })
	}
}

// centreOf returns the middle of the box around the origins of nodes.
func (d *Document) centreOf(nodes []scene.Node) mgl64.Vec3 {
	box := geom.EmptyBox()
	for _, n := range nodes {
		box = box.Extend(d.Scene.World(n).Col(3).Vec3())
	}
	return box.Centre()
}

// motion is one move, turn or scale of a selection, in a form that can be repeated on another.
type motion struct {
	shift mgl64.Vec3
	// linear turns and scales, in the world's axes, about the nodes' centre or about each one's own origin.
	linear mgl64.Mat3
	each   bool
	// frame, if it is not zero, is the axes in which linear was meant: each node then uses its own instead.
	frame     mgl64.Mat3
	duplicate bool
}

func (m *motion) of(world mgl64.Mat4, centre mgl64.Vec3) mgl64.Mat4 {
	origin, linear := geom.Origin(&world), m.linear
	if linear != mgl64.Ident3() {
		if !m.each {
			origin = centre.Add(linear.Mul3x1(origin.Sub(centre)))
		} else if m.frame != (mgl64.Mat3{}) {
			own := geom.Rigid(&world).Mat3().Mul3(m.frame.Transpose())
			linear = own.Mul3(linear).Mul3(own.Transpose())
		}
		world = linear.Mul3(world.Mat3()).Mat4()
	}
	world.SetCol(3, origin.Add(m.shift).Vec4(1))
	return world
}

// apply makes a motion as one undo step, which can then be repeated.
func (d *Document) apply(name string, m motion) error {
	return d.editMovable(name, func(tx *scene.Transaction, nodes []scene.Node) {
		d.next = func() error { return d.apply(name, m) }
		if m.duplicate {
			nodes = d.duplicate(tx, nodes, nodes)
			d.Selection.Set(nodes...)
		}
		centre := d.centreOf(nodes)
		for _, n := range nodes {
			from := d.poseOf(n)
			d.place(tx, n, &from, m.of(from.world, centre))
		}
	})
}
