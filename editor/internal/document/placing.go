package document

import (
	"errors"
	"slices"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

var errLocked = errors.New("the selection is locked")

// movable returns the selected nodes that tools may move: those beneath no other, and not locked.
func (d *Document) movable() ([]scene.Node, error) {
	tops := d.Selection.Tops()
	if len(tops) == 0 {
		return nil, errNoSelection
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

// Turn turns the selection about the vertical.
func (d *Document) Turn(degrees float64, each bool) error {
	turn := scene.Transform{Rotation: mgl64.Vec3{0, degrees, 0}, Scale: mgl64.Vec3{1, 1, 1}}
	return d.apply("Rotate", motion{linear: turn.Matrix().Mat3(), each: each})
}

func (d *Document) boundsOf(nodes []scene.Node) map[scene.Node]geom.Box {
	boxes := make(map[scene.Node]geom.Box, len(nodes))
	for _, n := range nodes {
		boxes[n] = d.World.Bounds(n)
	}
	return boxes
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
