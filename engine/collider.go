package engine

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/geom/convex"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// maxMovingTriangles is the most that a moving body collides by. Beyond it, the hull stands in.
	maxMovingTriangles = 2000
	// thinnest is the least half thickness of a fitted shape, so that a flat model still has an inside.
	thinnest = 0.005
)

// collider is a body's shape, fitted to a figure.
type collider struct {
	Shape
	// pose is at the centre of mass, and node leads from the node's space to the pose's.
	pose, node mgl64.Mat4
	inertia    mgl64.Mat3
	hull       *convex.Hull
	// radius is that of a sphere about the pose which holds the shape.
	radius float64
}

// byTriangles reports whether a body collides as the meshes that it shows.
func byTriangles(b scene.Body) bool { return b.Mass == 0 && (b.Shape == "auto" || b.Shape == "mesh") }

// splitRigid returns a matrix as a rotation with translation, and the scale and shear that come before it.
func splitRigid(m *mgl64.Mat4) (pose mgl64.Mat4, stretch mgl64.Mat3) {
	pose = geom.Rigid(m)
	return pose, pose.Mat3().Transpose().Mul3(m.Mat3())
}

// fit returns the collider of a body that does not collide [byTriangles], or false if it has nothing to fit.
func fit(m member, b scene.Body, f *figure) (c collider, ok bool) {
	matrix := m.matrix()
	pose, stretch := splitRigid(&matrix)
	c.node = stretch.Mat4()
	c.hull = f.brushHull()
	if c.hull == nil {
		c.hull = f.hull()
	}
	bounds := c.hull.Bounds(&c.node)
	if len(f.parts) == 0 {
		// A node that shows nothing by design is an invisible wall, as large as its scale.
		primitive := b.Shape == "box" || b.Shape == "sphere" || b.Shape == "capsule"
		if !primitive || f.namesFiles() {
			return c, false
		}
		bounds = boxAround(mgl64.Vec3{}, 0.5).Transform(&c.node)
	}
	for i, size := range bounds.Size() {
		c.Half[i] = max(size/2, thinnest)
	}
	c.radius = c.Half.Len()
	frame := mgl64.Translate3D(bounds.Centre().Elem())
	volume, boxVolume := c.hull.Volume*math.Abs(stretch.Det()), 8*c.Half[0]*c.Half[1]*c.Half[2]
	centre := stretch.Mul3x1(c.hull.Centre)
	switch {
	case b.Shape == "sphere":
		radius := slices.Max(c.Half[:])
		c.Kind, c.Half, c.radius = CapsuleShape, mgl64.Vec3{radius, radius, radius}, radius
	case b.Shape == "capsule":
		frame = frame.Mul4(c.makeCapsule())
	case b.Shape == "box" || slices.Min(c.Half[:]) == thinnest || volume == 0:
		c.Kind = BoxShape
	case b.Shape == "mesh" && f.triangles() <= maxMovingTriangles:
		c.Kind, frame = TrianglesShape, mgl64.Translate3D(centre.Elem())
	case volume < boxVolume*0.999 || volume > boxVolume*1.001:
		c.Kind, frame = HullShape, mgl64.Translate3D(centre.Elem())
	default:
		// The hull fills its bounds, and a box is faster and stacks better.
		c.Kind = BoxShape
	}
	inverse, _ := geom.Invert(&frame)
	c.pose, c.node = pose.Mul4(frame), inverse.Mul4(c.node)
	if c.Kind == HullShape || c.Kind == TrianglesShape {
		spread := stretched(c.hull.Spread, stretch)
		c.inertia = mgl64.Ident3().Mul(spread.Trace()).Sub(spread)
		c.radius += centre.Sub(bounds.Centre()).Len()
	}
	return c, true
}

// stretched returns a hull's spread of mass after a linear map.
func stretched(spread, by mgl64.Mat3) mgl64.Mat3 { return by.Mul3(spread).Mul3(by.Transpose()) }

// makeCapsule lays a capsule along the longest side of the box, and returns the turn that makes that side Y.
func (c *collider) makeCapsule() mgl64.Mat4 {
	long := 1
	for _, axis := range [2]int{0, 2} {
		if c.Half[axis] > c.Half[long]*1.001 {
			long = axis
		}
	}
	before, after := (long+2)%3, (long+1)%3
	radius := max(c.Half[before], c.Half[after])
	c.Kind, c.Half = CapsuleShape, mgl64.Vec3{radius, max(radius, c.Half[long]), radius}
	axes := mgl64.Ident3()
	return mgl64.Mat3FromCols(axes.Col(before), axes.Col(long), axes.Col(after)).Mat4()
}

// fill gives a hull or triangles their points, which an outline can do without.
func (c *collider) fill(f *figure) {
	switch c.Kind {
	case HullShape:
		for _, p := range c.hull.Points {
			c.Points = append(c.Points, geom.Point(&c.node, p))
		}
	case TrianglesShape:
		f.eachTriangle(&c.node, func(t [3]mgl64.Vec3) { c.Points = append(c.Points, t[:]...) })
	}
}
