package edit

import (
	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Motion is one move, turn or scale of a selection, in a form that can be repeated on another.
type Motion struct {
	// Step is the name of the undo step.
	Step  string
	Shift mgl64.Vec3
	// Linear turns and scales, in the world's axes, about the nodes' centre or about each one's own origin.
	Linear mgl64.Mat3
	Each   bool
	// Frame, if it is not zero, is the axes in which Linear was meant: each node then uses its own instead.
	Frame     mgl64.Mat3
	Duplicate bool
}

// Of returns a node's world matrix after the motion.
func (m *Motion) Of(world mgl64.Mat4, centre mgl64.Vec3) mgl64.Mat4 {
	origin, linear := geom.Origin(&world), m.Linear
	if linear != mgl64.Ident3() {
		if !m.Each {
			origin = centre.Add(linear.Mul3x1(origin.Sub(centre)))
		} else if m.Frame != (mgl64.Mat3{}) {
			own := geom.Rigid(&world).Mat3().Mul3(m.Frame.Transpose())
			linear = own.Mul3(linear).Mul3(own.Transpose())
		}
		world = linear.Mul3(world.Mat3()).Mat4()
	}
	world.SetCol(3, origin.Add(m.Shift).Vec4(1))
	return world
}

// Name implements [document.Repeat].
func (m Motion) Name() string { return m.Step }

// Copies implements [document.Repeat].
func (m Motion) Copies() bool { return m.Duplicate }

// Do makes the motion on the selected nodes that are not locked.
func (m Motion) Do(d *document.Document, tx *scene.Transaction) {
	nodes, err := Movable(d)
	if err != nil {
		tx.Fail(err)
		return
	}
	if m.Duplicate {
		nodes = DuplicateIn(d, tx, nodes, nodes)
		d.Selection.Set(nodes...)
	}
	centre := CentreOf(d, nodes)
	for _, n := range nodes {
		from := PoseOf(d, n)
		Place(d, tx, n, &from, m.Of(from.World, centre))
	}
}
