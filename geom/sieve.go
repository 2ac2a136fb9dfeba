package geom

import (
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"
)

// planeSet has a bit for each plane of a frustum that still has to be tested.
type planeSet uint8

const allPlanes planeSet = 1<<len(Frustum{}) - 1

// sift sorts the slots of n against some planes of f. It returns a bit for each slot
// that is not wholly outside one of them, and the planes that cut each slot.
func (f *Frustum) sift(n *node, planes planeSet) (kept uint, cut [4]planeSet) {
	for i, count := range n.count {
		if count > 0 {
			kept |= 1 << i
		}
	}
	for ; planes != 0 && kept != 0; planes &= planes - 1 {
		k := bits.TrailingZeros8(uint8(planes))
		p := &f[k]
		// deep is each box's corner that lies farthest inside the plane, and shallow the opposite corner.
		var deep, shallow [3]*[4]float32
		var weight [3]float64
		for axis, w := range p.Normal {
			deep[axis], shallow[axis], weight[axis] = &n.sides[axis+3], &n.sides[axis], w
			if w < 0 {
				deep[axis], shallow[axis], weight[axis] = shallow[axis], deep[axis], -w
			}
		}
		for i := range 4 {
			// The sums run in Plane.Side's order, so they round as it does for a point on the corner.
			x, y, z := float64(deep[0][i]), float64(deep[1][i]), float64(deep[2][i])
			if p.Offset-(weight[0]*x+weight[1]*y+weight[2]*z) < 0 {
				kept &^= 1 << i
			}
			x, y, z = float64(shallow[0][i]), float64(shallow[1][i]), float64(shallow[2][i])
			if p.Offset+(weight[0]*x+weight[1]*y+weight[2]*z) < 0 {
				cut[i] |= 1 << k
			}
		}
	}
	return kept, cut
}

// touchesTriangle clips a triangle by some planes of f and reports whether anything is left.
func (f *Frustum) touchesTriangle(corners [3]mgl64.Vec3, planes planeSet) bool {
	// Each plane adds at most one corner; the rest is room for rounding.
	var front, back [16]mgl64.Vec3
	polygon, clipped := append(front[:0], corners[:]...), back[:0]
	for ; planes != 0; planes &= planes - 1 {
		plane := f[bits.TrailingZeros8(uint8(planes))]
		from := polygon[len(polygon)-1]
		fromSide := plane.Side(from)
		for _, to := range polygon {
			toSide := plane.Side(to)
			if fromSide < 0 && toSide > 0 || fromSide > 0 && toSide < 0 {
				clipped = append(clipped, from.Add(to.Sub(from).Mul(fromSide/(fromSide-toSide))))
			}
			if toSide >= 0 {
				clipped = append(clipped, to)
			}
			from, fromSide = to, toSide
		}
		if len(clipped) == 0 {
			return false
		}
		polygon, clipped = clipped, polygon[:0]
	}
	return true
}
