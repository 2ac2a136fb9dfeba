package compiled

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"diorama/resources/asset"
	"diorama/resources/compiled/internal/container"
	"diorama/resources/compiled/internal/wire"

	"github.com/go-gl/mathgl/mgl64"
)

// Brush is the content of a .brush file.
type Brush struct {
	// Model has one object, with a surface for each material and every BVH ready.
	Model *asset.Model
	// Hull is the vertices that span the convex hull. Of a very round one, only the outermost 160 or so are kept.
	Hull []mgl64.Vec3
	// Volume is what the surface encloses or, if it is open, what the hull does. It is 0 for a flat brush.
	Volume float64
	// Centre is the centre of mass, at even density.
	Centre mgl64.Vec3
	// Inertia is per kilogram, about Centre.
	Inertia mgl64.Mat3
}

// WriteBrush compiles the visible triangles of a model as one object. It writes nothing until all are compiled.
func WriteBrush(ctx context.Context, w io.Writer, m *asset.Model, o Options) error {
	c, err := newCompiler(ctx, m, o)
	if err != nil {
		return err
	}
	whole, err := c.level.Whole(ctx)
	if err != nil {
		return err
	}
	geometry, surfaces, err := c.compile(ctx, whole)
	if err != nil {
		return err
	}
	b := massProperties(surfaces)
	index := c.catalogue.index()
	index.Float64s(b.Volume)
	index.Float64s(b.Centre[:]...)
	index.Float64s(b.Inertia[:]...)
	index.Int(len(b.Hull))
	for _, p := range b.Hull {
		index.Float64s(p[:]...)
	}
	return container.Write(w, container.Brush, c.blocks(index, geometry))
}

// ReadBrush reads and checks a brush.
func ReadBrush(fsys fs.FS, name string) (*Brush, error) {
	b := &Brush{}
	s, err := open(fsys, name, container.Brush, func(r *wire.Reader) int {
		b.Volume = r.Float64()
		if b.Volume < 0 {
			r.Fail(errors.New("the volume is negative"))
		}
		r.Float64s(b.Centre[:])
		r.Float64s(b.Inertia[:])
		b.Hull = make([]mgl64.Vec3, r.Count(24))
		for i := range b.Hull {
			r.Float64s(b.Hull[i][:])
		}
		return 1
	})
	if err != nil {
		return nil, err
	}
	b.Model, err = s.model(0, "the geometry")
	if err != nil {
		return nil, err
	}
	return b, nil
}
