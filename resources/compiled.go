package resources

import (
	"fmt"
	"unsafe"

	"diorama/geom"
	"diorama/resources/compiled"

	"github.com/go-gl/mathgl/mgl64"
)

// Solid is what a brush knows of itself as a physical object, as in [compiled.Brush].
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
	// A cell can be read only through the index that it was compiled with, so other content makes other resources.
	edition := fmt.Sprintf("%08x", forest.Checksum())
	for i, cell := range forest.Cells {
		label := fmt.Sprintf("%s#cell %d", name, i+1)
		data.Cells[i] = Cell{cell.Bounds, Entry{Key{Forest, label + " " + edition}, 1, &Source{Label: label, Reads: true,
			Load: func() (Loaded, error) {
				model, err := forest.ReadCell(i)
				if err != nil {
					// Mending the file leaves the key as it is, so the cell must ask to be tried again.
					return Loaded{Files: []string{name}}, err
				}
				return l.model(label, model), nil
			}}}}
	}
	return Loaded{Data: data}, nil
}
