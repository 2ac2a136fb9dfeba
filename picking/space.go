package picking

import (
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// vector is a struct, not an array, so that the compiler keeps it in registers.
// This arithmetic runs for every mesh that a ray reaches.
type vector struct{ x, y, z float64 }

func (a vector) dot(b vector) float64 { return a.x*b.x + a.y*b.y + a.z*b.z }

func (a vector) cross(b vector) vector {
	return vector{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// rayIn returns a ray in the space that m leads from, or false if m leaves only a line or a point.
func rayIn(m *mgl64.Mat4, ray *geom.Ray) (geom.Ray, bool) {
	x, y, z := vector{m[0], m[1], m[2]}, vector{m[4], m[5], m[6]}, vector{m[8], m[9], m[10]}
	a := y.cross(z)
	volume := x.dot(a)
	if !(volume*volume > 1e-24*x.dot(x)*y.dot(y)*z.dot(z)) {
		return rayInFlat(m, ray)
	}
	b, c, k := z.cross(x), x.cross(y), 1/volume
	// Subtracting first keeps the digits that a far origin would cost.
	from := vector{ray.Origin[0] - m[12], ray.Origin[1] - m[13], ray.Origin[2] - m[14]}
	along := vector{ray.Dir[0], ray.Dir[1], ray.Dir[2]}
	return geom.Ray{
		Origin: mgl64.Vec3{a.dot(from) * k, b.dot(from) * k, c.dot(from) * k},
		Dir:    mgl64.Vec3{a.dot(along) * k, b.dot(along) * k, c.dot(along) * k},
	}, true
}

// rayInFlat is rayIn for a matrix that flattens space, along whatever direction. It first
// gives that a sliver of depth: such an object is drawn, flat, so it must be picked.
func rayInFlat(m *mgl64.Mat4, ray *geom.Ray) (geom.Ray, bool) {
	columns := [3]mgl64.Vec3{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}
	var normal mgl64.Vec3
	var flat int
	for axis := range 3 {
		if across := columns[(axis+1)%3].Cross(columns[(axis+2)%3]); across.LenSqr() > normal.LenSqr() {
			normal, flat = across, axis
		}
	}
	if normal.LenSqr() <= 1e-24*columns[(flat+1)%3].LenSqr()*columns[(flat+2)%3].LenSqr() {
		return geom.Ray{}, false
	}
	thick := *m
	thick.SetCol(flat, columns[flat].Add(normal.Mul(1e-7/math.Sqrt(normal.Len()))).Vec4(0))
	inverse, ok := geom.Invert(&thick)
	from := ray.Origin.Sub(geom.Origin(m))
	return geom.Ray{Origin: geom.Vector(&inverse, from), Dir: geom.Vector(&inverse, ray.Dir)}, ok
}

// Triangle returns the corners, in the world, of the triangle that a query hit,
// and its normal on the side that the ray came from.
func (x *Index) Triangle(q *Query, hit *Hit) (corners [3]mgl64.Vec3, normal mgl64.Vec3) {
	m, positions := x.matrix(hit.Solid, q), x.solids[hit.Solid].Mesh.Positions
	for i, vertex := range hit.Vertices {
		p := vector{float64(positions[vertex][0]), float64(positions[vertex][1]), float64(positions[vertex][2])}
		for axis := range 3 {
			corners[i][axis] = p.dot(vector{m[axis], m[4+axis], m[8+axis]}) + m[12+axis]
		}
	}
	edge := func(to *mgl64.Vec3) vector {
		return vector{to[0] - corners[0][0], to[1] - corners[0][1], to[2] - corners[0][2]}
	}
	n := edge(&corners[1]).cross(edge(&corners[2]))
	k := 1 / math.Sqrt(n.dot(n))
	if n.dot(vector{q.Ray.Dir[0], q.Ray.Dir[1], q.Ray.Dir[2]}) > 0 {
		k = -k
	}
	return corners, mgl64.Vec3{n.x * k, n.y * k, n.z * k}
}
