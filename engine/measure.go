package engine

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

// Measurements describe the triangles that a world shows. Hidden nodes and placeholders have none.
type Measurements struct {
	// Nodes counts the scene's nodes, and those of its prefabs and loaded sections once for each instance.
	Nodes, Triangles int
	// Area is in square metres, each triangle counted once.
	Area   float64
	Bounds geom.Box
}

// Measure goes through every triangle of the world.
func (w *World) Measure() Measurements {
	m := Measurements{Nodes: w.scene.Len(), Bounds: geom.EmptyBox()}
	for i := range w.objects.all {
		if from := w.objects.all[i].from; from != nil && from.request.Type != resources.Forest {
			m.Nodes++
		}
	}
	var placed []mgl64.Vec3
	for id, it := range w.items.all {
		if it.look == nil || it.look.Placeholder() {
			continue
		}
		solid := w.items.solids.Solid(int32(id))
		placed = slices.Grow(placed[:0], len(solid.Mesh.Positions))
		for _, p := range solid.Mesh.Positions {
			placed = append(placed, geom.Vector(&solid.Matrix, geom.Wide(p)))
		}
		box := geom.EmptyBox()
		for t := solid.Mesh.Indices; len(t) >= 3; t = t[3:] {
			a, b, c := &placed[t[0]], &placed[t[1]], &placed[t[2]]
			m.Area += triangleArea(a, b, c)
			for _, p := range [3]*mgl64.Vec3{a, b, c} {
				// Few corners widen the box, and comparing is cheaper than extending.
				if p[0] < box.Min[0] || p[1] < box.Min[1] || p[2] < box.Min[2] ||
					p[0] > box.Max[0] || p[1] > box.Max[1] || p[2] > box.Max[2] {
					box = box.Extend(*p)
				}
			}
		}
		origin := geom.Origin(&solid.Matrix)
		m.Bounds = m.Bounds.Union(geom.Box{Min: box.Min.Add(origin), Max: box.Max.Add(origin)})
		m.Triangles += solid.Mesh.Triangles()
	}
	return m
}

// triangleArea works in scalars, because mathgl's vectors are copied through memory.
func triangleArea(a, b, c *mgl64.Vec3) float64 {
	ux, uy, uz := b[0]-a[0], b[1]-a[1], b[2]-a[2]
	vx, vy, vz := c[0]-a[0], c[1]-a[1], c[2]-a[2]
	x, y, z := uy*vz-uz*vy, uz*vx-ux*vz, ux*vy-uy*vx
	return math.Sqrt(x*x+y*y+z*z) / 2
}
