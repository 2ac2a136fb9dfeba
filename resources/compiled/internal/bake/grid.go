package bake

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	maxCells = 1 << 20

	// A chosen cell size is finestCell times a power of two. It starts at usualCell,
	// shrinks while cells are crowded, and grows while there are too many.
	finestCell  = 16
	usualCell   = 256
	crowdedCell = 16384
	manyCells   = 1024
)

// Cell is some of a level's triangles.
type Cell struct {
	level     *Level
	size      float64
	triangles []reference // By material, then by piece.
	centres   geom.Box
}

type reference struct{ piece, triangle int32 }

type address [3]int64

// eachCentre visits the middle of each triangle, with its address in a grid that
// starts at the level's lowest corner, so that a flat level has one layer of cells.
func (l *Level) eachCentre(ctx context.Context, size float64, visit func(reference, mgl64.Vec3, address) error) error {
	for i := range l.pieces {
		p := &l.pieces[i]
		for t := range p.mesh.Triangles() {
			if t%4096 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			corners := p.triangle(t)
			centre := corners[0].Add(corners[1]).Add(corners[2]).Mul(1.0 / 3)
			from := centre.Sub(l.bounds.Min)
			at := address{int64(from[0] / size), int64(from[1] / size), int64(from[2] / size)}
			if err := visit(reference{int32(i), int32(t)}, centre, at); err != nil {
				return err
			}
		}
	}
	return nil
}

// CellSize chooses a size for cells.
func (l *Level) CellSize(ctx context.Context) (float64, error) {
	occupied, last := map[address]bool{}, address{-1}
	err := l.eachCentre(ctx, finestCell, func(_ reference, _ mgl64.Vec3, at address) error {
		if at != last {
			occupied[at] = true
			last = at
		}
		return nil
	})
	for size := float64(finestCell); ; size *= 2 {
		coarser := map[address]bool{}
		for at := range occupied {
			coarser[address{at[0] / 2, at[1] / 2, at[2] / 2}] = true
		}
		if len(occupied) <= manyCells && (size >= usualCell || l.Triangles > crowdedCell*len(coarser)) {
			return size, err
		}
		occupied = coarser
	}
}

// Cut shares the triangles out, each whole, among cubes of a size. Empty cubes are left out.
func (l *Level) Cut(ctx context.Context, size float64) ([]*Cell, error) {
	tooSmall := fmt.Errorf("a cell size of %g m is too small for this model: a forest has at most %d cells",
		size, maxCells)
	if l.width()/size > 1<<52 {
		return nil, tooSmall
	}
	cells, last := map[address]*Cell{}, address{-1}
	var cell *Cell
	err := l.eachCentre(ctx, size, func(r reference, centre mgl64.Vec3, at address) error {
		if at != last {
			cell, last = cells[at], at
			if cell == nil {
				if len(cells) == maxCells {
					return tooSmall
				}
				cell = &Cell{level: l, size: min(size, l.width()), centres: geom.EmptyBox()}
				cells[at] = cell
			}
		}
		cell.triangles = append(cell.triangles, r)
		cell.centres = cell.centres.Extend(centre)
		return nil
	})
	if err != nil {
		return nil, err
	}
	var sorted []*Cell
	byAddress := func(a, b address) int { return slices.Compare(a[:], b[:]) }
	for _, at := range slices.SortedFunc(maps.Keys(cells), byAddress) {
		sorted = append(sorted, cells[at])
	}
	return sorted, nil
}

// Whole returns the level as one cell.
func (l *Level) Whole(ctx context.Context) (*Cell, error) {
	cells, err := l.Cut(ctx, math.Inf(1))
	if len(cells) == 0 {
		return &Cell{level: l}, err
	}
	return cells[0], nil
}

// frame turns positions into a cell's float32 offsets without opening cracks between cells.
//
// A coordinate is first rounded in a way that depends on no cell: to float32 within
// reach of the origin, and beyond that to the step that float32 has just inside.
// Taking away a cell's origin is then exact for any vertex within a cell's size of it.
type frame struct {
	origin      mgl64.Vec3
	reach, step float64
}

func (c *Cell) frame() frame {
	fraction, exponent := math.Frexp(max(c.size, 1e-6))
	if fraction == 0.5 {
		exponent--
	}
	f := frame{reach: math.Ldexp(4, exponent), step: math.Ldexp(4, exponent-24)}
	for axis, v := range c.centres.Centre() {
		if math.Abs(v) >= 0.75*f.reach {
			f.origin[axis] = math.Round(v/f.step) * f.step
		}
	}
	return f
}

func (f *frame) offset(p mgl64.Vec3) mgl64.Vec3 {
	for axis, v := range p {
		if math.Abs(v) < f.reach {
			p[axis] = float64(float32(v))
		} else {
			p[axis] = math.Round(v/f.step) * f.step
		}
	}
	return p.Sub(f.origin)
}
