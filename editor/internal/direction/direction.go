// Package direction finds directions and turns from other directions.
package direction

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Perpendicular returns some unit vector at right angles to v.
func Perpendicular(v mgl64.Vec3) mgl64.Vec3 {
	if math.Abs(v[0]) < 0.7*v.Len() {
		return v.Cross(mgl64.Vec3{1, 0, 0}).Normalize()
	}
	return v.Cross(mgl64.Vec3{0, 1, 0}).Normalize()
}

// Turn returns the shortest turn from one unit vector to another.
func Turn(from, to mgl64.Vec3) mgl64.Mat3 {
	axis, cos := from.Cross(to), from.Dot(to)
	if axis.Len() < 1e-9 && cos > 0 {
		return mgl64.Ident3()
	} else if axis.Len() < 1e-9 {
		return mgl64.HomogRotate3D(math.Pi, Perpendicular(from)).Mat3()
	}
	return mgl64.HomogRotate3D(math.Atan2(axis.Len(), cos), axis.Normalize()).Mat3()
}

// NearestAxis returns the unit vector along one of the world's axes that is nearest to v.
func NearestAxis(v mgl64.Vec3) (axis mgl64.Vec3) {
	longest := 0
	for i := range v {
		if math.Abs(v[i]) > math.Abs(v[longest]) {
			longest = i
		}
	}
	axis[longest] = math.Copysign(1, v[longest])
	return axis
}
