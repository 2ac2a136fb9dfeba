package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// This file changes the slices and tells the change lists. It knows nothing of history.

func (s *Scene) grow(n int) {
	s.ids, s.generations, s.links = slices.Grow(s.ids, n), slices.Grow(s.generations, n), slices.Grow(s.links, n)
	s.names, s.locals, s.worlds = slices.Grow(s.names, n), slices.Grow(s.locals, n), slices.Grow(s.worlds, n)
	s.flags, s.entries = slices.Grow(s.flags, n), slices.Grow(s.entries, n)
	s.foreign, s.lines = slices.Grow(s.foreign, n), slices.Grow(s.lines, n)
}

func (s *Scene) allocate() int32 {
	if n := len(s.free); n > 0 {
		slot := s.free[n-1]
		s.free = s.free[:n-1]
		return slot
	}
	return s.appendSlot()
}

func (s *Scene) appendSlot() int32 {
	if len(s.ids) == cap(s.ids) {
		s.grow(len(s.ids)) // append's small steps would copy a large scene several times over.
	}
	s.ids, s.generations, s.links = append(s.ids, 0), append(s.generations, 0), append(s.links, links{})
	s.names, s.locals, s.worlds = append(s.names, ""), append(s.locals, Transform{}), append(s.worlds, mgl64.Mat4{})
	s.flags, s.entries = append(s.flags, 0), append(s.entries, nil)
	s.foreign, s.lines = append(s.foreign, nil), append(s.lines, 0)
	return int32(len(s.ids) - 1)
}

// insert adds a tree under parent, before the sibling next or else last.
func (s *Scene) insert(t Tree, parent, next int32) {
	for i, slot := range s.store(t, parent, next) {
		s.slots[t[i].ID] = slot
		s.naming.add(t[i].Name)
		s.reopen(slot)
	}
}

// store is insert without the look-ups by id and name. It returns each record's slot.
func (s *Scene) store(t Tree, parent, next int32) []int32 {
	slots := make([]int32, len(t))
	for i := range t {
		r := &t[i]
		slot := s.allocate()
		slots[i] = slot
		s.ids[slot], s.names[slot], s.locals[slot] = r.ID, r.Name, r.Transform
		s.entries[slot], s.foreign[slot], s.lines[slot] = r.Entries, r.Foreign, r.Line
		s.flags[slot] = staleFlag
		s.setFlag(slot, hiddenFlag, r.Hidden)
		s.setFlag(slot, lockedFlag, r.Locked)
		if r.Parent < 0 {
			s.link(slot, parent, next)
		} else {
			s.link(slot, slots[r.Parent], 0)
		}
		s.touch(slot, AnyChange)
	}
	return slots
}

func (s *Scene) remove(top int32) {
	s.unlink(top)
	first := len(s.free)
	for slot := top; slot != 0; slot = s.after(slot, top) {
		s.free = append(s.free, slot)
	}
	for _, slot := range s.free[first:] {
		delete(s.slots, s.ids[slot])
		s.naming.remove(s.names[slot])
		s.closeInner(slot)
		s.vacate(slot)
	}
}

// vacate ends the node in a slot.
func (s *Scene) vacate(slot int32) {
	s.ids[slot], s.names[slot], s.entries[slot], s.foreign[slot] = 0, "", nil, nil
	s.links[slot] = links{}
	s.generations[slot]++
	s.touch(slot, AnyChange)
}

// record returns the node in a slot, with no parent.
func (s *Scene) record(slot int32) Record {
	return Record{
		ID: s.ids[slot], Parent: -1, Line: s.lines[slot], Name: s.names[slot], Transform: s.locals[slot],
		Hidden: s.flags[slot]&hiddenFlag != 0, Locked: s.flags[slot]&lockedFlag != 0,
		Entries: s.entries[slot], Foreign: s.foreign[slot],
	}
}

// snapshot appends a node and its descendants to t.
func (s *Scene) snapshot(t Tree, top int32) Tree {
	var add func(slot, parent int32)
	add = func(slot, parent int32) {
		index := int32(len(t))
		t = append(t, s.record(slot))
		t[index].Parent = parent
		if s.flags[slot]&innerFlag != 0 {
			t[index].Entries = s.entriesFromTop(slot)
		}
		for child := s.links[slot].first; child != 0; child = s.links[child].next {
			add(child, index)
		}
	}
	add(top, -1)
	return t
}

func (s *Scene) link(slot, parent, next int32) {
	l, p := &s.links[slot], &s.links[parent]
	l.parent, l.next, l.previous = parent, next, p.last
	if next != 0 {
		l.previous, s.links[next].previous = s.links[next].previous, slot
	} else {
		p.last = slot
	}
	if l.previous != 0 {
		s.links[l.previous].next = slot
	} else {
		p.first = slot
	}
}

func (s *Scene) unlink(slot int32) {
	l := &s.links[slot]
	if l.previous != 0 {
		s.links[l.previous].next = l.next
	} else {
		s.links[l.parent].first = l.next
	}
	if l.next != 0 {
		s.links[l.next].previous = l.previous
	} else {
		s.links[l.parent].last = l.previous
	}
	l.previous, l.next = 0, 0
}

func (s *Scene) setFlag(slot int32, flag flags, on bool) {
	if on {
		s.flags[slot] |= flag
	} else {
		s.flags[slot] &^= flag
	}
}

// touchBelow marks a node and its descendants as changed.
func (s *Scene) touchBelow(top int32, what Change) {
	for slot := top; slot != 0; slot = s.after(slot, top) {
		if what&Moved != 0 {
			s.flags[slot] |= staleFlag
		}
		s.touch(slot, what)
		s.touchInside(slot, what)
	}
}
