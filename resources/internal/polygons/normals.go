package polygons

import (
	"cmp"
	"math"
	"slices"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Up is the normal of what has no area, and so no direction of its own.
var Up = mgl32.Vec3{0, 1, 0}

// Unit returns v at length 1, or zero if it has no direction.
func Unit(v mgl64.Vec3) mgl32.Vec3 {
	length := math.Sqrt(v.Dot(v))
	if length < 1e-150 {
		return mgl32.Vec3{}
	}
	return geom.Narrow(v.Mul(1 / length))
}

// UnitOrUp is [Unit] for a normal that must have a direction.
func UnitOrUp(v mgl64.Vec3) mgl32.Vec3 { return cmp.Or(Unit(v), Up) }

// Tangent returns an element of [asset.Mesh.Tangents]. It is none if direction or side is zero.
func Tangent(direction mgl64.Vec3, side float32) mgl32.Vec4 {
	unit := Unit(direction)
	switch {
	case unit == mgl32.Vec3{} || side == 0:
		return mgl32.Vec4{}
	case side < 0:
		return unit.Vec4(-1)
	}
	return unit.Vec4(1)
}

// TurnedTangent returns a tangent under the transform m. A mirror puts its second axis on the other side.
func TurnedTangent(m *mgl64.Mat4, tangent mgl32.Vec4) mgl32.Vec4 {
	side := tangent[3]
	if geom.Mirrors(m) {
		side = -side
	}
	return Tangent(m.Mat3().Mul3x1(geom.Wide(tangent.Vec3())), side)
}

// NormalMatrix returns the matrix that transforms normals under m: its inverse transpose, up to
// a scale. Unlike mathgl's, it exists even if m is singular.
func NormalMatrix(m *mgl64.Mat4) mgl64.Mat3 {
	x, y, z := m.Mat3().Cols()
	cofactors := mgl64.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y))
	if geom.Mirrors(m) {
		return cofactors.Mul(-1)
	}
	return cofactors
}

func (s *Set) normalAt(corner int) mgl32.Vec3 {
	if n, ok := s.givenNormal(corner); ok {
		return n
	}
	if s.made == nil {
		s.makeNormals()
	}
	return s.made[corner]
}

// makeNormals gives each corner its face's normal, and then smooths around each position.
func (s *Set) makeNormals() {
	s.made = make([]mgl32.Vec3, len(s.position))
	for start, end := 0, 0; start < len(s.triangles); start = end {
		var area mgl64.Vec3
		for ; end == start || end < len(s.triangles) && s.triangles[end].continues; end++ {
			a, b := s.edges(3 * end)
			area = area.Add(a.Cross(b))
		}
		normal := Unit(area)
		for c := 3 * start; c < 3*end; c++ {
			s.made[c] = normal
		}
	}

	// Link the smooth corners at each position into a list. A link is 1 + a corner's index, and 0 ends the list.
	first, next := make([]uint32, len(s.Positions)), make([]uint32, len(s.position))
	for c, p := range s.position {
		if s.triangles[c/3].group != Flat {
			first[p], next[c] = uint32(c+1), first[p]
		}
	}
	var around []wedge
	for _, c := range first {
		around = around[:0]
		for ; c != 0; c = next[c-1] {
			a, b := s.edges(int(c - 1))
			cross := a.Cross(b)
			angle := math.Atan2(math.Sqrt(cross.Dot(cross)), a.Dot(b))
			around = append(around, wedge{c - 1, s.triangles[(c-1)/3].group, geom.Wide(s.made[c-1]), angle})
		}
		slices.SortStableFunc(around, func(a, b wedge) int { return cmp.Compare(a.group, b.group) })
		for start, end := 0, 0; start < len(around); start = end {
			for end < len(around) && around[end].group == around[start].group {
				end++
			}
			s.smooth(around[start:end])
		}
	}
	for c, n := range s.made {
		if n == (mgl32.Vec3{}) {
			s.made[c] = Up
		}
	}
}

// edges returns the two edges that leave a corner.
func (s *Set) edges(corner int) (a, b mgl64.Vec3) {
	t := s.position[corner-corner%3:]
	at := s.Positions[t[corner%3]]
	return s.Positions[t[(corner+1)%3]].Sub(at), s.Positions[t[(corner+2)%3]].Sub(at)
}

// wedge is a triangle's share of the surface around one of its corners.
// Weighting by angle makes a normal independent of how faces were cut up.
type wedge struct {
	corner, group uint32
	normal        mgl64.Vec3
	angle         float64
}

// maxWedges is how many of the wedges around a position each wedge is compared with.
// Where there are more, as at the tip of a fine cone, an even sample is used.
const maxWedges = 128

func (s *Set) smooth(around []wedge) {
	if s.Crease >= 180 {
		var sum mgl64.Vec3
		for _, w := range around {
			sum = sum.Add(w.normal.Mul(w.angle))
		}
		if normal := Unit(sum); normal != (mgl32.Vec3{}) {
			for _, w := range around {
				s.made[w.corner] = normal
			}
		}
		return
	}
	// The margin smooths faces that meet at exactly the crease angle, however they round.
	least := math.Cos(mgl64.DegToRad(s.Crease)) - 1e-5
	stride := (len(around) + maxWedges - 1) / maxWedges
	for _, w := range around {
		// Scalars, as mathgl's vectors are copied through memory and this is the reader's hottest loop.
		var x, y, z float64
		for i := 0; i < len(around); i += stride {
			if o := &around[i]; w.normal[0]*o.normal[0]+w.normal[1]*o.normal[1]+w.normal[2]*o.normal[2] >= least {
				x, y, z = x+o.normal[0]*o.angle, y+o.normal[1]*o.angle, z+o.normal[2]*o.angle
			}
		}
		if normal := Unit(mgl64.Vec3{x, y, z}); normal != (mgl32.Vec3{}) {
			s.made[w.corner] = normal
		}
	}
}
