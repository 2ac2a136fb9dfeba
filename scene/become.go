package scene

import (
	"slices"

	"diorama/scene/internal/align"
)

// Become makes the scene equal to f by the fewest edits. Nodes that both have keep their handles.
func (tx *Transaction) Become(f *File) {
	tx.Fail(new(Scene).checkTree(f.Nodes, 0))
	if !tx.usable() {
		return
	}
	s, target := tx.scene, versionOf(f)
	// From the top down, a parent is in its final place before it takes children, so no move makes a cycle.
	tx.arrange(target, 0)
	for i := range f.Nodes {
		tx.arrange(target, f.Nodes[i].ID)
		tx.resemble(&f.Nodes[i])
	}
	var unwanted []ID
	for n := range s.All() {
		if target.record(s.ID(n)) == nil {
			unwanted = append(unwanted, s.ID(n))
		}
	}
	for _, id := range unwanted {
		if _, present := s.slots[id]; present {
			tx.apply(&presenceEdit{id: id})
		}
	}
	tx.SetActiveCamera(f.ActiveCamera())
	tx.apply(&surroundEdit{f.Foreign, f.Trailer, f.CRLF})
}

// arrange gives a node its children, in order. Any others stay until they are moved or removed.
func (tx *Transaction) arrange(target version, parent ID) {
	s, children := tx.scene, target.children[parent]
	if len(children) == 0 {
		return
	}
	position := make(map[ID]int, len(children))
	for child := range s.Children(s.node(s.slots[parent])) {
		position[s.ID(child)] = len(position) + 1
	}
	positions := make([]int, len(children))
	for i, id := range children {
		positions[i] = position[id] - 1
	}
	at := place{parent: parent}
	for i, settled := range slices.Backward(align.Settled(positions)) {
		id := children[i]
		if _, present := s.slots[id]; !present {
			alone := *target.record(id)
			alone.Parent = -1
			tx.apply(&presenceEdit{id, at, Tree{alone}})
		} else if !settled {
			tx.apply(&placeEdit{id, at})
		}
		at.next = id
	}
}

// resemble gives the node with r's id everything that r holds, other than its place in the tree.
func (tx *Transaction) resemble(r *Record) {
	s := tx.scene
	n, _ := s.ByID(r.ID)
	tx.SetName(n, r.Name)
	tx.SetTransform(n, r.Transform)
	tx.SetHidden(n, r.Hidden)
	tx.SetLocked(n, r.Locked)
	if !sameForeign(s.Foreign(n), r.Foreign) {
		tx.apply(&foreignEdit{r.ID, r.Foreign})
	}
	// Line numbers are set directly: they describe the file, and are not undone.
	s.lines[n.slot] = r.Line
	if !slices.EqualFunc(s.Entries(n), r.Entries, sameEntry) {
		tx.SetEntries(n, r.Entries)
		return
	}
	entries := slices.Clone(s.Entries(n))
	for i, e := range r.Entries {
		entries[i].Line = e.Line
	}
	s.entries[n.slot] = entries
}

type foreignEdit struct {
	id    ID
	other *Foreign
}

func (e *foreignEdit) swap(s *Scene) {
	slot := s.slots[e.id]
	s.foreign[slot], e.other = e.other, s.foreign[slot]
	s.touch(slot, Relabelled)
}

func (e *foreignEdit) idle(s *Scene) bool { return sameForeign(s.foreign[s.slots[e.id]], e.other) }
func (e *foreignEdit) subject() ID        { return e.id }

// surroundEdit holds what a file has around its nodes.
type surroundEdit struct {
	foreign *Foreign
	trailer []Markup
	crlf    bool
}

func (e *surroundEdit) swap(s *Scene) {
	h := &s.header
	h.Foreign, e.foreign = e.foreign, h.Foreign
	h.Trailer, e.trailer = e.trailer, h.Trailer
	h.CRLF, e.crlf = e.crlf, h.CRLF
	s.changes++
}

func (e *surroundEdit) idle(s *Scene) bool {
	h := &s.header
	return sameForeign(h.Foreign, e.foreign) && slices.Equal(h.Trailer, e.trailer) && h.CRLF == e.crlf
}

func (e *surroundEdit) subject() ID { return 0 }
