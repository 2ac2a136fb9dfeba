package compiled

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/compiled/internal/container"
	"diorama/resources/compiled/internal/wire"
)

// Forest is the index of a .forest file. Do not change its fields.
type Forest struct {
	Cells []Cell
	// CellSize is the side of the grid's cubes, in metres.
	CellSize float64
	source   *source
}

// Cell describes a cell of a forest without its being read.
type Cell struct {
	// Bounds are those of the cell's triangles. No triangle is cut, so neighbours overlap.
	Bounds    geom.Box
	Triangles int
}

const cellRecordSize = 52

// WriteForest compiles the visible triangles of a model. It writes nothing until all are compiled.
func WriteForest(ctx context.Context, w io.Writer, m *asset.Model, o Options) error {
	if !(o.CellSize >= 0) || math.IsInf(o.CellSize, 0) {
		return fmt.Errorf("the cell size must be a positive number of metres, not %g", o.CellSize)
	}
	c, err := newCompiler(ctx, m, o)
	if err != nil {
		return err
	}
	if c.CellSize == 0 {
		c.CellSize, err = c.level.CellSize(ctx)
		if err != nil {
			return err
		}
	}
	cells, err := c.level.Cut(ctx, c.CellSize)
	if err != nil {
		return err
	}
	index := c.catalogue.index()
	index.Float64s(c.CellSize)
	index.Int(len(cells))
	geometry := make([][]byte, len(cells))
	for i, cell := range cells {
		var surfaces []asset.Surface
		geometry[i], surfaces, err = c.compile(ctx, cell)
		if err != nil {
			return err
		}
		summary := measure(surfaces)
		index.Float64s(summary.Bounds.Min[:]...)
		index.Float64s(summary.Bounds.Max[:]...)
		index.Int(summary.Triangles)
	}
	return container.Write(w, container.Forest, c.blocks(index, geometry...))
}

// OpenForest reads and checks a forest's header, index and length. It keeps no file open.
func OpenForest(fsys fs.FS, name string) (*Forest, error) {
	f := &Forest{}
	var err error
	f.source, err = open(fsys, name, container.Forest, func(r *wire.Reader) int {
		f.CellSize = r.Float64()
		if f.CellSize <= 0 {
			r.Fail(errors.New("the cell size is not positive"))
		}
		f.Cells = make([]Cell, r.Count(cellRecordSize))
		for i := range f.Cells {
			c := &f.Cells[i]
			r.Float64s(c.Bounds.Min[:])
			r.Float64s(c.Bounds.Max[:])
			c.Triangles = int(r.Uint32())
			if size := c.Bounds.Size(); min(size[0], size[1], size[2]) < 0 || c.Triangles <= 0 {
				r.Fail(fmt.Errorf("cell %d is empty", i+1))
			}
		}
		return len(f.Cells)
	})
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Checksum identifies the content of the whole file, whatever its size and time.
func (f *Forest) Checksum() uint32 { return f.source.file.Checksum() }

// ReadCell reads and checks one cell and the embedded images that it uses, and
// no others. The model has one object, with a surface for each material and
// every BVH ready. Any number of goroutines may call it at once.
// i is an index into Cells; messages count cells from 1, as their resources' labels do.
func (f *Forest) ReadCell(i int) (*asset.Model, error) {
	if i < 0 || i >= len(f.Cells) {
		return nil, asset.Errorf(f.source.file.Name(), 0, "there is no cell %d; the forest has %d", i+1, len(f.Cells))
	}
	part := fmt.Sprint("cell ", i+1)
	model, err := f.source.model(i, part)
	if err != nil {
		return nil, err
	}
	if measure(model.Objects[0].Surfaces) != f.Cells[i] {
		return nil, f.source.file.Damaged(part, errors.New("it does not match the index"))
	}
	return model, nil
}
