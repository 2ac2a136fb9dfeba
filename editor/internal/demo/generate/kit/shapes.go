package kit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Ring is a closed loop of points.
type Ring []mgl64.Vec3

// Circle returns a regular polygon about the Y axis, with a side facing +Z.
func Circle(sides int, radius, y float64) Ring {
	ring := make(Ring, sides)
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(sides))
		ring[i] = mgl64.Vec3{radius * sin, y, radius * cos}
	}
	return ring
}

// Rounded returns a level rectangle about the Y axis, with round corners.
func Rounded(width, depth, radius, y float64) Ring {
	var ring Ring
	for quarter, sign := range [][2]float64{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}} {
		for step := range 3 {
			sin, cos := math.Sincos(math.Pi / 4 * float64(2*quarter+step))
			x := sign[0]*(width/2-radius) + radius*sin
			z := sign[1]*(depth/2-radius) + radius*cos
			ring = append(ring, mgl64.Vec3{x, y, z})
		}
	}
	return ring
}

// Outline returns the points at depth z that have these pairs of x and y.
func Outline(z float64, xy ...float64) Ring {
	var ring Ring
	for pair := range slices.Chunk(xy, 2) {
		ring = append(ring, mgl64.Vec3{pair[0], pair[1], z})
	}
	return ring
}

// Arc returns pairs of x and y on the upper half of an ellipse, from right to left.
func Arc(steps int, x, y, radiusX, radiusY float64) []float64 {
	var xy []float64
	for i := range steps + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(steps))
		xy = append(xy, x+radiusX*cos, y+radiusY*sin)
	}
	return xy
}

// Skin joins rings of equal length. Each runs anticlockwise, seen from the next.
func (p Pen) Skin(rings ...Ring) {
	for r := 1; r < len(rings); r++ {
		a, b := rings[r-1], rings[r]
		for i := range a {
			next := (i + 1) % len(a)
			p.Face(a[i], a[next], b[next], b[i])
		}
	}
}

// Loft is a [Pen.Skin] with both ends closed.
func (p Pen) Loft(rings ...Ring) {
	p.Skin(rings...)
	first := slices.Clone(rings[0])
	slices.Reverse(first)
	p.Face(first...)
	p.Face(rings[len(rings)-1]...)
}

// Prism extrudes an anticlockwise outline of x and y pairs from z0 up to z1.
func (p Pen) Prism(z0, z1 float64, xy ...float64) { p.Loft(Outline(z0, xy...), Outline(z1, xy...)) }

// Box fills the space from a least corner to a greatest.
func (p Pen) Box(x0, y0, z0, x1, y1, z1 float64) { p.Prism(z0, z1, x0, y0, x1, y0, x1, y1, x0, y1) }

// Block is a box that stands on the origin.
func (p Pen) Block(width, height, depth float64) {
	p.Box(-width/2, 0, -depth/2, width/2, height, depth/2)
}

// Panel is a rectangle about the origin that faces +Z.
func (p Pen) Panel(width, height float64) {
	x, y := width/2, height/2
	p.Face(Outline(0, -x, -y, x, -y, x, y, -x, y)...)
}

// Disc is a regular polygon about the origin that faces +Z.
func (p Pen) Disc(sides int, radius float64) { p.Pitch(90).Face(Circle(sides, radius, 0)...) }

// Lathe turns pairs of radius and height, from the bottom up, about Y. An end is closed only by a radius of 0.
func (p Pen) Lathe(sides int, profile ...float64) {
	var rings []Ring
	for pair := range slices.Chunk(profile, 2) {
		rings = append(rings, Circle(sides, pair[0], pair[1]))
	}
	p.Skin(rings...)
}

// Cylinder stands on the origin.
func (p Pen) Cylinder(sides int, radius, height float64) {
	p.Loft(Circle(sides, radius, 0), Circle(sides, radius, height))
}

// Ball is a sphere about the origin.
func (p Pen) Ball(sides int, radius float64) {
	var rings []Ring
	for i := range sides/2 + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(sides/2))
		rings = append(rings, Circle(sides, radius*sin, -radius*cos))
	}
	p.Skin(rings...)
}

// Beam is a square bar from a to b.
func (p Pen) Beam(a, b mgl64.Vec3, thickness float64) {
	along := b.Sub(a)
	yaw, pitch := math.Atan2(along[0], along[2]), math.Atan2(math.Hypot(along[0], along[2]), along[1])
	p.At(a.Elem()).Yaw(mgl64.RadToDeg(yaw)).Pitch(mgl64.RadToDeg(pitch)).Block(thickness, along.Len(), thickness)
}

// Lump is a rough ball of 6 × sides triangles about the origin, for crowns of trees and for rocks.
func (p Pen) Lump(seed uint64, sides int, radius float64) {
	random := rand.New(rand.NewPCG(seed, 1))
	rings := make([]Ring, 5)
	for r := range rings {
		out, up := math.Sincos(math.Pi * [5]float64{0, 0.27, 0.5, 0.73, 1}[r])
		for i := range sides {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + float64(r)/2) / float64(sides))
			reach := radius * 0.92
			if r > 0 && r < 4 {
				reach = radius * (0.88 + 0.24*random.Float64())
			}
			rings[r] = append(rings[r], mgl64.Vec3{out * sin, -up, out * cos}.Mul(reach))
		}
	}
	for r := range 4 {
		a, b := rings[r], rings[r+1]
		for i := range sides {
			next := (i + 1) % sides
			p.Face(a[i], a[next], b[i])
			p.Face(a[next], b[next], b[i])
		}
	}
}
