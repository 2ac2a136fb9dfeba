package engine

import (
	"iter"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Collider is one shape that collides in play, where it is before anything has moved.
type Collider struct {
	RigidBody
	// Owner is the object that has the body, or that draws the scenery.
	// Drawer draws the mesh of a [MeshShape], and is otherwise the owner.
	Owner, Drawer Object
}

// Colliders yields all that collides in a world that has loaded, for handing it to another engine.
// The colliders of one owner come together, and always in the same order. The owners come in no order.
func Colliders(w *World) iter.Seq[Collider] {
	return func(yield func(Collider) bool) {
		s := NewSimulation(w, noPhysics{}, AllScenery)
		defer s.Close()
		s.arrivals.all = true
		s.addBodies(func(b scene.Body) scene.Body { return b })
		for _, b := range s.bodies {
			if !s.yieldBody(b, yield) {
				return
			}
		}
		for id := range w.objects.all {
			o := w.handle(objectID(id))
			if o.Valid() && s.claims[o] == nil && !s.yieldMeshes(o, o, yield) {
				return
			}
		}
	}
}

// yieldBody yields the shapes of a body, and reports whether to go on.
func (s *Simulation) yieldBody(b *simBody, yield func(Collider) bool) bool {
	owner, _ := b.member.object()
	if !byTriangles(b.body) {
		body := RigidBody{
			Shape: b.Shape, Pose: b.pose, Inertia: b.inertia,
			Mass: b.body.Mass, Friction: b.body.Friction, Bounce: b.body.Bounce,
		}
		return yield(Collider{body, owner, owner})
	}
	for _, drawer := range b.figure.objects {
		if s.claims[drawer] == b && !s.yieldMeshes(owner, drawer, yield) {
			return false
		}
	}
	return true
}

// yieldMeshes yields those of an object's meshes that collide by their triangles, and reports whether to go on.
func (s *Simulation) yieldMeshes(owner, drawer Object, yield func(Collider) bool) bool {
	for _, id := range drawer.data().items {
		body, collides := s.sceneryBody(id)
		if !collides {
			continue
		}
		solid := s.world.items.solids.Solid(id)
		pose, stretch := splitRigid(&solid.Matrix)
		shape := Shape{Kind: MeshShape, Mesh: solid.Mesh, Stretch: withoutNoise(stretch)}
		static := RigidBody{Shape: shape, Pose: pose, Friction: body.Friction, Bounce: body.Bounce}
		if !yield(Collider{static, owner, drawer}) {
			return false
		}
	}
	return true
}

// noPhysics lets a simulation fit its bodies where nothing will move.
type noPhysics struct{}

func (noPhysics) Add(RigidBody) BodyID                           { return 0 }
func (noPhysics) Remove(BodyID)                                  {}
func (noPhysics) Step(float64)                                   {}
func (noPhysics) Motion(BodyID) Motion                           { return Motion{} }
func (noPhysics) Push(_ BodyID, _, _ mgl64.Vec3)                 {}
func (noPhysics) Cast(_, _ mgl64.Vec3, _ BodyID) (Contact, bool) { return Contact{}, false }
