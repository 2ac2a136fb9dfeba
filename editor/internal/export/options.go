package export

import "diorama/scene/project"

// Options are the choices that glTF and the JSON list have. The zero value is a plain conversion.
type Options struct {
	// Colliders adds the triggers, and a collider for all that collides in play.
	Colliders bool
	// Engine names the importer to suit, as a [project.Export] does. It may be empty.
	Engine string
	// LightFactor multiplies the intensity of lights. 0 takes the engine's factor.
	LightFactor float64
}

// OptionsOf returns the choices of one of a project's exports, which always have colliders.
func OptionsOf(e project.Export) Options {
	return Options{Colliders: true, Engine: e.Engine, LightFactor: e.LightFactor}
}
