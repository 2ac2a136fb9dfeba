// Package csg subtracts solids from one another, and gives a closed surface with no faces inside it.
//
// Cuts that share planes, touch and overlap are the usual case in a level, and they are just where rounding
// makes different faces disagree about a point. So a vertex is kept as the three planes that meet in it, and
// which side of a fourth it lies on is decided exactly: in floats where they leave no doubt, and else in
// integers. A tolerance is used only twice. At the start, planes that all but coincide become one, so that
// a cut which is flush with a face leaves no film. At the end, points that all but coincide become one.
package csg

import (
	"errors"
	"slices"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// Convex is the solid that lies inside all of some planes. Their normals need not be units.
type Convex []geom.Plane

// ErrTooIntricate is the error of a subtraction that would take more than a few tenths of a second.
var ErrTooIntricate = errors.New("too intricate")

// maxWork is the most tests of a vertex or a box that one subtraction makes.
const maxWork = 12_000_000

func (s *space) exhausted() bool { return s.work > maxWork }

// Subtract returns the surface of what is left of a solid after some cuts. The solid's parts may touch but not
// overlap, and lie in a box of a size above zero, centred on the origin. The cuts may lie anyhow.
func Subtract(size mgl64.Vec3, solid, cuts []Convex) (*Surface, error) {
	longest, shortest := slices.Max(size[:]), slices.Min(size[:])
	s := newSpace(size.Mul(1/longest), min(1e-5, shortest/longest/100))
	scale := longest / 2
	kept, removed := s.partsOf(solid, scale), s.partsOf(cuts, scale)

	var faces []face
	for i := range kept {
		// A face shows where no other part lies in front of it, and no cut behind it.
		pieces := s.outside(slices.Clone(kept[i].faces), kept, inFront)
		for _, p := range s.outside(pieces, removed, behind) {
			faces = append(faces, face{polygon: p})
		}
	}
	for i := range removed {
		// A cut's face shows where the solid lay on both sides, and no other cut lies in front of it.
		pieces := s.inside(s.inside(removed[i].faces, kept, inFront), kept, behind)
		pieces = s.outside(pieces, removed, inFront)
		// Where cuts share a face, only the first gives it.
		for _, p := range s.outside(pieces, removed[:i], behind) {
			faces = append(faces, face{polygon: p, ofCut: true})
		}
	}
	surface := s.stitch(faces, scale)
	if s.exhausted() {
		return nil, ErrTooIntricate
	}
	return surface, nil
}

// partsOf returns those of some solids that come near the space's own, at its scale.
func (s *space) partsOf(solids []Convex, scale float64) []part {
	parts := make([]part, 0, len(solids))
	for i := 0; i < len(solids) && !s.exhausted(); i++ {
		if p := s.newPart(s.planesOf(solids[i], scale)); len(p.faces) > 0 {
			parts = append(parts, p)
		}
	}
	return parts
}

// planesOf returns the planes of a solid, or none if it lies far off. The frame stands in for those that do.
func (s *space) planesOf(solid Convex, scale float64) []planeID {
	ids := make([]planeID, 0, len(solid))
	include := func(id planeID) {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	framed := false
	for _, given := range solid {
		length := given.Normal.Len()
		p := plane(given.Normal.Vec4(given.Offset / scale).Mul(-1 / length))
		reach := s.spread(p) + s.tolerance
		switch {
		case p[3] < -reach:
			framed = true
		case p[3] <= reach:
			include(s.intern(p))
		default: // The whole solid lies outside the plane, or it is not a number.
			return nil
		}
	}
	for axis := 0; framed && axis < 3; axis++ {
		include(framePlane(axis, true))
		include(framePlane(axis, false))
	}
	return ids
}
