package scene

import (
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// Transform places a node in its parent: scale, then shear, then rotation, then position.
// It keeps the numbers that the user typed, so that saving never rewrites them.
type Transform struct {
	Position mgl64.Vec3
	// Rotation is in degrees about X, Y and Z, composed Ry·Rx·Rz.
	Rotation mgl64.Vec3
	Scale    mgl64.Vec3
	// Shear is xy, xz and yz. It is rare, and lets a node hold any affine transform.
	Shear mgl64.Vec3
}

// Identity returns the transform that changes nothing.
func Identity() Transform { return Transform{Scale: mgl64.Vec3{1, 1, 1}} }

// At returns the transform that only moves to p.
func At(p mgl64.Vec3) Transform { return Transform{Position: p, Scale: mgl64.Vec3{1, 1, 1}} }

// Matrix returns the transform as a matrix.
func (t *Transform) Matrix() mgl64.Mat4 {
	sx, cx := sincos(t.Rotation[0])
	sy, cy := sincos(t.Rotation[1])
	sz, cz := sincos(t.Rotation[2])
	x := mgl64.Vec3{cy*cz + sy*sx*sz, cx * sz, cy*sx*sz - sy*cz}
	y := mgl64.Vec3{sy*sx*cz - cy*sz, cx * cz, sy*sz + cy*sx*cz}
	z := mgl64.Vec3{sy * cx, -sx, cy * cx}
	if t.Shear != (mgl64.Vec3{}) {
		z = z.Add(x.Mul(t.Shear[1])).Add(y.Mul(t.Shear[2]))
		y = y.Add(x.Mul(t.Shear[0]))
	}
	s, p := &t.Scale, &t.Position
	return mgl64.Mat4{
		x[0] * s[0], x[1] * s[0], x[2] * s[0], 0,
		y[0] * s[1], y[1] * s[1], y[2] * s[1], 0,
		z[0] * s[2], z[1] * s[2], z[2] * s[2], 0,
		p[0], p[1], p[2], 1,
	}
}

// sincos is exact at right angles, so that walls turned by 90° still meet.
func sincos(degrees float64) (sin, cos float64) {
	if quarters := degrees / 90; quarters == math.Trunc(quarters) && math.Abs(quarters) < 1e9 {
		turn := [4][2]float64{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[int(quarters)&3]
		return turn[0], turn[1]
	}
	return math.Sincos(degrees * (math.Pi / 180))
}

// Decompose returns the transform whose matrix is m. Where several have that
// matrix it returns the one nearest to like, and it keeps those of like's
// numbers that only rounding would change.
func Decompose(m mgl64.Mat4, like Transform) Transform {
	columns := [3]mgl64.Vec3{m.Col(0).Vec3(), m.Col(1).Vec3(), m.Col(2).Vec3()}
	var signs mgl64.Vec3
	for axis, scale := range like.Scale {
		signs[axis] = math.Copysign(1, scale)
	}
	if geom.Mirrors(&m) != (signs[0]*signs[1]*signs[2] < 0) {
		flip := 0
		for axis := range 3 {
			if signs[axis] < 0 {
				flip = axis
			}
		}
		signs[flip] = -signs[flip]
	}
	axes := orthonormal(columns, signs, like.Rotation)
	t := Transform{Position: geom.Origin(&m), Rotation: euler(axes, like.Rotation)}
	for i := range 3 {
		t.Scale[i] = columns[i].Dot(axes[i])
	}
	for i, pair := range [3][2]int{{0, 1}, {0, 2}, {1, 2}} {
		if scale := t.Scale[pair[1]]; scale != 0 {
			t.Shear[i] = axes[pair[0]].Dot(columns[pair[1]]) / scale
		}
	}
	for i := range 3 {
		t.Position[i] = tidy(t.Position[i], like.Position[i], 1)
		t.Rotation[i] = tidy(t.Rotation[i], like.Rotation[i], 100)
		t.Scale[i] = tidy(t.Scale[i], like.Scale[i], math.Abs(t.Scale[i]))
		t.Shear[i] = tidy(t.Shear[i], like.Shear[i], 1)
	}
	return t
}

// orthonormal returns a rotation's axes by Gram-Schmidt. An axis scaled to nothing takes its direction from fallback.
func orthonormal(columns [3]mgl64.Vec3, signs, fallback mgl64.Vec3) (axes [3]mgl64.Vec3) {
	spare := (&Transform{Rotation: fallback, Scale: mgl64.Vec3{1, 1, 1}}).Matrix()
	for i := range 2 {
		other := columns[1-i].Mul(signs[1-i])
		if i == 1 {
			other = axes[0]
		}
		implied := other.Cross(columns[2].Mul(signs[2])).Mul(float64(1 - 2*i))
		// The first of these that has a direction gives the axis.
		candidates := [...]mgl64.Vec3{columns[i].Mul(signs[i]), implied, spare.Col(i).Vec3(), spare.Col(1 - i).Vec3()}
		for n, v := range candidates {
			length := v.Len()
			switch {
			case i == 1:
				v = perpendicular(v, axes[0])
			case n > 1:
				// At most one direction is left, and it needs an axis of its own.
				v = perpendicular(perpendicular(v, columns[1]), columns[2])
			}
			if v.Len() > 1e-12*length {
				axes[i] = v.Normalize()
				break
			}
		}
	}
	axes[2] = axes[0].Cross(axes[1])
	return axes
}

// perpendicular returns the part of v that is at right angles to another vector, which may be zero.
func perpendicular(v, to mgl64.Vec3) mgl64.Vec3 {
	if to.LenSqr() == 0 {
		return v
	}
	return v.Sub(to.Mul(to.Dot(v) / to.LenSqr()))
}

func euler(axes [3]mgl64.Vec3, like mgl64.Vec3) mgl64.Vec3 {
	x, y, z := axes[0], axes[1], axes[2]
	level := math.Hypot(z[0], z[2])
	pitch := mgl64.RadToDeg(math.Atan2(-z[1], level))
	nearest := func(angles mgl64.Vec3) mgl64.Vec3 {
		for i := range angles {
			angles[i] += 360 * math.Round((like[i]-angles[i])/360-1e-9)
		}
		return angles
	}
	roll := mgl64.RadToDeg(math.Atan2(x[1], y[1]))
	if level < 1e-12 {
		// Looking straight up or down, yaw and roll turn about one axis: keep the roll.
		roll = like[2]
	}
	// Near there the roll is mostly noise. A yaw that is worked out from it makes up for that.
	sin, cos := sincos(roll)
	right := x.Mul(cos).Sub(y.Mul(sin))
	yaw := mgl64.RadToDeg(math.Atan2(-right[2], right[0]))
	a, b := nearest(mgl64.Vec3{pitch, yaw, roll}), nearest(mgl64.Vec3{180 - pitch, yaw + 180, roll + 180})
	if level >= 1e-12 && b.Sub(like).Len() < a.Sub(like).Len()-1e-6 {
		return b
	}
	return a
}

// tidy removes the noise of arithmetic, so that files hold 2 and not 1.9999999999999998.
// unit is the size that the noise is relative to.
func tidy(v, like, unit float64) float64 {
	noise := 1e-12 * max(unit, math.Abs(v)/100)
	if math.Abs(v-like) <= noise {
		return like
	}
	if short := math.Round(v*1e7) / 1e7; math.Abs(v-short) <= noise {
		if short == 0 {
			return 0 // not -0
		}
		return short
	}
	return v
}

// MaxCoordinate bounds every number of a transform, far above real use and far below overflow.
const MaxCoordinate = 1e12

func (t *Transform) valid() bool {
	for i := range 3 {
		largest := max(math.Abs(t.Position[i]), math.Abs(t.Rotation[i]), math.Abs(t.Scale[i]), math.Abs(t.Shear[i]))
		if largest > MaxCoordinate || math.IsNaN(largest) {
			return false
		}
	}
	return true
}
