package engine

import (
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// OnPath reports whether a point lies over or under a path's sweep or the level part of its grade,
// or within a margin of one. Paths in prefabs and loaded sections count, and hidden ones do not.
func (w *World) OnPath(point mgl64.Vec3, margin float64) bool {
	for o, path := range Each[scene.Path](w) {
		matrix := o.Matrix()
		into, ok := geom.Invert(&matrix)
		if ok && o.Shown() && path.Covers(o.Entries(), geom.Point(&into, point), margin*into.Col(0).Len()) {
			return true
		}
	}
	return false
}
