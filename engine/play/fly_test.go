package play_test

import (
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/engine/play"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

func TestWithoutPhysicsThePlayerFlies(t *testing.T) {
	library := engine.NewLibrary(resources.Options{FS: fstest.MapFS{}})
	s := play.Start(library, nil, "", nil, mgl64.Translate3D(1, 2, 3).Mul4(mgl64.HomogRotate3DY(mgl64.DegToRad(90))))
	defer s.Close()
	s.Feed(engine.Input{Move: mgl64.Vec3{0, 0, 1}, ToggleFly: true, Grab: true})
	s.Step(1)
	s.Update(0.5)
	if view := s.View(4, 3); !s.Flying() || view.Eye().Sub(mgl64.Vec3{-4, 2, 3}).Len() > 1e-9 {
		t.Errorf("half a second of flight ended at %v", view.Eye())
	}
	s.Feed(engine.Input{Look: mgl64.Vec2{90, 0}})
	if view := s.View(4, 3); view.Forward().Sub(mgl64.Vec3{0, 0, -1}).Len() > 1e-9 {
		t.Errorf("a turn between steps shows %v", view.Forward())
	}
	if s.Spawn("builtin:cube") == nil {
		t.Error("something was spawned")
	}
}
