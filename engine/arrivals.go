package engine

import (
	"cmp"
	"slices"

	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// arrivals decides at which step a simulation takes in what comes into the world.
type arrivals struct {
	links map[*link]*arrival
	// touched are the scene's nodes that have changed and are not yet taken in.
	touched []scene.Node
	// stale says that bodies may have come or gone.
	stale bool
	// all takes the world as it is, and waits for nothing.
	all bool
	// lowest is the bottom of all that has been taken in.
	lowest float64
}

// arrival is a section or cell that the viewer has come near.
type arrival struct {
	due      int64
	admitted bool
}

// graceSteps is how long a far section may load before logic waits for it.
const graceSteps = 45

// Ready takes in what is due, and reports whether the next step can be made. While
// it cannot, something is still loading. Call it after [World.Follow], before each step.
func (s *Simulation) Ready() bool {
	w, a := s.world, &s.arrivals
	s.notice()
	if w.update(0); !s.admit() {
		if w.Update(); !s.admit() {
			return false
		}
	}
	if a.stale {
		a.stale = false
		s.renewBodies()
		s.renewStatics()
	}
	return true
}

// notice follows the changes that others have made to the scene. A body that they move starts anew from there.
func (s *Simulation) notice() {
	if s.changes.Len() == 0 {
		return
	}
	moved := map[scene.Node]bool{}
	s.changes.Drain(func(n scene.Node, what scene.Change) {
		if s.world.scene.Has(n) {
			s.arrivals.touched = append(s.arrivals.touched, n)
			if what&(scene.Moved|scene.Reshown) != 0 && len(s.bodies) > 0 {
				moved[n] = true
			}
		}
	})
	s.dropBodies(func(b *simBody) bool { return moved[b.member.node] || b.inner.Valid() && moved[b.inner.Node()] })
	s.arrivals.stale = true
}

// admit reports whether all that is due has loaded.
func (s *Simulation) admit() bool {
	w, a := s.world, &s.arrivals
	for i, n := range slices.Backward(a.touched) {
		if o, ok := w.ObjectOf(n); ok {
			if !s.loaded(o.id) {
				return false
			}
			if b := s.byMember[o.member()]; b != nil && s.outdated(b) {
				s.dropBodies(func(other *simBody) bool { return other == b })
			}
		}
		a.touched = a.touched[:i]
	}
	for l := range a.links {
		if !l.on {
			delete(a.links, l)
			a.stale = true
			// What stood on it must not drop to whatever lies beneath.
			for _, b := range s.bodies {
				b.started = false
			}
		}
	}
	// One that is taken in may hold others.
	for more := true; more; {
		more = false
		for _, l := range w.streams.on {
			if !s.due(l) {
				continue
			}
			if w.objects[l.owner].unbuilt || w.loading(l.entry.Key) || !s.contentLoaded(l) {
				return false
			}
			a.links[l].admitted, a.stale, more = true, true, true
		}
	}
	return true
}

func (s *Simulation) outdated(b *simBody) bool {
	body, _ := s.world.bodyOf(b.member)
	return body != b.body || s.world.figureOf(b.member, b.moves(), false).identity() != b.identity
}

// due reports whether a link must be taken in before the next step.
func (s *Simulation) due(l *link) bool {
	w, at := s.world, s.arrivals.links[l]
	if at == nil {
		if !w.wants(l, l.load) || !s.admitted(w.handle(l.owner)) {
			return false
		}
		at = &arrival{due: s.steps + graceSteps}
		s.arrivals.links[l] = at
	}
	return !at.admitted && (s.steps == 0 || s.steps >= at.due || w.wants(l, l.load/2))
}

// loading reports whether a resource is on its way. A texture that a headless library leaves undecoded is not.
func (w *World) loading(k resources.Key) bool {
	r := w.library.Find(k)
	return (r == nil || r.Tier() == resources.Loading) && w.library.Busy()
}

// loaded reports whether an object has all its geometry, with that of its prefab.
func (s *Simulation) loaded(id objectID) bool {
	w := s.world
	o := &w.objects[id]
	if o.unbuilt || slices.ContainsFunc(o.needs, w.loading) || slices.ContainsFunc(o.links, func(l *link) bool { return !l.streamed && !s.contentLoaded(l) }) {
		return false
	}
	if _, isBody := scene.First[scene.Body](o.entries); isBody && len(o.items) == 0 {
		s.arrivals.lowest = min(s.arrivals.lowest, boxAround(mgl64.Vec3{}, 0.5).Transform(&o.matrix).Min[1])
	}
	for _, solid := range o.items {
		s.arrivals.lowest = min(s.arrivals.lowest, w.solids.Solid(solid).Bounds().Min[1])
	}
	return true
}

func (s *Simulation) contentLoaded(l *link) bool {
	return !l.queued && !slices.ContainsFunc(l.inner, func(id objectID) bool { return !s.loaded(id) })
}

// admitted reports whether every section around an object has been taken in.
func (s *Simulation) admitted(o Object) bool {
	for l := o.data().from; l != nil && !s.arrivals.all; l = s.world.objects[l.owner].from {
		if at := s.arrivals.links[l]; l.streamed && (at == nil || !at.admitted) {
			return false
		}
	}
	return true
}

func (s *Simulation) renewBodies() {
	s.dropBodies(func(b *simBody) bool {
		if !s.world.hasMember(b.member) {
			return true
		}
		_, has := s.world.bodyOf(b.member)
		return !has
	})
	s.addBodies(func(b scene.Body) scene.Body { return b })
}

// addBodies adds the bodies that are new, as adjust changes them, in an order that loading has no part in.
func (s *Simulation) addBodies(adjust func(scene.Body) scene.Body) {
	type candidate struct {
		Object
		body  scene.Body
		depth int
		path  []scene.ID
	}
	var fresh []candidate
	for o, body := range Each[scene.Body](s.world) {
		if s.claims[o] == nil && o.Shown() && s.admitted(o) {
			c := candidate{Object: o, body: body, path: o.Path()}
			for range s.world.lineage(o.member()) {
				c.depth++
			}
			fresh = append(fresh, c)
		}
	}
	slices.SortFunc(fresh, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.depth, b.depth), slices.Compare(a.path, b.path)) })
	for _, c := range fresh {
		if s.claims[c.Object] == nil {
			s.addBody(c.member(), adjust(c.body), false)
		}
	}
}

