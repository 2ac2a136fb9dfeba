package csg

import (
	"slices"

	"diorama/geom"
)

// polygon is convex, and runs anticlockwise as seen from outside its plane. With no corners it is empty.
type polygon struct {
	plane   planeID
	corners []corner
	// bounds hold the corners.
	bounds geom.Box
}

// corner is a vertex of a polygon, with a plane that holds the edge to the next.
type corner struct {
	vertex
	edge planeID
}

func newPolygon(plane planeID, corners []corner) polygon {
	bounds := geom.EmptyBox()
	for i := range corners {
		bounds = bounds.Extend(corners[i].position)
	}
	return polygon{plane, corners, bounds}
}

func (p *polygon) empty() bool { return len(p.corners) == 0 }

// across returns a polygon on a plane that covers all of it that lies within the frame.
func (s *space) across(id planeID) polygon {
	normal := s.planes[id].normal()
	axis := longestAxis(normal)
	u, v := (axis+1)%3, (axis+2)%3
	edges := []planeID{framePlane(u, true), framePlane(v, true), framePlane(u, false), framePlane(v, false)}
	if normal[axis] < 0 {
		slices.Reverse(edges)
	}
	corners := make([]corner, len(edges))
	for i, edge := range edges {
		corners[i] = corner{s.vertex(id, edges[(i+3)%4], edge), edge}
	}
	return newPolygon(id, corners)
}

// clip returns the part of a polygon that lies inside a plane, which must not be its own.
func (s *space) clip(p polygon, by planeID) polygon {
	sides := make([]int, 0, 16)
	for i := range p.corners {
		sides = append(sides, s.side(&p.corners[i].vertex, by))
	}
	if !slices.Contains(sides, 1) {
		return p
	}
	if !slices.Contains(sides, -1) {
		return polygon{}
	}
	kept := make([]corner, 0, len(p.corners)+1)
	for i, c := range p.corners {
		here, next := sides[i], sides[(i+1)%len(sides)]
		switch {
		case here < 0 && next > 0:
			kept = append(kept, c, corner{s.vertex(p.plane, c.edge, by), by})
		case here == 0 && next > 0:
			kept = append(kept, corner{c.vertex, by})
		case here <= 0:
			kept = append(kept, c)
		case next < 0:
			kept = append(kept, corner{s.vertex(p.plane, c.edge, by), c.edge})
		}
	}
	return newPolygon(p.plane, kept)
}

// part is a convex solid.
type part struct {
	planes []planeID
	faces  []polygon
	bounds geom.Box
}

// newPart returns the solid that lies inside all of some planes. It has no faces if that is nothing.
func (s *space) newPart(planes []planeID) part {
	p := part{planes: planes, bounds: geom.EmptyBox()}
	for _, id := range planes {
		face := s.within(s.across(id), planes, behind)
		if !face.empty() {
			p.faces = append(p.faces, face)
			p.bounds = p.bounds.Union(face.bounds)
		}
	}
	return p
}

// lean is a side of a polygon. One that lies on a part's face is within the part if what lies on that side is.
type lean bool

const (
	behind  lean = false
	inFront lean = true
)

// within returns the part of a polygon that lies inside all of some planes.
func (s *space) within(p polygon, planes []planeID, l lean) polygon {
	for _, id := range planes {
		switch {
		case p.empty():
			return p
		case id == p.plane && l == inFront, id == p.plane.reversed() && l == behind:
			return polygon{}
		case id != p.plane && id != p.plane.reversed():
			p = s.clip(p, id)
		}
	}
	return p
}

// common returns what a polygon and a part have in common.
func (s *space) common(p polygon, with *part, l lean) polygon {
	s.work++
	if !overlap(&p.bounds, &with.bounds) {
		return polygon{}
	}
	return s.within(p, with.planes, l)
}

// inside returns the pieces of polygons that lie inside some parts, which must not overlap.
func (s *space) inside(polygons []polygon, parts []part, l lean) (pieces []polygon) {
	for _, p := range polygons {
		for i := 0; i < len(parts) && !s.exhausted(); i++ {
			if piece := s.common(p, &parts[i], l); !piece.empty() {
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

// outside returns the pieces of polygons that lie outside all of some parts. It overwrites polygons.
func (s *space) outside(polygons []polygon, parts []part, l lean) []polygon {
	var spare []polygon
	for i := 0; i < len(parts) && len(polygons) > 0 && !s.exhausted(); i++ {
		pieces := spare[:0]
		for _, p := range polygons {
			pieces = s.appendOutside(pieces, p, &parts[i], l)
		}
		polygons, spare = pieces, polygons
	}
	return polygons
}

func (s *space) appendOutside(pieces []polygon, p polygon, of *part, l lean) []polygon {
	hole := s.common(p, of, l)
	if hole.empty() {
		return append(pieces, p)
	}
	// Only the planes along the hole's edges matter. The others would divide the polygon for nothing.
	for _, c := range hole.corners {
		if !slices.Contains(of.planes, c.edge) {
			continue
		}
		if piece := s.clip(p, c.edge.reversed()); !piece.empty() {
			pieces = append(pieces, piece)
			p = s.clip(p, c.edge)
		}
	}
	return pieces
}
