package geom

import "github.com/go-gl/mathgl/mgl64"

// Ray is a half line. Distances along it are in multiples of Dir, so they
// survive a change of space, and are metres when Dir has length 1.
type Ray struct{ Origin, Dir mgl64.Vec3 }

// At returns the point at distance t.
func (r Ray) At(t float64) mgl64.Vec3 { return r.Origin.Add(r.Dir.Mul(t)) }

// Transform returns the ray after the affine transform m.
func (r Ray) Transform(m *mgl64.Mat4) Ray { return Ray{Point(m, r.Origin), Vector(m, r.Dir)} }
