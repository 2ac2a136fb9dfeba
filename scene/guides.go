package scene

import (
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// Guided is a component that shows, while its node is selected in the editor, what cannot
// otherwise be seen of it: the reach of a light, say, or the volume of a trigger.
type Guided interface {
	// Guide is called for every picture, so it should allocate nothing.
	Guide(g Guides)
}

// Guides draws over the editor's picture for one component, in the colour of its icon. Places and
// lengths are in the world's space. The editor implements it, and components only call it.
type Guides interface {
	// Matrix returns the node's world matrix.
	Matrix() mgl64.Mat4
	// Bounds returns the bounds of what the node shows.
	Bounds() geom.Box
	// View returns the view that is being drawn.
	View() *geom.View
	// Unit returns the length of a hundred pixels at the node, for guides that have no size of their own.
	Unit() float64

	Line(from, to mgl64.Vec3)
	// Circle draws a circle. One whose strength is under 1 is thinner and fainter.
	Circle(centre, normal mgl64.Vec3, radius, strength float64)
	// Link draws a line to another node of the scene, if there is one with that id.
	Link(to ID)
	// Collider draws the shape that the node has in a simulation.
	Collider()
	// Streaming draws the distances at which the node's content loads and unloads, and says whether it has.
	Streaming(load, unload float64)

	// Tag lists a title under the node, after a dot of a colour. That may be nil.
	Tag(title string, colour *Colour)
	// TagField lists a title under the node, with the value of the component's field of that name.
	TagField(title, field string)
}

// guideFrame returns a guided node's origin, and the unit vectors of its own X, Y and -Z.
func guideFrame(g Guides) (origin, right, up, forward mgl64.Vec3) {
	matrix := g.Matrix()
	pose := geom.Rigid(&matrix)
	return geom.Origin(&pose), pose.Col(0).Vec3(), pose.Col(1).Vec3(), pose.Col(2).Vec3().Mul(-1)
}

// guideLoop joins points, and the last to the first.
func guideLoop(g Guides, points ...mgl64.Vec3) {
	for i, p := range points {
		g.Line(p, points[(i+1)%len(points)])
	}
}

// guideCone draws a cone whose sides have some length. side is a unit vector at right angles to the axis.
func guideCone(g Guides, tip, axis, side mgl64.Vec3, halfAngle, length float64) {
	sin, cos := math.Sincos(mgl64.DegToRad(halfAngle))
	centre, radius := tip.Add(axis.Mul(length*cos)), length*sin
	g.Circle(centre, axis, radius, 1)
	for range 4 {
		g.Line(tip, centre.Add(side.Mul(radius)))
		side = axis.Cross(side)
	}
}
