// Package override lists, reverts and moves the overrides of a document's instances, and keeps references pointing at
// the same objects when those get other addresses.
//
// It does not make overrides: any change to an inner node does. See [scene.Scene.Open].
package override

import (
	"errors"
	"fmt"
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// Ref is one override of one of the scene's own nodes.
type Ref struct {
	Holder scene.Node
	scene.Override
}

// Target returns the address in the scene of what the override changes.
func (r Ref) Target(s *scene.Scene) scene.Address { return s.Address(r.Holder).Join(r.Node) }

// Within returns the overrides that the scene has of an inner node, and of what is inside any instance.
func Within(d *document.Document, n scene.Node) (refs []Ref) {
	holder := d.Outermost(n)
	_, within := d.Scene.Address(n).Split()
	for _, e := range d.Scene.Entries(holder) {
		if o, ok := e.Component.(scene.Override); ok && (within.IsZero() || within.Contains(o.Node)) {
			refs = append(refs, Ref{holder, o})
		}
	}
	return refs
}

// OfField returns the overrides that set one thing on some nodes. subject gives that for a node, but for its Node.
func OfField(d *document.Document, nodes []scene.Node, subject func(scene.Node) scene.Override) (refs []Ref) {
	for _, n := range nodes {
		if !d.Scene.IsInner(n) {
			continue
		}
		wanted := subject(n)
		_, wanted.Node = d.Scene.Address(n).Split()
		wanted = wanted.Subject()
		for _, ref := range Within(d, n) {
			if ref.Node == wanted.Node && ref.Subject() == wanted {
				refs = append(refs, ref)
			}
		}
	}
	return refs
}

// Marks finds the nodes that are overridden or have overrides, and remembers that until the scene changes.
type Marks struct {
	doc      *document.Document
	revision int
	marked   map[scene.Node]bool
}

// Has reports whether a node is marked.
func (m *Marks) Has(d *document.Document, n scene.Node) bool {
	if !d.Scene.IsInner(n) {
		_, has := scene.Get[scene.Override](d.Scene, n)
		return has
	}
	if m.doc != d || m.revision != d.Scene.Revision() {
		*m = Marks{d, d.Scene.Revision(), map[scene.Node]bool{}}
	}
	has, known := m.marked[n]
	if !known {
		has = len(Within(d, n)) > 0
		m.marked[n] = has
	}
	return has
}

var errNone = errors.New("there is no such override")

// Revert drops overrides, as one step with a name.
func Revert(d *document.Document, step string, refs []Ref) error {
	if len(refs) == 0 {
		return errNone
	}
	return d.Edit(step, func(tx *scene.Transaction) {
		for _, ref := range refs {
			isIt := func(e scene.Entry) bool { return e.Component == scene.Component(ref.Override) }
			tx.SetEntries(ref.Holder, slices.DeleteFunc(slices.Clone(d.Scene.Entries(ref.Holder)), isIt))
		}
	})
}

// Repoint gives an override another target in its instance, with the others that have the same target.
func Repoint(d *document.Document, ref Ref, target scene.Node) error {
	if !d.Scene.IsInner(target) || d.Outermost(target) != ref.Holder {
		return fmt.Errorf("%s is not inside %s", d.PathLabel(target), d.Label(ref.Holder))
	}
	_, within := d.Scene.Address(target).Split()
	entries := slices.Clone(d.Scene.Entries(ref.Holder))
	for i, e := range entries {
		if o, ok := e.Component.(scene.Override); ok && o.Node == ref.Node {
			o.Node = within
			entries[i].Component = o
		}
	}
	return d.Edit("Point override", func(tx *scene.Transaction) { tx.SetEntries(ref.Holder, entries) })
}

// Compact returns entries without the overrides that later ones of the same subject make idle.
func Compact(entries []scene.Entry) []scene.Entry {
	last := map[scene.Override]int{}
	for i, e := range entries {
		if o, ok := e.Component.(scene.Override); ok {
			last[o.Subject()] = i
		}
	}
	var kept []scene.Entry
	for i, e := range entries {
		if o, ok := e.Component.(scene.Override); !ok || last[o.Subject()] == i {
			kept = append(kept, e)
		}
	}
	return kept
}
