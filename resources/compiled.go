package resources

import (
	"fmt"
	"unsafe"

	"diorama/geom"
	"diorama/resources/compiled"

	"github.com/go-gl/mathgl/mgl64"
)

// Solid is a brush's hull and mass properties, as in [compiled.Brush].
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

func (l loader) brush(name string) (Loaded, error) {
	brush, err := compiled.ReadBrush(l.fsys, name)
	if err != nil {
		return Loaded{}, err
	}
	loaded := l.model(name, brush.Model)
	loaded.Data.(*ModelData).Solid = &Solid{brush.Hull, brush.Volume, brush.Centre, brush.Inertia}
	return loaded, nil
}

func (l loader) forest(name string) (Loaded, error) {
	forest, err := compiled.OpenForest(l.fsys, name)
	if err != nil {
		return Loaded{}, err
	}
	data := &ForestData{Cells: make([]Cell, len(forest.Cells))}
	// A cell can be read only through the index that it was compiled with. The checksum in each cell's key
	// makes the cells of a recompiled forest new resources.
	checksum := fmt.Sprintf("%08x", forest.Checksum())
	for i, cell := range forest.Cells {
		label := fmt.Sprintf("%s#cell %d", name, i+1)
		load := func() (Loaded, error) {
			model, err := forest.ReadCell(i)
			if err != nil {
				// Mending the file leaves the key as it is. Listing the file has the cell reloaded when it changes.
				return Loaded{Files: []string{name}}, err
			}
			return l.model(label, model), nil
		}
		data.Cells[i] = Cell{Bounds: cell.Bounds, Entry: Entry{
			Key:    Key{Forest, label + " " + checksum},
			Change: 1,
			Source: &Source{Label: label, Reads: true, Load: load},
		}}
	}
	return Loaded{Data: data}, nil
}
