package geom

import "github.com/go-gl/mathgl/mgl64"

// Plane is the set of points p where Normal·p + Offset is 0. Its inside is where that is positive.
type Plane struct {
	Normal mgl64.Vec3
	Offset float64
}

// PlaneThrough returns the plane through p that faces along normal.
func PlaneThrough(p, normal mgl64.Vec3) Plane { return Plane{normal, -normal.Dot(p)} }

// Side returns how far inside the plane p is, in multiples of Normal's length.
func (p Plane) Side(q mgl64.Vec3) float64 { return p.Normal.Dot(q) + p.Offset }

// Meet returns the distance at which r meets the plane, or false if it never does.
func (p Plane) Meet(r Ray) (float64, bool) {
	slope := p.Normal.Dot(r.Dir)
	if slope == 0 {
		return 0, false
	}
	t := -p.Side(r.Origin) / slope
	return t, t >= 0
}

// Frustum is the volume inside six planes.
type Frustum [6]Plane

// InSpaceOf returns the frustum in the local space of an object whose world matrix is m.
func (f *Frustum) InSpaceOf(m *mgl64.Mat4) Frustum {
	var out Frustum
	for i, p := range f {
		for axis := range 3 {
			out[i].Normal[axis] = p.Normal.Dot(mgl64.Vec3{m[4*axis], m[4*axis+1], m[4*axis+2]})
		}
		out[i].Offset = p.Side(Origin(m))
	}
	return out
}

// Holds reports whether p is inside the frustum.
func (f *Frustum) Holds(p mgl64.Vec3) bool {
	for _, plane := range f {
		if plane.Side(p) < 0 {
			return false
		}
	}
	return true
}
