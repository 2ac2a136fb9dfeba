// Package polygons turns faces as modelling programs write them, with any
// number of corners that each pick a position, a texture coordinate and a
// normal, into the indexed triangles that a GPU draws.
//
// One [Set] holds all faces that share positions, whatever their material, so
// that smoothing crosses material borders. Meshes are then cut from it.
package polygons

import (
	"errors"

	"diorama/geom"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Set is a collection of faces. Fill its exported fields and add every face
// before asking for a mesh.
type Set struct {
	Positions []mgl64.Vec3
	// Colours is nil or has one entry for each position.
	Colours [][4]uint8
	// UVs are as files write them, with V pointing up.
	UVs []mgl32.Vec2
	// Normals are unit vectors, or zero where the file's is of no use.
	Normals []mgl32.Vec3
	// Crease is the widest angle between faces that is smoothed over, in degrees.
	Crease float64
	// FlatNormals gives normals even to a mesh whose faces are all flat.
	FlatNormals bool

	// These have three entries for each triangle. The last two stay short, or
	// empty, while their entries would be None.
	position   []uint32
	uv, normal []int32
	triangles  []triangle

	// made has a normal for each corner, once any corner needs one made.
	made []mgl32.Vec3
	// newest has, for each position, one more than the last vertex made from it in the current mesh.
	newest  []uint32
	outline []mgl64.Vec3
	cuts    []uint32
}

type triangle struct {
	group uint32
	// continues is set on all but the first triangle of a face.
	continues bool
}

// Corner is one corner of a face, as indices into the set's lists.
type Corner struct{ Position, UV, Normal int32 }

// None is the index of a texture coordinate or a normal that a corner lacks.
const None = -1

// Flat is the smoothing group of faces that are not smoothed.
const Flat = 0

// Span is the triangles from Start up to End.
type Span struct{ Start, End int }

// Spans are the triangles of one mesh.
type Spans []Span

// Add appends the triangles from start up to end.
func (s *Spans) Add(start, end int) {
	if n := len(*s); n > 0 && (*s)[n-1].End == start {
		(*s)[n-1].End = end
	} else if start < end {
		*s = append(*s, Span{start, end})
	}
}

// Reserve makes room for a number of triangles in an empty set.
func (s *Set) Reserve(triangles int) {
	s.position = make([]uint32, 0, 3*triangles)
	s.triangles = make([]triangle, 0, triangles)
}

// Triangles returns the number of triangles so far.
func (s *Set) Triangles() int { return len(s.triangles) }

// AddFace adds a polygon. Where its corners lack normals, it is smoothed with
// the faces of the same group. Triangles that repeat a position are left out.
func (s *Set) AddFace(corners []Corner, group uint32) error {
	if len(s.triangles)+len(corners)-2 > source.MaxTriangles {
		return errors.New(source.TooMany("triangles", source.MaxTriangles))
	}
	if len(corners) == 3 {
		s.addTriangle(corners[0], corners[1], corners[2], triangle{group, false})
		return nil
	}
	s.outline = s.outline[:0]
	for _, c := range corners {
		s.outline = append(s.outline, s.Positions[c.Position])
	}
	s.cuts = geom.Triangulate(s.cuts[:0], s.outline)
	first := len(s.triangles)
	for t := s.cuts; len(t) > 0; t = t[3:] {
		s.addTriangle(corners[t[0]], corners[t[1]], corners[t[2]], triangle{group, len(s.triangles) > first})
	}
	return nil
}

func (s *Set) addTriangle(a, b, c Corner, t triangle) {
	if a.Position == b.Position || b.Position == c.Position || c.Position == a.Position {
		return
	}
	if a.UV&b.UV&c.UV != None {
		s.uv = append(s.caughtUp(s.uv), a.UV, b.UV, c.UV)
	}
	if a.Normal&b.Normal&c.Normal != None {
		s.normal = append(s.caughtUp(s.normal), a.Normal, b.Normal, c.Normal)
	}
	s.position = append(s.position, uint32(a.Position), uint32(b.Position), uint32(c.Position))
	s.triangles = append(s.triangles, t)
}

// caughtUp pads a list of indices with None, to the number of corners so far.
func (s *Set) caughtUp(indices []int32) []int32 {
	if indices == nil {
		indices = make([]int32, 0, cap(s.position))
	}
	for len(indices) < len(s.position) {
		indices = append(indices, None)
	}
	return indices
}

// givenUV returns the texture coordinate that the file gives a corner.
func (s *Set) givenUV(corner int) (mgl32.Vec2, bool) {
	if corner >= len(s.uv) || s.uv[corner] == None {
		return mgl32.Vec2{}, false
	}
	return s.UVs[s.uv[corner]], true
}

// givenNormal returns the normal that the file gives a corner.
func (s *Set) givenNormal(corner int) (mgl32.Vec3, bool) {
	if corner >= len(s.normal) || s.normal[corner] == None {
		return mgl32.Vec3{}, false
	}
	n := s.Normals[s.normal[corner]]
	return n, n != mgl32.Vec3{}
}
