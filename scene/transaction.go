package scene

import (
	"errors"
	"fmt"
	"slices"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// Transaction is one undo step in the making. Its setters take effect at once.
// The first that is refused spoils it: later ones do nothing, and Commit
// restores the scene and returns the cause.
type Transaction struct {
	scene *Scene
	name  string
	edits []edit
	// recorded lets a drag set one value many times and keep only the first old one.
	recorded map[recordKey]struct{}
	err      error
}

type recordKey struct {
	id   ID
	part part
}

// part is one of the values that a setter replaces.
type part uint8

const (
	namePart part = iota
	transformPart
	entriesPart
	hiddenPart
	lockedPart
	cameraPart
)

// Begin opens a transaction, named as the Undo menu shows it. It commits one that is still open.
func (s *Scene) Begin(name string) *Transaction {
	if open := s.history.open; open != nil {
		_ = open.Commit() // A spoiled one is rolled back, and its owner can still read the cause.
	}
	s.history.open = &Transaction{scene: s, name: name}
	return s.history.open
}

// Edit runs f in a transaction and commits it.
func (s *Scene) Edit(name string, f func(*Transaction)) error {
	tx := s.Begin(name)
	f(tx)
	return tx.Commit()
}

// Open reports whether the transaction has been neither committed nor cancelled.
func (tx *Transaction) Open() bool { return tx.scene.history.open == tx }

// Fail spoils the transaction, unless err is nil.
func (tx *Transaction) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Commit ends the transaction. One that changed nothing leaves no step.
func (tx *Transaction) Commit() error {
	if tx.err != nil {
		tx.Cancel()
	}
	if !tx.Open() {
		return tx.err
	}
	tx.scene.history.open = nil
	if slices.ContainsFunc(tx.edits, func(e edit) bool { return !e.idle(tx.scene) }) {
		tx.scene.history.push(tx.name, tx.edits)
	}
	return nil
}

// Cancel ends the transaction and restores the scene.
func (tx *Transaction) Cancel() {
	if tx.Open() {
		tx.scene.revert(tx.edits)
		tx.scene.history.open = nil
	}
}

// Rewind restores the scene, and leaves the transaction open and unspoiled.
func (tx *Transaction) Rewind() {
	if tx.Open() {
		tx.scene.revert(tx.edits)
		tx.edits, tx.recorded, tx.err = nil, nil, nil
	}
}

func (tx *Transaction) usable() bool {
	if !tx.Open() {
		tx.Fail(errors.New("the transaction has ended"))
	}
	return tx.err == nil
}

func (tx *Transaction) has(n Node) bool {
	if !tx.scene.Has(n) {
		tx.Fail(errors.New("the node is no longer in the scene"))
	}
	return tx.usable()
}

func (tx *Transaction) apply(e edit) {
	if !e.idle(tx.scene) {
		e.swap(tx.scene)
		tx.edits = append(tx.edits, e)
	}
}

// applyOnce is apply for a value whose first old version is the only one that undo needs.
func (tx *Transaction) applyOnce(p part, e edit) {
	if e.idle(tx.scene) {
		return
	}
	e.swap(tx.scene)
	key := recordKey{e.subject(), p}
	if _, ok := tx.recorded[key]; ok {
		return
	}
	if tx.recorded == nil {
		tx.recorded = map[recordKey]struct{}{}
	}
	tx.edits, tx.recorded[key] = append(tx.edits, e), struct{}{}
}

// SetName renames a node.
func (tx *Transaction) SetName(n Node, name string) {
	if tx.Fail(checkText(name)); tx.has(n) {
		tx.applyOnce(namePart, &nameEdit{tx.scene.ID(n), name})
	}
}

var errTransform = fmt.Errorf("a transform's numbers must lie within ±%g", MaxCoordinate)

// SetTransform places a node in its parent.
func (tx *Transaction) SetTransform(n Node, t Transform) {
	if !t.valid() {
		tx.Fail(errTransform)
	}
	if tx.has(n) {
		tx.applyOnce(transformPart, &transformEdit{tx.scene.ID(n), t})
	}
}

// SetWorld places a node in the scene, whatever its parent.
func (tx *Transaction) SetWorld(n Node, world mgl64.Mat4) {
	if !tx.has(n) {
		return
	}
	parent := tx.scene.Parent(n)
	inverse, ok := geom.Invert(tx.scene.world(parent.slot))
	if !ok {
		tx.Fail(fmt.Errorf("%q is scaled to nothing, so nothing can be placed in it", tx.scene.Name(parent)))
	}
	tx.SetTransform(n, Decompose(inverse.Mul4(world), tx.scene.Transform(n)))
}

// SetHidden hides or shows a node with its descendants.
func (tx *Transaction) SetHidden(n Node, hidden bool) {
	if tx.has(n) {
		tx.applyOnce(hiddenPart, &flagEdit{tx.scene.ID(n), hiddenFlag, hidden})
	}
}

// SetLocked guards a node and its descendants against the viewport's tools, or frees them.
func (tx *Transaction) SetLocked(n Node, locked bool) {
	if tx.has(n) {
		tx.applyOnce(lockedPart, &flagEdit{tx.scene.ID(n), lockedFlag, locked})
	}
}

// SetCamera names the active camera, or with 0 leaves it to be the first.
func (tx *Transaction) SetCamera(id ID) {
	if tx.usable() {
		tx.applyOnce(cameraPart, &cameraEdit{id})
	}
}

// SetEntries replaces all the components of a node. The scene keeps the slice.
func (tx *Transaction) SetEntries(n Node, entries []Entry) {
	if tx.Fail(checkEntries(entries)); tx.has(n) {
		tx.applyOnce(entriesPart, &entriesEdit{tx.scene.ID(n), entries})
	}
}

// SetComponent replaces the component at an index of a node's entries.
func (tx *Transaction) SetComponent(n Node, index int, c Component) {
	if tx.hasEntry(n, index) {
		entries := slices.Clone(tx.scene.Entries(n))
		entries[index].Component = c
		tx.SetEntries(n, entries)
	}
}

// AddComponent appends a component to a node.
func (tx *Transaction) AddComponent(n Node, c Component) {
	if tx.has(n) {
		tx.SetEntries(n, append(slices.Clip(tx.scene.Entries(n)), Entry{Component: c}))
	}
}

// RemoveComponent removes the component at an index of a node's entries.
func (tx *Transaction) RemoveComponent(n Node, index int) {
	if tx.hasEntry(n, index) {
		tx.SetEntries(n, slices.Delete(slices.Clone(tx.scene.Entries(n)), index, index+1))
	}
}

func (tx *Transaction) hasEntry(n Node, index int) bool {
	if tx.has(n) && (index < 0 || index >= len(tx.scene.Entries(n))) {
		tx.Fail(errors.New("the node has no such component"))
	}
	return tx.err == nil
}

var errDepth = fmt.Errorf("nodes may nest at most %d deep", MaxDepth)

// placeAt checks a place in the tree. next must be a child of parent, or the zero Node for the end.
func (tx *Transaction) placeAt(parent, next Node) (place, bool) {
	s := tx.scene
	if parent.slot != 0 && !tx.has(parent) || next.slot != 0 && !tx.has(next) {
		return place{}, false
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
		tops, i = append(tops, top), i+len(subtree)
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
		open, seen[r.ID] = append(open, int32(i)), struct{}{}
	}
	return nil
}

// Remove deletes a node with its descendants.
func (tx *Transaction) Remove(n Node) {
	if !tx.has(n) {
		return
	}
	s := tx.scene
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
