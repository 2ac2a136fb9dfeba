package csg

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// Surface is closed: each edge of a face is also one of another, in the opposite direction.
type Surface struct {
	Points []mgl64.Vec3
	Faces  []Face
}

// Face is a convex polygon. It has a corner wherever a neighbour has one, so some lie along a straight side.
type Face struct {
	Normal mgl64.Vec3
	// Corners are indices of points, anticlockwise as seen from outside.
	Corners []int32
	// OfCut says that a cut made the face.
	OfCut bool
}

// face is a polygon of the result. One of a cut still faces out of the cut, and so into the solid.
type face struct {
	polygon
	ofCut bool
}

// stitcher numbers the points of some faces, and finds those that lie along an edge.
type stitcher struct {
	*space
	// weld is the distance within which vertices become one point.
	weld   float64
	points []mgl64.Vec3
	// vertices has each corner of each face, in order.
	vertices []weldedVertex
	// sorted has the indices of vertices, in order along each axis.
	sorted [3][]int32
}

type weldedVertex struct {
	*vertex
	point int32
}

// stitch joins faces into a surface, and scales it.
func (s *space) stitch(faces []face, scale float64) *Surface {
	st := stitcher{space: s, weld: s.tolerance / 10}
	for _, f := range faces {
		for i := range f.corners {
			st.vertices = append(st.vertices, weldedVertex{&f.corners[i].vertex, -1})
		}
	}
	st.sortVertices()
	st.weldVertices()
	surface := &Surface{Points: st.points}
	rest := st.vertices
	for i := 0; i < len(faces) && !s.exhausted(); i++ {
		f := &faces[i]
		out := Face{Normal: s.planes[f.plane].normal(), Corners: st.outline(f, rest[:len(f.corners)]), OfCut: f.ofCut}
		rest = rest[len(f.corners):]
		if f.ofCut {
			out.Normal = out.Normal.Mul(-1)
			slices.Reverse(out.Corners)
		}
		if len(out.Corners) >= 3 {
			surface.Faces = append(surface.Faces, out)
		}
	}
	for i, p := range surface.Points {
		surface.Points[i] = p.Mul(scale)
	}
	return surface
}

func (st *stitcher) sortVertices() {
	for axis := range st.sorted {
		order := make([]int32, len(st.vertices))
		for i := range order {
			order[i] = int32(i)
		}
		slices.SortFunc(order, func(a, b int32) int {
			return cmp.Compare(st.vertices[a].position[axis], st.vertices[b].position[axis])
		})
		st.sorted[axis] = order
	}
}

// eachNear visits the vertices within a margin of the box that has two points as its corners.
func (st *stitcher) eachNear(a, b mgl64.Vec3, margin float64, visit func(*weldedVertex)) {
	pad := mgl64.Vec3{margin, margin, margin}
	box := geom.Box{Min: a, Max: a}.Extend(b)
	box = geom.Box{Min: box.Min.Sub(pad), Max: box.Max.Add(pad)}
	fewest := st.sorted[0]
	for axis, order := range st.sorted {
		coordinate := func(i int) float64 { return st.vertices[order[i]].position[axis] }
		from := sort.Search(len(order), func(i int) bool { return coordinate(i) >= box.Min[axis] })
		to := sort.Search(len(order), func(i int) bool { return coordinate(i) > box.Max[axis] })
		if to-from < len(fewest) {
			fewest = order[from:to]
		}
	}
	st.work += len(fewest)
	for _, i := range fewest {
		if v := &st.vertices[i]; overlap(&box, &geom.Box{Min: v.position, Max: v.position}) {
			visit(v)
		}
	}
}

// weldVertices gives each vertex its point.
func (st *stitcher) weldVertices() {
	for _, first := range st.vertices {
		if first.point >= 0 {
			continue
		}
		st.eachNear(first.position, first.position, st.weld, func(v *weldedVertex) {
			if v.point < 0 {
				v.point = int32(len(st.points))
			}
		})
		st.points = append(st.points, first.position)
	}
}

// outline returns the points around a face: those of its own vertices, and those of others that lie on its edges.
func (st *stitcher) outline(f *face, own []weldedVertex) []int32 {
	outline := make([]int32, 0, len(own))
	for i, c := range f.corners {
		from, to := own[i], own[(i+1)%len(own)]
		if from.point == to.point {
			continue
		}
		outline = append(outline, from.point)
		first := len(outline)
		direction := st.planes[f.plane].normal().Cross(st.planes[c.edge].normal())
		along := func(point int32) float64 { return st.points[point].Dot(direction) }
		if along(to.point) < along(from.point) {
			direction = direction.Mul(-1)
		}
		st.eachNear(from.position, to.position, 4*st.weld, func(v *weldedVertex) {
			isNew := along(v.point) > along(from.point) && along(v.point) < along(to.point) &&
				!slices.Contains(outline[first:], v.point)
			if isNew && st.side(v.vertex, f.plane) == 0 && st.side(v.vertex, c.edge) == 0 {
				outline = append(outline, v.point)
			}
		})
		slices.SortFunc(outline[first:], func(a, b int32) int { return cmp.Compare(along(a), along(b)) })
	}
	return outline
}

// Triangulate appends triangles that cover a face, as indices into its Corners. They use every corner, so that
// the surface stays closed, and none lies flat along a straight side.
func (s *Surface) Triangulate(triangles []int, f *Face) []int {
	left := make([]int, len(f.Corners))
	for i := range left {
		left[i] = i
	}
	at := func(i int) mgl64.Vec3 { return s.Points[f.Corners[left[i%len(left)]]] }
	area := func(a, b, c int) float64 { return at(b).Sub(at(a)).Cross(at(c).Sub(at(a))).Dot(f.Normal) }
	remaining := 0.0
	for i := 2; i < len(left); i++ {
		remaining += area(0, i-1, i)
	}
	flat := remaining * 1e-9
	for len(left) >= 3 {
		// Of the corners that have an area and leave one, the one with the shortest way across goes first.
		best, shortest := 0, math.Inf(1)
		for i := range left {
			ear := area(i, i+1, i+2)
			if across := at(i + 2).Sub(at(i)).LenSqr(); ear > flat && remaining-ear > flat && across < shortest {
				best, shortest = i, across
			}
		}
		a, b, c := left[best], left[(best+1)%len(left)], left[(best+2)%len(left)]
		if f.Corners[a] != f.Corners[b] && f.Corners[b] != f.Corners[c] && f.Corners[c] != f.Corners[a] {
			triangles = append(triangles, a, b, c)
		}
		remaining -= area(best, best+1, best+2)
		tip := (best + 1) % len(left)
		left = slices.Delete(left, tip, tip+1)
	}
	return triangles
}
