package engine

import "slices"

// objectSet keeps the order in which objects came, except that the last fills the gap of one that leaves.
// Each object knows its own places in the few sets that hold it, which is far quicker than a map in each set.
type objectSet struct{ ids []objectID }

// seat is an object's place in a set.
type seat struct {
	set *objectSet
	at  int
}

func (o *object) seatIn(s *objectSet) int {
	return slices.IndexFunc(o.seats, func(own seat) bool { return own.set == s })
}

func (w *World) join(s *objectSet, id objectID) {
	if o := &w.objects[id]; o.seatIn(s) < 0 {
		// Most objects are in two: that of their one component, and that of its file.
		o.seats, s.ids = append(slices.Grow(o.seats, 2-min(2, len(o.seats))), seat{s, len(s.ids)}), append(s.ids, id)
	}
}

func (w *World) quit(s *objectSet, id objectID) {
	o := &w.objects[id]
	i := o.seatIn(s)
	if i < 0 {
		return
	}
	at, last := o.seats[i].at, s.ids[len(s.ids)-1]
	moved := &w.objects[last]
	s.ids[at], moved.seats[moved.seatIn(s)].at = last, at
	s.ids, o.seats = s.ids[:len(s.ids)-1], slices.Delete(o.seats, i, i+1)
}
