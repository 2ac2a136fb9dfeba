package document

import (
	"math"

	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Camera is the editor's own point of view. It is the user's, and is never saved in a scene.
type Camera struct {
	Eye mgl64.Vec3 `json:"eye"`
	// Rotation is in degrees, as a node's.
	Rotation mgl64.Vec3 `json:"rotation"`
	// Distance is how far ahead the point of interest is. It sets the pace of every movement.
	Distance     float64 `json:"distance"`
	FOV          float64 `json:"fov"`
	Orthographic bool    `json:"orthographic"`
}

// Bookmark is a camera that the user has kept.
type Bookmark struct {
	Name   string `json:"name"`
	Camera Camera `json:"camera"`
}

// The nearest and farthest that the point of interest may be.
const MinDistance, MaxDistance = 1e-3, 1e8

// Valid reports whether a camera that was read from settings can be looked through.
func (c *Camera) Valid() bool {
	return c.Eye.Len() <= 2*scene.MaxCoordinate && c.Rotation.Len() <= scene.MaxCoordinate &&
		c.Distance >= MinDistance && c.Distance <= MaxDistance && c.FOV >= 1 && c.FOV <= 179
}

// Pose returns the camera's matrix.
func (c *Camera) Pose() mgl64.Mat4 {
	t := scene.At(c.Eye)
	t.Rotation = c.Rotation
	return t.Matrix()
}

func (c *Camera) forward() mgl64.Vec3 { return c.Pose().Col(2).Vec3().Mul(-1) }

// Target returns the point of interest.
func (c *Camera) Target() mgl64.Vec3 { return c.Eye.Add(c.forward().Mul(c.Distance)) }

// View returns what the camera sees in a picture of some size.
func (c *Camera) View(width, height float64) geom.View {
	v := geom.View{Pose: c.Pose(), FOV: c.FOV, Width: max(width, 1), Height: max(height, 1)}
	v.Near, v.Far = c.Distance/1000, 1e4+c.Distance*1e3
	if c.Orthographic {
		// An orthographic view has no place along its line of sight, so it shows what is behind the eye too.
		v.FOV, v.Span, v.Far = 0, 2*c.Distance*math.Tan(mgl64.DegToRad(c.FOV)/2), 1e3+c.Distance*20
		v.Near = -v.Far
	}
	return v
}

// adopt makes the camera see what a view does, with its point of interest at some distance.
func (c *Camera) adopt(v *geom.View, distance float64) {
	pitch, yaw, roll := scene.Decompose(v.Pose, scene.Identity()).Rotation.Elem()
	if math.Abs(pitch) > 90 {
		// Orbit keeps the pitch within 90°, and these angles give the same direction.
		pitch, yaw, roll = math.Copysign(180, pitch)-pitch, yaw+180, roll-math.Copysign(180, roll)
	}
	*c = Camera{Eye: v.Eye(), Rotation: mgl64.Vec3{pitch, yaw, roll}, Distance: distance, FOV: v.FOV}
	if v.FOV == 0 {
		c.FOV, c.Orthographic = DefaultFOV, true
		c.Distance = v.Span / 2 / math.Tan(mgl64.DegToRad(DefaultFOV)/2)
	}
	c.Distance = mgl64.Clamp(c.Distance, MinDistance, MaxDistance)
}

// DefaultFOV is the field of view of a new camera, in degrees.
const DefaultFOV = 50

// Orbit turns the camera about a pivot, by degrees to the right and down. About the eye, it looks around.
func (c *Camera) Orbit(pivot mgl64.Vec3, by mgl64.Vec2) {
	before := c.Pose()
	c.Rotation = mgl64.Vec3{mgl64.Clamp(c.Rotation[0]-by[1], -90, 90), math.Remainder(c.Rotation[1]-by[0], 360), 0}
	turn := c.Pose().Mat3().Mul3(before.Mat3().Transpose())
	c.Eye = pivot.Add(turn.Mul3x1(c.Eye.Sub(pivot)))
}

// Zoom moves towards a point by wheel notches, so that it stays where it is in the picture.
// Close up, each notch still moves a little: the camera passes through instead of stalling.
func (c *Camera) Zoom(towards mgl64.Vec3, notches float64) {
	factor := math.Pow(0.85, notches)
	if c.Orthographic {
		factor = mgl64.Clamp(c.Distance*factor, MinDistance, MaxDistance) / c.Distance
		towards = towards.Add(c.forward().Mul(c.Target().Sub(towards).Dot(c.forward())))
	}
	to := towards.Sub(c.Eye)
	depth := to.Dot(c.forward())
	if depth <= 0 || depth*factor > MaxDistance {
		return
	}
	const closest = 0.05
	step := depth * (1 - factor)
	if !c.Orthographic && depth < closest {
		step = closest * (1 - factor)
	}
	c.Eye = c.Eye.Add(to.Mul(step / depth))
	c.Distance = depth * factor
	if !c.Orthographic {
		c.Distance = max(c.Distance, closest)
	}
}

// Fly moves the camera along its own right, the world's up, and its own forward.
func (c *Camera) Fly(by mgl64.Vec3) {
	c.Eye = c.Eye.Add(c.Pose().Col(0).Vec3().Mul(by[0])).Add(mgl64.Vec3{0, by[1], 0}).Add(c.forward().Mul(by[2]))
}

// Frame moves the camera, without turning it, until a box fills a picture of some size.
func (c *Camera) Frame(box geom.Box, width, height float64) {
	view := geom.View{Pose: c.Pose(), FOV: c.FOV, Width: max(width, 1), Height: max(height, 1)}
	c.Distance = mgl64.Clamp(engine.FramingDistance(&view, box), MinDistance, MaxDistance)
	c.Eye = box.Centre().Sub(c.forward().Mul(c.Distance))
}

// Side is a direction from which an orthographic view looks.
type Side uint8

// The sides, in pairs along X, Y and Z.
const (
	Right Side = iota
	Left
	Top
	Bottom
	Front
	Back
)

var sides = [...]struct {
	name     string
	rotation mgl64.Vec3
}{
	Right:  {"Right", mgl64.Vec3{0, 90, 0}},
	Left:   {"Left", mgl64.Vec3{0, -90, 0}},
	Top:    {"Top", mgl64.Vec3{-90, 0, 0}},
	Bottom: {"Bottom", mgl64.Vec3{90, 0, 0}},
	Front:  {"Front", mgl64.Vec3{}},
	Back:   {"Back", mgl64.Vec3{0, 180, 0}},
}

func (s Side) String() string { return sides[s].name }

// Face looks at the point of interest from a side, orthographically.
func (c *Camera) Face(s Side) {
	target := c.Target()
	c.Rotation, c.Orthographic = sides[s].rotation, true
	c.Eye = target.Sub(c.forward().Mul(c.Distance))
}

// Side returns the side from which the camera looks, if it is orthographic and looks along an axis.
func (c *Camera) Side() (Side, bool) {
	for s := range sides {
		if c.Orthographic && c.Rotation == sides[s].rotation {
			return Side(s), true
		}
	}
	return 0, false
}
