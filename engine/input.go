package engine

import (
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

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
	// Held are the keys and buttons that are down, and Pressed those that went down in this frame.
	Held, Pressed Keys
}

// Keys names keys and mouse buttons, with spaces between: "a" to "z", "0" to "9", "f1" to "f12", "space", "enter",
// "tab", "backspace", "shift", "ctrl", "alt", "up", "down", "left", "right", "mouse1" (left), "mouse2" and "mouse3".
type Keys string

// Has reports whether a key is among them.
func (k Keys) Has(name string) bool {
	for key := range strings.FieldsSeq(string(k)) {
		if strings.EqualFold(key, name) {
			return true
		}
	}
	return false
}

// With returns the keys with some more.
func (k Keys) With(more Keys) Keys {
	for key := range strings.FieldsSeq(string(more)) {
		if k == "" {
			k = Keys(key)
		} else if !k.Has(key) {
			k += " " + Keys(key)
		}
	}
	return k
}
