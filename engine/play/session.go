// Package play runs a level for a player who walks, flies, and throws things.
//
// A [Session] works on its own copy of a scene, so that stopping restores
// everything. It needs no window and no cgo. Only [Session.Step] changes the
// game, and it reads nothing that a frame or a worker has touched, so the same
// inputs give the same result at any frame rate.
package play

import (
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Session is one run of a level.
type Session struct {
	// Status is a line that a game's [Logic] wants shown, and Over says that the game has ended.
	Status string
	Over   bool

	world *engine.World
	// physics and simulation are nil together.
	physics    engine.Physics
	simulation *engine.Simulation

	input   engine.Input
	moment  scene.Moment
	waiting bool
	player  player
	held    engine.BodyID
	logic   []Logic

	triggers  *engine.Triggers
	crossings []engine.Crossing
	notes     notes

	spawned []scene.Node
	// unweighed are spawned nodes that get their body once they have loaded.
	unweighed []scene.Node
	spawns    int
}

// Start begins a level, whose file has the given name, with the player's eye at a pose. It loads
// in the background. The player walks if there is ground beneath, and with nil physics can only fly.
func Start(l *engine.Library, f *scene.File, name string, p engine.Physics, from mgl64.Mat4) *Session {
	level := scene.New(f)
	level.DropHistory()
	w := engine.NewWorld(l, level, name)
	s := &Session{world: w, physics: p, player: newPlayer(from, buildOf(w)), moment: scene.Moment{Seconds: 1.0 / 60}}
	if p != nil {
		s.simulation, s.waiting = engine.NewSimulation(s.world, p, engine.AllScenery), true
	}
	s.triggers, s.notes.names = engine.NewTriggers(w, s.simulation), map[engine.Crossing][2]string{}
	s.player.flying = p == nil
	s.world.Follow(s.player.eye)
	s.world.Update()
	return s
}

// World returns the session's own world. A game may change its scene between steps.
func (s *Session) World() *engine.World { return s.world }

// Feed gives the input of a frame. Presses and turns are kept until a step takes them.
func (s *Session) Feed(in engine.Input) {
	kept := s.input
	in.Look = in.Look.Add(kept.Look)
	in.Jump = in.Jump || kept.Jump
	in.Grab = in.Grab || kept.Grab
	in.Pressed = kept.Pressed.With(in.Pressed)
	in.Throw = in.Throw || kept.Throw
	in.ToggleFly = in.ToggleFly || kept.ToggleFly
	// Turning past straight up is dropped now, so that turning back shows at once even while paused.
	in.Look[1] = mgl64.Clamp(in.Look[1], -maxPitch-s.player.pitch, maxPitch-s.player.pitch)
	s.input = in
}

// Step runs one fixed logic step, unless the session is waiting.
func (s *Session) Step(seconds float64) {
	s.waiting, s.crossings = !s.ready(), nil
	if s.waiting {
		s.player.before = s.player.eye
		return
	}
	in := s.input
	s.input = engine.Input{Move: in.Move, Run: in.Run, Held: in.Held}
	p := &s.player
	if !p.placed {
		s.place()
	}
	if s.moment.Step == 0 {
		s.startLogic()
	}
	p.before = p.eye
	p.yaw, p.pitch = p.turned(in.Look)
	if in.ToggleFly {
		s.SetFlying(!p.flying)
	}
	if p.flying {
		p.fly(in, seconds)
	}
	if s.simulation != nil {
		s.walk(in, seconds)
		s.handle(in, seconds)
		s.simulation.Step(seconds)
		s.followBody()
		s.removeSpawned(s.simulation.Fell)
	}
	s.watchTriggers(seconds)
	s.moment.Step, s.moment.Seconds = s.moment.Step+1, seconds
	s.runLogic(in, seconds)
	s.world.Follow(p.eye)
}

// ready reports whether a step can be made. Spawned objects get their bodies here, once they have loaded.
func (s *Session) ready() bool {
	if s.simulation == nil {
		return true
	}
	if !s.simulation.Ready() {
		return false
	}
	if added := s.weigh(); added {
		return s.simulation.Ready() // It must take in the new bodies.
	}
	return true
}

// Update streams around the player, and shows the bodies and the eye at a fraction of the way through the last step.
// Call it once a frame.
func (s *Session) Update(fraction float64) {
	if s.waiting {
		fraction = 1
	}
	s.moment.Fraction = fraction
	if s.simulation != nil {
		s.simulation.Show(fraction)
	} else {
		s.world.Update()
	}
}

// View returns what the player sees, through the lens of the scene's active camera.
// It shows a turn at once, before a step has taken it.
func (s *Session) View(width, height float64) geom.View {
	lens := scene.NewCamera()
	if o, ok := s.world.ActiveCamera(); ok {
		if camera, _ := scene.First[scene.Camera](o.Entries()); camera.Projection == lens.Projection {
			lens.FOV, lens.Far = camera.FOV, camera.Far
		}
	}
	p := &s.player
	pose := scene.At(p.before.Add(p.eye.Sub(p.before).Mul(s.moment.Fraction)))
	pose.Rotation[1], pose.Rotation[0] = p.turned(s.input.Look)
	return lens.View(pose.Matrix(), width, height)
}

// Moment returns the time of the last Update.
func (s *Session) Moment() scene.Moment { return s.moment }

// Waiting reports whether steps are being held, because something near is still loading.
func (s *Session) Waiting() bool { return s.waiting }

// Close releases all that the session holds. The physics can then be used again.
func (s *Session) Close() {
	if s.simulation != nil {
		s.physics.Remove(s.player.body)
		s.simulation.Close()
	}
	s.world.Close()
}
