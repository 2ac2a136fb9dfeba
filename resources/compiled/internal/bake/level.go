// Package bake turns a model's hierarchy into static meshes: transforms are
// applied, triangles are shared out among the cells of a grid, and those of a
// cell that have one material become one mesh.
//
// Until a cell is baked a triangle is only a reference to its source, so a scene
// of many instances is never held twice over.
package bake

import (
	"context"
	"fmt"
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	maxTriangles  = 50_000_000
	maxCoordinate = 1e15
)

// Level is the visible triangles of a model, in the model's space.
type Level struct {
	Triangles int
	bounds    geom.Box
	pieces    []piece // By material.
	// slots says, for each vertex of the piece being baked, where it went.
	slots []slot
	stamp int
}

// piece is one mesh in one place.
type piece struct {
	mesh     *asset.Mesh
	material int
	matrix   mgl64.Mat4
	mirrored bool
}

// corners returns the vertices of a triangle, in the order that keeps its front in front.
func (p *piece) corners(triangle int) [3]uint32 {
	c := [3]uint32(p.mesh.Indices[3*triangle:])
	if p.mirrored {
		c[1], c[2] = c[2], c[1]
	}
	return c
}

func (p *piece) position(vertex uint32) mgl64.Vec3 {
	return geom.Point(&p.matrix, geom.Wide(p.mesh.Positions[vertex]))
}

func (p *piece) triangle(i int) [3]mgl64.Vec3 {
	c := p.corners(i)
	return [3]mgl64.Vec3{p.position(c[0]), p.position(c[1]), p.position(c[2])}
}

// Gather collects a model's visible surfaces. It calls material for the number of each surface's material.
func Gather(ctx context.Context, m *asset.Model, material func(*asset.Surface) (int, error)) (*Level, error) {
	l := &Level{bounds: geom.EmptyBox()}
	var names []string
	for i, placement := range m.Placements() {
		for _, s := range m.Objects[i].Surfaces {
			if placement.Hidden || s.Mesh.Triangles() == 0 {
				continue
			}
			l.Triangles += s.Mesh.Triangles()
			if l.Triangles > maxTriangles {
				return nil, fmt.Errorf("there are over %d million triangles, which is the most that can be compiled",
					maxTriangles/1_000_000)
			}
			number, err := material(&s)
			if err != nil {
				return nil, fmt.Errorf("object %q: %w", m.Objects[i].Name, err)
			}
			matrix := placement.Matrix.Mul4(mgl64.Translate3D(s.Mesh.Origin.Elem()))
			l.pieces = append(l.pieces, piece{s.Mesh, number, matrix, geom.Mirrors(&matrix)})
			names = append(names, m.Objects[i].Name)
		}
	}
	for i := range l.pieces {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p := &l.pieces[i]
		for _, vertex := range p.mesh.Indices {
			at := p.position(vertex)
			if !(max(math.Abs(at[0]), math.Abs(at[1]), math.Abs(at[2])) <= maxCoordinate) {
				return nil, fmt.Errorf("object %q has a vertex at %v; the limit is %g m from the origin",
					names[i], at, maxCoordinate)
			}
			l.bounds = l.bounds.Extend(at)
		}
	}
	slices.SortStableFunc(l.pieces, func(a, b piece) int { return a.material - b.material })
	return l, nil
}

// width returns the longest side of the level's bounds.
func (l *Level) width() float64 {
	size := l.bounds.Size()
	return max(size[0], size[1], size[2], 0)
}
