package engine

import (
	"cmp"
	"slices"

	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// arrivals decides at which step a simulation admits what comes into the world: from then on it collides and moves.
type arrivals struct {
	links map[*link]*arrival
	// touched are the scene's nodes that have changed and are not yet admitted.
	touched []scene.Node
	// changed are the objects that a game or an override has changed, and that are not yet admitted.
	changed []Object
	// stale says that bodies may have come or gone.
	stale bool
	// all admits the world as it is, and waits for nothing.
	all bool
	// lowest is the bottom of all that has been admitted.
	lowest float64
}

// arrival is a section or cell that the viewer has come near.
type arrival struct {
	// due is the step that cannot be made without it.
	due      int64
	admitted bool
}

// graceSteps is how long a far section may load before logic waits for it.
const graceSteps = 45

func (a *arrivals) hasAdmitted(l *link) bool { return a.links[l] != nil && a.links[l].admitted }

// Ready takes in what is due, and reports whether the next step can be made. While
// it cannot, something is still loading. Call it after [World.Follow], before each step.
func (s *Simulation) Ready() bool {
	w, a := s.world, &s.arrivals
	s.notice()
	// Building is left to the frame's own update, unless the step has to wait for it.
	w.update(0)
	if !s.admit() {
		w.Update()
		if !s.admit() {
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
	s.noticeObjects()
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

// noticeObjects is notice for run-time changes and the effects of overrides.
func (s *Simulation) noticeObjects() {
	if len(s.log.events) == 0 {
		return
	}
	moved := map[member]bool{}
	for _, event := range s.log.events {
		if o := (Object{s.world, event.id, event.serial}); o.Valid() {
			s.arrivals.changed = append(s.arrivals.changed, o)
			moved[o.member()] = moved[o.member()] || event.what == displaced
		}
	}
	s.log.events = s.log.events[:0]
	s.dropBodies(func(b *simBody) bool {
		if !b.member.present() {
			return true
		}
		for above := range b.member.lineage() {
			if moved[above] {
				return true
			}
		}
		return slices.ContainsFunc(b.figure.objects, func(o Object) bool { return !o.Valid() })
	})
	s.arrivals.stale = true
}

// admitChanged waits for what the changed objects need, and drops the bodies that no longer fit them.
func (s *Simulation) admitChanged() bool {
	s.noticeObjects() // An update may have applied overrides.
	a := &s.arrivals
	for i, o := range slices.Backward(a.changed) {
		if o.Valid() && !s.loaded(o.id) {
			return false
		}
		if o.Valid() {
			s.dropOutdatedAbove(o.member())
		}
		a.changed = a.changed[:i]
	}
	return true
}

func (s *Simulation) dropOutdatedAbove(m member) {
	for above := range m.lineage() {
		if b := s.byMember[above]; b != nil && s.outdated(b) {
			s.dropBodies(func(other *simBody) bool { return other == b })
		}
	}
}

// admit takes in the nodes and links that are due, and reports whether they have all loaded.
func (s *Simulation) admit() bool {
	if !s.admitChanged() || !s.admitTouched() {
		return false
	}
	s.forgetUnloaded()
	return s.admitLinks()
}

func (s *Simulation) admitTouched() bool {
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
	return true
}

// forgetUnloaded drops the arrivals of the sections and cells that have left the world.
func (s *Simulation) forgetUnloaded() {
	a := &s.arrivals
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
}

func (s *Simulation) admitLinks() bool {
	w, a := s.world, &s.arrivals
	// One that is admitted may hold others.
	for more := true; more; {
		more = false
		for _, l := range w.streams.on {
			if !s.due(l) {
				continue
			}
			if w.objects.at(l.owner).unbuilt || w.holdings.loading(l.request.Key) || !s.contentLoaded(l) {
				return false
			}
			a.links[l].admitted = true
			a.stale = true
			more = true
		}
	}
	return true
}

// outdated reports whether a body's component or geometry has changed since it was fitted.
func (s *Simulation) outdated(b *simBody) bool {
	body, _ := b.member.bodyComponent()
	return body != b.body || figureOf(b.member, b.moves(), false).identity() != b.identity
}

// due reports whether a link must be admitted before the next step.
func (s *Simulation) due(l *link) bool {
	w, at := s.world, s.arrivals.links[l]
	if at == nil {
		if !w.streams.wants(l, l.load) || !s.admitted(w.handle(l.owner)) {
			return false
		}
		at = &arrival{due: s.steps + graceSteps}
		s.arrivals.links[l] = at
	}
	return !at.admitted && (s.steps == 0 || s.steps >= at.due || w.streams.wants(l, l.load/2))
}

// loaded reports whether an object has all its geometry, with that of its prefab.
// If so, it lowers arrivals.lowest to the bottom of that.
func (s *Simulation) loaded(id objectID) bool {
	w := s.world
	o := w.objects.at(id)
	if o.unbuilt || slices.ContainsFunc(o.needs, w.holdings.loading) {
		return false
	}
	for _, l := range o.links {
		if !l.streamed && !s.contentLoaded(l) {
			return false
		}
	}
	if _, isBody := scene.First[scene.Body](o.entries); isBody && len(o.items) == 0 {
		s.arrivals.lowest = min(s.arrivals.lowest, boxAround(mgl64.Vec3{}, 0.5).Transform(&o.matrix).Min[1])
	}
	for _, solid := range o.items {
		s.arrivals.lowest = min(s.arrivals.lowest, w.items.solids.Solid(solid).Bounds().Min[1])
	}
	return true
}

func (s *Simulation) contentLoaded(l *link) bool {
	return !l.queued && !slices.ContainsFunc(l.inner, func(id objectID) bool { return !s.loaded(id) })
}

// admitted reports whether every section around an object has been admitted.
func (s *Simulation) admitted(o Object) bool {
	for l := o.data().from; l != nil && !s.arrivals.all; l = s.world.objects.outer(l) {
		if l.streamed && !s.arrivals.hasAdmitted(l) {
			return false
		}
	}
	return true
}

func (s *Simulation) renewBodies() {
	s.dropBodies(func(b *simBody) bool {
		if !b.member.present() {
			return true
		}
		_, has := b.member.bodyComponent()
		return !has
	})
	s.addBodies(func(b scene.Body) scene.Body { return b })
}

// addBodies adds the bodies that are new, as adjust changes them. They are sorted, parents first,
// so that the result does not depend on which file loaded first.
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
			for range o.member().lineage() {
				c.depth++
			}
			fresh = append(fresh, c)
		}
	}
	slices.SortFunc(fresh, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.depth, b.depth), slices.Compare(a.path, b.path))
	})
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
	b.started = !parked
	if parked == b.parked {
		return
	}
	b.parked, b.before = parked, b.now.Pose
	if parked {
		s.enter(b, 0)
		return
	}
	s.enter(b, b.body.Mass)
	s.physics.Push(b.id, b.now.Velocity, b.now.Spin)
}

// groundless reports whether a body may be over something that has not been admitted. A cell's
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
	for _, l := range w.streams.around(p) {
		if s.arrivals.hasAdmitted(l) || !s.admitted(w.handle(l.owner)) {
			continue
		}
		switch distance := l.world.Distance(p); {
		case distance > l.load:
			continue
		case l.request.Type != resources.Section:
			column := boxAround(p, b.radius)
			column.Min[1] = -scene.MaxCoordinate
			if boxesMeet(column, l.world) {
				return true
			}
		case !b.started && distance < p.Sub(w.streams.viewer).Len():
			return true
		default:
			doubtful = true
		}
	}
	return doubtful && !s.hasFloor(p, b.id)
}
