package play

import (
	"cmp"
	"fmt"
	"slices"

	"diorama/engine"

	"github.com/go-gl/mathgl/mgl64"
)

// Player is the Visitor of an [engine.Crossing] that the player made.
const Player = "Player"

const (
	// noteSeconds is how long a note lasts, and maxNotes how many there can be.
	noteSeconds = 4
	maxNotes    = 6
)

// notes tell the designer what has lately crossed triggers.
type notes struct {
	texts []string
	ages  []float64
	// names has the names of what is in triggers, and of those triggers. Either may leave by ceasing to exist.
	names map[engine.Crossing][2]string
}

// Crossings returns what entered and left triggers in the last step: the player, and bodies that move.
// Call it after each [Session.Step]. The slice is good until the next.
func (s *Session) Crossings() []engine.Crossing { return s.crossings }

// Notes describes the crossings of the last few seconds, oldest first, for showing on screen.
func (s *Session) Notes() []string { return s.notes.texts }

func (s *Session) watchTriggers(seconds float64) {
	p := &s.player
	// The whole of the player counts, with the legs that the physics leaves out.
	half := (p.hipHeight + p.halfHeight) / 2
	centred := func(eye mgl64.Vec3) mgl64.Mat4 { return mgl64.Translate3D(eye[0], eye[1]-p.eyeHeight+half, eye[2]) }
	s.crossings = s.triggers.Step(engine.Visitor{
		Name:   Player,
		Shape:  engine.Shape{Kind: engine.CapsuleShape, Half: mgl64.Vec3{p.radius, half, p.radius}},
		Before: centred(p.before), Now: centred(p.eye),
	})
	for _, c := range s.crossings {
		s.notes.add(c)
	}
	s.notes.age(seconds)
}

func (n *notes) add(c engine.Crossing) {
	pair, verb := c, "left"
	pair.Entered = false
	names := n.names[pair]
	delete(n.names, pair)
	if c.Entered {
		names, verb = [2]string{c.Visitor, cmp.Or(c.Trigger.Name(), "a trigger")}, "entered"
		if c.Body.Valid() {
			names[0] = cmp.Or(c.Body.Name(), "A body")
		}
		n.names[pair] = names
	}
	n.texts = append(n.texts, fmt.Sprintf("%s %s %s", names[0], verb, names[1]))
	n.ages = append(n.ages, 0)
}

func (n *notes) age(seconds float64) {
	expired := max(0, len(n.ages)-maxNotes)
	for i := range n.ages {
		n.ages[i] += seconds
		if n.ages[i] > noteSeconds {
			expired = max(expired, i+1)
		}
	}
	n.texts, n.ages = slices.Delete(n.texts, 0, expired), slices.Delete(n.ages, 0, expired)
}
