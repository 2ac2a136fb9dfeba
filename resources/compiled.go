package resources

import (
	"unsafe"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// Solid is what a brush knows of itself as a physical object.
type Solid struct {
	Hull   []mgl64.Vec3
	Volume float64
	Centre mgl64.Vec3
	// Inertia is per kilogram, about Centre.
	Inertia mgl64.Mat3
}

// ForestData is a forest resource: only its index. Whoever shows the forest orders the cells that are near.
type ForestData struct{ Cells []Cell }

// Cell is one cell of a forest.
type Cell struct {
	Bounds geom.Box
	// Entry orders the cell, whose data is a [ModelData].
	Entry Entry
}

// Bytes implements [Data].
func (f *ForestData) Bytes() int64 { return int64(len(f.Cells)) * int64(unsafe.Sizeof(Cell{})) }
