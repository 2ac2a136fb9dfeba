//go:build cgo && !nobullet

package settle_test

import (
	"testing"

	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
	"diorama/engine/physics"
)

// falling returns an editor in which a crate is seen on its way down to a floor.
func falling(t *testing.T) (*rig.Rig, *headless.Editor) {
	r := rig.NewRig(t, rig.Cube("Floor", "0 -0.5 0", "scale='20 1 20'")+rig.Cube("Crate", "0 5 0"))
	e := headless.New(r)
	e.Physics = physics.New
	r.Choose("Crate")
	e.Start("settle", nil)
	// No frame runs meanwhile, so the job cannot finish, however slow this test is.
	for seen := 5.0; seen == 5; {
		e.Settler.Showing(func() { seen = r.Where("Crate")[1] })
	}
	r.At("Crate", rig.Vec{0, 5, 0})
	r.Same("the steps while it falls", r.Steps(), "")
	return r, e
}

func TestAFallIsSeenAndEndsAsOneStep(t *testing.T) {
	r, e := falling(t)
	e.Rest()
	r.Near("the crate", r.Where("Crate"), rig.Vec{0, 0.5, 0}, 0.05)
	r.Same("the steps", r.Steps(), "Settle")
}

func TestEscapeCancelsAFall(t *testing.T) {
	r, e := falling(t)
	e.Do("select-none", nil)
	r.At("Crate", rig.Vec{0, 5, 0})
	r.Same("the steps", r.Steps(), "")
	r.Same("the selection", r.Selected(), "Crate")
}

func TestAnEditEndsAFall(t *testing.T) {
	r, e := falling(t)
	e.Do("nudge-up", nil)
	r.At("Crate", rig.Vec{0, 6, 0})
	message, _ := e.Notices.Status()
	r.Same("the message", message, "The scene was edited while things fell, so they are where they were")
}

func TestThingsFallThroughWhatIsolationLeavesOut(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Floor", "0 -0.5 0", "scale='20 1 20'")+
		rig.Cube("Roof", "0 2 0", "scale='20 1 20'")+rig.Cube("Crate", "0 4 0"))
	e := headless.New(r)
	e.Physics = physics.New
	r.Choose("Floor", "Crate")
	e.Do("isolate", nil)
	r.Choose("Crate")
	e.Do("settle", nil)
	r.Near("the crate", r.Where("Crate"), rig.Vec{0, 0.5, 0}, 0.05)
}
