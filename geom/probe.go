package geom

import (
	"math"
	"math/bits"
)

// probe is a ray prepared for testing against nodes. The arithmetic is float64 and is padded
// towards a hit by more than its rounding error, so no box that the ray grazes is missed.
// Elements 0 to 2 are for the sides where the ray enters a box, 3 to 5 where it leaves.
type probe struct {
	row           [6]int
	origin, scale [6]float64
	// root is the hierarchy's first node, or nil. With it, AVX prefetches a node's children while it tests them.
	root *node
}

// aim reports false for a ray that is not finite or has no direction.
func (p *probe) aim(r *Ray) bool {
	const slack = 0x1p-46
	reach := math.Abs(r.Origin[0]) + math.Abs(r.Origin[1]) + math.Abs(r.Origin[2])
	speed := math.Abs(r.Dir[0]) + math.Abs(r.Dir[1]) + math.Abs(r.Dir[2])
	if !(reach <= math.MaxFloat64 && speed <= math.MaxFloat64 && speed > 0) {
		return false
	}
	pad := reach*slack + 1e-100
	for axis := range 3 {
		// Negating the upper sides mirrors the axis, so a ray that runs down it is mirrored too.
		down := int(math.Float64bits(r.Dir[axis]) >> 63)
		origin := r.Origin[axis] * float64(1-2*down)
		scale := 1 / math.Abs(r.Dir[axis])
		p.row[axis], p.origin[axis], p.scale[axis] = axis+3*down, origin+pad, scale*(1-slack)
		p.row[axis+3], p.origin[axis+3], p.scale[axis+3] = axis+3-3*down, pad-origin, -scale*(1+slack)
	}
	return true
}

// meetNodePortable returns a bit for each slot that the ray meets within limit, and stores the distances in near.
func meetNodePortable(p *probe, n *node, limit float64, near *[4]float64) uint {
	a, b, c := &n.sides[p.row[0]], &n.sides[p.row[1]], &n.sides[p.row[2]]
	d, e, f := &n.sides[p.row[3]], &n.sides[p.row[4]], &n.sides[p.row[5]]
	// Floats that are not negative sort as their bits do, and integers compare without a branch.
	at := func(side float32, k int) int64 {
		return int64(math.Float64bits((float64(side) - p.origin[k]) * p.scale[k]))
	}
	var met uint
	for i := range 4 {
		in := max(at(a[i], 0), at(b[i], 1), at(c[i], 2), 0)
		out := min(at(d[i], 3), at(e[i], 4), at(f[i], 5), int64(math.Float64bits(limit)))
		near[i] = math.Float64frombits(uint64(in))
		var bit uint
		if in <= out {
			bit = 1
		}
		met |= bit << i
	}
	return met
}

// nearest returns the slot among met, which must have one, that is entered first.
func nearest(met uint, near *[4]float64) int {
	best := bits.TrailingZeros(met) & 3
	for met &= met - 1; met != 0; met &= met - 1 {
		if i := bits.TrailingZeros(met) & 3; near[i] < near[best] {
			best = i
		}
	}
	return best
}
