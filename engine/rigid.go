package engine

import (
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// Gravity is the acceleration of a falling body, in metres a second squared, along -Y.
const Gravity = 9.81

// Physics moves rigid bodies. Package physics implements it.
//
// The same calls give the same results. It holds memory only while it has
// bodies, so it needs no closing, and it serves one simulation at a time.
type Physics interface {
	Add(RigidBody) BodyID
	// Remove takes a body out, and wakes what it touched.
	Remove(BodyID)
	Step(seconds float64)
	Motion(BodyID) Motion
	// Push wakes a body and sets its velocity and spin.
	Push(id BodyID, velocity, spin mgl64.Vec3)
	// Cast returns the first body but one on a segment.
	Cast(from, to mgl64.Vec3, except BodyID) (Contact, bool)
}

// Toucher is a [Physics] that tells which bodies touch. That of package physics does.
type Toucher interface {
	// Touches visits each point at which two bodies met during the last step, with the impulse between them there.
	// The contact's normal points towards the first. visit must not use the physics.
	Touches(visit func(first BodyID, second Contact, impulse float64))
}

// BodyID names a body of a [Physics]. It is never used again, and zero is none.
type BodyID int64

// RigidBody describes a body to add.
type RigidBody struct {
	Shape Shape
	// Pose has no scale, and its origin is the centre of mass.
	Pose mgl64.Mat4
	// Mass is 0 for a body that stands still.
	Mass float64
	// Friction acts as the geometric mean of two bodies', and Bounce as the greater.
	Friction, Bounce float64
	// Inertia is per kilogram, for a hull or triangles.
	Inertia mgl64.Mat3
	// Upright keeps the body from turning.
	Upright bool
}

// ShapeKind says which members of a [Shape] count.
type ShapeKind uint8

// The kinds of shape.
const (
	// BoxShape reaches Half each way.
	BoxShape ShapeKind = iota
	// CapsuleShape has the radius Half[0] and reaches Half[1] along Y. If they are equal it is a sphere.
	CapsuleShape
	// HullShape is the convex hull of Points.
	HullShape
	// TrianglesShape has three Points for each triangle. It can move.
	TrianglesShape
	// MeshShape is Mesh under Stretch. It must stand still, and may be large.
	MeshShape
)

// Shape is the form of a body, in the space of its pose.
type Shape struct {
	Kind    ShapeKind
	Half    mgl64.Vec3
	Points  []mgl64.Vec3
	Mesh    *asset.Mesh
	Stretch mgl64.Mat3
}

// Motion is the state of a body. Spin is in radians a second.
type Motion struct {
	Pose           mgl64.Mat4
	Velocity, Spin mgl64.Vec3
	Asleep         bool
}

// Contact is where a segment meets a body.
type Contact struct {
	Body          BodyID
	Point, Normal mgl64.Vec3
}
