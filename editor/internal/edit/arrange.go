package edit

import (
	"errors"
	"iter"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Delete removes the selected nodes.
func Delete(d *document.Document) error { return deleteAs(d, "Delete") }

func deleteAs(d *document.Document, step string) error {
	return d.EditSelection(step, func(tx *scene.Transaction, tops []scene.Node) {
		for _, n := range tops {
			tx.Remove(n)
		}
	})
}

// Duplicate copies the selected nodes in place, and selects the copies.
func Duplicate(d *document.Document) error { return perform(d, duplication{}) }

type duplication struct{}

func (duplication) Name() string { return "Duplicate" }
func (duplication) Copies() bool { return true }

func (duplication) Do(d *document.Document, tx *scene.Transaction) {
	tops := d.Selection.Tops()
	d.Selection.Set(DuplicateIn(d, tx, tops, tops)...)
}

// perform makes a step on the selection that can then be repeated.
func perform(d *document.Document, step document.Repeat) error {
	return d.EditSelection(step.Name(), func(tx *scene.Transaction, _ []scene.Node) {
		step.Do(d, tx)
		d.RepeatWith(step)
	})
}

// DuplicateIn puts a copy of each node after the sibling with the same index in after.
func DuplicateIn(d *document.Document, tx *scene.Transaction, nodes, after []scene.Node) (copies []scene.Node) {
	copies = make([]scene.Node, 0, len(nodes))
	for one := range newcomers(d, d.Scene.Copy(nodes...).Renewed()) {
		sibling := after[len(copies)]
		if d.Scene.IsInner(sibling) {
			copies = append(copies, insertBeside(d, tx, one, sibling)...)
			continue
		}
		copies = append(copies, tx.Insert(one, d.Scene.Parent(sibling), d.Scene.Next(sibling))...)
	}
	return copies
}

// insertBeside adds a copy of an inner node, in the same place in the world. A prefab cannot gain nodes,
// so the copy becomes a child of the scene's own instance.
func insertBeside(d *document.Document, tx *scene.Transaction, copied scene.Tree, inner scene.Node) []scene.Node {
	instance := d.Outermost(inner)
	from := Pose{copied[0].Transform, d.Scene.World(d.Scene.Parent(inner)).Mul4(copied[0].Transform.Matrix())}
	copied[0].Transform, _ = from.in(d.Scene.World(instance), from.World)
	return tx.Insert(copied, instance, scene.Node{})
}

// newcomers yields each top-level node of t as a tree of its own, under a name that is free by then.
// It changes t, so that a large one is not copied.
func newcomers(d *document.Document, t scene.Tree) iter.Seq[scene.Tree] {
	return func(yield func(scene.Tree) bool) {
		for top := 0; top < len(t); {
			one := t[top:t.End(top)]
			for i := 1; i < len(one); i++ {
				one[i].Parent -= int32(top)
			}
			one[0].Name = d.Scene.FreeName(one[0].Name)
			top += len(one)
			if !yield(one) {
				return
			}
		}
	}
}

// Rename renames a node.
func Rename(d *document.Document, n scene.Node, name string) error {
	return d.Edit("Rename", func(tx *scene.Transaction) { tx.SetName(n, name) })
}

// ToggleHidden hides nodes, or shows them if all are hidden.
func ToggleHidden(d *document.Document, nodes ...scene.Node) error {
	return toggle(d, nodes, flag{"Hide", "Show", d.Scene.Hidden, (*scene.Transaction).SetHidden})
}

// ToggleLocked locks nodes, or unlocks them if all are locked.
func ToggleLocked(d *document.Document, nodes ...scene.Node) error {
	return toggle(d, nodes, flag{"Lock", "Unlock", d.Scene.Locked, (*scene.Transaction).SetLocked})
}

// flag is something that a node is or is not, with the names of the steps that turn it on and off.
type flag struct {
	onStep, offStep string
	get             func(scene.Node) bool
	set             func(*scene.Transaction, scene.Node, bool)
}

func toggle(d *document.Document, nodes []scene.Node, f flag) error {
	if len(nodes) == 0 {
		return document.ErrNoSelection
	}
	on := slices.ContainsFunc(nodes, func(n scene.Node) bool { return !f.get(n) })
	step := f.offStep
	if on {
		step = f.onStep
	}
	return d.Edit(step, func(tx *scene.Transaction) {
		for _, n := range nodes {
			f.set(tx, n, on)
		}
	})
}

// ShowAll shows every hidden node.
func ShowAll(d *document.Document) error {
	return d.Edit("Show all", func(tx *scene.Transaction) {
		for n := range d.Scene.All() {
			tx.SetHidden(n, false)
		}
	})
}

// Reparent moves the selection under parent, before its child next or else last. Nothing moves in the world.
func Reparent(d *document.Document, parent, next scene.Node) error {
	for d.Selection.Has(next) {
		next = d.Scene.Next(next)
	}
	return d.EditSelection("Reparent", func(tx *scene.Transaction, tops []scene.Node) {
		// Going from the last leaves alone the nodes that are in place already, so that they make no undo step.
		for _, n := range slices.Backward(tops) {
			reparent(d, tx, n, parent, next)
			next = n
		}
	})
}

// Group puts the selection under a new node, and selects that. Its pivot is the point of a grid
// that is nearest to the selection's [Footing].
func Group(d *document.Document, gridStep float64) error {
	pivot := OnGrid(Footing(d), gridStep)
	return d.EditSelection("Group", func(tx *scene.Transaction, tops []scene.Node) {
		group := StandFor(d, tx, tops, "Group", pivot)
		for _, n := range tops {
			reparent(d, tx, n, group, scene.Node{})
		}
		d.Selection.Set(group)
		d.Outline.Expand(group, true)
	})
}

// StandFor adds a node that is to take the place of others, at a point of the world.
// Its parent is their nearest common ancestor, and it comes before the first of them.
func StandFor(
	d *document.Document, tx *scene.Transaction, nodes []scene.Node,
	name string, at mgl64.Vec3, components ...scene.Component,
) scene.Node {
	next := nodes[0]
	for _, n := range nodes[1:] {
		for !d.Scene.Within(n, d.Scene.Parent(next)) {
			next = d.Scene.Parent(next)
		}
	}
	parent := d.Scene.Parent(next)
	toParent, _ := geom.Invert(new(d.Scene.World(parent)))
	position := round.Millimetres(geom.Point(&toParent, at))
	record := scene.NewRecord(d.Scene.FreeName(name), scene.At(position), components...)
	if added := tx.Insert(scene.Tree{record}, parent, next); len(added) > 0 {
		return added[0]
	}
	return scene.Node{}
}

// Ungroup moves the children of the selected nodes up beside them, and selects them. They stay
// hidden or locked if their parent was. A node that is left with nothing, not even a comment, goes.
func Ungroup(d *document.Document) error {
	return d.EditSelection("Ungroup", func(tx *scene.Transaction, tops []scene.Node) {
		var freed []scene.Node
		for _, group := range tops {
			children := slices.Collect(d.Scene.Children(group))
			for _, child := range children {
				reparent(d, tx, child, d.Scene.Parent(group), group)
				tx.SetHidden(child, d.Scene.Hidden(child) || d.Scene.Hidden(group))
				tx.SetLocked(child, d.Scene.Locked(child) || d.Scene.Locked(group))
				inheritLayers(d, tx, child, group)
			}
			freed = append(freed, children...)
			bare := document.Principal(d.Scene.Entries(group)) == nil && d.Scene.Foreign(group) == nil
			if bare && len(children) > 0 {
				tx.Remove(group)
			}
		}
		d.Selection.Set(freed...)
		if len(freed) == 0 {
			tx.Fail(errors.New("no selected node has children"))
		}
	})
}
