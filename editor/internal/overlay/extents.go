package overlay

import (
	"iter"

	"diorama/geom"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// Extent is a volume that a field gives its node: a trigger's size, or a declared field that shows a radius or a box.
type Extent struct {
	// Entry is the index of the component among its node's.
	Entry int
	Field *scene.Field
	Shape ExtentShape
	// Space is the matrix in which the extent reaches Half each way.
	Space mgl64.Mat4
	Half  mgl64.Vec3
}

// ExtentShape is how an extent is drawn.
type ExtentShape uint8

// The shapes.
const (
	BoxExtent ExtentShape = iota
	// BallExtent fits its box.
	BallExtent
	// RadiusExtent is a level circle, in metres whatever its node's scale.
	RadiusExtent
)

// Extents yields the extents of a node with some entries and a world matrix.
func Extents(entries []scene.Entry, matrix mgl64.Mat4) iter.Seq[Extent] {
	return func(yield func(Extent) bool) {
		for i, e := range entries {
			for _, field := range scene.TypeOf(e.Component).Fields {
				extent, ok := extentOf(e.Component, field, &matrix)
				extent.Entry = i
				if ok && !yield(extent) {
					return
				}
			}
		}
	}
}

func extentOf(c scene.Component, field *scene.Field, matrix *mgl64.Mat4) (Extent, bool) {
	extent := Extent{Field: field, Space: *matrix}
	if trigger, ok := c.(scene.Trigger); ok {
		if trigger.Shape == "sphere" {
			extent.Shape = BallExtent
		}
		extent.Half = trigger.Size.Mul(0.5)
		return extent, field.Name == "size"
	}
	if field.Show == "" || !field.Applies(c) {
		return extent, false
	}
	v := field.Get(c)
	extent.Half = v.Vector.Mul(0.5)
	if field.Show == "radius" {
		extent.Shape, extent.Half = RadiusExtent, mgl64.Vec3{v.Number, 0, v.Number}
		extent.Space = mgl64.Translate3D(geom.Origin(matrix).Elem())
	}
	return extent, !v.Unset
}

// paintExtents draws the extents of a node. With a strength under 1 they are thin and faint.
func (c *Canvas) paintExtents(entries []scene.Entry, matrix mgl64.Mat4, strength float64) {
	width := guideWidth
	if strength < 1 {
		width = 1
	}
	for e := range Extents(entries, matrix) {
		colour := Tint(entries[e.Entry].Component, c.Theme).Fade(strength)
		unit := e.Space.Mul4(mgl64.Scale3D(e.Half.Elem()))
		switch e.Shape {
		case BoxExtent:
			c.Box(geom.Box{Min: mgl64.Vec3{-1, -1, -1}, Max: mgl64.Vec3{1, 1, 1}}, unit, colour, width)
		case BallExtent:
			for axis := range 3 {
				c.unitCircle(&unit, axis, colour, width)
			}
		case RadiusExtent:
			c.unitCircle(&unit, 1, colour, width)
		}
	}
}

// unitCircle draws the circle of radius 1 around an axis of a matrix.
func (c *Canvas) unitCircle(matrix *mgl64.Mat4, axis int, colour themes.Colour, width float64) {
	u, v := matrix.Col((axis+1)%3).Vec3(), matrix.Col((axis+2)%3).Vec3()
	c.ellipse(geom.Origin(matrix), u, v, 48, colour, width)
}
