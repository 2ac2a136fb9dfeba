// Package convex wraps points in a hull with few corners, which is what a
// collider needs: the cost of every contact grows with their number.
package convex

import (
	"math"
	"slices"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// MaxCorners is about the most points that a hull keeps. It takes the farthest out first.
const MaxCorners = 160

// Hull is a convex polyhedron.
type Hull struct {
	// Points have exactly the bounds of those that were wrapped.
	Points []mgl64.Vec3
	// Edges leave out the diagonals of flat faces.
	Edges [][2]mgl64.Vec3
	// Volume is 0 if the points lie in a plane. Then only Points is set, to the outermost along each axis.
	Volume float64
	Centre mgl64.Vec3
	// Spread is the mean of x·xᵀ over the volume, about Centre. Unlike inertia, it is easy to rescale.
	Spread mgl64.Mat3
}

type face struct {
	corners [3]int
	normal  mgl64.Vec3
	// outside are the points in front of the face. The first is the farthest, and height is its distance.
	outside []int
	height  float64
}

type builder struct {
	points    []mgl64.Vec3
	faces     []*face
	tolerance float64
}

// Wrap returns the hull of some points.
func Wrap(points []mgl64.Vec3) *Hull {
	h := &Hull{}
	if len(points) == 0 {
		return h
	}
	b := build(points)
	var kept []int
	for _, axis := range []mgl64.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}} {
		i, _ := b.farthest(axis.Dot)
		kept = append(kept, i)
	}
	if len(b.faces) > 0 {
		b.measure(h)
	}
	for _, f := range b.faces {
		kept = append(kept, f.corners[:]...)
	}
	slices.Sort(kept)
	for _, i := range slices.Compact(kept) {
		h.Points = append(h.Points, points[i])
	}
	return h
}

// Triangles returns the surface of the hull of some points, as indices into them, counter-clockwise from outside.
// There are none if the points lie in a plane.
func Triangles(points []mgl64.Vec3) (triangles [][3]int) {
	if len(points) == 0 {
		return nil
	}
	for _, f := range build(points).faces {
		triangles = append(triangles, f.corners)
	}
	return triangles
}

// build finds the faces of the hull of at least one point.
func build(points []mgl64.Vec3) *builder {
	b := &builder{points: points}
	first, _ := b.farthest(mgl64.Vec3{1, 0, 0}.Dot)
	if b.seed(first) {
		for n := 4; n < MaxCorners && b.grow(); n++ {
		}
	}
	return b
}

func (b *builder) farthest(distance func(mgl64.Vec3) float64) (index int, most float64) {
	most = math.Inf(-1)
	for i, p := range b.points {
		if d := distance(p); d > most {
			index, most = i, d
		}
	}
	return index, most
}

// seed makes the first tetrahedron, and reports whether there is one.
func (b *builder) seed(i int) bool {
	a := b.points[i]
	j, length := b.farthest(func(p mgl64.Vec3) float64 { return p.Sub(a).Len() })
	along := b.points[j].Sub(a)
	k, area := b.farthest(func(p mgl64.Vec3) float64 { return p.Sub(a).Cross(along).Len() })
	b.tolerance = 1e-6 * length
	if area <= b.tolerance*length {
		return false
	}
	normal := along.Cross(b.points[k].Sub(a)).Normalize()
	l, height := b.farthest(func(p mgl64.Vec3) float64 { return math.Abs(p.Sub(a).Dot(normal)) })
	if height <= 10*b.tolerance {
		return false
	}
	if b.points[l].Sub(a).Dot(normal) > 0 {
		j, k = k, j
	}
	b.faces = []*face{b.face(i, j, k), b.face(j, i, l), b.face(k, j, l), b.face(i, k, l)}
	for p := range b.points {
		b.assign(p, b.faces)
	}
	return true
}

func (b *builder) face(i, j, k int) *face {
	origin := b.points[i]
	normal := b.points[j].Sub(origin).Cross(b.points[k].Sub(origin))
	return &face{corners: [3]int{i, j, k}, normal: normal.Normalize()}
}

func (b *builder) above(f *face, p int) float64 {
	return b.points[p].Sub(b.points[f.corners[0]]).Dot(f.normal)
}

func (b *builder) assign(p int, faces []*face) {
	var best *face
	height := b.tolerance
	for _, f := range faces {
		if h := b.above(f, p); h > height {
			best, height = f, h
		}
	}
	if best == nil {
		return
	}
	best.outside = append(best.outside, p)
	if height > best.height {
		best.outside[len(best.outside)-1] = best.outside[0]
		best.outside[0], best.height = p, height
	}
}

func (f *face) edge(i int) [2]int { return [2]int{f.corners[i], f.corners[(i+1)%3]} }

// grow takes in the point that is farthest outside, and reports whether there was one.
func (b *builder) grow() bool {
	best := b.faces[0]
	for _, f := range b.faces {
		if f.height > best.height {
			best = f
		}
	}
	if len(best.outside) == 0 {
		return false
	}
	apex := best.outside[0]
	var seen []*face
	edges := map[[2]int]bool{}
	b.faces = slices.DeleteFunc(b.faces, func(f *face) bool {
		if !(b.above(f, apex) > b.tolerance/1000) {
			return false
		}
		seen = append(seen, f)
		for i := range 3 {
			edges[f.edge(i)] = true
		}
		return true
	})
	first := len(b.faces)
	for _, f := range seen {
		for i := range 3 {
			if e := f.edge(i); !edges[[2]int{e[1], e[0]}] {
				b.faces = append(b.faces, b.face(e[0], e[1], apex))
			}
		}
	}
	for _, f := range seen {
		for _, p := range f.outside {
			b.assign(p, b.faces[first:])
		}
	}
	return true
}

// measure fills in h's edges and mass properties, by summing the tetrahedra between each face and one corner.
func (b *builder) measure(h *Hull) {
	origin := b.points[b.faces[0].corners[0]]
	normals := map[[2]int]mgl64.Vec3{}
	for _, f := range b.faces {
		var p [3]mgl64.Vec3
		for i := range p {
			e := f.edge(i)
			p[i] = b.points[e[0]].Sub(origin)
			normals[e] = f.normal
			if other, ok := normals[[2]int{e[1], e[0]}]; ok && other.Dot(f.normal) < 0.9999 {
				h.Edges = append(h.Edges, [2]mgl64.Vec3{b.points[e[0]], b.points[e[1]]})
			}
		}
		volume, sum := p[0].Dot(p[1].Cross(p[2]))/6, p[0].Add(p[1]).Add(p[2])
		h.Volume += volume
		h.Centre = h.Centre.Add(sum.Mul(volume / 4))
		for _, v := range [4]mgl64.Vec3{p[0], p[1], p[2], sum} {
			h.Spread = h.Spread.Add(v.OuterProd3(v).Mul(volume / 20))
		}
	}
	centre := h.Centre.Mul(1 / h.Volume)
	h.Centre = centre.Add(origin)
	h.Spread = h.Spread.Mul(1 / h.Volume).Sub(centre.OuterProd3(centre))
}

// Bounds returns the bounds of the hull under a transform.
func (h *Hull) Bounds(m *mgl64.Mat4) geom.Box {
	box := geom.EmptyBox()
	for _, p := range h.Points {
		box = box.Extend(geom.Point(m, p))
	}
	return box
}
