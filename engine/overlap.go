package engine

import (
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// This file tells whether two convex volumes overlap, by the method of Gilbert, Johnson and Keerthi:
// they do if the origin is among the differences between their points.

// volume is a convex shape that moves in a straight line from one matrix to another. Both may be the same.
type volume struct {
	// shape is a box, a capsule, or the hull of its Points.
	shape    Shape
	from, to mgl64.Mat4
}

// farthest returns the volume's point that lies farthest in a direction.
func (v *volume) farthest(direction mgl64.Vec3) mgl64.Vec3 {
	a, b := v.farthestAt(&v.from, direction), v.farthestAt(&v.to, direction)
	if a.Dot(direction) > b.Dot(direction) {
		return a
	}
	return b
}

func (v *volume) farthestAt(matrix *mgl64.Mat4, direction mgl64.Vec3) mgl64.Vec3 {
	along, half := matrix.Mat3().Transpose().Mul3x1(direction), v.shape.Half
	var point mgl64.Vec3
	switch v.shape.Kind {
	case BoxShape:
		for i := range point {
			point[i] = math.Copysign(half[i], along[i])
		}
	case CapsuleShape:
		if length := along.Len(); length > 0 {
			point = along.Mul(half[0] / length)
		}
		point[1] += math.Copysign(half[1]-half[0], along[1])
	default:
		for i, p := range v.shape.Points {
			if i == 0 || p.Dot(along) > point.Dot(along) {
				point = p
			}
		}
	}
	return matrix.Mul4x1(point.Vec4(1)).Vec3()
}

func (v *volume) bounds() geom.Box {
	box := geom.EmptyBox()
	for i := range 3 {
		axis := mgl64.Ident3().Col(i)
		box = box.Extend(v.farthest(axis)).Extend(v.farthest(axis.Mul(-1)))
	}
	return box
}

// overlaps counts volumes that are within about a tenth of a millimetre as touching.
func (v *volume) overlaps(other *volume) bool {
	const touching, maxRounds = 1e-4, 64
	// nearest is the nearest to the origin of the differences found so far. It lies between the corners.
	nearest := v.farthest(mgl64.Vec3{1, 0, 0}).Sub(other.farthest(mgl64.Vec3{-1, 0, 0}))
	corners := simplex{points: [4]mgl64.Vec3{nearest}, count: 1}
	for range maxRounds {
		if nearest.Len() < touching || corners.count == len(corners.points) {
			return true
		}
		next := v.farthest(nearest.Mul(-1)).Sub(other.farthest(nearest))
		if next.Dot(nearest) > 0 {
			return false // A plane lies between the origin and every difference.
		}
		nearest, corners = corners.nearestWith(next)
	}
	return true
}

// simplex is a point, a segment, a triangle or a tetrahedron.
type simplex struct {
	points [4]mgl64.Vec3
	count  int
}

// nearestWith returns the point nearest the origin that lies between a new corner and some of the simplex's,
// with the corners that it lies between.
func (s simplex) nearestWith(corner mgl64.Vec3) (nearest mgl64.Vec3, between simplex) {
	for chosen := range 1 << s.count {
		face := simplex{points: [4]mgl64.Vec3{corner}, count: 1}
		for i, p := range s.points[:s.count] {
			if chosen>>i&1 == 1 {
				face.points[face.count] = p
				face.count++
			}
		}
		if p, inside := face.foot(); inside && (chosen == 0 || p.LenSqr() < nearest.LenSqr()) {
			nearest, between = p, face
		}
	}
	return nearest, between
}

// foot returns the point nearest the origin on the simplex's line, plane or space, and whether that is inside it.
func (s simplex) foot() (point mgl64.Vec3, inside bool) {
	var edges mgl64.Mat3
	for i := 1; i < s.count; i++ {
		edges.SetCol(i-1, s.points[i].Sub(s.points[0]))
	}
	// The weights of the edges solve the normal equations. Edges that the simplex lacks get a weight of 0.
	products := edges.Transpose().Mul3(edges)
	for i := s.count - 1; i < 3; i++ {
		products.Set(i, i, 1)
	}
	weights := products.Inv().Mul3x1(edges.Transpose().Mul3x1(s.points[0].Mul(-1)))
	inside = min(weights[0], weights[1], weights[2]) >= 0 && weights[0]+weights[1]+weights[2] <= 1
	return s.points[0].Add(edges.Mul3x1(weights)), inside
}
