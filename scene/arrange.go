package scene

import (
	"errors"
	"fmt"
	"slices"
)

// This file has the setters that change the shape of the tree.

var errDepth = fmt.Errorf("nodes may nest at most %d deep", MaxDepth)

// placeAt checks a place in the tree. next must be a child of parent, or the zero Node for the end.
func (tx *Transaction) placeAt(parent, next Node) (place, bool) {
	s := tx.scene
	if parent.slot != 0 && !tx.has(parent) || next.slot != 0 && !tx.has(next) {
		return place{}, false
	}
	if s.IsInner(parent) || s.IsInner(next) {
		tx.Fail(errInnerShape)
	}
	if next.slot != 0 && s.Parent(next) != parent {
		tx.Fail(errors.New("the sibling to insert before has another parent"))
	}
	return place{s.ID(parent), s.ID(next)}, tx.usable()
}

// Insert adds a tree under parent, before its child next or else last, and returns
// the tree's top-level nodes. Its ids must be new to the scene: see [Tree.Renewed].
func (tx *Transaction) Insert(t Tree, parent, next Node) []Node {
	at, ok := tx.placeAt(parent, next)
	if ok {
		tx.Fail(tx.scene.checkTree(t, tx.scene.Depth(parent)))
	}
	if tx.err != nil {
		return nil
	}
	var tops []Node
	for i := 0; i < len(t); {
		subtree := slices.Clone(t[i:t.End(i)])
		for j := 1; j < len(subtree); j++ {
			subtree[j].Parent -= int32(i)
		}
		tx.apply(&presenceEdit{t[i].ID, at, subtree})
		top, _ := tx.scene.ByID(t[i].ID)
		tops = append(tops, top)
		i += len(subtree)
	}
	return tops
}

// Add appends one new node to parent and returns it.
func (tx *Transaction) Add(parent Node, name string, t Transform, components ...Component) Node {
	if tops := tx.Insert(Tree{NewRecord(name, t, components...)}, parent, Node{}); len(tops) > 0 {
		return tops[0]
	}
	return Node{}
}

func (s *Scene) checkTree(t Tree, depth int) error {
	var open []int32 // the ancestors of the record in hand
	seen := make(map[ID]struct{}, len(t))
	for i := range t {
		r := &t[i]
		for len(open) > 0 && open[len(open)-1] != r.Parent {
			open = open[:len(open)-1]
		}
		_, taken := s.slots[r.ID]
		_, repeated := seen[r.ID]
		switch {
		case len(open) == 0 && r.Parent >= 0:
			return errors.New("the tree's records are not in depth-first order")
		case r.ID == 0 || taken || repeated:
			return fmt.Errorf("the id of %q is missing or in use", r.Name)
		case depth+len(open) >= MaxDepth:
			return errDepth
		case !r.Transform.valid():
			return errTransform
		}
		if err := errors.Join(checkText(r.Name), checkEntries(r.Entries)); err != nil {
			return err
		}
		open = append(open, int32(i))
		seen[r.ID] = struct{}{}
	}
	return nil
}

// Remove deletes a node with its descendants.
func (tx *Transaction) Remove(n Node) {
	if !tx.has(n) {
		return
	}
	s := tx.scene
	if s.IsInner(n) {
		tx.removeInner(n)
		return
	}
	at, last := tx.lastArranged(s.ID(n))
	if _, inserted := last.(*presenceEdit); !inserted {
		tx.apply(&presenceEdit{id: s.ID(n)})
		return
	}
	// The node has only just come, so undo need never know of it.
	s.remove(n.slot)
	since := slices.DeleteFunc(tx.edits[at:], func(e edit) bool {
		_, present := s.slots[e.subject()]
		return !present && e.subject() != 0
	})
	tx.edits = tx.edits[:at+len(since)]
}

// lastArranged returns the last edit that changed the shape of the tree, with its index, if it was of the node id.
func (tx *Transaction) lastArranged(id ID) (int, edit) {
	for i, e := range slices.Backward(tx.edits) {
		switch e.(type) {
		case *placeEdit, *presenceEdit:
			if e.subject() != id {
				return 0, nil
			}
			return i, e
		}
	}
	return 0, nil
}

// Reparent moves a node under parent, before its child next or else last. The node stays where it is in the world.
func (tx *Transaction) Reparent(n, parent, next Node) {
	s := tx.scene
	at, ok := tx.placeAt(parent, next)
	if !ok || !tx.has(n) || next == n {
		return
	}
	if s.IsInner(n) {
		tx.Fail(errInnerShape)
		return
	}
	if s.Within(parent, n) {
		tx.Fail(fmt.Errorf("%q cannot go inside itself", s.Name(n)))
		return
	}
	if s.Depth(parent)+s.height(n.slot) > MaxDepth {
		tx.Fail(errDepth)
		return
	}
	world, sameSpace := s.World(n), s.World(parent) == s.World(s.Parent(n))
	move := &placeEdit{s.ID(n), at}
	_, last := tx.lastArranged(move.id)
	if _, again := last.(*placeEdit); again {
		move.swap(s) // The earlier move knows where the node came from.
	} else {
		tx.apply(move)
	}
	if !sameSpace {
		tx.SetWorld(n, world)
	}
}

func (s *Scene) height(slot int32) int {
	below := 0
	for child := s.links[slot].first; child != 0; child = s.links[child].next {
		below = max(below, s.height(child))
	}
	return below + 1
}
