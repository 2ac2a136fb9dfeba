package asset

import (
	"math"
	"sync"
	"sync/atomic"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Mesh is a list of triangles. Do not copy one, or change it after first use.
type Mesh struct {
	// Origin is added to every position. It is zero unless the geometry lies so
	// far out that float32 could not hold it.
	Origin    mgl64.Vec3
	Positions []mgl32.Vec3
	// Normals has one unit vector for each position. Nil means flat shading.
	Normals []mgl32.Vec3
	// UVs is nil or has one pair for each position; V is 0 at the top of the image.
	UVs []mgl32.Vec2
	// SecondUVs is nil or has another pair for each position, for the maps that ask for it.
	SecondUVs []mgl32.Vec2
	// Tangents is nil or has, for each position, the unit vector along which a normal map's red points.
	// Its green points along the normal × the tangent, times W, which is 1 or -1. A W of 0 is no tangent.
	Tangents []mgl32.Vec4
	// Colours is nil or has one sRGB colour with alpha for each position.
	Colours [][4]uint8
	// Indices has three entries for each triangle.
	Indices []uint32
	// Weights is nil or says, for each position, how much of four texture layers shows there. They sum to about 255.
	Weights [][4]uint8
	// Levels are ever coarser stand-ins for Indices. Only drawing uses them.
	Levels []Level
	// Edges has two entries for each line that is drawn over the triangles, in a darker shade of them.
	// Only drawing uses them, and no file holds them.
	Edges []uint32

	boundsOnce, radiusOnce, bvhOnce sync.Once
	bounds                          geom.Box
	radius                          float64
	bvh                             atomic.Pointer[geom.MeshBVH]

	// simplifiable says that Levels are those of AddLevels, on which Simplify improves.
	simplifiable bool
	simplifyOnce sync.Once
	simplified   atomic.Pointer[[]Level]
}

// Level is a mesh with less detail, made of the same vertices.
type Level struct {
	Indices []uint32
	// Error is the most that the level differs from the whole mesh, in the mesh's units.
	// From one level to the next it falls only where Smear rises.
	Error float64
	// Smear is how far the level's normals, colours and textures seem to slide over the surface, in the mesh's units.
	// It is 0 if Error covers that.
	Smear float64
	// Growth is the share by which to enlarge it about the mesh's centre, so that it covers as many pixels as the mesh.
	Growth float64
}

// IndicesAt returns the triangles at a level of detail: Indices at 0, and then those of each of Levels.
func (m *Mesh) IndicesAt(level int) []uint32 {
	if level == 0 {
		return m.Indices
	}
	return m.Levels[level-1].Indices
}

// Triangles returns the number of triangles.
func (m *Mesh) Triangles() int { return len(m.Indices) / 3 }

// Triangle returns the corners of triangle i, without Origin.
func (m *Mesh) Triangle(i int) (a, b, c mgl64.Vec3) {
	t := m.Indices[3*i : 3*i+3]
	return geom.Wide(m.Positions[t[0]]), geom.Wide(m.Positions[t[1]]), geom.Wide(m.Positions[t[2]])
}

// Bounds returns the bounds of the positions, without Origin.
func (m *Mesh) Bounds() geom.Box {
	m.boundsOnce.Do(func() {
		m.bounds = geom.EmptyBox()
		lo, hi := geom.Narrow(m.bounds.Min), geom.Narrow(m.bounds.Max)
		for i := range m.Positions {
			for axis, v := range &m.Positions[i] {
				if v < lo[axis] {
					lo[axis] = v
				}
				if v > hi[axis] {
					hi[axis] = v
				}
			}
		}
		m.bounds = geom.Box{Min: geom.Wide(lo), Max: geom.Wide(hi)}
	})
	return m.bounds
}

// Radius returns how far the farthest position is from the centre of [Mesh.Bounds].
func (m *Mesh) Radius() float64 {
	m.radiusOnce.Do(func() {
		centre, squared := m.Bounds().Centre(), 0.0
		for _, p := range m.Positions {
			squared = max(squared, geom.Wide(p).Sub(centre).LenSqr())
		}
		m.radius = math.Sqrt(squared)
	})
	return m.radius
}

// BVH returns the hierarchy over the triangles, which is built at first use.
func (m *Mesh) BVH() *geom.MeshBVH {
	m.bvhOnce.Do(func() { m.bvh.Store(geom.NewMeshBVH(m.Positions, m.Indices)) })
	return m.bvh.Load()
}

// RestoreBVH gives the mesh the hierarchy that [geom.MeshBVH.AppendShape] stored,
// so that none is built. Call it before the mesh is first used.
func (m *Mesh) RestoreBVH(shape []byte) error {
	bvh, err := geom.RestoreMeshBVH(m.Positions, m.Indices, shape)
	if err == nil {
		m.bvhOnce.Do(func() { m.bvh.Store(bvh) })
	}
	return err
}

// Bytes returns the size of the vertices and indices.
func (m *Mesh) Bytes() int64 {
	vertexBytes := 12*len(m.Positions) + 12*len(m.Normals) + 8*len(m.UVs) + 4*len(m.Colours) + 4*len(m.Weights)
	vertexBytes += 8*len(m.SecondUVs) + 16*len(m.Tangents)
	size := vertexBytes + 4*len(m.Indices) + 4*len(m.Edges)
	for _, l := range m.Levels {
		size += 4 * len(l.Indices)
	}
	return int64(size)
}

// DerivedBytes returns the size of what has been made from the mesh so far, and [Mesh.Bytes] leaves out:
// its simplified levels, which a device holds too, and its BVH.
func (m *Mesh) DerivedBytes() (levels, bvh int64) {
	for _, l := range m.Simplified() {
		levels += 4 * int64(len(l.Indices))
	}
	if built := m.bvh.Load(); built != nil {
		bvh = built.Bytes()
	}
	return levels, bvh
}
