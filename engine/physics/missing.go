//go:build !cgo || nobullet

package physics

import (
	"errors"

	"diorama/engine"
)

// New says why this build has no physics.
func New() (engine.Physics, error) {
	return nil, errors.New("this build has no physics, because it was made with " + missing)
}
