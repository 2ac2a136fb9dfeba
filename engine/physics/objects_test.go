//go:build cgo && !nobullet

package physics

import (
	"math"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// yard has a floor, and a section with two crates, of which one is heavier by an override.
func yard(t *testing.T) (w *engine.World, s *engine.Simulation, run func(steps int)) {
	w, err := engine.Load(fstest.MapFS{
		"level.xml": sceneFile(`<node id="f0" name="Floor" position="0 -0.5 0" scale="40 1 40">
			<model src="builtin:cube"/></node>
			<node id="a1"><section src="room.xml"/>
			<override node="c2/b0" component="body" field="mass" value="10"/></node>`),
		"room.xml": sceneFile(`<node id="c1" position="0 0.5 0"><prefab src="crate.xml"/></node>
			<node id="c2" position="5 0.5 0"><prefab src="crate.xml"/></node>`),
		"crate.xml": sceneFile(`<node id="b0" name="Crate"><model src="builtin:cube"/><body mass="2"/></node>`),
	}, "level.xml")
	if err != nil {
		t.Fatal(err)
	}
	p, _ := New()
	s = engine.NewSimulation(w, p, engine.AllScenery)
	t.Cleanup(w.Close)
	t.Cleanup(s.Close)
	return w, s, func(steps int) {
		for range steps {
			for !s.Ready() {
				w.Settle()
			}
			s.Step(1.0 / 60)
			s.Show(1)
		}
	}
}

func objectAt(w *engine.World, ids ...scene.ID) engine.Object {
	o, _ := w.At(scene.AddressOf(ids...))
	return o
}

func TestAnObjectLeadsToItsBodyAndItsTouches(t *testing.T) {
	w, s, run := yard(t)
	run(20)
	touches := s.Touches()
	if len(touches) != 2 {
		t.Fatalf("there are %d touches", len(touches))
	}
	for i, mass := range []float64{2, 10} {
		touch := touches[i]
		weight := mass * engine.Gravity / 60
		if touch.A.Name() != "Crate" || touch.B.Name() != "Floor" || touch.Normal[1] < 0.99 ||
			math.Abs(touch.Impulse/weight-1) > 0.1 {
			t.Errorf("%s on %s: normal %v, impulse %g, want %g",
				touch.A.Name(), touch.B.Name(), touch.Normal, touch.Impulse, weight)
		}
		instance := objectAt(w, 0xa1, 0xc1+scene.ID(i))
		s.Impulse(instance, mgl64.Vec3{0, 20, 0})
		if motion, _ := s.Motion(touch.A); math.Abs(motion.Velocity[1]-20/mass) > 0.05 {
			t.Errorf("a crate of %g kg leaves at %v", mass, motion.Velocity)
		}
	}
	run(5)
	if touches := s.Touches(); len(touches) > 0 {
		t.Errorf("in the air, %s touches %s", touches[0].A.Name(), touches[0].B.Name())
	}
}

func TestBodiesFollowRunTimeChanges(t *testing.T) {
	w, s, run := yard(t)
	run(2)
	light, heavy := objectAt(w, 0xa1, 0xc1, 0xb0), objectAt(w, 0xa1, 0xc2, 0xb0)
	if err := w.Move(light, mgl64.Translate3D(5, 2, 0)); err != nil {
		t.Fatal(err)
	}
	run(90)
	if y := light.Matrix()[13]; math.Abs(y-1.5) > 0.02 {
		t.Errorf("moved onto the other, a crate rests at %g", y)
	}
	w.Remove(heavy)
	run(90)
	if y := light.Matrix()[13]; math.Abs(y-0.5) > 0.02 {
		t.Errorf("with the other removed, it rests at %g", y)
	}
	w.Remove(objectAt(w, 0xf0))
	run(30)
	if motion, _ := s.Motion(light); motion.Velocity[1] > -1 {
		t.Errorf("with the floor removed, it moves at %v", motion.Velocity)
	}
}
