package compiled

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/geom/convex"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// massProperties returns the hull and mass properties of some surfaces: those of the volume
// that they enclose, else of their hull, else of a thin sheet.
func massProperties(surfaces []asset.Surface) Brush {
	if len(surfaces) == 0 {
		return Brush{}
	}
	// Measuring from the middle keeps the sums precise, however far out the brush lies.
	middle := measure(surfaces).Bounds.Centre()
	var points []mgl64.Vec3
	var s sums
	for _, surface := range surfaces {
		m := surface.Mesh
		for _, p := range m.Positions {
			points = append(points, geom.Wide(p).Add(m.Origin))
		}
		shift := m.Origin.Sub(middle)
		for i := range m.Triangles() {
			a, b, c := m.Triangle(i)
			s.add(a.Add(shift), b.Add(shift), c.Add(shift))
		}
	}
	hull := convex.Wrap(points)
	b := Brush{Hull: hull.Points, Centre: middle}
	var spread mgl64.Mat3
	switch {
	case hull.Volume > 0 && s.closed():
		b.Volume = s.enclosed.amount
		b.Centre, spread = s.enclosed.about(middle)
	case hull.Volume > 0:
		b.Volume, b.Centre, spread = hull.Volume, hull.Centre, hull.Spread
	case s.sheet.amount > 0:
		b.Centre, spread = s.sheet.about(middle)
		b.Hull = outline(points, s.broadest)
	}
	b.Inertia = mgl64.Ident3().Mul(spread.Trace()).Sub(spread)
	return b
}

// outline returns the corners of the hull of points that lie in a plane. convex.Wrap needs a volume, so it
// wraps a pyramid over the points and then drops the apex.
func outline(points []mgl64.Vec3, normal mgl64.Vec3) []mgl64.Vec3 {
	bounds := geom.EmptyBox()
	for _, p := range points {
		bounds = bounds.Extend(p)
	}
	apex := bounds.Centre().Add(normal.Normalize().Mul(bounds.Size().Len()))
	return slices.DeleteFunc(convex.Wrap(append(points, apex)).Points, func(p mgl64.Vec3) bool { return p == apex })
}

// moments are the integrals of 1, x and x·xᵀ over a body.
type moments struct {
	amount float64
	first  mgl64.Vec3
	second mgl64.Mat3
}

// add adds the integrals over one more part of the body.
func (m *moments) add(amount float64, first mgl64.Vec3, second mgl64.Mat3) {
	m.amount += amount
	m.first = m.first.Add(first)
	m.second = m.second.Add(second)
}

// about returns the centre, given the point from which x was measured, and the mean of x·xᵀ about it.
func (m *moments) about(origin mgl64.Vec3) (centre mgl64.Vec3, spread mgl64.Mat3) {
	mean := m.first.Mul(1 / m.amount)
	return origin.Add(mean), m.second.Mul(1 / m.amount).Sub(mean.OuterProd3(mean))
}

// sums are integrals over triangles.
type sums struct {
	// enclosed is over the tetrahedra between each triangle and the origin, and sheet over the triangles themselves.
	enclosed, sheet moments
	// leak and flux are the integrals of the normal n and of x·nᵀ.
	leak mgl64.Vec3
	flux mgl64.Mat3
	// broadest is the normal of the largest triangle, as long as its area.
	broadest mgl64.Vec3
}

func (s *sums) add(a, b, c mgl64.Vec3) {
	normal := b.Sub(a).Cross(c.Sub(a)).Mul(0.5)
	sum := a.Add(b).Add(c)
	squares := a.OuterProd3(a).Add(b.OuterProd3(b)).Add(c.OuterProd3(c)).Add(sum.OuterProd3(sum))
	volume, area := a.Dot(normal)/3, normal.Len()
	s.enclosed.add(volume, sum.Mul(volume/4), squares.Mul(volume/20))
	s.sheet.add(area, sum.Mul(area/3), squares.Mul(area/12))
	s.leak = s.leak.Add(normal)
	s.flux = s.flux.Add(sum.Mul(1.0 / 3).OuterProd3(normal))
	if normal.LenSqr() > s.broadest.LenSqr() {
		s.broadest = normal
	}
}

// closed reports whether the triangles enclose a volume. By the divergence theorem
// the leak is then zero, and the flux is the volume times the identity. Unlike
// matching edges, that forgives seams, T-junctions and pinholes.
func (s *sums) closed() bool {
	const tolerance = 1e-3
	volume := s.enclosed.amount
	if !(volume > 0) || s.leak.Len() > tolerance*s.sheet.amount {
		return false
	}
	for _, v := range s.flux.Sub(mgl64.Ident3().Mul(volume)) {
		if math.Abs(v) > tolerance*volume {
			return false
		}
	}
	// A part that is inside out can leave moments that no real body has.
	_, spread := s.enclosed.about(mgl64.Vec3{})
	return spread[0] > 0 && spread.Mat2().Det() > 0 && spread.Det() > 0
}
