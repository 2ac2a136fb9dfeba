package play

import (
	"math"

	"diorama/engine"
	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// A walker is a capsule that hovers one stair above the ground, on legs that
// are rays. The physics slides it along walls and lets it push things, and the
// legs carry it up stairs and slopes without a jolt.
const (
	playerMass = 75

	walkSpeed, runSpeed     = 4, 8
	flySpeed, fastFlySpeed  = 10, 50
	jumpSpeed, maxFallSpeed = 4.8, 55
	// The accelerations of walking, in metres a second squared.
	groundGrip, airGrip = 40, 6
	// legStiffness is how fast the legs return to their length, each second.
	legStiffness = 20
	// steepest is the cosine of the steepest slope that can be walked up: 50°.
	steepest = 0.6428
	maxPitch = 89.0
)

var up = mgl64.Vec3{0, 1, 0}

type player struct {
	build
	// eye is where the last step left the eye, and before where it found it.
	eye, before, start mgl64.Vec3
	yaw, pitch         float64
	// placed says that it has been decided whether the player walks.
	flying, placed bool
	grounded       bool
	// body is 0 in flight.
	body engine.BodyID
}

func newPlayer(from mgl64.Mat4, b build) player {
	pose := geom.Rigid(&from)
	eye, back, right := geom.Origin(&pose), pose.Col(2), pose.Col(0)
	p := player{build: b, eye: eye, before: eye, start: eye, yaw: mgl64.RadToDeg(math.Atan2(back[0], back[2]))}
	p.pitch = mgl64.RadToDeg(math.Asin(mgl64.Clamp(-back[1], -1, 1)))
	if math.Abs(p.pitch) > maxPitch {
		p.yaw, p.pitch = mgl64.RadToDeg(math.Atan2(-right[2], right[0])), math.Copysign(maxPitch, p.pitch)
	}
	return p
}

func (p *player) turned(look mgl64.Vec2) (yaw, pitch float64) {
	return math.Remainder(p.yaw-look[0], 360), mgl64.Clamp(p.pitch+look[1], -maxPitch, maxPitch)
}

// axes returns the level directions to the right and ahead, and that of the gaze.
func (p *player) axes() (right, ahead, gaze mgl64.Vec3) {
	sin, cos := math.Sincos(mgl64.DegToRad(p.yaw))
	rise, level := math.Sincos(mgl64.DegToRad(p.pitch))
	ahead = mgl64.Vec3{-sin, 0, -cos}
	return mgl64.Vec3{cos, 0, -sin}, ahead, ahead.Mul(level).Add(up.Mul(rise))
}

func atMost(v mgl64.Vec3, length float64) mgl64.Vec3 { return v.Mul(length / max(length, v.Len())) }

func (p *player) fly(in engine.Input, seconds float64) {
	right, _, gaze := p.axes()
	speed := float64(flySpeed)
	if in.Run {
		speed = fastFlySpeed
	}
	wish := right.Mul(in.Move[0]).Add(up.Mul(in.Move[1])).Add(gaze.Mul(in.Move[2]))
	p.eye = p.eye.Add(atMost(wish, 1).Mul(speed * seconds))
}

// Flying reports whether the player flies, through everything, instead of walking.
func (s *Session) Flying() bool { return s.player.flying }

// SetFlying makes the player fly or walk. With no physics the player always flies.
func (s *Session) SetFlying(flying bool) {
	p := &s.player
	p.flying = flying || s.physics == nil
	p.placed = true
	if p.flying && p.body != 0 {
		s.physics.Remove(p.body)
		p.body = 0
	}
}

// place starts the player off, in flight if there is nothing to land on.
func (s *Session) place() {
	s.player.placed = true
	if s.simulation != nil {
		_, ground := s.simulation.Ground(s.player.eye)
		s.SetFlying(!ground)
	}
}

func (s *Session) embody() {
	p := &s.player
	if ground, ok := s.simulation.Ground(p.eye); ok {
		p.eye[1] = max(p.eye[1], ground+p.eyeHeight)
	}
	p.grounded = false
	p.body = s.physics.Add(engine.RigidBody{
		Shape: engine.Shape{Kind: engine.CapsuleShape, Half: mgl64.Vec3{p.radius, p.halfHeight, p.radius}},
		Pose:  mgl64.Translate3D(p.eye[0], p.eye[1]-p.eyeHeight+p.hipHeight, p.eye[2]),
		Mass:  playerMass, Upright: true,
	})
}

// footing is what the legs find.
type footing struct {
	// height is that of the highest ground that can be stood on, or -Inf.
	height float64
	on     engine.BodyID
	// downhill is the level direction away from a slope that is too steep, or zero.
	downhill mgl64.Vec3
}

func (s *Session) footing(hip mgl64.Vec3, reach float64) footing {
	f := footing{height: math.Inf(-1)}
	stance := s.player.radius * 0.7
	for _, offset := range [...]mgl64.Vec3{{}, {stance, 0, 0}, {-stance, 0, 0}, {0, 0, stance}, {0, 0, -stance}} {
		from := hip.Add(offset)
		switch c, ok := s.physics.Cast(from, from.Sub(up.Mul(reach)), s.player.body); {
		case !ok:
		case c.Normal[1] < steepest:
			f.downhill = mgl64.Vec3{c.Normal[0], 0, c.Normal[2]}.Normalize()
		case c.Point[1] > f.height:
			f.height, f.on = c.Point[1], c.Body
		}
	}
	return f
}

// walk sets the walker's velocity for the coming step.
func (s *Session) walk(in engine.Input, seconds float64) {
	p := &s.player
	if p.flying {
		return
	}
	if p.body == 0 {
		s.embody()
	}
	s.simulation.Surround(p.eye, 2*p.eyeHeight+maxFallSpeed*seconds)
	motion := s.physics.Motion(p.body)
	hip, rising := geom.Origin(&motion.Pose), max(motion.Velocity[1], -maxFallSpeed)
	// Legs that are on the ground stretch to stay there, down a stair or a slope.
	reach := p.hipHeight + max(0, -rising*seconds)
	if p.grounded {
		reach = p.hipHeight + p.stairHeight
	}
	f := s.footing(hip, reach)
	p.grounded = f.on != 0 && (p.grounded || rising <= 0 || hip[1]-f.height < p.hipHeight-p.stairHeight/4)
	if f.on == s.held {
		s.held = 0 // or the player could lift themselves by it
	}

	right, ahead, _ := p.axes()
	speed, grip := float64(walkSpeed), float64(airGrip)
	if in.Run {
		speed = runSpeed
	}
	if p.grounded {
		grip = groundGrip
		rising = (f.height+p.hipHeight-hip[1])*min(legStiffness, 1/seconds) + 0.75*engine.Gravity*seconds
		if in.Jump {
			rising, p.grounded = jumpSpeed, false
		}
	}
	wish := atMost(right.Mul(in.Move[0]).Add(ahead.Mul(in.Move[2])), 1).Mul(speed)
	velocity := mgl64.Vec3{motion.Velocity[0], 0, motion.Velocity[2]}
	velocity = velocity.Add(atMost(wish.Sub(velocity), grip*seconds))
	velocity = velocity.Sub(f.downhill.Mul(min(0, velocity.Dot(f.downhill))))
	s.physics.Push(p.body, velocity.Add(up.Mul(rising)), mgl64.Vec3{})
}

// followBody moves the eye to where the physics left the walker. One who has fallen out of the world starts again.
func (s *Session) followBody() {
	p := &s.player
	if p.body == 0 {
		return
	}
	motion := s.physics.Motion(p.body)
	p.eye = geom.Origin(&motion.Pose).Add(up.Mul(p.eyeHeight - p.hipHeight))
	if s.simulation.Lost(p.eye) {
		s.SetFlying(true)
		p.eye, p.before, p.placed, s.held = p.start, p.start, false, 0
	}
}
