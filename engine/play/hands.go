package play

import (
	"diorama/engine"
	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	armsReach = 4
	// heaviest is the most kilograms that the player can lift.
	heaviest = 200
	// A thing of up to lightMass is thrown at throwSpeed, and a heavier one more slowly.
	throwSpeed, lightMass = 14, 25
	// A held thing is drawn to its place at carryStiffness times its distance a second, up to carrySpeed.
	carryStiffness, carrySpeed = 15, 15
)

// Holding reports whether the player carries something.
func (s *Session) Holding() bool { return s.held != 0 }

// handle picks up, carries, drops and throws. What is held stays a body, so it passes through no wall.
func (s *Session) handle(in engine.Input, seconds float64) {
	p := &s.player
	_, _, gaze := p.axes()
	if in.Grab && s.held == 0 {
		s.simulation.Surround(p.eye, armsReach)
		contact, _ := s.physics.Cast(p.eye, p.eye.Add(gaze.Mul(armsReach)), p.body)
		s.held, in.Grab = contact.Body, false
	}
	mass, size, ok := s.simulation.Movable(s.held)
	if !ok || mass > heaviest {
		s.held = 0
		return
	}
	motion := s.physics.Motion(s.held)
	// It is carried low, so that the player sees over it.
	gap := p.eye.Add(gaze.Mul(size + 1)).Sub(up.Mul(min(size+0.1, 0.7))).Sub(geom.Origin(&motion.Pose))
	switch {
	case in.Throw:
		s.physics.Push(s.held, gaze.Mul(throwSpeed*max(0.3, min(1, lightMass/mass))), motion.Spin)
	case in.Grab || gap.Len() > armsReach+size:
		s.physics.Push(s.held, atMost(motion.Velocity, walkSpeed), mgl64.Vec3{})
	default:
		s.physics.Push(s.held, atMost(gap.Mul(min(carryStiffness, 1/seconds)), carrySpeed), motion.Spin.Mul(0.8))
		return
	}
	s.held = 0
}
