package export

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"diorama/scene"
	"diorama/scene/project"
)

// Options are the choices of an export, most of them for glTF. The zero value is a plain conversion.
type Options struct {
	// Colliders adds to a glTF the triggers, and a collider for all that collides in play. The list always has them.
	Colliders bool
	// Engine names the engine to suit, as a [project.Export] does. It may be empty.
	Engine string
	// LightFactor multiplies the intensity of lights. 0 takes the engine's factor.
	LightFactor float64
	// Marked makes a file of any format say that it is an export, for [IsMarked].
	Marked bool
}

// OptionsOf returns the choices of one of a project's exports, which always have colliders and a mark.
func OptionsOf(e project.Export) Options {
	return Options{Colliders: true, Engine: e.Engine, LightFactor: e.LightFactor, Marked: true}
}

func (o Options) check() error {
	if _, known := engines[o.Engine]; !known && o.Engine != "" {
		names := strings.Join(slices.Sorted(maps.Keys(engines)), ", ")
		return fmt.Errorf("cannot be written for the engine %q, which is not one of %s", o.Engine, names)
	}
	if !(o.LightFactor >= 0 && o.LightFactor <= scene.MaxCoordinate) {
		return errors.New("cannot be written: the light factor must be from 0 to 1e12")
	}
	return nil
}
