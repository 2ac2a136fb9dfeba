package play

import (
	"diorama/engine"
	"diorama/geom"
	"diorama/internal/slash"
	"diorama/scene"
	"diorama/scene/project"

	"github.com/go-gl/mathgl/mgl64"
)

// StartPose returns the pose of the eye of a player who stands at a world's first [scene.Start] that is not hidden,
// for [Start]. It reports false if there is none.
func StartPose(w *engine.World) (eye mgl64.Mat4, ok bool) {
	start, _, ok := engine.First[scene.Start](w, engine.Object.Shown)
	if !ok {
		return eye, false
	}
	pose := geom.Rigid(new(start.Matrix()))
	return mgl64.Translate3D(0, buildOf(w).eyeHeight, 0).Mul4(pose), true
}

// build is the measures of a walker.
type build struct {
	radius, stairHeight float64
	// halfHeight is that of the capsule, and hipHeight the height of its centre.
	halfHeight, hipHeight float64
	eyeHeight             float64
}

// buildOf returns the measures that the project of a world's scene gives the player.
func buildOf(w *engine.World) build {
	var p *project.Project
	if w.Name != "" {
		p, _ = w.Library().Project(slash.Dir(w.Name)) // The world reports a broken one.
	}
	size := p.Player()
	// The eyes of someone who is 1.8 m tall are at 1.65 m.
	const eyeShare = 1.65 / 1.8
	b := build{radius: size.Radius, stairHeight: size.Stair, eyeHeight: size.Height * eyeShare}
	b.halfHeight = (size.Height - size.Stair) / 2
	b.hipHeight = b.stairHeight + b.halfHeight
	return b
}
