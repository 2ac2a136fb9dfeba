package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Nearest returns the point of the mesh that is nearest to p. It reports false if the mesh has no triangles.
func (b *MeshBVH) Nearest(p mgl64.Vec3) (TriangleHit, bool) {
	// Until the walk ends, Distance is squared.
	hit := TriangleHit{Distance: math.Inf(1)}
	if len(b.nodes) > 0 {
		b.nearest(&p, 0, &hit)
	}
	hit.Distance = math.Sqrt(hit.Distance)
	return hit, !math.IsInf(hit.Distance, 1)
}

func (b *MeshBVH) nearest(p *mgl64.Vec3, at int32, hit *TriangleHit) {
	n := &b.nodes[at]
	var gaps [4]float64
	for axis, v := range p {
		for i := range gaps {
			gap := max(float64(n.sides[axis][i])-v, float64(n.sides[3+axis][i])+v, 0)
			gaps[i] += gap * gap
		}
	}
	for range gaps {
		i := 0
		for other, gap := range gaps {
			if gap < gaps[i] {
				i = other
			}
		}
		if !(gaps[i] < hit.Distance) {
			return
		}
		gaps[i] = math.Inf(1)
		if n.child[i] >= 0 {
			b.nearest(p, n.child[i], hit)
			continue
		}
		for _, f := range b.leaf(n, i) {
			u, v, squared := nearestInTriangle(*p, b.corners(f))
			if squared < hit.Distance {
				*hit = TriangleHit{Triangle: int(f.triangle), Vertices: f.corner, Distance: squared, U: u, V: v}
			}
		}
	}
}

// nearestInTriangle returns the point of a triangle that is nearest to p, as [TriangleHit] gives points,
// and the square of its distance.
func nearestInTriangle(p mgl64.Vec3, corners [3]mgl64.Vec3) (u, v, squared float64) {
	first, second, offset := corners[1].Sub(corners[0]), corners[2].Sub(corners[0]), p.Sub(corners[0])
	a, b, c := first.LenSqr(), first.Dot(second), second.LenSqr()
	d, e := first.Dot(offset), second.Dot(offset)
	squaredAt := func(u, v float64) float64 { return offset.Sub(first.Mul(u)).Sub(second.Mul(v)).LenSqr() }

	determinant := a*c - b*b
	u, v = (c*d-b*e)/determinant, (a*e-b*d)/determinant
	if u >= 0 && v >= 0 && u+v <= 1 {
		return u, v, squaredAt(u, v)
	}

	// The point lies on an edge. That is so too if the triangle has no area.
	along := func(reach, length float64) float64 {
		if length <= 0 {
			return 0
		}
		return min(max(reach/length, 0), 1)
	}
	across := along(a-b-d+e, a-2*b+c)
	squared = math.Inf(1)
	for _, point := range [3][2]float64{{along(d, a), 0}, {0, along(e, c)}, {1 - across, across}} {
		tried := squaredAt(point[0], point[1])
		if tried < squared {
			u, v, squared = point[0], point[1], tried
		}
	}
	return u, v, squared
}
