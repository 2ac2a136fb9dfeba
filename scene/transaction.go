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
