package engine

import (
	"slices"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Crossing is something entering or leaving a [scene.Trigger].
type Crossing struct {
	Trigger Object
	// Body is the moving body that crossed, or the zero Object for a [Visitor]. If it left by being
	// removed from the world, it is no longer valid. Nor is a trigger that was left by being removed.
	Body Object
	// Visitor is the name of the [Visitor] that crossed, or "" for a body.
	Visitor string
	// Entered is false for leaving.
	Entered bool
}

// Visitor is something other than a simulation's bodies that triggers notice, such as the player.
type Visitor struct {
	// Name tells it from the others, from step to step.
	Name string
	// Shape is a box, a capsule or a hull. Before is its pose one step ago, and Now the present one.
	Shape       Shape
	Before, Now mgl64.Mat4
}

// Triggers watches a world's triggers. Hidden ones notice nothing.
type Triggers struct {
	world      *World
	simulation *Simulation

	// volumes has the triggers, and tree finds them by their indexes there.
	volumes []triggerVolume
	tree    geom.Tree
	// inside has a crossing for each thing that is in a trigger, in the order of their entering.
	inside []Crossing
	// found has the keys of inside, with whether this step has found each still there.
	found     map[Crossing]bool
	crossings []Crossing
	near      []int32
}

type triggerVolume struct {
	volume
	object Object
	// carrier is the moving body that the trigger is part of, or nil. It does not set the trigger off.
	carrier *simBody
}

// NewTriggers returns the watcher of a world's triggers. With a nil simulation, it notices only visitors.
func NewTriggers(w *World, s *Simulation) *Triggers {
	return &Triggers{world: w, simulation: s, found: map[Crossing]bool{}}
}

// Step returns what has entered and left triggers since the last call. Call it after each step of the simulation.
// Something that passed right through in one step enters and leaves. The slice is good until the next call.
func (t *Triggers) Step(visitors ...Visitor) []Crossing {
	t.crossings = t.crossings[:0]
	t.findVolumes()
	if len(t.volumes) > 0 {
		for _, v := range visitors {
			t.visit(Crossing{Visitor: v.Name}, nil, &volume{v.Shape, v.Before, v.Now})
		}
		t.visitBodies()
	}
	t.inside = slices.DeleteFunc(t.inside, func(pair Crossing) bool {
		if t.found[pair] {
			t.found[pair] = false
			return false
		}
		delete(t.found, pair)
		t.crossings = append(t.crossings, pair)
		return true
	})
	return t.crossings
}

// findVolumes brings volumes up to date. The tree changes only for the triggers that did.
func (t *Triggers) findVolumes() {
	count := 0
	for o, trigger := range Each[scene.Trigger](t.world) {
		if !o.Shown() {
			continue
		}
		if count == len(t.volumes) {
			t.volumes = append(t.volumes, triggerVolume{})
		}
		now, known := t.volumeOf(o, trigger), &t.volumes[count]
		if now.object != known.object || now.to != known.to || now.shape.Kind != known.shape.Kind {
			t.tree.Set(int32(count), now.bounds())
		}
		*known = now
		count++
	}
	for i := count; i < len(t.volumes); i++ {
		t.tree.Remove(int32(i))
	}
	t.volumes = t.volumes[:count]
}

func (t *Triggers) volumeOf(o Object, trigger scene.Trigger) triggerVolume {
	v := triggerVolume{object: o, carrier: t.carrierOf(o)}
	matrix := o.member().matrix()
	if v.carrier != nil {
		// The world shows a body somewhere between two steps, which depends on the frame rate.
		shown, _ := geom.Invert(new(v.carrier.member.matrix()))
		matrix = v.carrier.matrixAt(1).Mul4(shown).Mul4(matrix)
	}
	matrix = matrix.Mul4(mgl64.Scale3D(trigger.Size.Elem()))
	v.volume = volume{Shape{Kind: BoxShape, Half: mgl64.Vec3{0.5, 0.5, 0.5}}, matrix, matrix}
	if trigger.Shape == "sphere" {
		v.shape.Kind = CapsuleShape
	}
	return v
}

func (t *Triggers) carrierOf(o Object) *simBody {
	if t.simulation == nil || !o.member().present() {
		return nil
	}
	for above := range o.member().lineage() {
		if b := t.simulation.byMember[above]; b != nil && b.moves() {
			return b
		}
	}
	return nil
}

func (t *Triggers) visitBodies() {
	if t.simulation == nil {
		return
	}
	for _, b := range t.simulation.bodies {
		if !b.moves() || !b.member.present() {
			continue
		}
		if o, ok := b.member.object(); ok {
			t.visit(Crossing{Body: o}, b, &volume{b.Shape, b.before, b.now.Pose})
		}
	}
}

// visit notes the triggers that something met on its way. who says what it is, and body is nil for a visitor.
func (t *Triggers) visit(who Crossing, body *simBody, way *volume) {
	t.near = t.tree.Overlap(way.bounds(), t.near[:0])
	first := len(t.crossings)
	for _, i := range t.near {
		trigger := &t.volumes[i]
		if body != nil && body == trigger.carrier {
			continue
		}
		pair := who
		pair.Trigger = trigger.object
		isInside := trigger.overlaps(&volume{way.shape, way.to, way.to})
		if _, wasInside := t.found[pair]; wasInside {
			t.found[pair] = isInside
		} else if isInside || trigger.passedBy(way) {
			t.found[pair] = isInside
			t.crossings = append(t.crossings, pair)
		}
	}
	// The tree's order depends on when sections were loaded, and that of the crossings must not.
	entered := t.crossings[first:]
	slices.SortFunc(entered, func(a, b Crossing) int { return slices.Compare(a.Trigger.Path(), b.Trigger.Path()) })
	t.inside = append(t.inside, entered...)
	for i := range entered {
		entered[i].Entered = true
	}
}

// passedBy reports whether something that is outside the trigger now, and was a step ago, met it in between.
func (v *triggerVolume) passedBy(way *volume) bool {
	return way.from != way.to && v.overlaps(way) && !v.overlaps(&volume{way.shape, way.from, way.from})
}
