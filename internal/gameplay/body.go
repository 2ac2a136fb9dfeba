package gameplay

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Body makes an object collide.
type Body struct {
	// Mass is 0 for a body that stands still.
	Mass, Friction, Bounce float64
	// Centre is that of its mass, in the object's space.
	Centre mgl64.Vec3
	Shapes []Shape
}

// ShapeKind says which members of a [Shape] count, by the name that glTF's physics has for it.
type ShapeKind string

// The kinds of shape.
const (
	// BoxShape has the sides Size.
	BoxShape ShapeKind = "box"
	// SphereShape fits the cube with the sides Size.
	SphereShape ShapeKind = "sphere"
	// ConvexShape is the inside of Mesh.
	ConvexShape ShapeKind = "convex"
	// TrianglesShape is the surface of Mesh. It must stand still.
	TrianglesShape ShapeKind = "trimesh"
)

// Shape is a volume or a surface, placed in an object.
type Shape struct {
	Kind     ShapeKind
	Size     mgl64.Vec3
	Mesh     *Mesh
	Position mgl64.Vec3
	Rotation mgl64.Quat
	// Scale is the same along each axis.
	Scale float64
}

// Mesh is the triangles of a shape. Shapes that point at the same one share it in the file.
type Mesh struct {
	Positions []mgl32.Vec3
	Indices   []uint32
}
