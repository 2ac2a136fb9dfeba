package engine

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Rest is the world matrix at which a node ended up.
type Rest struct {
	Node   scene.Node
	Matrix mgl64.Mat4
}

// Rests returns where the scene's nodes would be if their bodies were shown now, parents first.
// A body that is all of a prefab moves the instance. The scene has no place for
// others in prefabs and sections: those that have moved are only counted.
func (s *Simulation) Rests() (rests []Rest, unplaced int) {
	w := s.world
	for _, b := range s.bodies {
		if !b.moves() || !b.member.present() {
			continue
		}
		n, matrix := b.member.node, b.matrixAt(1)
		if b.expanded() {
			n = b.inner.Node()
			inverse, ok := geom.Invert(new(b.inner.Matrix()))
			if !ok || !s.fillsInstance(b) {
				if b.now.Pose.Col(3).Sub(b.pose.Col(3)).Len() > 0.02 {
					unplaced++
				}
				continue
			}
			matrix = matrix.Mul4(inverse).Mul4(w.scene.World(n))
		}
		if b.stirred() {
			rests = append(rests, Rest{n, rounded(w.scene, n, matrix, geom.Origin(&b.now.Pose))})
		} else {
			rests = append(rests, Rest{n, w.scene.World(n)})
		}
	}
	slices.SortStableFunc(rests, func(a, b Rest) int { return w.scene.Depth(a.Node) - w.scene.Depth(b.Node) })
	return rests, unplaced
}

// fillsInstance reports whether a body inside a prefab moves all that the scene's node shows.
func (s *Simulation) fillsInstance(b *simBody) bool {
	for l := b.inner.data().from; l != nil; l = s.world.objects.outer(l) {
		if l.streamed {
			return false
		}
	}
	for solid := range s.world.SolidsOf(b.inner.Node()) {
		if !s.carriedBy(s.world.ObjectAt(solid), b) {
			return false
		}
	}
	return true
}

// carriedBy reports whether b is the nearest body at or above an object.
func (s *Simulation) carriedBy(o Object, b *simBody) bool {
	for above := range o.member().lineage() {
		if nearest := s.byMember[above]; nearest != nil {
			return nearest == b
		}
	}
	return false
}

// stirred reports whether any part of a body has moved by more than a solver's noise.
func (b *simBody) stirred() bool {
	const noise = 0.002
	change := b.now.Pose.Sub(b.pose)
	return change.Col(3).Len()+b.radius*mgl64.ExtractMaxScale(change) > noise
}

// rounded returns a world matrix near m at which a node's position and angles have few digits.
// The centre of mass stays put.
func rounded(s *scene.Scene, n scene.Node, m mgl64.Mat4, centre mgl64.Vec3) mgl64.Mat4 {
	parent := s.World(s.Parent(n))
	toNode, ok := geom.Invert(&m)
	toParent, parentOK := geom.Invert(&parent)
	if !ok || !parentOK {
		return m
	}
	t := scene.Decompose(toParent.Mul4(m), s.Transform(n))
	for i := range 3 {
		t.Rotation[i] = math.Round(t.Rotation[i]*100) / 100
	}
	t.Position = geom.Point(&toParent, centre).Sub(geom.Vector(new(t.Matrix()), geom.Point(&toNode, centre)))
	// Positions are rounded to 0.1 mm in the world, whatever the parent's scale.
	parts := math.Pow(10, 4+math.Round(math.Log10(mgl64.ExtractMaxScale(parent))))
	for i := range 3 {
		t.Position[i] = math.Round(t.Position[i]*parts) / parts
	}
	return parent.Mul4(t.Matrix())
}

// SettleBodies runs a [Fall] until it is done or some seconds have passed, and returns its rests.
func SettleBodies(w *World, p Physics, nodes []scene.Node, seconds float64) []Rest {
	fall := NewFall(w, p, nodes)
	defer fall.Close()
	for fall.Seconds() < seconds && !fall.Done() {
		fall.Step()
	}
	return fall.Rests()
}

// Fall lets some nodes of a world fall into place, a step at a time. The nodes need no body, and all else
// that has geometry stands still and collides. It changes nothing in the scene.
//
// Like its world, a fall belongs to one goroutine. A step can take longer than a frame, so to keep a window
// alive, load a world from [scene.Scene.File] on a worker, with a library and physics of its own, and step
// there. Nodes are handles into one scene: carry them there, and the rests back, by their [scene.ID].
type Fall struct{ simulation *Simulation }

// fallStep is the length of one step of a fall, in seconds.
const fallStep = 1.0 / 60

// NewFall lets go of nodes, in a world that has loaded. Close the fall before the world.
func NewFall(w *World, p Physics, nodes []scene.Node) *Fall {
	w.update(math.MaxInt)
	s := NewSimulation(w, p, AllScenery)
	s.arrivals.all, s.arrivals.lowest = true, w.items.solids.Bounds().Min[1]
	for _, n := range w.scene.Tops(nodes) {
		s.release(n)
	}
	s.addBodies(func(b scene.Body) scene.Body {
		b.Mass = 0
		return b
	})
	return &Fall{s}
}

// Step advances the fall by a sixtieth of a second.
func (f *Fall) Step() { f.simulation.Step(fallStep) }

// Seconds returns how much time the steps so far have simulated.
func (f *Fall) Seconds() float64 { return float64(f.simulation.steps) * fallStep }

// Done reports whether every node has come to rest or fallen out of the world. Some never do, so set a limit too.
func (f *Fall) Done() bool {
	return !slices.ContainsFunc(f.simulation.bodies, func(b *simBody) bool {
		return b.moves() && !b.now.Asleep && !f.lost(b)
	})
}

// Rests returns where the nodes are now, parents first, in a new slice. It may be called after any step.
// A node that has fallen out of the world is left out, although earlier calls returned it.
func (f *Fall) Rests() []Rest {
	s := f.simulation
	rests, _ := s.Rests()
	return slices.DeleteFunc(rests, func(r Rest) bool { return f.lost(s.byMember[memberOf(s.world, r.Node)]) })
}

// lost reports whether a body is falling beneath everything in the world.
func (f *Fall) lost(b *simBody) bool {
	return !b.now.Asleep && geom.Origin(&b.now.Pose)[1] < f.simulation.arrivals.lowest-b.radius
}

// Close takes all that the fall added out of the physics.
func (f *Fall) Close() { f.simulation.Close() }

// release makes a node fall with all beneath it, as one. A mere group of bodies falls one by one,
// except for those that are locked.
func (s *Simulation) release(n scene.Node) {
	w, m := s.world, memberOf(s.world, n)
	body, hasBody := m.bodyComponent()
	o, isObject := w.ObjectOf(n)
	if !w.scene.Shown(n) || isObject && isGround(o) {
		return
	}
	if !hasBody {
		body = scene.NewBody(0)
	}
	if !isObject && holdsBody(w.scene, n) {
		for child := range w.scene.Children(n) {
			if !w.scene.Locked(child) {
				s.release(child)
			}
		}
		return
	}
	if body.Mass == 0 {
		body.Mass = 10
	}
	s.addBody(m, body, !hasBody)
}

// holdsBody reports whether a node or any of its descendants has a body.
func holdsBody(s *scene.Scene, n scene.Node) bool {
	for below := range s.Walk(n) {
		if _, ok := scene.Get[scene.Body](s, below); ok {
			return true
		}
	}
	return false
}
