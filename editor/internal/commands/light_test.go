package commands_test

import (
	"testing"

	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
	"diorama/scene"
)

func TestNewLampsAndEnvironmentsHaveShadowsAndSkyLight(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Box", "0 0 0"))
	e := headless.New(r)
	for _, id := range []string{"add-point-light", "add-spot-light"} {
		e.Do(id, nil)
		lamp, _ := scene.Get[scene.Light](r.Scene, e.View.Active())
		r.Same("shadows after "+id, lamp.LocalShadows, true)
	}
	e.Do("add-environment", nil)
	air, _ := scene.Get[scene.Environment](r.Scene, e.View.Active())
	r.Same("sky light", air.SkyLight, true)
	r.Same("the tone map", air.Tonemap, scene.NeutralTonemap)
}
