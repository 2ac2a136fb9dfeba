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
	// running counts the calls of Edit whose functions are using the transaction now.
	running int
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

// Begin opens a transaction, named as the Undo menu shows it. It commits one that is still open,
// unless that belongs to an [Scene.Edit] that is running: then it returns that transaction.
func (s *Scene) Begin(name string) *Transaction {
	if open := s.history.open; open != nil {
		if open.running > 0 {
			return open
		}
		_ = open.Commit() // A spoiled one is rolled back, and its owner can still read the cause.
	}
	s.history.open = &Transaction{scene: s, name: name}
	return s.history.open
}

// Edit runs f in a transaction and commits it. If f panics, the scene is restored.
// An Edit inside another joins it: they make one step, and if either fails neither changes anything.
func (s *Scene) Edit(name string, f func(*Transaction)) error {
	tx := s.Begin(name)
	tx.run(f)
	return tx.Commit()
}

func (tx *Transaction) run(f func(*Transaction)) {
	returned := false
	tx.running++
	defer func() {
		tx.running--
		if !returned {
			tx.Fail(errors.New("the edit was interrupted"))
			tx.Cancel()
		}
	}()
	f(tx)
	returned = true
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
// Inside an [Scene.Edit] it only returns what has spoiled the transaction, which the outermost Edit ends.
func (tx *Transaction) Commit() error {
	if tx.running > 0 {
		return tx.err
	}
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

var errGone = errors.New("the node is no longer in the scene")

func (tx *Transaction) has(n Node) bool {
	if !tx.scene.Has(n) {
		tx.Fail(errGone)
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
	tx.edits = append(tx.edits, e)
	tx.recorded[key] = struct{}{}
}

// set makes an edit to one of the scene's own nodes, and for an inner node the same change as overrides.
func (tx *Transaction) set(n Node, p part, e edit, change func(*Record)) {
	if !tx.scene.IsInner(n) {
		tx.applyOnce(p, e)
	} else if !e.idle(tx.scene) {
		tx.override(n, change)
	}
}

// SetName renames a node.
func (tx *Transaction) SetName(n Node, name string) {
	tx.Fail(checkText(name))
	if tx.has(n) {
		tx.set(n, namePart, &nameEdit{tx.scene.ID(n), name}, func(r *Record) { r.Name = name })
	}
}

var errTransform = fmt.Errorf("a transform's numbers must lie within ±%g", MaxCoordinate)

// SetTransform places a node in its parent.
func (tx *Transaction) SetTransform(n Node, t Transform) {
	if !t.valid() {
		tx.Fail(errTransform)
	}
	if tx.has(n) {
		tx.set(n, transformPart, &transformEdit{tx.scene.ID(n), t}, func(r *Record) { r.Transform = t })
	}
}

// SetWorld places a node in the scene, whatever its parent.
func (tx *Transaction) SetWorld(n Node, world mgl64.Mat4) {
	if !tx.has(n) {
		return
	}
	t, err := tx.scene.transformFor(n, &world)
	tx.Fail(err)
	tx.SetTransform(n, t)
}

// transformFor returns the transform that gives a node a world matrix.
func (s *Scene) transformFor(n Node, world *mgl64.Mat4) (Transform, error) {
	parent := s.Parent(n)
	inverse, ok := geom.Invert(s.world(parent.slot))
	if !ok {
		return Transform{}, fmt.Errorf("%q is scaled to nothing, so nothing can be placed in it", s.Name(parent))
	}
	return Decompose(inverse.Mul4(*world), s.Transform(n)), nil
}

// SetWorldUnrecorded places a node as [Transaction.SetWorld] does, for motion that is no edit, such as a
// simulation's. It makes no undo step, keeps the [Scene.Serial], and leaves an open transaction open.
func (s *Scene) SetWorldUnrecorded(n Node, world mgl64.Mat4) error {
	if !s.Has(n) || s.IsInner(n) {
		return errGone
	}
	t, err := s.transformFor(n, &world)
	if err != nil {
		return err
	}
	if !t.valid() {
		return errTransform
	}
	if move := (transformEdit{s.ID(n), t}); !move.idle(s) {
		move.swap(s)
	}
	return nil
}

// SetHidden hides or shows a node with its descendants.
func (tx *Transaction) SetHidden(n Node, hidden bool) {
	if tx.has(n) {
		tx.set(n, hiddenPart, &flagEdit{tx.scene.ID(n), hiddenFlag, hidden}, func(r *Record) { r.Hidden = hidden })
	}
}

// SetLocked guards a node and its descendants against the viewport's tools, or frees them.
func (tx *Transaction) SetLocked(n Node, locked bool) {
	if tx.has(n) {
		tx.set(n, lockedPart, &flagEdit{tx.scene.ID(n), lockedFlag, locked}, func(r *Record) { r.Locked = locked })
	}
}

// SetCamera names the active camera, or with 0 leaves it to be the first.
func (tx *Transaction) SetCamera(id ID) { tx.SetActiveCamera(AddressOf(id)) }

// SetActiveCamera is SetCamera for a camera that may be inside a prefab or section.
func (tx *Transaction) SetActiveCamera(a Address) {
	if a.Up() > 0 {
		tx.Fail(errors.New("the active camera cannot be outside the scene"))
	}
	tx.Fail(a.check())
	if tx.usable() {
		tx.applyOnce(cameraPart, &cameraEdit{a})
	}
}

// SetEntries replaces all the components of a node. The scene keeps the slice.
func (tx *Transaction) SetEntries(n Node, entries []Entry) {
	tx.Fail(checkEntries(entries))
	entries = withOverridesUnder(entries, tx.scene.Schema())
	if tx.has(n) {
		tx.set(n, entriesPart, &entriesEdit{tx.scene.ID(n), entries}, func(r *Record) { r.Entries = entries })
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
