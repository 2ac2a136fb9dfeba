package engine

import "slices"

// objectSet keeps the order in which objects came, except that the last fills the gap of one that leaves.
// Each object knows its own places in the few sets that hold it, which is far quicker than a map in each set.
type objectSet struct {
	ids []objectID
	// lent says that a loop may be reading ids, so that they must be copied before one leaves.
	lent bool
}

// seat is an object's place in a set.
type seat struct {
	set *objectSet
	at  int
}

// usualSeats is as many as an instance with overrides takes. Few objects take more.
const usualSeats = 4

func (o *object) seatIn(s *objectSet) int {
	return slices.IndexFunc(o.seats, func(own seat) bool { return own.set == s })
}

// join adds an object to a set, unless it is there.
func (s *objectStore) join(set *objectSet, id objectID) {
	o := s.at(id)
	if o.seatIn(set) >= 0 {
		return
	}
	o.seats = append(o.seats, seat{set, len(set.ids)})
	set.ids = append(set.ids, id)
}

// quit takes an object out of a set, if it is there.
func (s *objectStore) quit(set *objectSet, id objectID) {
	o := s.at(id)
	i := o.seatIn(set)
	if i < 0 {
		return
	}
	if set.lent {
		set.ids, set.lent = slices.Clone(set.ids), false
	}
	gap, lastID := o.seats[i].at, set.ids[len(set.ids)-1]
	last := s.at(lastID)
	last.seats[last.seatIn(set)].at = gap
	set.ids[gap] = lastID
	set.ids = set.ids[:len(set.ids)-1]
	o.seats = slices.Delete(o.seats, i, i+1)
}
