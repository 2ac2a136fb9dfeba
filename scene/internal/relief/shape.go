package relief

import (
	"math"
	"sync"

	"diorama/resources/asset"
)

// shape is the triangles that all chunks of one size share.
type shape struct {
	indices []uint32
	levels  []level
}

// level is a coarser set of triangles. Its border keeps every vertex, so that
// neighbours meet without a crack whatever level each is drawn at.
type level struct {
	step    int
	indices []uint32
	// covers has, for each vertex, the triangle over it.
	covers []cover
}

// cover is the coarse triangle over a vertex, with the vertex's barycentric weights in it.
type cover struct {
	corners [3]uint32
	weights [3]float32
}

// blend returns at the vertex a value that is a, b and d at the corners.
func (c *cover) blend(a, b, d float32) float32 {
	return a*c.weights[0] + b*c.weights[1] + d*c.weights[2]
}

// shapes caches the shape of each size of chunk. There are at most 192 sizes, since a tile is
// whole, or cut short along one side, or cut equally along both.
var shapes = struct {
	sync.Mutex
	bySize map[[2]int]*shape
}{bySize: map[[2]int]*shape{}}

// shapeOf returns the shape of a chunk with some cells along X and Z.
func shapeOf(width, depth int) *shape {
	shapes.Lock()
	defer shapes.Unlock()
	s := shapes.bySize[[2]int{width, depth}]
	if s == nil {
		s = &shape{indices: triangles(width, depth, 1)}
		for step := 2; 2*step <= min(width, depth); step *= 2 {
			indices := triangles(width, depth, step)
			s.levels = append(s.levels, level{step, indices, covers(indices, width, depth)})
		}
		shapes.bySize[[2]int{width, depth}] = s
	}
	return s
}

// triangles covers a chunk with cells about step wide. A wide cell on the border is a fan about its middle.
func triangles(width, depth, step int) (indices []uint32) {
	vertex := func(i, j int) uint32 { return uint32(j*(width+1) + i) }
	columns, rows := width/step, depth/step
	var rim []uint32
	for row := range rows {
		for column := range columns {
			i0, i1 := column*width/columns, (column+1)*width/columns
			j0, j1 := row*depth/rows, (row+1)*depth/rows
			if step == 1 || i0 > 0 && j0 > 0 && i1 < width && j1 < depth {
				indices = append(indices, vertex(i0, j0), vertex(i0, j1), vertex(i1, j1))
				indices = append(indices, vertex(i0, j0), vertex(i1, j1), vertex(i1, j0))
				continue
			}
			side := func(i, j, di, dj, length int, border bool) {
				for n := 0; n == 0 || border && n < length; n++ {
					rim = append(rim, vertex(i+n*di, j+n*dj))
				}
			}
			rim = rim[:0]
			side(i0, j0, 0, 1, j1-j0, i0 == 0)
			side(i0, j1, 1, 0, i1-i0, j1 == depth)
			side(i1, j1, 0, -1, j1-j0, i1 == width)
			side(i1, j0, -1, 0, i1-i0, j0 == 0)
			for n := range rim {
				indices = append(indices, vertex((i0+i1)/2, (j0+j1)/2), rim[n], rim[(n+1)%len(rim)])
			}
		}
	}
	return indices
}

func covers(indices []uint32, width, depth int) []cover {
	out := make([]cover, (width+1)*(depth+1))
	for t := indices; len(t) > 0; t = t[3:] {
		var x, z [3]int
		for n := range 3 {
			x[n], z[n] = int(t[n])%(width+1), int(t[n])/(width+1)
		}
		for j := min(z[0], z[1], z[2]); j <= max(z[0], z[1], z[2]); j++ {
			for i := min(x[0], x[1], x[2]); i <= max(x[0], x[1], x[2]); i++ {
				opposite := func(a, b int) float32 { return float32((z[a]-j)*(x[b]-i) - (x[a]-i)*(z[b]-j)) }
				a, b, c := opposite(1, 2), opposite(2, 0), opposite(0, 1)
				if min(a, b, c) >= 0 {
					whole := a + b + c
					out[j*(width+1)+i] = cover{[3]uint32(t), [3]float32{a / whole, b / whole, c / whole}}
				}
			}
		}
	}
	return out
}

// addLevels gives a mesh its coarser levels, with the error of each.
func (s *shape) addLevels(m *asset.Mesh, spacing float64) {
	weights, worst := m.Weights, 0.0
	for _, l := range s.levels {
		var height, paint float32
		for v := range l.covers {
			c := &l.covers[v]
			a, b, d := c.corners[0], c.corners[1], c.corners[2]
			coarse := c.blend(m.Positions[a][1], m.Positions[b][1], m.Positions[d][1])
			height = max(height, abs(coarse-m.Positions[v][1]))
			if own := weights[v]; own != weights[a] || own != weights[b] || own != weights[d] {
				for n := range own {
					coarse := c.blend(float32(weights[a][n]), float32(weights[b][n]), float32(weights[d][n]))
					paint = max(paint, abs(coarse-float32(own[n])))
				}
			}
		}
		// Lost paint counts as the distance over which it is smeared, or a path on level ground would vanish close up.
		worst = max(worst, float64(height), float64(paint)/255*float64(l.step)*spacing/4)
		m.Levels = append(m.Levels, asset.Level{Indices: l.indices, Error: worst})
	}
}

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }
