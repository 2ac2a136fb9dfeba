package engine

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Scenery says which meshes collide although they have no body.
type Scenery uint8

// The choices of scenery.
const (
	// GroundOnly is terrain, forests, blocks and the sweeps of paths.
	GroundOnly Scenery = iota
	// AllScenery is every mesh that shows, except billboards.
	AllScenery
)

// Simulation moves the bodies of a world.
//
// What it computes depends on its steps alone. It keeps its own poses, and
// only [Simulation.Show] writes to the world. It takes in each section and
// forest cell at a step that the viewer's path decides, however fast workers
// are, and is not [Simulation.Ready] until that has loaded.
type Simulation struct {
	world   *World
	physics Physics
	scenery Scenery
	changes *scene.Changes
	log     *objectLog
	steps   int64

	// bodies has parents before their children.
	bodies   []*simBody
	byMember map[member]*simBody
	byID     map[BodyID]*simBody
	// claims says whose shape an object's meshes are part of.
	claims map[Object]*simBody

	statics  statics
	arrivals arrivals
}

// simBody is one body of a simulation.
type simBody struct {
	member
	collider
	body     scene.Body
	figure   *figure
	identity uint64
	// id is 0 for a body that collides by triangles, which are statics.
	id BodyID
	// before is the pose one step ago.
	before mgl64.Mat4
	now    Motion
	// shown says that the world has the body where it now is.
	shown bool
	// nested is set under another moving body.
	nested bool
	// A parked body stands still until the ground beneath it is known. A started one has been let go.
	parked, started bool
	// covered is where statics have been made for it.
	covered geom.Box
}

func (b *simBody) moves() bool { return b.body.Mass > 0 }

// NewSimulation returns the simulation of a world. Close it before the world.
func NewSimulation(w *World, p Physics, scenery Scenery) *Simulation {
	return &Simulation{
		world: w, physics: p, scenery: scenery,
		changes:  w.scene.Watch(scene.Moved | scene.Recomposed | scene.Reshown),
		log:      w.objects.openLog(),
		byMember: map[member]*simBody{}, byID: map[BodyID]*simBody{}, claims: map[Object]*simBody{},
		statics:  statics{byKey: map[staticKey]*static{}},
		arrivals: arrivals{links: map[*link]*arrival{}, lowest: math.Inf(1)},
	}
}

// Close takes all that the simulation added out of the physics.
func (s *Simulation) Close() {
	s.changes.Close()
	s.world.objects.closeLog(s.log)
	s.dropBodies(func(*simBody) bool { return true })
	s.dropStatics(func(*static) bool { return true })
}

// Step advances the bodies. Call it only when the simulation is ready.
func (s *Simulation) Step(seconds float64) {
	if s.steps%sweepEvery == sweepEvery-1 {
		s.sweepStatics()
	}
	for _, b := range s.bodies {
		if b.moves() && (!b.now.Asleep || b.parked) {
			s.park(b)
			s.cover(b, seconds)
		}
	}
	s.physics.Step(seconds)
	s.steps++
	for _, b := range s.bodies {
		if b.moves() && !b.parked {
			b.before, b.now = b.now.Pose, s.physics.Motion(b.id)
			b.shown = b.shown && b.before == b.now.Pose
		}
	}
}

// Show moves each body's node to a fraction of the way through the last step, and updates the world.
// The moves are no edits: they leave no undo steps.
func (s *Simulation) Show(fraction float64) {
	w := s.world
	s.notice()
	var due []*simBody
	for _, b := range s.bodies {
		// A nested body must be put back where it is if its parent has been moved.
		if b.moves() && (!b.shown || b.nested && len(due) > 0) && b.member.present() {
			due = append(due, b)
			b.shown = b.before == b.now.Pose
		}
	}
	for _, b := range due {
		// A node that cannot be placed, as under a parent of no size, stays where it is.
		switch {
		case b.expanded():
		case w.objects.nodeMoved(b.member.node):
			_ = w.move(b.member.demand(), b.matrixAt(fraction))
		default:
			_ = w.scene.SetWorldUnrecorded(b.member.node, b.matrixAt(fraction))
		}
	}
	s.changes.Drain(func(scene.Node, scene.Change) {}) // notice must not take these moves for someone else's.
	w.Update()
	for _, b := range due {
		if b.inner.Valid() {
			b.moveInner(b.matrixAt(fraction))
		}
	}
}

// matrixAt returns the world matrix of the body's node.
func (b *simBody) matrixAt(fraction float64) mgl64.Mat4 {
	pose := b.now.Pose
	if b.before != pose && fraction < 1 {
		from, to := mgl64.Mat4ToQuat(b.before), mgl64.Mat4ToQuat(pose)
		if from.Dot(to) < 0 {
			to = to.Scale(-1)
		}
		pose = mgl64.QuatNlerp(from, to, fraction).Mat4()
		pose.SetCol(3, b.before.Col(3).Add(b.now.Pose.Col(3).Sub(b.before.Col(3)).Mul(fraction)))
	}
	return pose.Mul4(b.collider.node)
}

// Asleep reports whether every body has come to rest.
func (s *Simulation) Asleep() bool {
	return !slices.ContainsFunc(s.bodies, func(b *simBody) bool { return b.moves() && !b.parked && !b.now.Asleep })
}

// Movable returns the mass of a body that can move, and the radius of a sphere about its centre that holds it.
func (s *Simulation) Movable(id BodyID) (mass, radius float64, ok bool) {
	if b := s.byID[id]; b != nil && b.moves() && !b.parked {
		return b.body.Mass, b.radius, true
	}
	return 0, 0, false
}

// abyss is how far beneath all geometry a thing has left the world.
const abyss = 50

// Lost reports whether a point lies far beneath everything that has been loaded.
func (s *Simulation) Lost(p mgl64.Vec3) bool {
	return p[1] < s.arrivals.lowest-abyss && !math.IsInf(s.arrivals.lowest, 1)
}

// Fell reports whether the body of one of the scene's nodes has fallen out of the world.
func (s *Simulation) Fell(n scene.Node) bool {
	b := s.byMember[memberOf(s.world, n)]
	return b != nil && b.moves() && s.Lost(geom.Origin(&b.now.Pose))
}

// addBody fits a body to a member and adds it, unless it has nothing to fit.
func (s *Simulation) addBody(m member, body scene.Body, whole bool) {
	b := &simBody{member: m, body: body, nested: s.carried(m), shown: true, covered: geom.EmptyBox()}
	if b.nested && !b.moves() {
		return
	}
	b.figure = figureOf(m, b.moves(), whole)
	b.identity = b.figure.identity()
	if !byTriangles(body) {
		fitted, ok := fit(m, body, b.figure)
		if !ok {
			return
		}
		b.collider = fitted
		b.fill(b.figure)
		b.before, b.now.Pose = b.pose, b.pose
		s.enter(b, body.Mass)
	}
	s.bodies = append(s.bodies, b)
	s.byMember[m] = b
	for _, o := range b.figure.objects {
		s.claims[o] = b
	}
}

// enter puts a body into the physics, in place of its earlier self.
func (s *Simulation) enter(b *simBody, mass float64) {
	old := b.id
	b.id = s.physics.Add(RigidBody{
		Shape: b.Shape, Pose: b.now.Pose, Mass: mass, Inertia: b.inertia,
		Friction: b.body.Friction, Bounce: b.body.Bounce,
	})
	s.physics.Remove(old)
	delete(s.byID, old)
	s.byID[b.id] = b
}

// carried reports whether a member moves with a body: its own or an ancestor's.
func (s *Simulation) carried(m member) bool {
	for above := range m.lineage() {
		if b := s.byMember[above]; b != nil && b.moves() {
			return true
		}
	}
	return false
}

func (s *Simulation) dropBodies(gone func(*simBody) bool) {
	s.bodies = slices.DeleteFunc(s.bodies, func(b *simBody) bool {
		if !gone(b) {
			return false
		}
		s.physics.Remove(b.id)
		delete(s.byID, b.id)
		delete(s.byMember, b.member)
		for _, o := range b.figure.objects {
			if s.claims[o] == b {
				delete(s.claims, o)
			}
		}
		return true
	})
}
