package engine

import (
	"cmp"
	"slices"

	"diorama/geom"
	"diorama/picking"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Hit is where a ray meets the world.
type Hit struct {
	// Object is what the hit names. Inside a prefab that is the instance, and inside a section the section's own node.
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
func (w *World) Pick(q picking.Query, take func(scene.Node) bool) (Hit, bool) {
	var takeSolid func(int32) bool
	if take != nil {
		takeSolid = func(id int32) bool { return take(w.objects[w.items[id].object].node) }
	}
	hit, ok := w.solids.Nearest(q, takeSolid)
	if !ok {
		return Hit{}, false
	}
	return w.describe(&q, &hit), true
}

// PickAll returns the first hit on every object that a ray meets, nearest first.
func (w *World) PickAll(q picking.Query) []Hit {
	var raw []picking.Hit
	w.solids.Each(q, func(hit picking.Hit) { raw = append(raw, hit) })
	slices.SortFunc(raw, func(a, b picking.Hit) int {
		return cmp.Or(cmp.Compare(a.Distance, b.Distance), cmp.Compare(a.Solid, b.Solid))
	})
	var hits []Hit
	seen := map[objectID]bool{}
	for _, hit := range raw {
		if named := w.named(w.items[hit.Solid].object); !seen[named] {
			seen[named], hits = true, append(hits, w.describe(&q, &hit))
		}
	}
	return hits
}

func (w *World) describe(q *picking.Query, hit *picking.Hit) Hit {
	c, normal := w.solids.Triangle(q, hit)
	return Hit{w.handle(w.named(w.items[hit.Solid].object)), hit.Distance, q.Ray.At(hit.Distance), normal, c, hit.Solid}
}

// named returns the outermost instance of a prefab or forest around an object, or else the object.
func (w *World) named(id objectID) objectID {
	for l := w.objects[id].from; l != nil; l = w.objects[l.owner].from {
		if l.entry.Type != resources.Section {
			id = l.owner
		}
	}
	return id
}

// PickRegion returns the scene's nodes that show in the rectangle between two pixels of a view:
// those with any triangle in it or, if enclosed, with all their triangles in it.
func (w *World) PickRegion(view *geom.View, a, b mgl64.Vec2, enclosed bool) []scene.Node {
	region := view.Region(a, b)
	var nodes []scene.Node
	decided := map[scene.Node]bool{}
	for _, id := range w.solids.Near(&region, nil) {
		n := w.ObjectAt(id).Node()
		if decided[n] || !w.solids.Touches(id, &region, &view.Pose) {
			continue
		}
		decided[n] = true
		taken := true
		for solid := range w.SolidsOf(n) {
			if taken = !enclosed || w.solids.Within(solid, &region, &view.Pose); !taken || !enclosed {
				break
			}
		}
		if taken {
			nodes = append(nodes, n)
		}
	}
	return nodes
}
