package geom

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Triangulate appends to dst the len(polygon)-2 triangles of a polygon, as
// three indices into polygon each, wound as the polygon is.
//
// The polygon may be concave, not quite flat, repeat corners and touch itself,
// as one that reaches a hole by a bridge does. One that crosses itself has no
// right answer and still gets its triangles. A convex polygon takes linear time
// and allocates nothing; no polygon takes quadratic time.
func Triangulate(dst []uint32, polygon []mgl64.Vec3) []uint32 {
	n := len(polygon)
	if n < 3 {
		return dst
	}
	var normal mgl64.Vec3
	for i := 2; i < n; i++ {
		normal = normal.Add(fanArea(polygon, 0, i))
	}
	// A quad that folds over one diagonal is right over the other.
	for hub := range 2 {
		if n == 3 || fans(polygon, hub, normal) {
			for i := 2; i < n; i++ {
				dst = append(dst, uint32(hub), uint32((hub+i-1)%n), uint32((hub+i)%n))
			}
			return dst
		}
	}
	return newEarClipper(polygon, normal).clip(dst)
}

// fanArea returns twice the area vector of the triangle that ends i corners after hub.
func fanArea(polygon []mgl64.Vec3, hub, i int) mgl64.Vec3 {
	n := len(polygon)
	return polygon[(hub+i-1)%n].Sub(polygon[hub]).Cross(polygon[(hub+i)%n].Sub(polygon[hub]))
}

// fans reports whether no triangle of the fan around hub is empty or folded over.
func fans(polygon []mgl64.Vec3, hub int, normal mgl64.Vec3) bool {
	for i := 2; i < len(polygon); i++ {
		if !(fanArea(polygon, hub, i).Dot(normal) > 0) {
			return false
		}
	}
	return true
}

// earClipper cuts corners off a counter-clockwise ring. Cutting one changes only
// whether its two neighbours can be cut, so each corner is tested about three
// times, and a k-d tree finds what might lie inside it.
type earClipper struct {
	ring []ringCorner
	// tree holds every corner, with the median of each range in its middle.
	tree []treeCorner
	// steps is how many more tree nodes may be visited. Only a badly self-crossing polygon uses them up.
	steps int
}

type ringCorner struct {
	at         mgl64.Vec2
	prev, next int32
	// waiting counts how often the corner is in the queue. Only the last time is acted on,
	// which spreads the cuts around the ring instead of fanning out from one place.
	waiting int32
	cut     bool
}

// treeCorner is a corner, with the bounds of the range of the tree whose middle it is.
type treeCorner struct {
	corner int32
	lo, hi mgl64.Vec2
}

func newEarClipper(polygon []mgl64.Vec3, normal mgl64.Vec3) *earClipper {
	// Dropping an axis, unlike a rotation, keeps corners that are in line exactly so.
	drop := 0
	for axis := range 3 {
		if math.Abs(normal[axis]) > math.Abs(normal[drop]) {
			drop = axis
		}
	}
	x, y := (drop+1)%3, (drop+2)%3
	if normal[drop] < 0 {
		x, y = y, x
	}
	n := len(polygon)
	e := &earClipper{ring: make([]ringCorner, n), tree: make([]treeCorner, n), steps: 1024 * n}
	for i, p := range polygon {
		at := mgl64.Vec2{p[x] - polygon[0][x], p[y] - polygon[0][y]}
		e.ring[i] = ringCorner{at: at, prev: int32((i + n - 1) % n), next: int32((i + 1) % n), waiting: 1}
		e.tree[i].corner = int32(i)
	}
	e.arrange(e.tree)
	return e
}

func (e *earClipper) arrange(tree []treeCorner) {
	if len(tree) == 0 {
		return
	}
	lo := e.ring[tree[0].corner].at
	hi := lo
	for _, c := range tree {
		for axis, x := range e.ring[c.corner].at {
			lo[axis], hi[axis] = min(lo[axis], x), max(hi[axis], x)
		}
	}
	axis, mid := 0, len(tree)/2
	if hi[1]-lo[1] > hi[0]-lo[0] {
		axis = 1
	}
	slices.SortFunc(tree, func(a, b treeCorner) int {
		return cmp.Compare(e.ring[a.corner].at[axis], e.ring[b.corner].at[axis])
	})
	tree[mid].lo, tree[mid].hi = lo, hi
	e.arrange(tree[:mid])
	e.arrange(tree[mid+1:])
}

