package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Box is an axis-aligned box. Grow one from [EmptyBox].
type Box struct{ Min, Max mgl64.Vec3 }

// EmptyBox returns a box that holds no point.
func EmptyBox() Box {
	inf := math.Inf(1)
	return Box{mgl64.Vec3{inf, inf, inf}, mgl64.Vec3{-inf, -inf, -inf}}
}

// Empty reports whether the box holds no point.
func (b Box) Empty() bool { return !(b.Min[0] <= b.Max[0]) }

// Extend returns the smallest box that holds b and p.
func (b Box) Extend(p mgl64.Vec3) Box { return b.Union(Box{p, p}) }

// Union returns the smallest box that holds both.
func (b Box) Union(o Box) Box {
	for i := range 3 {
		if o.Min[i] < b.Min[i] {
			b.Min[i] = o.Min[i]
		}
		if o.Max[i] > b.Max[i] {
			b.Max[i] = o.Max[i]
		}
	}
	return b
}

// Centre returns the middle of the box.
func (b Box) Centre() mgl64.Vec3 { return b.Min.Add(b.Max).Mul(0.5) }

// Size returns the length of the box along each axis.
func (b Box) Size() mgl64.Vec3 { return b.Max.Sub(b.Min) }

// Corner returns one of the eight corners: bits 0, 1 and 2 of i choose Max for X, Y and Z.
func (b Box) Corner(i int) mgl64.Vec3 {
	p := b.Min
	for axis := range 3 {
		if i>>axis&1 != 0 {
			p[axis] = b.Max[axis]
		}
	}
	return p
}

// Distance returns how far p is from the box, or 0 if it is inside.
func (b Box) Distance(p mgl64.Vec3) float64 {
	var d mgl64.Vec3
	for i := range 3 {
		d[i] = max(b.Min[i]-p[i], 0, p[i]-b.Max[i])
	}
	return d.Len()
}

// Transform returns the bounds of the box after the affine transform m.
func (b Box) Transform(m *mgl64.Mat4) Box {
	if b.Empty() {
		return b
	}
	centre, half := Point(m, b.Centre()), b.Size().Mul(0.5)
	var reach mgl64.Vec3
	for i := range 3 {
		reach[i] = math.Abs(m[i])*half[0] + math.Abs(m[4+i])*half[1] + math.Abs(m[8+i])*half[2]
	}
	return Box{centre.Sub(reach), centre.Add(reach)}
}
