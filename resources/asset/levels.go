package asset

import (
	"math"
	"slices"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// levelGrids are how many cells each level has along a mesh's longest side. They are few, so a level
// is drawn only while the whole mesh is a few pixels across: merging vertices mixes their
// texture coordinates and normals, which would show on anything larger.
var levelGrids = [...]int{8, 4, 2}

// AddLevels gives a mesh coarser levels to draw when it is very small on the screen, unless it has levels already.
// Call it before the mesh is shared.
func (m *Mesh) AddLevels() {
	const fewest = 24
	size := m.Bounds().Size()
	if m.Levels != nil || m.Triangles() < fewest || size.Len() == 0 {
		return
	}
	m.simplifiable = true
	whole := m.cover(m.Indices)
	before := len(m.Indices) // The size of the last level kept.
	worst := 0.0
	for _, grid := range levelGrids {
		indices, moved := m.cluster(grid)
		// What is thin or sparse, such as a fence, would fade or fatten, so it keeps its detail.
		if cover := m.cover(indices); len(indices) <= before*2/3 && cover.resembles(&whole) {
			worst = max(worst, moved, max(size[0], size[1], size[2])/float64(grid))
			// Growing moves no vertex by more than half a cell.
			maxGrowth := 1 / float64(grid)
			growth := min(max(math.Sqrt(whole.area/cover.area)-1, 0), maxGrowth)
			m.Levels = append(m.Levels, Level{Indices: indices, Error: worst, Growth: growth})
			before = len(indices)
		}
	}
}

// cluster merges the vertices in each cell of a grid. It returns the triangles that are left, and the
// farthest that a vertex moved.
func (m *Mesh) cluster(grid int) (indices []uint32, moved float64) {
	box := m.Bounds()
	centre, size := box.Centre(), box.Size()
	side := max(size[0], size[1], size[2]) / float64(grid)
	type cell struct {
		vertex uint32
		score  float64
		used   bool
	}
	cells, cellOf := make([]cell, grid*grid*grid), make([]uint16, len(m.Positions))
	for i, position := range m.Positions {
		from, index := geom.Wide(position).Sub(centre), 0
		var outward mgl64.Vec3
		for axis := range 3 {
			step := min(max(int(from[axis]/side+float64(grid)/2), 0), grid-1)
			index = index*grid + step
			outward[axis] = float64(step) + 0.5 - float64(grid)/2
		}
		// Keeping each cell's outermost vertex keeps the outline from shrinking.
		cellOf[i] = uint16(index)
		if !cells[index].used || from.Dot(outward) > cells[index].score {
			cells[index] = cell{uint32(i), from.Dot(outward), true}
		}
	}
	for i, position := range m.Positions {
		moved = max(moved, float64(position.Sub(m.Positions[cells[cellOf[i]].vertex]).Len()))
	}
	seen := map[[3]uint16]bool{}
	for triangle := range slices.Chunk(m.Indices, 3) {
		corners := [3]uint16{cellOf[triangle[0]], cellOf[triangle[1]], cellOf[triangle[2]]}
		if corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0] {
			continue
		}
		for corners[0] > min(corners[1], corners[2]) {
			corners = [3]uint16{corners[1], corners[2], corners[0]}
		}
		if !seen[corners] {
			seen[corners] = true
			indices = append(indices, cells[corners[0]].vertex, cells[corners[1]].vertex, cells[corners[2]].vertex)
		}
	}
	return indices, moved
}

// cover measures triangles: their total area, and the area that faces each way along each axis.
type cover struct {
	area  float64
	sides [6]float64
}

func (m *Mesh) cover(indices []uint32) (c cover) {
	for t := range slices.Chunk(indices, 3) {
		a := geom.Wide(m.Positions[t[0]])
		normal := geom.Wide(m.Positions[t[1]]).Sub(a).Cross(geom.Wide(m.Positions[t[2]]).Sub(a))
		c.area += normal.Len()
		for axis, along := range normal {
			c.sides[2*axis+int(math.Float64bits(along)>>63)] += math.Abs(along)
		}
	}
	return c
}

// resembles reports whether a level covers about as much as its mesh, from every side.
// A level that has gone flat fails, since it would vanish when seen edge on.
func (c *cover) resembles(whole *cover) bool {
	for i, side := range c.sides {
		if side < 0.25*whole.sides[i] {
			return false
		}
	}
	return c.area > 0.4*whole.area && c.area < 1.5*whole.area
}
