package cli

import (
	"fmt"

	"diorama/engine"
	"diorama/engine/play"
	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

type playCommand struct{ input }

func (c *playCommand) Run(s *session) error {
	if s.Play == nil {
		return lacks("window")
	}
	library, name := c.library(withTextures), asset.DiskPath(c.File)
	opening := library.Open(name)
	defer opening.Close()
	level, err := opening.Scene()
	if err != nil {
		return asset.ProblemOf(name, err)
	}
	// Only a scene with no start or camera of its own must be loaded whole, to find one or to be framed.
	w := engine.NewWorld(library, level, name)
	w.Follow(mgl64.Vec3{0, scene.MaxCoordinate, 0})
	w.Settle()
	if start, ok := play.StartPose(w); ok {
		w.Follow(geom.Origin(&start))
	} else if camera, ok := w.ActiveCamera(); ok {
		w.Follow(geom.Origin(new(camera.Matrix())))
	} else {
		w.LoadAll()
	}
	w.Settle()
	s.warn(w)
	physics, err := s.physics()
	if err != nil {
		fmt.Fprintf(s.messages, "diorama: you can only fly: %v\n", err)
	}
	from, hasStart := play.StartPose(w)
	if !hasStart {
		from = w.View(16, 9).Pose
	}
	game := play.Start(library, level.File(), name, physics, from)
	defer game.Close()
	w.Close()
	return s.Play(game)
}
