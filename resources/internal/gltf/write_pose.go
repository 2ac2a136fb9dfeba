package gltf

import (
	"math"

	"diorama/resources/internal/pose"

	"github.com/go-gl/mathgl/mgl64"
)

// quaternionOf returns a rotation as x, y, z and w.
func quaternionOf(rotation mgl64.Mat3) mgl64.Vec4 {
	q := mgl64.Mat4ToQuat(rotation.Mat4())
	return q.V.Vec4(q.W)
}

// decompose splits m into a rotation, turn, followed by the transform t. turn is needed only if m shears.
// This is the singular value decomposition, by turning pairs of columns until all are at right angles.
func decompose(m mgl64.Mat4) (t pose.Transform, turn mgl64.Vec4, sheared bool) {
	columns := [3]mgl64.Vec3{m.Col(0).Vec3(), m.Col(1).Vec3(), m.Col(2).Vec3()}
	turned := [3]mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	// Less shear than this is the rounding of a matrix that was stored as float32.
	tolerance := 1e-6
	for step := range 36 {
		if step == 3 && !sheared {
			break // Every pair is at right angles already.
		}
		i, j := step%3, (step+1)%3
		a, b := columns[i], columns[j]
		if math.Abs(a.Dot(b)) <= tolerance*a.Len()*b.Len() {
			continue
		}
		sheared, tolerance = true, 1e-15
		sin, cos := math.Sincos(math.Atan(2*a.Dot(b)/(a.LenSqr()-b.LenSqr())) / 2)
		for _, v := range []*[3]mgl64.Vec3{&columns, &turned} {
			v[i], v[j] = v[i].Mul(cos).Add(v[j].Mul(sin)), v[j].Mul(cos).Sub(v[i].Mul(sin))
		}
	}
	axes := frame(columns)
	rotation := mgl64.Mat3FromCols(axes[0], axes[1], axes[2])
	t = pose.Transform{Translation: m.Col(3).Vec3(), Rotation: quaternionOf(rotation)}
	for i := range axes {
		t.Scale[i] = columns[i].Dot(axes[i])
	}
	return t, quaternionOf(mgl64.Mat3FromRows(turned[0], turned[1], turned[2])), sheared
}

// frame returns right-handed axes along columns that are at right angles, of which any may be zero.
func frame(columns [3]mgl64.Vec3) (axes [3]mgl64.Vec3) {
	first := 0
	for i, c := range columns {
		if c.LenSqr() > columns[first].LenSqr() {
			first = i
		}
	}
	if columns[first].LenSqr() == 0 {
		return [3]mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	}
	second, third := (first+1)%3, (first+2)%3
	along := columns[first].Normalize()
	least, across := 1e-12*columns[first].Len(), columns[second]
	if columns[third].LenSqr() > across.LenSqr() {
		across = columns[third].Cross(along)
	}
	for _, v := range []mgl64.Vec3{across, {0, 1e6 * least, 0}, {0, 0, 1e6 * least}} {
		v = v.Sub(along.Mul(along.Dot(v)))
		if v.Len() > least {
			axes[second] = v.Normalize()
			break
		}
	}
	axes[first], axes[third] = along, along.Cross(axes[second])
	// A mirror can be put on any axis. Choose the one that needs the least rotation, as the user probably did.
	if flipped := flippedAxis(columns, axes); flipped >= 0 {
		best := flipped
		trace := func(i int) float64 { return axes[i][i] + axes[flipped][flipped] }
		for i := range axes {
			if i != flipped && trace(i) < 0 && (best == flipped || trace(i) < trace(best)) {
				best = i
			}
		}
		if best != flipped {
			axes[best], axes[flipped] = axes[best].Mul(-1), axes[flipped].Mul(-1)
		}
	}
	return axes
}

// flippedAxis returns the axis that points against its column, or -1.
func flippedAxis(columns, axes [3]mgl64.Vec3) int {
	for i := range axes {
		if columns[i].Dot(axes[i]) < 0 {
			return i
		}
	}
	return -1
}
