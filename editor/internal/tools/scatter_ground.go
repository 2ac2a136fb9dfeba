package tools

import (
	"math"
	"slices"

	"diorama/editor/internal/edit"
	"diorama/engine"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// scatters reports whether a node shows one of the models that are being scattered.
func (c *Context) scatters(n scene.Node) bool {
	return slices.ContainsFunc(c.doc.Scene.Entries(n), func(e scene.Entry) bool {
		switch e.Component.(type) {
		case scene.Model, scene.Prefab, scene.Quad:
			return slices.Contains(c.Models, e.Component)
		}
		return false
	})
}

// ground reports whether models may be scattered on a node: not if it shows one of them, or was scattered itself.
func (c *Context) ground(n scene.Node) bool {
	n = c.doc.Outermost(n)
	return !c.scatters(n) && !edit.IsScatterGroup(c.doc, c.doc.Scene.Parent(n))
}

// roadMargin keeps a trunk, and not only its middle, off a road.
const roadMargin = 0.5

// keepsOff reports whether the settings forbid a place. query is what found it, if it is on a mesh.
func (c *Context) keepsOff(hit engine.Hit, query picking.Query) bool {
	o := &c.Scatter
	slope := mgl64.RadToDeg(math.Acos(mgl64.Clamp(hit.Normal[1], -1, 1)))
	switch {
	case o.OffSlopes && slope > o.MaxSlope:
		return true
	case o.OffRoads && c.doc.World.OnPath(hit.Point, roadMargin):
		return true
	}
	// A third, so that the blurred edge of what is painted stays clear too.
	return hit.Object.Valid() && layerShare(c.doc.World, hit.Solid, query, o.OffLayers) > 1.0/3
}

// layerShare returns how much of a terrain's surface some layers cover, from 0 to 1, where a query meets a solid.
func layerShare(w *engine.World, solid int32, query picking.Query, layers [4]bool) (share float64) {
	weights := w.Solids().Solid(solid).Mesh.Weights
	if weights == nil || layers == [4]bool{} {
		return 0
	}
	hit, ok := w.Solids().Nearest(query, func(id int32) bool { return id == solid })
	if !ok {
		return 0
	}
	for corner, nearness := range [3]float64{1 - hit.U - hit.V, hit.U, hit.V} {
		for layer, weight := range weights[hit.Vertices[corner]] {
			if layers[layer] {
				share += nearness * float64(weight) / math.MaxUint8
			}
		}
	}
	return share
}

// pointCells finds the points near a place without looking at the rest. They lie in cubes whose side is size.
type pointCells struct {
	size  float64
	cells map[[3]int64][]mgl64.Vec3
}

func newPointCells(size float64) pointCells { return pointCells{size, map[[3]int64][]mgl64.Vec3{}} }

func (p pointCells) cellOf(point mgl64.Vec3) (cell [3]int64) {
	for axis := range cell {
		cell[axis] = int64(math.Floor(point[axis] / p.size))
	}
	return cell
}

func (p pointCells) add(point mgl64.Vec3) {
	if p.size > 0 {
		cell := p.cellOf(point)
		p.cells[cell] = append(p.cells[cell], point)
	}
}

// near counts the points that are less than size from a place.
func (p pointCells) near(place mgl64.Vec3) (count int) {
	if len(p.cells) == 0 {
		return 0
	}
	middle := p.cellOf(place)
	for i := range int64(27) {
		cell := [3]int64{middle[0] + i%3 - 1, middle[1] + i/3%3 - 1, middle[2] + i/9 - 1}
		for _, point := range p.cells[cell] {
			if point.Sub(place).Len() < p.size {
				count++
			}
		}
	}
	return count
}
