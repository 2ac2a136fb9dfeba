package draw

import (
	"hash/maphash"
	"math"

	"diorama/engine"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

// Slots come slotStep at a time, up to maxSlots. Those beyond ShadowedLamps keep the maps of lamps that left the view.
const (
	slotStep = 8
	maxSlots = ShadowedLamps + slotStep
)

// lampSlots remembers what the renderer's shadow maps hold, from one list to the next. A slot is six layers.
type lampSlots struct {
	all []lampSlot
	// now counts the lists that have had shadowed lamps.
	now int
}

type lampSlot struct {
	// owner is a hash of the lamp's object. The object itself would keep a closed world in memory.
	owner   uint64
	content fingerprint
	// used is the last list that had the slot, or 0.
	used int
}

var ownerSeed = maphash.MakeSeed()

// assign sets the Layer of each lamp's shadow: to the slot that it had, or else to the one that is longest unused.
// wanted is the number of lamps that may need a slot, now or in another view.
func (s *lampSlots) assign(lamps []*lamp, wanted int) {
	s.now++
	if len(s.all) < min(wanted, maxSlots) {
		// The renderer makes a larger texture, which starts empty.
		s.all = make([]lampSlot, min(maxSlots, (wanted+slotStep-1)/slotStep*slotStep))
	}
	const unassigned = -1
	for _, l := range lamps {
		l.Shadow.Layer = unassigned
		owner := maphash.Comparable(ownerSeed, l.object)
		for i := range s.all {
			if s.all[i].owner == owner && s.all[i].used != s.now {
				s.give(i, l)
				break
			}
		}
	}
	for _, l := range lamps {
		if l.Shadow.Layer == unassigned {
			s.give(s.oldest(), l)
		}
	}
}

func (s *lampSlots) give(slot int, l *lamp) {
	s.all[slot].owner, s.all[slot].used = maphash.Comparable(ownerSeed, l.object), s.now
	l.Shadow.Layer = slot * len(cubeAxes)
}

func (s *lampSlots) oldest() (oldest int) {
	for i := range s.all {
		if s.all[i].used < s.all[oldest].used {
			oldest = i
		}
	}
	return oldest
}

// update notes what a lamp's slot is to hold, and reports whether it held something else.
func (s *lampSlots) update(l *lamp, content fingerprint) (changed bool) {
	slot := &s.all[l.Shadow.Layer/len(cubeAxes)]
	changed = slot.content != content
	slot.content = content
	return changed
}

// ForgetLampMaps makes the next list draw all its lamps' shadow maps. Call it if a list was built and not drawn.
func (b *Builder) ForgetLampMaps() { clear(b.slots.all) }

// fingerprint is a quick hash, of thousands of matrices in a frame.
type fingerprint uint64

func (f *fingerprint) add(bits uint64) {
	const odd = 0x9e3779b97f4a7c15
	mixed := ((uint64(*f) ^ bits) + 1) * odd
	*f = fingerprint(mixed ^ mixed>>32)
}

func (f *fingerprint) addNumbers(numbers ...float64) {
	for _, n := range numbers {
		f.add(math.Float64bits(n))
	}
}

// addResource tells uploads apart, since each has a new handle.
func (f *fingerprint) addResource(r *resources.Resource) {
	if r != nil {
		f.add(uint64(r.Handle()))
	}
}

// casterFingerprint sums up what decides the shadow of one solid.
func casterFingerprint(look *engine.Look, matrix *mgl64.Mat4) (f fingerprint) {
	f.addNumbers(matrix[:]...)
	f.addResource(look.Resource)
	if threshold := ShadowThreshold(look); threshold > 0 {
		shading := &look.Surface.Shading
		f.addNumbers(float64(threshold), float64(shading.Opacity), float64(shading.Clearness()))
		f.addResource(look.Surface.Textures[0])
	}
	return f
}
