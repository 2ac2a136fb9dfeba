package engine

import (
	"cmp"
	"slices"

	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Hit is where a ray meets the world.
type Hit struct {
	// Object is what was hit, or the instance if that lies in a prefab or forest. In a section it is an object
	// of the section's file, and its Node is then the node that shows the whole section: take it away with
	// [World.Remove], and not by removing that node. [World.ObjectAt] gives the very object that draws Solid.
	Object   Object
	Distance float64
	Point    mgl64.Vec3
	// Normal is the triangle's, on the side that the ray came from.
	Normal mgl64.Vec3
	// Corners are the triangle's, in the world.
	Corners [3]mgl64.Vec3
	// Solid is the id of the mesh among the world's solids.
	Solid int32
}

// Pick returns the nearest hit. take may be nil, or leave out some of the scene's nodes.
// Within an open instance it is asked about inner nodes.
func (w *World) Pick(q picking.Query, take func(scene.Node) bool) (hit Hit, ok bool) {
	var takeSolid func(int32) bool
	if take != nil {
		takeSolid = func(id int32) bool { return take(w.ObjectAt(id).InnerNode()) }
	}
	raw, ok := w.items.solids.Nearest(q, takeSolid)
	if ok {
		w.describe(&hit, &q, &raw)
	}
	return hit, ok
}

// PickAll returns the first hit on every object that a ray meets, nearest first.
func (w *World) PickAll(q picking.Query) []Hit {
	var raw []picking.Hit
	w.items.solids.Each(q, func(hit picking.Hit) { raw = append(raw, hit) })
	slices.SortFunc(raw, func(a, b picking.Hit) int {
		return cmp.Or(cmp.Compare(a.Distance, b.Distance), cmp.Compare(a.Solid, b.Solid))
	})
	var hits []Hit
	seen := map[objectID]bool{}
	for _, hit := range raw {
		if id := w.objects.pickable(w.items.all[hit.Solid].object); !seen[id] {
			seen[id] = true
			hits = append(hits, Hit{})
			w.describe(&hits[len(hits)-1], &q, &hit)
		}
	}
	return hits
}

// describe fills in a hit. It does so in place, since copying one takes as long as working it out.
func (w *World) describe(hit *Hit, q *picking.Query, raw *picking.Hit) {
	hit.Object = w.handle(w.objects.pickable(w.items.all[raw.Solid].object))
	hit.Distance, hit.Solid = raw.Distance, raw.Solid
	hit.Point = q.Ray.At(raw.Distance)
	hit.Corners, hit.Normal = w.items.solids.Triangle(q, raw)
}

// PickRegion returns the scene's nodes that show in the rectangle between two pixels of a view:
// those with any triangle in it or, if enclosed, with all their triangles in it.
func (w *World) PickRegion(view *geom.View, a, b mgl64.Vec2, enclosed bool) []scene.Node {
	region := view.Region(a, b)
	allWithin := func(n scene.Node) bool {
		for solid := range w.SolidsOf(n) {
			if !w.items.solids.Within(solid, &region, &view.Pose) {
				return false
			}
		}
		return true
	}
	var nodes []scene.Node
	decided := map[scene.Node]bool{}
	for _, id := range w.items.solids.Near(&region, nil) {
		n := w.ObjectAt(id).Node()
		if decided[n] || !w.items.solids.Touches(id, &region, &view.Pose) {
			continue
		}
		decided[n] = true
		if !enclosed || allWithin(n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}
