package geom

import (
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Facing says which sides of a triangle a ray may hit. Fronts are counter-clockwise.
type Facing uint8

// The facings.
const (
	Fronts Facing = iota
	Backs
	BothSides
)

// TriangleHit is where a ray meets a triangle abc: at (1-U-V)*a + U*b + V*c.
type TriangleHit struct {
	// Triangle counts the triples of the indices that the [MeshBVH] was given.
	Triangle int
	// Vertices is that triple.
	Vertices       [3]uint32
	Distance, U, V float64
}

// MeshBVH is a bounding volume hierarchy over the triangles of a mesh. It never
// changes, any number of goroutines may query it, and queries allocate nothing.
type MeshBVH struct {
	nodes     []node
	faces     []face
	positions []mgl32.Vec3
}

// face is a triangle in leaf order. Its indices are copied, which saves a ray a cache miss.
type face struct {
	corner   [3]uint32
	triangle uint32
}

const meshLeafSize = 6

// NewMeshBVH builds a hierarchy, the same one every time. It keeps positions,
// which must not change. A triangle with a corner that is missing or not finite is left out.
func NewMeshBVH(positions []mgl32.Vec3, indices []uint32) *MeshBVH {
	items := make([]item, 0, len(indices)/3)
	for t := range len(indices) / 3 {
		if box, ok := faceOf(indices, t).bounds(positions); ok {
			items = append(items, item{box: box, id: int32(t)})
		}
	}
	nodes := build(items, meshLeafSize, 0)
	if cap(nodes) > len(nodes) {
		nodes = slices.Clone(nodes)
	}
	b := &MeshBVH{nodes, make([]face, 0, len(items)), positions}
	if len(nodes) > 0 {
		b.layFaces(0, items, indices)
	}
	b.useHugePages()
	return b
}

func (b *MeshBVH) useHugePages() {
	useHugePages(b.nodes)
	useHugePages(b.faces)
	useHugePages(b.positions)
}

// Bytes returns the memory that the hierarchy takes, without the positions that it was given.
func (b *MeshBVH) Bytes() int64 {
	return int64(cap(b.nodes))*int64(unsafe.Sizeof(node{})) + int64(cap(b.faces))*int64(unsafe.Sizeof(face{}))
}

// layFaces appends the triangles under a node in the order of its slots.
// A walk can then work out where a branch's triangles lie, and prefetch them.
func (b *MeshBVH) layFaces(at int32, items []item, indices []uint32) {
	n := &b.nodes[at]
	for i, child := range n.child {
		if child >= 0 {
			b.layFaces(child, items, indices)
		} else if n.count[i] > 0 {
			n.child[i] = ^int32(len(b.faces))
			for _, it := range items[^child:][:n.count[i]] {
				b.faces = append(b.faces, faceOf(indices, int(it.id)))
			}
		}
	}
}

func faceOf(indices []uint32, t int) face { return face{[3]uint32(indices[3*t:]), uint32(t)} }

// bounds reports false if a corner is missing or not finite.
func (f face) bounds(positions []mgl32.Vec3) (extent, bool) {
	if uint(max(f.corner[0], f.corner[1], f.corner[2])) >= uint(len(positions)) {
		return extent{}, false
	}
	corner := func(p *mgl32.Vec3) triple { return triple{p[0], p[1], p[2]} }
	a, b, c := corner(&positions[f.corner[0]]), corner(&positions[f.corner[1]]), corner(&positions[f.corner[2]])
	box := extent{a.min(b).min(c), a.negated().min(b.negated()).min(c.negated())}
	least := box.lo.min(box.neg)
	return box, min(least.x, least.y, least.z) >= -math.MaxFloat32
}

func (b *MeshBVH) leaf(n *node, i int) []face { return b.faces[^n.child[i]:][:n.count[i]] }

// Cast returns the nearest hit with 0 <= Distance <= limit, and of equally near
// ones the lowest Triangle. No ray slips between triangles that share an edge or a
// corner. If accept is not nil it can reject a hit; it sees candidates in no set order.
func (b *MeshBVH) Cast(ray Ray, limit float64, facing Facing, accept func(TriangleHit) bool) (TriangleHit, bool) {
	c := meshCast{facing: facing, hit: TriangleHit{Triangle: math.MaxInt, Distance: math.Abs(limit)}}
	if len(b.nodes) == 0 || !(limit >= 0) || !c.probe.aim(&ray) {
		return TriangleHit{}, false
	}
	c.probe.root = &b.nodes[0]
	c.shear.aim(&ray)
	c.walk(b, 0, 0, accept)
	if c.hit.Triangle == math.MaxInt {
		return TriangleHit{}, false
	}
	return c.hit, true
}

type meshCast struct {
	probe  probe
	shear  shear
	facing Facing
	hit    TriangleHit
}

// walk casts the ray through node at. first is the index of the first face under that node.
func (c *meshCast) walk(b *MeshBVH, at, first int32, accept func(TriangleHit) bool) {
	var near [4]float64
	n := &b.nodes[at]
	for met := meetNode(&c.probe, n, c.hit.Distance, &near); met != 0; {
		i := nearest(met, &near)
		met &^= 1 << i
		switch child := n.child[i]; {
		case near[i] > c.hit.Distance:
			return
		case child < 0:
			c.shear.meet(b.positions, b.leaf(n, i), c.facing, accept, &c.hit)
		case met == 0:
			first, n = b.approach(n, i, first), &b.nodes[child]
			met = meetNode(&c.probe, n, c.hit.Distance, &near)
		default:
			c.walk(b, child, b.approach(n, i, first), accept)
		}
	}
}

// approach returns the first face under slot i of a node. Near the leaves of a large mesh a ray
// mostly waits for memory, so approach also prefetches the faces of a small branch.
func (b *MeshBVH) approach(n *node, i int, first int32) int32 {
	c := &n.count
	first += [4]int32{0, c[0], c[0] + c[1], c[0] + c[1] + c[2]}[i&3] // A loop would cost a mispredicted branch.
	// Sizes in triangles: a mesh that fits in the cache, and a small branch.
	const cached, small = 1 << 15, 24
	if count := uintptr(c[i&3]); len(b.faces) > cached && count <= small {
		prefetch(unsafe.Pointer(&b.faces[first]), count*unsafe.Sizeof(face{}))
	}
	return first
}

// Touches reports whether any part of any triangle is inside the frustum.
func (b *MeshBVH) Touches(f *Frustum) bool { return len(b.nodes) > 0 && b.touches(f, 0, allPlanes) }

func (b *MeshBVH) touches(f *Frustum, at int32, planes planeSet) bool {
	n := &b.nodes[at]
	kept, cut := f.sift(n, planes)
	for i, child := range n.child {
		switch {
		case kept>>i&1 == 0:
		case cut[i] == 0:
			return true
		case child >= 0:
			if b.touches(f, child, cut[i]) {
				return true
			}
		default:
			for _, t := range b.leaf(n, i) {
				if f.touchesTriangle(b.corners(t), cut[i]) {
					return true
				}
			}
		}
	}
	return false
}

// Within reports whether every triangle is wholly inside the frustum, as is so when there are none.
func (b *MeshBVH) Within(f *Frustum) bool { return len(b.nodes) == 0 || b.within(f, 0, allPlanes) }

func (b *MeshBVH) within(f *Frustum, at int32, planes planeSet) bool {
	n := &b.nodes[at]
	kept, cut := f.sift(n, planes)
	for i, child := range n.child {
		switch {
		case n.count[i] == 0:
		case kept>>i&1 == 0:
			return false
		case cut[i] == 0:
		case child >= 0:
			if !b.within(f, child, cut[i]) {
				return false
			}
		default:
			for _, t := range b.leaf(n, i) {
				if p := b.corners(t); !f.Holds(p[0]) || !f.Holds(p[1]) || !f.Holds(p[2]) {
					return false
				}
			}
		}
	}
	return true
}

func (b *MeshBVH) corners(f face) [3]mgl64.Vec3 {
	return [3]mgl64.Vec3{Wide(b.positions[f.corner[0]]), Wide(b.positions[f.corner[1]]), Wide(b.positions[f.corner[2]])}
}
