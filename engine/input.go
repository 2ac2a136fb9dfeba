package engine

import "github.com/go-gl/mathgl/mgl64"

// Input is what a player asks for in one frame.
type Input struct {
	// Move is right, up and forward, each from -1 to 1. Up counts only in flight.
	Move mgl64.Vec3
	// Look is how far to turn right and up, in degrees.
	Look mgl64.Vec2
	// Run is true while its key is held.
	Run bool
	// These are true in the frame in which their key goes down. Grab also drops.
	Jump, Grab, Throw, ToggleFly bool
}
