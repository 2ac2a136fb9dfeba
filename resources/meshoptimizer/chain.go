//go:build cgo && !nomeshoptimizer

package meshoptimizer

import (
	"math"
	"slices"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
)

func init() { asset.RegisterSimplifier(simplify) }

// fewestTriangles is the size of the coarsest level. With fewer, a round thing would go flat.
const fewestTriangles = 8

// A level has about smallStep of the triangles of the one before, or largeStep if that is large.
// With more than leastStep of them, it is not worth its memory.
const (
	largeStep = 1.0 / 2
	smallStep = 2.0 / 3
	leastStep = 5.0 / 6
)

// share returns a share of a count.
func share(count int, of float64) int { return int(float64(count) * of) }

// simplify returns ever coarser levels of a mesh.
func simplify(m *asset.Mesh) []asset.Level {
	if !sound(m) {
		return nil
	}
	snapped := snap(m)
	c := chain{snapped: snapped, original: measure(m, snapped), last: m.Indices}
	if len(c.original.spread) == 0 {
		return nil // It has no area.
	}
	paint := []stream{
		streamOf(snapped), streamOf(m.UVs), streamOf(m.SecondUVs), streamOf(m.Colours), streamOf(m.Weights),
	}
	// A locked border opens no crack towards the mesh of the next material.
	c.extend(append(paint, streamOf(m.Normals), streamOf(m.Tangents)), true)
	// Where that sticks, first borders and hard edges may move, and then seams.
	// The measured smear keeps such levels for when they cannot be told apart.
	c.extend(paint, false)
	c.extend(paint[:1], false)
	// A mesh of many loose pieces has no edges left to collapse, yet its own levels merge them.
	for _, own := range m.Levels {
		if len(own.Indices) < share(len(c.last), smallStep) {
			c.add(c.original.levelOf(own.Indices))
		}
	}
	return c.levels
}

// sound reports whether a mesh is safe to hand to the library, which ends the program on a fault.
func sound(m *asset.Mesh) bool {
	if len(m.Indices) == 0 || len(m.Indices)%3 != 0 || int(slices.Max(m.Indices)) >= len(m.Positions) {
		return false
	}
	// Beyond this, a product of two coordinates could overflow.
	const limit = 1e15
	for _, p := range m.Positions {
		if !(mgl32.Abs(p[0]) < limit && mgl32.Abs(p[1]) < limit && mgl32.Abs(p[2]) < limit) {
			return false
		}
	}
	return m.Bounds().Size().Len() > 0
}

// snap returns a mesh's positions about its centre, on a fine grid. The two sides of a seam often differ by rounding,
// and the library would take them for borders.
func snap(m *asset.Mesh) []mgl32.Vec3 {
	const cells = 1 << 17
	centre, scale := m.Bounds().Centre(), cells/m.Bounds().Size().Len()
	snapped := make([]mgl32.Vec3, len(m.Positions))
	for i, p := range m.Positions {
		for axis, v := range p {
			// An integer has no negative zero.
			snapped[i][axis] = float32(int(math.Round((float64(v) - centre[axis]) * scale)))
		}
	}
	return snapped
}

// chain makes each level from the one before, so that all of them take about twice as long as the first.
type chain struct {
	snapped  []mgl32.Vec3
	original *original
	last     []uint32
	levels   []asset.Level
}

// extend adds levels until no more edges can go. Vertices that are equal in the given streams count as one.
func (c *chain) extend(streams []stream, lockBorder bool) {
	if len(c.last) <= 3*fewestTriangles {
		return
	}
	indices := weld(c.last, len(c.snapped), streams...)
	for len(indices) > 3*fewestTriangles {
		before := len(indices)
		indices = c.reduce(indices, lockBorder)
		if len(indices) == 0 || len(indices) > share(before, leastStep) {
			return
		}
		level := c.original.levelOf(indices)
		if c.original.isThinnedBy(level) {
			return
		}
		c.add(c.improved(level))
	}
}

// improved returns a level with its triangles evened out, if it has few and that brings it nearer to the mesh.
func (c *chain) improved(level asset.Level) asset.Level {
	const few = 150
	if len(level.Indices) > 3*few {
		return level
	}
	even := c.original.levelOf(evened(c.original.mesh, level.Indices))
	if even.Error < level.Error && even.Smear <= max(level.Smear, even.Error) && !c.original.isThinnedBy(even) {
		return even
	}
	return level
}

// reduce returns the triangles of the next level.
func (c *chain) reduce(indices []uint32, lockBorder bool) []uint32 {
	// Small levels take little memory and are drawn in crowds, so they come in smaller steps.
	const small = 1000
	wanted := share(len(indices)/3, largeStep)
	if len(indices) < 3*small {
		wanted = max(share(len(indices)/3, smallStep), fewestTriangles)
	}

	// The library takes time for every vertex that it is given, used or not.
	places := make([]uint32, len(c.snapped)) // 1 more than a vertex's index in used, or 0
	var used []uint32
	var positions []mgl32.Vec3
	compact := make([]uint32, len(indices))
	for i, vertex := range indices {
		if places[vertex] == 0 {
			used, positions = append(used, vertex), append(positions, c.snapped[vertex])
			places[vertex] = uint32(len(used))
		}
		compact[i] = places[vertex] - 1
	}

	reduced := collapse(compact, positions, wanted, lockBorder)
	for i, place := range reduced {
		reduced[i] = used[place]
	}
	return reduced
}

// add appends a level, in place of the finer ones that are no better.
func (c *chain) add(level asset.Level) {
	isNoBetter := func(finer asset.Level) bool { return finer.Error >= level.Error && finer.Smear >= level.Smear }
	c.levels = slices.DeleteFunc(c.levels, isNoBetter)
	c.levels = append(c.levels, level)
	c.last = level.Indices
}
