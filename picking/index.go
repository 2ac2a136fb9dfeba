// Package picking answers what lies on a ray or inside a volume.
//
// An [Index] holds every mesh that is drawn, in one dynamic tree that culling
// shares. A query walks that tree, then the BVH of each mesh it reaches, in the
// mesh's own space and in float64. It applies the renderer's rules, so that
// what is not drawn is not picked: culled back faces and cut-out texels.
package picking

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Solid is one mesh in the world.
type Solid struct {
	Mesh      *asset.Mesh
	Matrix    mgl64.Mat4
	Surface   Surface
	Billboard scene.Billboard
}

// Surface is what picking needs to know of a material.
type Surface interface {
	TwoSided() bool
	// Hole reports whether nothing is drawn at a point of a mesh.
	Hole(mesh *asset.Mesh, at geom.TriangleHit) bool
}

// Bounds returns bounds around the solid, however a billboard turns.
func (s *Solid) Bounds() geom.Box {
	local := s.Mesh.Bounds()
	if s.Billboard == scene.Fixed {
		return local.Transform(&s.Matrix)
	}
	reach := (local.Centre().Len() + local.Size().Len()/2) * mgl64.ExtractMaxScale(s.Matrix)
	centre, half := geom.Origin(&s.Matrix), mgl64.Vec3{reach, reach, reach}
	return geom.Box{Min: centre.Sub(half), Max: centre.Add(half)}
}

// Index holds solids by the caller's small, dense ids. The zero value is empty.
type Index struct {
	solids []Solid
	tree   geom.Tree
	tested int
}

// Reserve makes room for the solids with ids under n.
func (x *Index) Reserve(n int) {
	if n > cap(x.solids) {
		x.solids = slices.Grow(x.solids, n-len(x.solids))
		clear(x.solids[len(x.solids):n]) // Writing it makes the system provide it now.
	}
}

// Set adds a solid, or replaces the one with that id.
func (x *Index) Set(id int32, s Solid) {
	for int(id) >= len(x.solids) {
		x.solids = append(x.solids, Solid{})
	}
	x.solids[id] = s
	x.tree.Set(id, s.Bounds())
}

// Remove takes a solid out.
func (x *Index) Remove(id int32) {
	x.solids[id] = Solid{}
	x.tree.Remove(id)
}

// Solid returns the solid with an id. The pointer is good until the next Set.
func (x *Index) Solid(id int32) *Solid { return &x.solids[id] }

// Len returns the number of solids.
func (x *Index) Len() int { return x.tree.Len() }

// Bounds returns loose bounds around every solid.
func (x *Index) Bounds() geom.Box { return x.tree.Bounds() }

// Work counts the tree nodes and meshes that updates and queries have touched.
func (x *Index) Work() int { return x.tree.Work() + x.tested }

// Near appends the ids of the solids whose bounds may touch f.
func (x *Index) Near(f *geom.Frustum, out []int32) []int32 { return x.tree.Query(f, out) }

// Overlap appends the ids of the solids whose bounds may touch b.
func (x *Index) Overlap(b geom.Box, out []int32) []int32 { return x.tree.Overlap(b, out) }

// Touches reports whether any triangle of a solid is at least partly inside f, seen from a camera's pose.
func (x *Index) Touches(id int32, f *geom.Frustum, camera *mgl64.Mat4) bool {
	return x.solids[id].Mesh.BVH().Touches(x.inSpaceOf(id, f, camera))
}

// Within reports whether the whole of a solid is inside f, seen from a camera's pose.
func (x *Index) Within(id int32, f *geom.Frustum, camera *mgl64.Mat4) bool {
	return x.solids[id].Mesh.BVH().Within(x.inSpaceOf(id, f, camera))
}

func (x *Index) inSpaceOf(id int32, f *geom.Frustum, camera *mgl64.Mat4) *geom.Frustum {
	x.tested++
	matrix := x.solids[id].Billboard.Turned(&x.solids[id].Matrix, camera)
	return new(f.InSpaceOf(&matrix))
}

// Query is a ray to cast.
type Query struct {
	// Ray has a direction of length 1.
	Ray geom.Ray
	// Limit is the greatest distance of a hit.
	Limit float64
	// Camera is the pose that billboards face. If it is nil they face back along the ray.
	Camera *mgl64.Mat4
}

// Along returns the query for all that lies on a ray. The direction may have any length but zero.
func Along(origin, direction mgl64.Vec3) Query {
	// Dividing first keeps a tiny or huge direction from vanishing or overflowing when squared.
	longest := max(math.Abs(direction[0]), math.Abs(direction[1]), math.Abs(direction[2]))
	direction = mgl64.Vec3{direction[0] / longest, direction[1] / longest, direction[2] / longest}
	return Query{Ray: geom.Ray{Origin: origin, Dir: direction.Normalize()}, Limit: math.Inf(1)}
}

// Under returns the query for what a view shows at a pixel, between its near and far planes.
func Under(view *geom.View, pixel mgl64.Vec2) Query {
	ray, length := view.Ray(pixel)
	return Query{ray, length, &view.Pose}
}

func (q *Query) camera() *mgl64.Mat4 {
	if q.Camera != nil {
		return q.Camera
	}
	back := q.Ray.Dir.Mul(-1)
	right := mgl64.Vec3{back[2], 0, -back[0]}
	if right.Len() < 1e-9 {
		right = mgl64.Vec3{1, 0, 0}
	}
	right = right.Normalize()
	return new(mgl64.Mat3FromCols(right, back.Cross(right), back).Mat4())
}

// Hit is where a ray meets a solid.
type Hit struct {
	Solid int32
	geom.TriangleHit
}

// Nearest returns the first hit of a query. take may be nil, or leave solids out.
func (x *Index) Nearest(q Query, take func(id int32) bool) (nearest Hit, found bool) {
	x.tree.Cast(q.Ray, q.Limit, func(id int32) float64 {
		if take == nil || take(id) {
			// Of two at one distance the lower id wins, whatever the order of the walk.
			if hit, ok := x.cast(id, &q); ok && (!found || hit.Distance < q.Limit || id < nearest.Solid) {
				nearest, found, q.Limit = Hit{id, hit}, true, hit.Distance
			}
		}
		return q.Limit
	})
	return nearest, found
}

// Each visits the first hit on every solid that a query meets, in no order.
func (x *Index) Each(q Query, visit func(Hit)) {
	x.tree.Cast(q.Ray, q.Limit, func(id int32) float64 {
		if hit, ok := x.cast(id, &q); ok {
			visit(Hit{id, hit})
		}
		return q.Limit
	})
}

func (x *Index) matrix(id int32, q *Query) *mgl64.Mat4 {
	s := &x.solids[id]
	if s.Billboard == scene.Fixed {
		return &s.Matrix
	}
	return new(s.Billboard.Turned(&s.Matrix, q.camera()))
}

func (x *Index) cast(id int32, q *Query) (geom.TriangleHit, bool) {
	x.tested++
	s, matrix := &x.solids[id], x.matrix(id, q)
	local, ok := rayIn(matrix, &q.Ray)
	if !ok {
		return geom.TriangleHit{}, false
	}
	// A mirrored solid is drawn with its winding reversed, so in its own space its fronts still show.
	facing := geom.Fronts
	if s.Surface.TwoSided() {
		facing = geom.BothSides
	}
	drawn := func(at geom.TriangleHit) bool { return !s.Surface.Hole(s.Mesh, at) }
	return s.Mesh.BVH().Cast(local, q.Limit, facing, drawn)
}
