package main

import (
	"fmt"
	"math"

	"diorama/engine"
	"diorama/engine/play"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// skittle is the game's own component: <skittle points="5" lean="60"/> in a scene file. This file is
// all there is to it. Reading, saving, the inspector, undo, diff, merge and overrides follow from the tags.
type skittle struct {
	Points int     `field:"points" min:"0" max:"100" step:"0.1" help:"What knocking it down scores."`
	Lean   float64 `field:"lean" label:"Down at" unit:"°" min:"5" max:"85" step:"0.25" help:"How far it must lean to count as down."`
}

func init() {
	scene.Register(skittle{Points: 1, Lean: 45}, scene.Info{Help: "Scores when the node is knocked over."})
	play.Register(rules)
}

// Element implements [scene.Component].
func (skittle) Element() string { return "skittle" }

// rules scores and clears away each skittle that is down and still. The key R shakes them all.
func rules(s *play.Session) play.Logic {
	bodies, points := s.Simulation(), 0
	if bodies == nil {
		return nil
	}
	return func(in engine.Input, _ float64) {
		left := 0
		for o, pin := range engine.Each[skittle](s.World()) {
			motion, _ := bodies.Motion(o)
			down := o.Matrix().Col(1).Normalize().Y() < math.Cos(mgl64.DegToRad(pin.Lean))
			if down && motion.Velocity.Len() < 0.5 {
				points += pin.Points
				s.World().Remove(o)
				continue
			}
			left++
			if in.Pressed.Has("r") {
				bodies.Impulse(o, mgl64.Vec3{0, 2, -1})
			}
		}
		s.Status, s.Over = fmt.Sprintf("%d left, score %d", left, points), left == 0
	}
}
