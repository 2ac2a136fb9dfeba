package engine

import (
	"cmp"
	"math"
	"slices"

	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// statics are the meshes that stand still and collide. Each is made when
// something that moves comes near, so their cost does not grow with the level.
type statics struct {
	list  []*static
	byKey map[staticKey]*static
	// asked are the boxes that Surround was given in this step.
	asked   []geom.Box
	askedAt int64
	near    []int32
}

type staticKey struct {
	object Object
	item   int
}

type static struct {
	staticKey
	id     BodyID
	body   scene.Body
	solid  picking.Solid
	bounds geom.Box
	path   []scene.ID
	wanted bool
}

// sweepEvery is the number of steps after which statics that nothing is near are dropped.
const sweepEvery = 120

func boxAround(centre mgl64.Vec3, reach float64) geom.Box {
	half := mgl64.Vec3{reach, reach, reach}
	return geom.Box{Min: centre.Sub(half), Max: centre.Add(half)}
}

func boxesMeet(a, b geom.Box) bool {
	return a.Min[0] <= b.Max[0] && b.Min[0] <= a.Max[0] &&
		a.Min[1] <= b.Max[1] && b.Min[1] <= a.Max[1] &&
		a.Min[2] <= b.Max[2] && b.Min[2] <= a.Max[2]
}

// Surround makes the scenery within reach of a point collide, for a body or a ray of the caller's own.
// Call it every step.
func (s *Simulation) Surround(point mgl64.Vec3, reach float64) {
	if s.statics.askedAt != s.steps {
		s.statics.asked, s.statics.askedAt = s.statics.asked[:0], s.steps
	}
	s.statics.asked = append(s.statics.asked, boxAround(point, reach))
	s.makeStatics(boxAround(point, reach))
}

// cover makes the statics that a body could reach in the next step, even if it is struck.
func (s *Simulation) cover(b *simBody, seconds float64) {
	const slack = 1
	centre := geom.Origin(&b.now.Pose)
	reach := b.radius + slack + 2*seconds*s.physics.Motion(b.id).Velocity.Len()
	if !b.parked && b.covered.Union(boxAround(centre, reach)) != b.covered {
		b.covered = boxAround(centre, reach+slack)
		s.makeStatics(b.covered)
	}
}

// eachScenery visits the solids in a box that collide by their triangles, in no order.
func (s *Simulation) eachScenery(box geom.Box, visit func(solid int32, body scene.Body)) {
	w := s.world
	s.statics.near = w.items.solids.Overlap(box, s.statics.near[:0])
	for _, id := range s.statics.near {
		if body, ok := s.sceneryBody(id); ok && boxesMeet(w.items.solids.Solid(id).Bounds(), box) {
			visit(id, body)
		}
	}
}

// sceneryBody returns the friction and bounce of a solid, and whether it collides by its triangles.
func (s *Simulation) sceneryBody(solid int32) (scene.Body, bool) {
	o, it := s.world.ObjectAt(solid), &s.world.items.all[solid]
	if it.Billboard != scene.Fixed || it.Piece == placeholder() {
		return scene.Body{}, false
	}
	if b := s.claims[o]; b != nil {
		return b.body, byTriangles(b.body)
	}
	return scene.NewBody(0), (s.scenery == AllScenery || isGround(o)) && s.admitted(o) && !s.carried(o.member())
}

// isGround reports whether an object is a terrain, a forest's cell, a sweep or a block.
func isGround(o Object) bool {
	return slices.ContainsFunc(o.Entries(), func(e scene.Entry) bool {
		_, isCell := e.Component.(cell)
		_, isTerrain := e.Component.(scene.Terrain)
		_, isSweep := e.Component.(scene.Sweep)
		_, isBlock := e.Component.(scene.Block)
		return isCell || isTerrain || isSweep || isBlock
	})
}

func (s *Simulation) makeStatics(box geom.Box) {
	var fresh []*static
	s.eachScenery(box, func(id int32, body scene.Body) {
		o, solid := s.world.ObjectAt(id), s.world.items.solids.Solid(id)
		key := staticKey{o, slices.Index(o.data().items, id)}
		if known := s.statics.byKey[key]; known != nil {
			known.wanted = true
		} else {
			fresh = append(fresh, &static{
				staticKey: key, body: body, solid: *solid, bounds: solid.Bounds(), path: o.Path(), wanted: true,
			})
		}
	})
	// The ids of solids follow the order in which workers finished, and the solver's results depend on the
	// order of its bodies. So they are sorted by what the scene's files say.
	slices.SortFunc(fresh, func(a, b *static) int {
		return cmp.Or(
			slices.Compare(a.path, b.path),
			slices.Compare(a.bounds.Min[:], b.bounds.Min[:]),
			cmp.Compare(a.item, b.item),
		)
	})
	for _, st := range fresh {
		pose, stretch := splitRigid(&st.solid.Matrix)
		shape := Shape{Kind: MeshShape, Mesh: st.solid.Mesh, Stretch: withoutNoise(stretch)}
		st.id = s.physics.Add(RigidBody{Shape: shape, Pose: pose, Friction: st.body.Friction, Bounce: st.body.Bounce})
		s.statics.list = append(s.statics.list, st)
		s.statics.byKey[st.staticKey] = st
	}
}

// withoutNoise rounds a stretch, so that instances which differ only by a turn share one shape.
func withoutNoise(m mgl64.Mat3) mgl64.Mat3 {
	_, exponent := math.Frexp(1.5 * max(slices.Max(m[:]), -slices.Min(m[:])))
	unit := math.Ldexp(1, exponent-36)
	for i := range m {
		m[i] = math.Round(m[i]/unit) * unit
	}
	return m
}

// current reports whether a static is still what the world shows.
func (s *Simulation) current(st *static) bool {
	if !st.object.Valid() || st.item >= len(st.object.data().items) {
		return false
	}
	id := st.object.data().items[st.item]
	body, collides := s.sceneryBody(id)
	solid := s.world.items.solids.Solid(id)
	return collides && body == st.body && solid.Mesh == st.solid.Mesh && solid.Matrix == st.solid.Matrix
}

func (s *Simulation) dropStatics(gone func(*static) bool) {
	s.statics.list = slices.DeleteFunc(s.statics.list, func(st *static) bool {
		if !gone(st) {
			return false
		}
		s.physics.Remove(st.id)
		delete(s.statics.byKey, st.staticKey)
		return true
	})
}

// renewStatics follows a change in the world. Afterwards just those that something is near are wanted.
func (s *Simulation) renewStatics() {
	s.dropStatics(func(st *static) bool { return !s.current(st) })
	for _, st := range s.statics.list {
		st.wanted = false
	}
	for _, b := range s.bodies {
		if !b.covered.Empty() {
			s.makeStatics(b.covered)
		}
	}
	for _, box := range s.statics.asked {
		s.makeStatics(box)
	}
}

func (s *Simulation) sweepStatics() {
	s.renewStatics()
	s.dropStatics(func(st *static) bool { return !st.wanted })
}

// hasFloor reports whether something that has been admitted lies beneath a point: the bounds of some scenery,
// or a body that is not parked. It ignores the body except.
func (s *Simulation) hasFloor(p mgl64.Vec3, except BodyID) (found bool) {
	column := geom.Box{Min: mgl64.Vec3{p[0], -scene.MaxCoordinate, p[2]}, Max: p}
	s.eachScenery(column, func(int32, scene.Body) { found = true })
	if found {
		return true
	}
	contact, _ := s.physics.Cast(p, mgl64.Vec3{p[0], min(p[1], s.arrivals.lowest) - 1, p[2]}, except)
	return s.byID[contact.Body] != nil && !s.byID[contact.Body].parked
}

// Ground returns the height of the first thing that collides beneath a point.
func (s *Simulation) Ground(p mgl64.Vec3) (height float64, ok bool) {
	bottom := mgl64.Vec3{p[0], min(p[1], s.arrivals.lowest) - 1, p[2]}
	s.makeStatics(geom.Box{Min: bottom, Max: p})
	contact, ok := s.physics.Cast(p, bottom, 0)
	return contact.Point[1], ok
}
