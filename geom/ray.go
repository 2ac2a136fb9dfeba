package geom

import "github.com/go-gl/mathgl/mgl64"

// Ray is a half line. Distances along it are in multiples of Dir, so they
// survive a change of space, and are metres when Dir has length 1.
type Ray struct{ Origin, Dir mgl64.Vec3 }

// At returns the point at distance t.
func (r Ray) At(t float64) mgl64.Vec3 {
	// Every pick comes here, and mgl64's methods would spend their time in copying.
	return mgl64.Vec3{r.Origin[0] + r.Dir[0]*t, r.Origin[1] + r.Dir[1]*t, r.Origin[2] + r.Dir[2]*t}
}

// Transform returns the ray after the affine transform m.
func (r Ray) Transform(m *mgl64.Mat4) Ray { return Ray{Point(m, r.Origin), Vector(m, r.Dir)} }