func (e *earClipper) clip(dst []uint32) []uint32 {
	queue := make([]int32, len(e.ring), 3*len(e.ring))
	for i := range queue {
		queue[i] = int32(i)
	}
	left, survivor := len(e.ring), int32(0)
	// Cut corners with no area first, since they hide which way their neighbours turn.
	suspects := slices.Clone(queue)
	cut := func(i int32) {
		c := &e.ring[i]
		dst = append(dst, uint32(c.prev), uint32(i), uint32(c.next))
		e.ring[c.prev].next, e.ring[c.next].prev = c.next, c.prev
		e.ring[c.prev].waiting++
		e.ring[c.next].waiting++
		queue = append(queue, c.prev, c.next)
		suspects = append(suspects, c.prev, c.next)
		c.cut = true
		survivor = c.next
		left--
	}
	for left > 2 {
		switch {
		case len(suspects) > 0:
			i := suspects[len(suspects)-1]
			suspects = suspects[:len(suspects)-1]
			if !e.ring[i].cut && e.doublesBack(i) {
				cut(i)
			}
		case len(queue) > 0:
			i := queue[0]
			queue = queue[1:]
			e.ring[i].waiting--
			if e.ring[i].waiting == 0 && !e.ring[i].cut && e.isEar(i) {
				cut(i)
			}
		default:
			cut(survivor) // Only a ring that crosses itself has no ear.
		}
	}
	return dst
}

func (e *earClipper) triangle(i int32) [3]mgl64.Vec2 {
	c := &e.ring[i]
	return [3]mgl64.Vec2{e.ring[c.prev].at, c.at, e.ring[c.next].at}
}

// turn is positive if p lies to the left of the line from a to b.
func turn(a, b, p mgl64.Vec2) float64 {
	// The conversions forbid a fused multiply-add, with which a repeated corner would not give exactly 0.
	return float64((b[0]-a[0])*(p[1]-a[1])) - float64((b[1]-a[1])*(p[0]-a[0]))
}

// doublesBack reports whether corner i repeats a neighbour or is the tip of a spike.
func (e *earClipper) doublesBack(i int32) bool {
	t := e.triangle(i)
	return turn(t[0], t[1], t[2]) == 0 && t[1].Sub(t[0]).Dot(t[2].Sub(t[1])) <= 0
}

func (e *earClipper) isEar(i int32) bool {
	t := e.triangle(i)
	return turn(t[0], t[1], t[2]) > 0 && !e.blocked(&t, e.tree)
}

// blocked reports whether a corner of tree is in or on t.
func (e *earClipper) blocked(t *[3]mgl64.Vec2, tree []treeCorner) bool {
	mid := len(tree) / 2
	if len(tree) == 0 || e.steps == 0 || !touches(t, tree[mid].lo, tree[mid].hi) {
		return false
	}
	e.steps--
	c := &e.ring[tree[mid].corner]
	if !c.cut && c.at != t[0] && c.at != t[1] && c.at != t[2] && touches(t, c.at, c.at) {
		return true
	}
	return e.blocked(t, tree[:mid]) || e.blocked(t, tree[mid+1:])
}

// touches reports whether the counter-clockwise triangle t meets the rectangle from lo to hi.
func touches(t *[3]mgl64.Vec2, lo, hi mgl64.Vec2) bool {
	for axis := range 2 {
		a, b, c := t[0][axis], t[1][axis], t[2][axis]
		if a < lo[axis] && b < lo[axis] && c < lo[axis] || a > hi[axis] && b > hi[axis] && c > hi[axis] {
			return false
		}
	}
	for i, a := range t {
		b, innermost := t[(i+1)%3], lo
		if b[1] < a[1] {
			innermost[0] = hi[0]
		}
		if b[0] > a[0] {
			innermost[1] = hi[1]
		}
		if turn(a, b, innermost) < 0 {
			return false
		}
	}
	return true
}