// parkedEvery is the number of steps between two looks at a body that waits for its ground.
const parkedEvery = 15

// park stops a body whose ground may not have streamed in, and lets it go once it has.
func (s *Simulation) park(b *simBody) {
	if b.parked && s.steps%parkedEvery != 0 {
		return
	}
	parked := s.groundless(b)
	if b.started = !parked; parked == b.parked {
		return
	}
	if b.parked, b.before = parked, b.now.Pose; parked {
		s.enter(b, 0)
		return
	}
	s.enter(b, b.body.Mass)
	s.physics.Push(b.id, b.now.Velocity, b.now.Spin)
}

// groundless reports whether a body may be over something that has not been taken in. A cell's
// bounds are known. A section's are not, so all within its load distance may be its ground.
func (s *Simulation) groundless(b *simBody) bool {
	w, p := s.world, geom.Origin(&b.now.Pose)
	if s.arrivals.all || !w.streams.following {
		return false
	}
	if s.Lost(p) {
		return true
	}
	doubtful := false
	w.streams.near = w.streams.tree.Overlap(geom.Box{Min: p, Max: p}, w.streams.near[:0])
	for _, id := range w.streams.near {
		l := w.streams.links[id]
		if at := s.arrivals.links[l]; at != nil && at.admitted || !s.admitted(w.handle(l.owner)) {
			continue
		}
		switch distance := l.world.Distance(p); {
		case distance > l.load:
		case l.entry.Type != resources.Section:
			column := boxAround(p, b.radius)
			if column.Min[1] = -scene.MaxCoordinate; boxesMeet(column, l.world) {
				return true
			}
		case !b.started && distance < p.Sub(w.streams.viewer).Len():
			return true
		default:
			doubtful = true
		}
	}
	return doubtful && !s.above(p, b.id)
}
