package main

import (
	"math"

	"diorama/engine"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// skittle is the game's own component: <skittle points="5" lean="60"/> in a scene file. This file is
// all there is to it. Reading, saving, the inspector, undo, diff and merge follow from the tags.
type skittle struct {
	Points int     `field:"points" min:"0" max:"100" step:"0.1" help:"What knocking it down scores."`
	Lean   float64 `field:"lean" label:"Down at" unit:"°" min:"5" max:"85" step:"0.25" help:"How far it must lean to count as down."`
}

func init() {
	scene.Register(skittle{Points: 1, Lean: 45}, scene.Info{Help: "Scores when the node is knocked over."})
}

// Element implements [scene.Component].
func (skittle) Element() string { return "skittle" }

// tally counts the skittles that still stand, and the points of those that are down.
func tally(w *engine.World) (standing, points int) {
	for o, s := range engine.Each[skittle](w) {
		if up := o.Matrix().Col(1).Normalize(); up.Y() > math.Cos(mgl64.DegToRad(s.Lean)) {
			standing++
		} else {
			points += s.Points
		}
	}
	return standing, points
}
