// Package compiled writes and reads the two compiled formats. A [Forest] is
// static level geometry, cut into cells that load one by one. A [Brush] is one
// object with what physics needs to know of it. docs/compiled-formats.md gives
// every byte.
//
// The work is all in the writer: it applies transforms, batches by material and
// builds each BVH, so that reading is checking and copying. The same model and
// options always give the same bytes.
//
// A reader's error satisfies errors.Is(err, fs.ErrNotExist) if the file is
// missing. Every other one is an [asset.Problem] that names the file and the cause.
package compiled

import (
	"context"

	"diorama/resources/asset"
	"diorama/resources/compiled/internal/bake"
	"diorama/resources/compiled/internal/wire"
)

// Options are the compiler's settings.
type Options struct {
	// Dir is the folder of the output, named as the model's textures are. Their paths are stored relative to it.
	Dir string
	// CellSize is the side of a forest's cells, in metres. At 0 the compiler chooses.
	CellSize float64
	// Progress, unless nil, is told how many triangles are done, on the caller's goroutine.
	Progress func(done, total int)
}

// compiler is the state of one compilation.
type compiler struct {
	Options
	level     *bake.Level
	catalogue *cataloguer
	done      int
}

func newCompiler(ctx context.Context, m *asset.Model, o Options) (*compiler, error) {
	c := &compiler{Options: o, catalogue: newCataloguer(m, o.Dir)}
	var err error
	c.level, err = bake.Gather(ctx, m, c.catalogue.number)
	if err != nil {
		return nil, err
	}
	c.advance(0)
	return c, ctx.Err()
}

func (c *compiler) advance(triangles int) {
	c.done += triangles
	if c.Progress != nil {
		c.Progress(c.done, c.level.Triangles)
	}
}

// compile returns a cell's block, and the surfaces in it without their materials.
func (c *compiler) compile(ctx context.Context, cell *bake.Cell) (block []byte, surfaces []asset.Surface, err error) {
	var w wire.Writer
	for material, mesh := range cell.Meshes() {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		w.Int(material)
		writeMesh(&w, mesh)
		surfaces = append(surfaces, asset.Surface{Mesh: mesh})
		c.advance(mesh.Triangles())
	}
	return w, surfaces, ctx.Err()
}

func (c *compiler) blocks(index []byte, geometry ...[]byte) [][]byte {
	return append(append([][]byte{index}, c.catalogue.imageBlocks...), geometry...)
}
