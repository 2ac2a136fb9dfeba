// Package inspect finds what the selected nodes have in common, and changes it on all of them at once.
package inspect

import (
	"diorama/editor/internal/document"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Inspection is what the selected nodes have in common. Its values are the active node's.
type Inspection struct {
	Active scene.Node
	// Transform has, for each [TransformPart], the axes on which the nodes differ.
	Transform      [4]Mixed
	Hidden, Locked Mixed
	Components     []Shared
}

// Mixed has a bit for each axis on which nodes differ. A value that has no axes uses them all.
type Mixed uint8

// Axis reports whether the nodes differ on an axis.
func (m Mixed) Axis(i int) bool { return m>>i&1 != 0 }

func differ(a, b mgl64.Vec3) (m Mixed) {
	for i := range a {
		if a[i] != b[i] {
			m |= 1 << i
		}
	}
	return m
}

// mixedUnless returns the Mixed of a value that has no axes.
func mixedUnless(same bool) Mixed {
	if same {
		return 0
	}
	return 0b111
}

// Shared is a component that every selected node has: each one's Nth of that type, counted from 0.
type Shared struct {
	scene.Entry
	Type *scene.Type
	Nth  int
	// Within is zero, unless the component is that of the inner node with this address in each selected instance.
	// Owner is the active node, or that inner node of it.
	Within scene.Address
	Owner  scene.Node
	// Mixed has an item for each of the type's fields.
	Mixed []Mixed
}

// Selection compares the selected nodes. It returns nil if there are none.
// It costs a pass over them, so keep the result until the selection's stamp changes.
func Selection(d *document.Document) *Inspection {
	active, ok := d.Selection.Active()
	if !ok {
		return nil
	}
	in, own := Inspection{Active: active}, d.Scene.Transform(active)
	for _, n := range d.Selection.Nodes() {
		other := d.Scene.Transform(n)
		for part := range in.Transform {
			in.Transform[part] |= differ(*TransformPart(part).Of(&own), *TransformPart(part).Of(&other))
		}
		in.Hidden |= mixedUnless(d.Scene.Hidden(n) == d.Scene.Hidden(active))
		in.Locked |= mixedUnless(d.Scene.Locked(n) == d.Scene.Locked(active))
	}
	isOwn := func(c scene.Component) bool {
		_, isOverride := c.(scene.Override)
		return !isOverride
	}
	in.Components = append(sharedOf(d, active, scene.Address{}, isOwn), fromInside(d, active)...)
	return &in
}

// sharedOf returns those of a node's components that are wanted, and that its counterparts in the selection have too.
func sharedOf(
	d *document.Document, owner scene.Node, within scene.Address, wanted func(scene.Component) bool,
) (found []Shared) {
	seen := map[*scene.Type]int{}
	for _, e := range d.Scene.Entries(owner) {
		t := scene.TypeOf(e.Component)
		shared := Shared{Entry: e, Type: t, Nth: seen[t], Within: within, Owner: owner}
		shared.Mixed = make([]Mixed, len(t.Fields))
		seen[t]++
		if wanted(e.Component) && compare(d, &shared) {
			found = append(found, shared)
		}
	}
	return found
}

// compare fills in where the selected nodes' components differ, and reports whether they all have one.
func compare(d *document.Document, s *Shared) bool {
	nodes := s.Nodes(d)
	if len(nodes) < d.Selection.Len() {
		return false
	}
	for _, n := range nodes {
		entries := d.Scene.Entries(n)
		i := document.EntryIndex(entries, s.Type, s.Nth)
		if i < 0 || len(s.Type.Fields) == 0 && entries[i].Component.Element() != s.Component.Element() {
			return false
		}
		for f, field := range s.Type.Fields {
			own, other := Value(d, s.Owner, s.Component, field), Value(d, n, entries[i].Component, field)
			if field.Kind == scene.VectorKind && own.Unset == other.Unset {
				s.Mixed[f] |= differ(own.Vector, other.Vector)
			} else {
				s.Mixed[f] |= mixedUnless(own.Equal(other))
			}
		}
	}
	return true
}

// ChangeField passes a field of each selected node's component through change.
func ChangeField(
	d *document.Document, tx *scene.Transaction, s *Shared, field *scene.Field, change func(*scene.Value),
) {
	for _, n := range s.Nodes(d) {
		if i := document.EntryIndex(d.Scene.Entries(n), s.Type, s.Nth); i >= 0 {
			c := d.Scene.Entries(n)[i].Component
			v := Value(d, n, c, field)
			change(&v)
			c, err := with(d, n, c, field, v)
			tx.Fail(err)
			tx.SetComponent(n, i, c)
		}
	}
}

// CanAdd reports whether a type is offered for adding. Overrides come of changing what is inside an instance.
func CanAdd(t *scene.Type) bool {
	_, isOverride := t.Default.(scene.Override)
	return !isOverride
}

// AddComponent gives a component to each selected node that can take another of its type.
func AddComponent(d *document.Document, c scene.Component) error {
	t := scene.TypeOf(c)
	return d.EditSelection("Add "+t.Element, func(tx *scene.Transaction, _ []scene.Node) {
		for _, n := range d.Selection.Nodes() {
			if t.Repeats || document.EntryIndex(d.Scene.Entries(n), t, 0) < 0 {
				tx.AddComponent(n, c)
			}
		}
	})
}

// RemoveComponent takes a component from every selected node.
func RemoveComponent(d *document.Document, s *Shared) error {
	return d.EditSelection("Remove "+s.Component.Element(), func(tx *scene.Transaction, _ []scene.Node) {
		_, wasInstancer := s.Component.(scene.Instancer)
		for _, n := range s.Nodes(d) {
			tx.RemoveComponent(n, document.EntryIndex(d.Scene.Entries(n), s.Type, s.Nth))
			if left := d.Scene.Entries(n); wasInstancer && !document.IsInstance(left) {
				tx.SetEntries(n, scene.WithoutOverrides(left))
			}
		}
	})
}

// ResetComponent gives every field of a component its default, on every selected node.
func ResetComponent(d *document.Document, s *Shared) error {
	return d.EditSelection("Reset "+s.Component.Element(), func(tx *scene.Transaction, _ []scene.Node) {
		for _, field := range s.Type.Fields {
			ChangeField(d, tx, s, field, func(v *scene.Value) { *v = field.Default() })
		}
	})
}
