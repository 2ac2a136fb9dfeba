package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// View is a camera looking at a picture of some size. Drawing and picking both
// derive from it, so they cannot disagree. Pixels count from the top left.
type View struct {
	// Pose places the camera, which faces -Z. It has no scale.
	Pose mgl64.Mat4
	// FOV is the vertical field of view in degrees, or 0 for an orthographic view.
	FOV float64
	// Span is the height in metres that an orthographic view covers.
	Span          float64
	Near, Far     float64
	Width, Height float64
}

// Eye returns the camera's position.
func (v *View) Eye() mgl64.Vec3 { return Origin(&v.Pose) }

// Right returns the direction towards the right of the picture.
func (v *View) Right() mgl64.Vec3 { return v.Pose.Col(0).Vec3() }

// Up returns the direction towards the top of the picture.
func (v *View) Up() mgl64.Vec3 { return v.Pose.Col(1).Vec3() }

// Forward returns the direction in which the camera looks.
func (v *View) Forward() mgl64.Vec3 { return v.Pose.Col(2).Vec3().Mul(-1) }

// Depth returns how far p lies in front of the camera.
func (v *View) Depth(p mgl64.Vec3) float64 { return p.Sub(v.Eye()).Dot(v.Forward()) }

// PixelSize returns the metres that one pixel covers at a depth.
func (v *View) PixelSize(depth float64) float64 {
	if v.FOV == 0 {
		return v.Span / v.Height
	}
	return 2 * depth * math.Tan(mgl64.DegToRad(v.FOV)/2) / v.Height
}

// offset returns the point under a pixel at a depth, relative to the eye.
func (v *View) offset(pixel mgl64.Vec2, depth float64) mgl64.Vec3 {
	size := v.PixelSize(depth)
	return Vector(&v.Pose, mgl64.Vec3{(pixel[0] - v.Width/2) * size, (v.Height/2 - pixel[1]) * size, -depth})
}

// Unproject returns the point under a pixel at a depth.
func (v *View) Unproject(pixel mgl64.Vec2, depth float64) mgl64.Vec3 {
	return v.Eye().Add(v.offset(pixel, depth))
}

// Ray returns the unit ray under a pixel from the near plane, and its length to the far plane.
func (v *View) Ray(pixel mgl64.Vec2) (Ray, float64) {
	near := v.offset(pixel, v.Near)
	through := v.offset(pixel, v.Far).Sub(near)
	return Ray{v.Eye().Add(near), through.Normalize()}, through.Len()
}

// Project returns the pixel at which p appears, or false if it is nearer than the near plane.
func (v *View) Project(p mgl64.Vec3) (mgl64.Vec2, bool) {
	d, depth := p.Sub(v.Eye()), v.Depth(p)
	if depth < v.Near {
		return mgl64.Vec2{}, false
	}
	size := v.PixelSize(depth)
	return mgl64.Vec2{v.Width/2 + d.Dot(v.Right())/size, v.Height/2 - d.Dot(v.Up())/size}, true
}

// ProjectLine returns the pixels between which a segment appears, cut at the near plane.
func (v *View) ProjectLine(a, b mgl64.Vec3) (from, to mgl64.Vec2, visible bool) {
	limit := v.Near + 1e-6*math.Abs(v.Near) + 1e-9
	da, db := v.Depth(a)-limit, v.Depth(b)-limit
	switch {
	case da < 0 && db < 0:
		return from, to, false
	case da < 0:
		a = a.Add(b.Sub(a).Mul(da / (da - db)))
	case db < 0:
		b = b.Add(a.Sub(b).Mul(db / (db - da)))
	}
	from, okA := v.Project(a)
	to, okB := v.Project(b)
	return from, to, okA && okB
}

// Frustum returns all that the view sees.
func (v *View) Frustum() Frustum { return v.Region(mgl64.Vec2{}, mgl64.Vec2{v.Width, v.Height}) }

// Region returns what the view sees through the rectangle between two pixels.
func (v *View) Region(a, b mgl64.Vec2) Frustum {
	lo := mgl64.Vec2{min(a[0], b[0]), min(a[1], b[1])}
	hi := mgl64.Vec2{max(a[0], b[0]), max(a[1], b[1])}
	first, _ := v.Ray(lo)
	last, _ := v.Ray(hi)
	right, up, forward := v.Right(), v.Up(), v.Forward()
	return Frustum{
		PlaneThrough(first.Origin, first.Dir.Cross(up).Normalize()),
		PlaneThrough(last.Origin, up.Cross(last.Dir).Normalize()),
		PlaneThrough(first.Origin, first.Dir.Cross(right).Normalize()),
		PlaneThrough(last.Origin, right.Cross(last.Dir).Normalize()),
		PlaneThrough(v.Eye().Add(forward.Mul(v.Near)), forward),
		PlaneThrough(v.Eye().Add(forward.Mul(v.Far)), forward.Mul(-1)),
	}
}

// Clip returns the matrix from positions relative to the eye to OpenGL's clip space.
func (v *View) Clip() mgl64.Mat4 {
	turn := v.Pose.Mat3().Transpose().Mat4()
	aspect := v.Width / v.Height
	if v.FOV == 0 {
		h := v.Span / 2
		return mgl64.Ortho(-h*aspect, h*aspect, -h, h, v.Near, v.Far).Mul4(turn)
	}
	return mgl64.Perspective(mgl64.DegToRad(v.FOV), aspect, v.Near, v.Far).Mul4(turn)
}
