//go:build cgo && !nobullet

package physics

/*
#cgo linux,!bulletfloat32 pkg-config: bullet-float64
#cgo !linux bulletfloat32 pkg-config: bullet
#cgo CXXFLAGS: -std=c++14
#include "bullet.h"
*/
import "C"

import (
	"unsafe"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

type bullet struct {
	// space is nil while there are no bodies, so that each simulation starts from the same state.
	space  *C.Space
	bodies map[engine.BodyID]body
	meshes map[meshKey]*form
	last   engine.BodyID
}

type body struct {
	handle *C.Body
	form   *form
}

// form is a shape in Bullet. Bodies with one mesh under one stretch share it.
type form struct {
	handle *C.Form
	key    meshKey
	uses   int
}

type meshKey struct {
	mesh    *asset.Mesh
	stretch mgl64.Mat3
}

// New returns physics with no bodies. In a build without Bullet it says why there is none.
func New() (engine.Physics, error) {
	return &bullet{bodies: map[engine.BodyID]body{}, meshes: map[meshKey]*form{}}, nil
}

func doubles(first *float64) *C.double { return (*C.double)(first) }

func points(p []mgl64.Vec3) *C.double { return (*C.double)(unsafe.Pointer(unsafe.SliceData(p))) }

func vector(v *[3]C.double) mgl64.Vec3 { return *(*mgl64.Vec3)(unsafe.Pointer(v)) }

func (b *bullet) Add(r engine.RigidBody) engine.BodyID {
	if b.space == nil {
		b.space = C.space_new(doubles(&r.Pose[12]), engine.Gravity)
	}
	b.last++
	plan := C.BodyPlan{
		id: C.int64_t(b.last), mass: C.double(r.Mass), friction: C.double(r.Friction), bounce: C.double(r.Bounce),
	}
	*(*mgl64.Mat4)(unsafe.Pointer(&plan.pose)) = r.Pose
	if r.Upright {
		plan.upright = 1
	}
	f := b.form(&r.Shape, r.Inertia)
	f.uses++
	b.bodies[b.last] = body{C.body_add(b.space, f.handle, plan), f}
	return b.last
}

func (b *bullet) form(s *engine.Shape, inertia mgl64.Mat3) *form {
	switch s.Kind {
	case engine.BoxShape:
		return &form{handle: C.form_box(doubles(&s.Half[0]))}
	case engine.CapsuleShape:
		return &form{handle: C.form_capsule(C.double(s.Half[0]), C.double(s.Half[1]))}
	case engine.HullShape:
		return &form{handle: C.form_hull(points(s.Points), C.int(len(s.Points)), doubles(&inertia[0]))}
	case engine.TrianglesShape:
		return &form{handle: C.form_triangles(points(s.Points), C.int(len(s.Points)/3*3), doubles(&inertia[0]))}
	}
	key := meshKey{s.Mesh, s.Stretch}
	if b.meshes[key] == nil {
		b.meshes[key] = &form{handle: meshForm(key), key: key}
	}
	return b.meshes[key]
}

func meshForm(key meshKey) *C.Form {
	corners := make([]mgl64.Vec3, len(key.mesh.Positions))
	for i, p := range key.mesh.Positions {
		corners[i] = key.stretch.Mul3x1(geom.Wide(p))
	}
	indices := make([]int32, 0, len(key.mesh.Indices))
	for i := range key.mesh.Triangles() {
		// A triangle with no area has no normal to push along.
		t := key.mesh.Indices[3*i:]
		if corners[t[1]].Sub(corners[t[0]]).Cross(corners[t[2]].Sub(corners[t[0]])).LenSqr() > 0 {
			indices = append(indices, int32(t[0]), int32(t[1]), int32(t[2]))
		}
	}
	if len(indices) == 0 {
		return C.form_triangles(nil, 0, doubles(&new(mgl64.Ident3())[0]))
	}
	return C.form_mesh(points(corners), C.int(len(corners)), (*C.int32_t)(&indices[0]), C.int(len(indices)/3))
}

func (b *bullet) Remove(id engine.BodyID) {
	gone, ok := b.bodies[id]
	if !ok {
		return
	}
	delete(b.bodies, id)
	C.body_remove(b.space, gone.handle)
	gone.form.uses--
	if gone.form.uses == 0 {
		C.form_free(gone.form.handle)
		delete(b.meshes, gone.form.key)
	}
	if len(b.bodies) == 0 {
		C.space_free(b.space)
		b.space = nil
	}
}

func (b *bullet) Step(seconds float64) {
	if b.space != nil && seconds > 0 {
		C.space_step(b.space, C.double(seconds))
	}
}

// Touches implements [engine.Toucher].
func (b *bullet) Touches(visit func(first engine.BodyID, second engine.Contact, impulse float64)) {
	if b.space == nil {
		return
	}
	var count C.int
	first := C.space_touches(b.space, &count)
	for _, t := range unsafe.Slice(first, count) {
		second := engine.Contact{Body: engine.BodyID(t.b), Point: vector(&t.point), Normal: vector(&t.normal)}
		visit(engine.BodyID(t.a), second, float64(t.impulse))
	}
}

func (b *bullet) Motion(id engine.BodyID) engine.Motion {
	moving, ok := b.bodies[id]
	if !ok {
		return engine.Motion{}
	}
	state := C.body_state(b.space, moving.handle)
	return engine.Motion{
		Pose:     *(*mgl64.Mat4)(unsafe.Pointer(&state.pose)),
		Velocity: vector(&state.velocity), Spin: vector(&state.spin), Asleep: state.asleep != 0,
	}
}

func (b *bullet) Push(id engine.BodyID, velocity, spin mgl64.Vec3) {
	if pushed, ok := b.bodies[id]; ok {
		C.body_push(pushed.handle, doubles(&velocity[0]), doubles(&spin[0]))
	}
}

func (b *bullet) Cast(from, to mgl64.Vec3, except engine.BodyID) (engine.Contact, bool) {
	if b.space == nil || from == to {
		return engine.Contact{}, false
	}
	hit := C.space_cast(b.space, doubles(&from[0]), doubles(&to[0]), b.bodies[except].handle)
	contact := engine.Contact{Body: engine.BodyID(hit.id), Point: vector(&hit.point), Normal: vector(&hit.normal)}
	return contact, hit.id != 0
}
