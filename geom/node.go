package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// node is a node of either hierarchy: four slots in two cache lines, with no pointers.
type node struct {
	// sides holds the six numbers of each slot's extent, one row for each number.
	sides [6][4]float32
	// child is a node's index or, complemented, a leaf's id or first triangle.
	child [4]int32
	// count is how many items lie under a slot, and 0 if it is vacant.
	count [4]int32
}

// slot is one child of a node, copied out.
type slot struct {
	box          extent
	child, count int32
}

func vacant() slot { return slot{box: nowhere(), child: -1} }

func vacantNode() node {
	var n node
	for i := range 4 {
		n.put(i, vacant())
	}
	return n
}

func (n *node) box(i int) extent {
	i &= 3
	s := &n.sides
	return extent{triple{s[0][i], s[1][i], s[2][i]}, triple{s[3][i], s[4][i], s[5][i]}}
}

func (n *node) setBox(i int, e extent) {
	i &= 3
	s := &n.sides
	s[0][i], s[1][i], s[2][i], s[3][i], s[4][i], s[5][i] = e.lo.x, e.lo.y, e.lo.z, e.neg.x, e.neg.y, e.neg.z
}

func (n *node) slot(i int) slot { return slot{n.box(i), n.child[i], n.count[i]} }

func (n *node) put(i int, s slot) {
	n.setBox(i, s.box)
	n.child[i], n.count[i] = s.child, s.count
}

func (n *node) bounds() extent {
	least := func(row *[4]float32) float32 { return min(min(row[0], row[1]), min(row[2], row[3])) }
	s := &n.sides
	return extent{triple{least(&s[0]), least(&s[1]), least(&s[2])}, triple{least(&s[3]), least(&s[4]), least(&s[5])}}
}

func (n *node) total() int32 { return n.count[0] + n.count[1] + n.count[2] + n.count[3] }

// triple is a struct, not an array, so that the compiler keeps it in registers.
type triple struct{ x, y, z float32 }

func (a triple) min(b triple) triple { return triple{min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)} }
func (a triple) negated() triple     { return triple{-a.x, -a.y, -a.z} }
func (a triple) wide() mgl64.Vec3    { return mgl64.Vec3{float64(a.x), float64(a.y), float64(a.z)} }

// extent is a float32 box. Its upper corner is negated, so that a union is six
// minimums, which cost half as much as maximums.
type extent struct{ lo, neg triple }

// nowhere returns the empty extent.
func nowhere() extent {
	inf := math.Float32frombits(0x7f800000)
	return extent{triple{inf, inf, inf}, triple{inf, inf, inf}}
}

func (e extent) empty() bool { return e.lo.x > math.MaxFloat32 }

// extentOf rounds a box outwards. A box that is empty or has a NaN gives the empty extent.
func extentOf(b Box) extent {
	if !(b.Min[0] <= b.Max[0] && b.Min[1] <= b.Max[1] && b.Min[2] <= b.Max[2]) {
		return nowhere()
	}
	return extent{
		triple{roundDown(b.Min[0]), roundDown(b.Min[1]), roundDown(b.Min[2])},
		triple{roundDown(-b.Max[0]), roundDown(-b.Max[1]), roundDown(-b.Max[2])},
	}
}

// roundDown returns a finite float32 just below v. Beyond float32's range it saturates.
func roundDown(v float64) float32 {
	v = max(-math.MaxFloat32, min(v, math.MaxFloat32))
	return float32(max(-math.MaxFloat32, v-math.Abs(v)*0x1p-24-0x1p-100))
}

func (e extent) union(o extent) extent { return extent{e.lo.min(o.lo), e.neg.min(o.neg)} }

func (e extent) wide() Box { return Box{e.lo.wide(), e.neg.negated().wide()} }

func (e extent) overlaps(o extent) bool {
	return e.lo.x <= -o.neg.x && o.lo.x <= -e.neg.x && e.lo.y <= -o.neg.y && o.lo.y <= -e.neg.y &&
		e.lo.z <= -o.neg.z && o.lo.z <= -e.neg.z
}

// area is in proportion to the chance that a ray meets the box. It is padded so
// that lines and points have some area; otherwise a row of them would never be balanced.
func (e extent) area() float64 {
	x, y, z := float64(e.lo.x)+float64(e.neg.x), float64(e.lo.y)+float64(e.neg.y), float64(e.lo.z)+float64(e.neg.z)
	girth := x + y + z
	return x*y + y*z + z*x + girth*girth/64 + 1e-100
}
