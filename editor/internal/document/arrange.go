package document

import (
	"errors"
	"iter"
	"slices"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Delete removes the selected nodes.
func (d *Document) Delete() error { return d.delete("Delete") }

func (d *Document) delete(step string) error {
	return d.editSelection(step, func(tx *scene.Transaction, tops []scene.Node) {
		for _, n := range tops {
			tx.Remove(n)
		}
	})
}

// Duplicate copies the selected nodes in place, and selects the copies.
func (d *Document) Duplicate() error {
	return d.editSelection("Duplicate", func(tx *scene.Transaction, tops []scene.Node) {
		d.Selection.Set(d.duplicate(tx, tops, tops)...)
		d.next = d.Duplicate
	})
}

// duplicate puts a copy of each node after the sibling with the same index in after.
func (d *Document) duplicate(tx *scene.Transaction, nodes, after []scene.Node) (copies []scene.Node) {
	copies = make([]scene.Node, 0, len(nodes))
	for one := range d.newcomers(d.Scene.Copy(nodes...).Renewed()) {
		sibling := after[len(copies)]
		copies = append(copies, tx.Insert(one, d.Scene.Parent(sibling), d.Scene.Next(sibling))...)
	}
	return copies
}

// newcomers cuts a tree up in place. It yields each top-level node as a tree of its own, under a name that is free by then.
func (d *Document) newcomers(t scene.Tree) iter.Seq[scene.Tree] {
	return func(yield func(scene.Tree) bool) {
		for top := 0; top < len(t); {
			one := t[top:t.End(top)]
			for i := 1; i < len(one); i++ {
				one[i].Parent -= int32(top)
			}
			one[0].Name = d.Scene.FreeName(one[0].Name)
			if top += len(one); !yield(one) {
				return
			}
		}
	}
}

// Rename renames a node.
func (d *Document) Rename(n scene.Node, name string) error {
	return d.Edit("Rename", func(tx *scene.Transaction) { tx.SetName(n, name) })
}

// ToggleHidden hides nodes, or shows them if all are hidden.
func (d *Document) ToggleHidden(nodes ...scene.Node) error {
	return d.toggle(nodes, "Hide", "Show", d.Scene.Hidden, (*scene.Transaction).SetHidden)
}

// ToggleLocked locks nodes, or unlocks them if all are locked.
func (d *Document) ToggleLocked(nodes ...scene.Node) error {
	return d.toggle(nodes, "Lock", "Unlock", d.Scene.Locked, (*scene.Transaction).SetLocked)
}

func (d *Document) toggle(nodes []scene.Node, onStep, offStep string, get func(scene.Node) bool, set func(*scene.Transaction, scene.Node, bool)) error {
	if len(nodes) == 0 {
		return errNoSelection
	}
	on := slices.ContainsFunc(nodes, func(n scene.Node) bool { return !get(n) })
	if !on {
		onStep = offStep
	}
	return d.Edit(onStep, func(tx *scene.Transaction) {
		for _, n := range nodes {
			set(tx, n, on)
		}
	})
}

// ShowAll shows every hidden node.
func (d *Document) ShowAll() error {
	return d.Edit("Show all", func(tx *scene.Transaction) {
		for n := range d.Scene.All() {
			tx.SetHidden(n, false)
		}
	})
}

// Reparent moves the selection under parent, before its child next or else last. Nothing moves in the world.
func (d *Document) Reparent(parent, next scene.Node) error {
	for d.Selection.Has(next) {
		next = d.Scene.Next(next)
	}
	return d.editSelection("Reparent", func(tx *scene.Transaction, tops []scene.Node) {
		// From the last, so that nodes which are in place already make no step.
		for _, n := range slices.Backward(tops) {
			d.reparent(tx, n, parent, next)
			next = n
		}
	})
}

// Group puts the selection under a new node at its centre, and selects that.
func (d *Document) Group() error {
	centre := d.footing()
	return d.editSelection("Group", func(tx *scene.Transaction, tops []scene.Node) {
		group := d.standFor(tx, tops, "Group", centre)
		for _, n := range tops {
			d.reparent(tx, n, group, scene.Node{})
		}
		d.Selection.Set(group)
		d.Rows.Expand(group, true)
	})
}

// footing returns the middle of the underside of the selection, which is where a group or a prefab is best held.
func (d *Document) footing() mgl64.Vec3 {
	box := d.SelectionBounds()
	if box.Empty() {
		return mgl64.Vec3{}
	}
	return millimetres(mgl64.Vec3{box.Centre()[0], box.Min[1], box.Centre()[2]})
}

// standFor adds a node at a point of the world, in the place of the tree where nodes are, or else above them all.
func (d *Document) standFor(tx *scene.Transaction, nodes []scene.Node, name string, at mgl64.Vec3, components ...scene.Component) scene.Node {
	next := nodes[0]
	for _, n := range nodes[1:] {
		for !d.Scene.Within(n, d.Scene.Parent(next)) {
			next = d.Scene.Parent(next)
		}
	}
	parent := d.Scene.Parent(next)
	toParent, _ := geom.Invert(new(d.Scene.World(parent)))
	record := scene.NewRecord(d.Scene.FreeName(name), scene.At(millimetres(geom.Point(&toParent, at))), components...)
	if added := tx.Insert(scene.Tree{record}, parent, next); len(added) > 0 {
		return added[0]
	}
	return scene.Node{}
}

// Ungroup moves the children of the selected nodes up beside them, and selects them. They stay
// hidden or locked if their parent was. A node that is left with nothing, not even a comment, goes.
func (d *Document) Ungroup() error {
	return d.editSelection("Ungroup", func(tx *scene.Transaction, tops []scene.Node) {
		var freed []scene.Node
		for _, group := range tops {
			children := slices.Collect(d.Scene.Children(group))
			for _, child := range children {
				d.reparent(tx, child, d.Scene.Parent(group), group)
				tx.SetHidden(child, d.Scene.Hidden(child) || d.Scene.Hidden(group))
				tx.SetLocked(child, d.Scene.Locked(child) || d.Scene.Locked(group))
			}
			if freed = append(freed, children...); len(children) > 0 && len(d.Scene.Entries(group)) == 0 && d.Scene.Foreign(group) == nil {
				tx.Remove(group)
			}
		}
		if d.Selection.Set(freed...); len(freed) == 0 {
			tx.Fail(errors.New("no selected node has children"))
		}
	})
}
