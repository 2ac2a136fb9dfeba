package pose

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Transform scales, then rotates, and then moves.
type Transform struct {
	Translation, Scale mgl64.Vec3
	// Rotation is a quaternion's x, y, z and w. Its length does not matter.
	Rotation mgl64.Vec4
}

// Identity is the transform that changes nothing.
var Identity = Transform{Scale: mgl64.Vec3{1, 1, 1}, Rotation: mgl64.Vec4{0, 0, 0, 1}}

// Property is a part of a node that can be animated.
type Property uint8

// The properties.
const (
	Translation Property = iota
	Rotation
	Scale
	Weights
)

// Set replaces the translation, the rotation or the scale.
func (t *Transform) Set(p Property, value []float32) {
	switch p {
	case Translation:
		widen(t.Translation[:], value)
	case Rotation:
		widen(t.Rotation[:], value)
	case Scale:
		widen(t.Scale[:], value)
	}
}

func widen(dst []float64, src []float32) {
	for i := range dst {
		dst[i] = float64(src[i])
	}
}

// Matrix returns the transform as a matrix.
func (t *Transform) Matrix() mgl64.Mat4 {
	matrix := mgl64.Ident4()
	// Quat.Normalize would leave alone the rounding of a quaternion written as float32.
	if length := math.Sqrt(t.Rotation.Dot(t.Rotation)); length > 0 {
		q := t.Rotation.Mul(1 / length)
		matrix = mgl64.Quat{W: q[3], V: q.Vec3()}.Mat4()
	}
	for axis := range 3 {
		matrix.SetCol(axis, matrix.Col(axis).Mul(t.Scale[axis]))
	}
	matrix.SetCol(3, t.Translation.Vec4(1))
	return matrix
}
