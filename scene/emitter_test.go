package scene_test

import (
	"math"
	"slices"
	"testing"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

func particles(e scene.Emitter, at scene.Moment) []scene.Sprite {
	var batch scene.Sprites
	e.RenderChildren(new(mgl64.Translate3D(5, 0, 0)), at, &batch)
	return batch.Items
}

func TestAnEmitterFollowsFromItsSeed(t *testing.T) {
	e, moment := scene.NewEmitter(), scene.Moment{Step: 100, Fraction: 0.25, Seconds: 1.0 / 60}
	first := particles(e, moment)
	same(t, "rate times life", len(first), 40)
	particles(e, scene.Moment{Step: 7, Seconds: 1.0 / 60})
	same(t, "the same moment again", particles(e, moment), first)
	for _, p := range first {
		flown := p.Position.Sub(mgl64.Vec3{5, 0, 0})
		if flown.Len() > 1.2*e.Speed*e.Life || flown[1] < flown.Len()*math.Cos(mgl64.DegToRad(e.Spread))-1e-9 {
			t.Errorf("a particle at %v is outside the cone", flown)
		}
	}
	e.Seed++
	if slices.Equal(particles(e, moment), first) {
		t.Error("another seed gives the same plume")
	}
}

func TestAnEmitterLooksTheSameAtAnyStepLength(t *testing.T) {
	e := scene.NewEmitter()
	e.Gravity = mgl64.Vec3{1, -9, 0}
	same(t, "after a second", particles(e, scene.Moment{Step: 64, Seconds: 1.0 / 64}), particles(e, scene.Moment{Step: 16, Seconds: 1.0 / 16}))
}

func TestAnEmittersParticlesAreBounded(t *testing.T) {
	e := scene.NewEmitter()
	e.Rate, e.Life = 10000, 500
	same(t, "particles", len(particles(e, scene.Moment{})), 20000)
	e.Rate = 0
	same(t, "at rate 0", len(particles(e, scene.Moment{})), 0)
}
