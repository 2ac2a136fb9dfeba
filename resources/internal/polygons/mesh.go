package polygons

import (
	"math"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Mapping scales texture coordinates and then shifts them, while V still points up.
type Mapping struct{ Scale, Offset mgl64.Vec2 }

// Unmapped leaves texture coordinates as they are.
var Unmapped = Mapping{Scale: mgl64.Vec2{1, 1}}

func (m Mapping) apply(uv mgl32.Vec2) mgl32.Vec2 {
	u := float64(uv[0])*m.Scale[0] + m.Offset[0]
	v := 1 - (float64(uv[1])*m.Scale[1] + m.Offset[1])
	return mgl32.Vec2{Clamp32(u), Clamp32(v)}
}

// Clamp32 narrows a product of large numbers without letting it become infinite.
func Clamp32(x float64) float32 { return float32(max(-math.MaxFloat32, min(math.MaxFloat32, x))) }

// weldDepth is how many earlier vertices at one position a corner is compared with.
// Searching them all would take quadratic time, and a missed match only costs a vertex.
const weldDepth = 16

// Mesh returns some of the triangles as a mesh that has only the vertices they
// use. Corners that agree in everything become one vertex.
func (s *Set) Mesh(spans Spans, mapping Mapping) *asset.Mesh {
	corners, hasUVs, hasNormals := s.survey(spans)
	if s.newest == nil {
		s.newest = make([]uint32, len(s.Positions))
	}
	m := &asset.Mesh{Indices: make([]uint32, 0, corners)}
	// For each vertex, from has its position's index, and older has 1 + the previous vertex at that position, or 0.
	from := make([]uint32, 0, min(corners, len(s.Positions)))
	var older []uint32
	likely := min(corners/3, len(s.Positions))
	if hasUVs || hasNormals {
		older = make([]uint32, 0, likely)
		if hasUVs {
			m.UVs = make([]mgl32.Vec2, 0, likely)
		}
		if hasNormals {
			m.Normals = make([]mgl32.Vec3, 0, likely)
		}
	}
	for _, span := range spans {
		for c := 3 * span.Start; c < 3*span.End; c++ {
			p := s.position[c]
			vertex := s.newest[p]
			if hasUVs || hasNormals {
				var uv mgl32.Vec2
				var normal mgl32.Vec3
				if hasUVs {
					uv, _ = s.givenUV(c)
				}
				if hasNormals {
					normal = s.normalAt(c)
				}
				for depth := 1; vertex != 0; depth++ {
					if (!hasUVs || m.UVs[vertex-1] == uv) && (!hasNormals || m.Normals[vertex-1] == normal) {
						break
					}
					vertex = older[vertex-1]
					if depth == weldDepth {
						vertex = 0
					}
				}
				if vertex == 0 {
					older = append(older, s.newest[p])
					if hasUVs {
						m.UVs = append(m.UVs, uv)
					}
					if hasNormals {
						m.Normals = append(m.Normals, normal)
					}
				}
			}
			if vertex == 0 {
				from = append(from, p)
				vertex = uint32(len(from))
				s.newest[p] = vertex
			}
			m.Indices = append(m.Indices, vertex-1)
		}
	}
	for i, uv := range m.UVs {
		m.UVs[i] = mapping.apply(uv)
	}
	s.place(m, from)
	return m
}

// survey returns how many corners some triangles have, and which attributes they need.
func (s *Set) survey(spans Spans) (corners int, hasUVs, hasNormals bool) {
	hasNormals = s.FlatNormals
	for _, span := range spans {
		corners += 3 * (span.End - span.Start)
		for c := 3 * span.Start; !hasUVs && c < min(3*span.End, len(s.uv)); c++ {
			_, hasUVs = s.givenUV(c)
		}
		for c := 3 * span.Start; !hasNormals && c < min(3*span.End, len(s.normal)); c++ {
			_, hasNormals = s.givenNormal(c)
		}
		for t := span.Start; !hasNormals && t < span.End; t++ {
			hasNormals = s.triangles[t].group != Flat
		}
	}
	return corners, hasUVs, hasNormals
}

// place gives each vertex its position and colour, and leaves the set ready for the next mesh.
func (s *Set) place(m *asset.Mesh, from []uint32) {
	bounds := geom.EmptyBox()
	for _, p := range from {
		s.newest[p] = 0
		for axis, x := range &s.Positions[p] {
			if x < bounds.Min[axis] {
				bounds.Min[axis] = x
			}
			if x > bounds.Max[axis] {
				bounds.Max[axis] = x
			}
		}
	}
	m.Origin = Origin(bounds)
	m.Positions = make([]mgl32.Vec3, len(from))
	for i, p := range from {
		at, to := &s.Positions[p], &m.Positions[i]
		to[0], to[1], to[2] = float32(at[0]-m.Origin[0]), float32(at[1]-m.Origin[1]), float32(at[2]-m.Origin[2])
	}
	if s.Colours != nil {
		m.Colours = make([][4]uint8, len(from))
		for i, p := range from {
			m.Colours[i] = s.Colours[p]
		}
	}
}

// Origin returns the origin for a mesh with these bounds. It is zero unless the mesh is
// so far out, for its size, that float32 positions would lose its shape.
func Origin(bounds geom.Box) mgl64.Vec3 {
	var reach, size float64
	for axis := range 3 {
		reach = max(reach, -bounds.Min[axis], bounds.Max[axis])
		size = max(size, bounds.Max[axis]-bounds.Min[axis])
	}
	if far := reach > 1000 && reach > 2*size || reach > 4096*size; !far || size == 0 {
		return mgl64.Vec3{}
	}
	// On a grid of a power of two, round coordinates stay exact.
	_, exponent := math.Frexp(max(size, reach*1e-12))
	step, origin := math.Ldexp(1, exponent-2), bounds.Centre()
	for axis := range 3 {
		origin[axis] = math.Round(origin[axis]/step) * step
	}
	return origin
}

// Recentre sets the Origin of a mesh that has none and lies far out, so that drawing it loses no more precision
// than its file has.
func Recentre(m *asset.Mesh) {
	bounds := geom.EmptyBox()
	for _, p := range m.Positions {
		bounds = bounds.Extend(geom.Wide(p))
	}
	m.Origin = Origin(bounds)
	if m.Origin != (mgl64.Vec3{}) {
		for i, p := range m.Positions {
			m.Positions[i] = geom.Narrow(geom.Wide(p).Sub(m.Origin))
		}
	}
}
