package scene

import "reflect"

// An edit holds the other version of some part of the scene. Swapping it in
// leaves it holding what was there, so doing, undoing and redoing are one operation.
// Edits name nodes by id, because undo brings a node back in another slot.
type edit interface {
	swap(s *Scene)
	// idle reports whether a swap now would change nothing.
	idle(s *Scene) bool
	// subject returns the node that is edited, or 0 for the scene itself.
	subject() ID
}

func (e *transformEdit) subject() ID { return e.id }
func (e *nameEdit) subject() ID      { return e.id }
func (e *flagEdit) subject() ID      { return e.id }
func (e *entriesEdit) subject() ID   { return e.id }
func (e *cameraEdit) subject() ID    { return 0 }
func (e *placeEdit) subject() ID     { return e.id }
func (e *presenceEdit) subject() ID  { return e.id }

type transformEdit struct {
	id    ID
	other Transform
}

func (e *transformEdit) swap(s *Scene) {
	slot := s.slots[e.id]
	s.locals[slot], e.other = e.other, s.locals[slot]
	s.touchBelow(slot, Moved)
}

func (e *transformEdit) idle(s *Scene) bool { return s.locals[s.slots[e.id]] == e.other }

type nameEdit struct {
	id    ID
	other string
}

func (e *nameEdit) swap(s *Scene) {
	slot := s.slots[e.id]
	s.naming.remove(s.names[slot])
	s.naming.add(e.other)
	s.names[slot], e.other = e.other, s.names[slot]
	s.touch(slot, Relabelled)
}

func (e *nameEdit) idle(s *Scene) bool { return s.names[s.slots[e.id]] == e.other }

type flagEdit struct {
	id    ID
	flag  flags
	other bool
}

func (e *flagEdit) swap(s *Scene) {
	slot := s.slots[e.id]
	was := s.flags[slot]&e.flag != 0
	s.setFlag(slot, e.flag, e.other)
	e.other = was
	if e.flag == hiddenFlag {
		s.touchBelow(slot, Reshown)
	} else {
		s.touch(slot, Relabelled)
	}
}

func (e *flagEdit) idle(s *Scene) bool { return s.flags[s.slots[e.id]]&e.flag != 0 == e.other }

type entriesEdit struct {
	id    ID
	other []Entry
}

func (e *entriesEdit) swap(s *Scene) {
	slot := s.slots[e.id]
	s.entries[slot], e.other = e.other, s.entries[slot]
	s.touch(slot, Recomposed)
	s.refreshInner(slot)
}

func (e *entriesEdit) idle(s *Scene) bool {
	now := s.entries[s.slots[e.id]]
	return len(now)+len(e.other) == 0 || reflect.DeepEqual(now, e.other)
}

type cameraEdit struct{ other Address }

func (e *cameraEdit) swap(s *Scene) {
	was := s.ActiveCamera()
	s.header.Camera, s.header.CameraWithin = e.other.Split()
	e.other = was
	s.changes++
}

func (e *cameraEdit) idle(s *Scene) bool { return s.ActiveCamera() == e.other }

// place is a position in the tree: under parent and before next. Zero is the root, and last.
type place struct{ parent, next ID }

func (s *Scene) placeOf(slot int32) place {
	return place{s.ids[s.links[slot].parent], s.ids[s.links[slot].next]}
}

type placeEdit struct {
	id    ID
	other place
}

func (e *placeEdit) swap(s *Scene) {
	slot := s.slots[e.id]
	was := s.placeOf(slot)
	s.unlink(slot)
	s.link(slot, s.slots[e.other.parent], s.slots[e.other.next])
	e.other = was
	s.touchBelow(slot, Moved|Reshown|Rearranged)
}

func (e *placeEdit) idle(s *Scene) bool { return s.placeOf(s.slots[e.id]) == e.other }

// presenceEdit holds a subtree while it is out of the scene.
type presenceEdit struct {
	id     ID
	place  place
	absent Tree
}

func (e *presenceEdit) swap(s *Scene) {
	if e.absent != nil {
		s.insert(e.absent, s.slots[e.place.parent], s.slots[e.place.next])
		e.absent = nil
		return
	}
	slot := s.slots[e.id]
	e.place, e.absent = s.placeOf(slot), s.snapshot(nil, slot)
	s.remove(slot)
}

func (e *presenceEdit) idle(*Scene) bool { return false }
