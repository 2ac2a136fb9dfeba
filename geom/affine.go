package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Point applies the affine transform m to a position.
func Point(m *mgl64.Mat4, p mgl64.Vec3) mgl64.Vec3 {
	x, y, z := p[0], p[1], p[2]
	return mgl64.Vec3{
		m[0]*x + m[4]*y + m[8]*z + m[12],
		m[1]*x + m[5]*y + m[9]*z + m[13],
		m[2]*x + m[6]*y + m[10]*z + m[14],
	}
}

// Vector applies m to a direction, which ignores its translation.
func Vector(m *mgl64.Mat4, v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{
		m[0]*v[0] + m[4]*v[1] + m[8]*v[2],
		m[1]*v[0] + m[5]*v[1] + m[9]*v[2],
		m[2]*v[0] + m[6]*v[1] + m[10]*v[2],
	}
}

// Origin returns where m puts the origin.
func Origin(m *mgl64.Mat4) mgl64.Vec3 { return mgl64.Vec3{m[12], m[13], m[14]} }

// Mirrors reports whether m turns front faces into back faces.
func Mirrors(m *mgl64.Mat4) bool {
	return m[0]*(m[5]*m[10]-m[6]*m[9])+m[1]*(m[6]*m[8]-m[4]*m[10])+m[2]*(m[4]*m[9]-m[5]*m[8]) < 0
}

// Invert returns the inverse of an affine transform, or false if it flattens
// space. mathgl's Inv gives up on any small determinant, which a model scaled
// from millimetres already has.
func Invert(m *mgl64.Mat4) (mgl64.Mat4, bool) {
	x, y, z := mgl64.Vec3{m[0], m[1], m[2]}, mgl64.Vec3{m[4], m[5], m[6]}, mgl64.Vec3{m[8], m[9], m[10]}
	a, b, c := y.Cross(z), z.Cross(x), x.Cross(y)
	k := 1 / x.Dot(a)
	if math.IsInf(k, 0) || math.IsNaN(k) {
		return mgl64.Ident4(), false
	}
	t := Origin(m)
	return mgl64.Mat4{
		a[0] * k, b[0] * k, c[0] * k, 0,
		a[1] * k, b[1] * k, c[1] * k, 0,
		a[2] * k, b[2] * k, c[2] * k, 0,
		-a.Dot(t) * k, -b.Dot(t) * k, -c.Dot(t) * k, 1,
	}, true
}

// Wide converts a mesh vertex to float64.
func Wide(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// Narrow converts a vector to the float32 of meshes and the GPU.
func Narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// Rigid returns m without its scale and shear, still facing the same way along -Z.
func Rigid(m *mgl64.Mat4) mgl64.Mat4 {
	z := m.Col(2).Vec3()
	x := m.Col(1).Vec3().Cross(z)
	if x.Len() == 0 {
		return mgl64.Translate3D(m[12], m[13], m[14])
	}
	x, z = x.Normalize(), z.Normalize()
	return mgl64.Mat4FromCols(x.Vec4(0), z.Cross(x).Vec4(0), z.Vec4(0), m.Col(3))
}
