package engine

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// This file is how a game reaches the bodies of a simulation, from its objects and back.

// movingBody returns the body that an object moves with: its own, or else the nearest above it.
// For an instance with neither, it is the first in its prefab. It may be nil.
func (s *Simulation) movingBody(o Object) *simBody {
	if !o.Valid() {
		return nil
	}
	for above := range o.member().lineage() {
		if b := s.byMember[above]; b != nil && b.moves() {
			return b
		}
	}
	return s.firstBodyInside(o.id)
}

func (s *Simulation) firstBodyInside(owner objectID) *simBody {
	for _, l := range s.world.objects.at(owner).links {
		for i := 0; !l.streamed && i < len(l.inner); i++ {
			if b := s.byMember[s.world.handle(l.inner[i]).member()]; b != nil && b.moves() {
				return b
			}
			if b := s.firstBodyInside(l.inner[i]); b != nil {
				return b
			}
		}
	}
	return nil
}

// Motion returns the state of the body that an object moves with: its own, the nearest above it, or the first in
// its prefab. It reports false if there is none with a mass. A new body is there after the next [Simulation.Ready].
func (s *Simulation) Motion(o Object) (Motion, bool) {
	b := s.movingBody(o)
	switch {
	case b == nil:
		return Motion{}, false
	case b.parked:
		return b.now, true
	}
	return s.physics.Motion(b.id), true
}

// Push sets the velocity and spin of the body that an object moves with, and reports whether there is one.
func (s *Simulation) Push(o Object, velocity, spin mgl64.Vec3) bool {
	b := s.movingBody(o)
	if b == nil {
		return false
	}
	b.now.Velocity, b.now.Spin, b.now.Asleep = velocity, spin, false
	if !b.parked {
		s.physics.Push(b.id, velocity, spin)
	}
	return true
}

// Impulse strikes the body that an object moves with at its centre, in newton seconds,
// and reports whether there is one.
func (s *Simulation) Impulse(o Object, impulse mgl64.Vec3) bool {
	motion, ok := s.Motion(o)
	return ok && s.Push(o, motion.Velocity.Add(impulse.Mul(1/s.movingBody(o).body.Mass)), motion.Spin)
}

// Touch is two things that met during a step.
type Touch struct {
	// A and B are the objects that have the bodies, or that draw the scenery. B is not valid for a body that
	// the simulation did not add, such as the player's.
	A, B Object
	// Point is where they pressed hardest, and Normal points from B to A there.
	Point, Normal mgl64.Vec3
	// Impulse is all that passed between them, in newton seconds. What rests gives its weight times the step.
	Impulse float64
}

// Touches returns each pair that met during the last step, once. There are none unless the physics is a [Toucher].
func (s *Simulation) Touches() []Touch {
	toucher, ok := s.physics.(Toucher)
	if !ok {
		return nil
	}
	type meeting struct {
		Touch
		bodies  [2]BodyID
		hardest float64
	}
	var meetings []*meeting
	byObjects := map[[2]Object]*meeting{}
	objectOf := s.objectsByBody()
	toucher.Touches(func(first BodyID, second Contact, impulse float64) {
		bodies, normal := [2]BodyID{first, second.Body}, second.Normal
		a, b := objectOf(first), objectOf(second.Body)
		if !a.Valid() || b.Valid() && a.Address().Compare(b.Address()) > 0 {
			a, b, normal = b, a, normal.Mul(-1)
		}
		if !a.Valid() {
			return
		}
		m := byObjects[[2]Object{a, b}]
		if m == nil {
			m = &meeting{Touch: Touch{A: a, B: b}, bodies: bodies, hardest: -1}
			byObjects[[2]Object{a, b}] = m
			meetings = append(meetings, m)
		}
		m.Impulse += impulse
		if impulse > m.hardest {
			m.Point, m.Normal, m.hardest = second.Point, normal, impulse
		}
	})
	slices.SortFunc(meetings, func(x, y *meeting) int {
		return cmp.Or(cmp.Compare(x.bodies[0], y.bodies[0]), cmp.Compare(x.bodies[1], y.bodies[1]))
	})
	touches := make([]Touch, len(meetings))
	for i, m := range meetings {
		touches[i] = m.Touch
	}
	return touches
}

// objectsByBody returns a function that gives the object of a body or a static, or the zero Object.
func (s *Simulation) objectsByBody() func(BodyID) Object {
	scenery := make(map[BodyID]Object, len(s.statics.list))
	for _, st := range s.statics.list {
		scenery[st.id] = st.object
		if b := s.claims[st.object]; b != nil && b.member.present() {
			scenery[st.id] = b.member.demand()
		}
	}
	return func(id BodyID) Object {
		if b := s.byID[id]; b != nil && b.member.present() {
			return b.member.demand()
		}
		return scenery[id]
	}
}
