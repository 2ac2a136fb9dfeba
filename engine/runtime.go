package engine

import (
	"errors"
	"fmt"
	"slices"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// This file holds a game's run-time changes. They lie over the files and their overrides, and are kept by address,
// so that they outlast the objects: a section that streams in again, or is reloaded, gets them back.

// runtimeChange is what a game has done to one object. The zero value is nothing.
type runtimeChange struct {
	// transform and hidden are nil unless they have been set.
	transform  *scene.Transform
	hidden     *bool
	components []scene.Component
	removed    bool
}

// runtimeChanges are those to the nodes of one instance's file, or of the scene itself.
type runtimeChanges map[scene.ID]runtimeChange

// applyTo returns some nodes with the changes. It writes to the slice that it is given.
func (changes runtimeChanges) applyTo(nodes scene.Tree) scene.Tree {
	if len(changes) == 0 {
		return nodes
	}
	for i := range nodes {
		changes[nodes[i].ID].applyTo(&nodes[i])
	}
	return nodes.Without(func(i int) bool { return changes[nodes[i].ID].removed })
}

func (c runtimeChange) applyTo(r *scene.Record) {
	if c.transform != nil {
		r.Transform = *c.transform
	}
	if c.hidden != nil {
		r.Hidden = *c.hidden
	}
	for _, component := range c.components {
		r.Entries = withComponent(r.Entries, component)
	}
}

// withComponent returns a copy of entries in which c replaces its namesake, or else is added.
func withComponent(entries []scene.Entry, c scene.Component) []scene.Entry {
	entries = slices.Clone(entries)
	for i := range entries {
		if namesakes(entries[i].Component, c) {
			entries[i].Component = c
			return entries
		}
	}
	return append(entries, scene.Entry{Component: c})
}

// namesakes reports whether two components are of one type and, if that repeats and has names, of one name.
func namesakes(a, b scene.Component) bool {
	t := scene.TypeOf(a)
	if t != scene.TypeOf(b) || a.Element() != b.Element() {
		return false
	}
	if override, ok := a.(scene.Override); ok {
		return override.Subject() == b.(scene.Override).Subject()
	}
	name := t.Field("name")
	return !t.Repeats || name == nil || name.Get(a).Equal(name.Get(b))
}

// changesInside returns the run-time changes to the nodes that an object shows.
func (s *objectStore) changesInside(owner objectID) runtimeChanges {
	if len(s.changes) == 0 {
		return nil
	}
	return s.changes[s.addressOf(owner)]
}

// remember adds to the run-time change of an object, and returns all of it.
func (s *objectStore) remember(id objectID, add func(*runtimeChange)) runtimeChange {
	instance, node := s.addressOf(id).Instance(), s.idOf(id)
	if s.changes == nil {
		s.changes = map[scene.Address]runtimeChanges{}
	}
	if s.changes[instance] == nil {
		s.changes[instance] = runtimeChanges{}
	}
	change := s.changes[instance][node]
	add(&change)
	s.changes[instance][node] = change
	return change
}

var errNoObject = errors.New("the object is no longer in the world")

// current reports whether an object is still in this world, once that has followed its scene.
func (w *World) current(o Object) bool {
	w.mirror.catchUp()
	return o.world == w && o.Valid()
}

// Move gives an object a world matrix. Its descendants follow, and its body starts again from rest.
//
// Like [World.Hide], [World.Change] and [World.Remove] it works on any object, also inside a prefab or section.
// It changes neither the scene nor its history, and lasts as long as the world, also while a section is streamed out.
func (w *World) Move(o Object, matrix mgl64.Mat4) error {
	if !w.current(o) {
		return errNoObject
	}
	if err := w.move(o, matrix); err != nil {
		return err
	}
	w.objects.log(o.id, displaced)
	return nil
}

func (w *World) move(o Object, matrix mgl64.Mat4) error {
	above := o.member().parent().matrix()
	inverse, ok := geom.Invert(&above)
	if !ok {
		return fmt.Errorf("the parent of %q is scaled to nothing, so nothing can be placed in it", o.Name())
	}
	local := scene.Decompose(inverse.Mul4(matrix), o.Record().Transform)
	if !placeable(local) {
		return fmt.Errorf("a transform's numbers must lie within ±%g", scene.MaxCoordinate)
	}
	w.objects.remember(o.id, func(c *runtimeChange) { c.transform = &local })
	if !o.Expanded() {
		w.mirror.followBelow(o.Node(), scene.Moved)
		return nil
	}
	w.links.ownRecord(o.id).Transform = local
	d := o.data()
	d.from.content.locals[d.index] = local.Matrix()
	o.member().moveInner(w.links.innerMatrix(d.from, int(d.index)))
	return nil
}

// placeable reports whether a scene could hold a transform.
func placeable(t scene.Transform) bool {
	for _, v := range [...]mgl64.Vec3{t.Position, t.Rotation, t.Scale, t.Shear} {
		for _, n := range v {
			if within := n >= -scene.MaxCoordinate && n <= scene.MaxCoordinate; !within {
				return false
			}
		}
	}
	return true
}

// Hide hides an object with its descendants, or shows it. What is hidden has no body. See [World.Move].
func (w *World) Hide(o Object, hidden bool) {
	if !w.current(o) || o.Record().Hidden == hidden {
		return
	}
	w.objects.remember(o.id, func(c *runtimeChange) { c.hidden = &hidden })
	w.objects.log(o.id, displaced)
	if !o.Expanded() {
		w.mirror.followBelow(o.Node(), scene.Reshown)
		return
	}
	w.links.ownRecord(o.id).Hidden = hidden
	w.derivers.objectChanged(o.id)
	l, first := o.data().from, int(o.data().index)
	end := min(l.content.Nodes.End(first), len(l.inner))
	for i := first; i < end; i++ {
		w.links.show(l.inner[i], w.links.innerShown(l, i))
	}
}

// Change gives an object a component, in place of that of the same type. Among those that may repeat, such as
// properties, it replaces the one of the same name. See [World.Move].
func (w *World) Change(o Object, c scene.Component) error {
	if !w.current(o) {
		return errNoObject
	}
	if err := (scene.Tree{scene.NewRecord("", scene.Identity(), c)}).Check(); err != nil {
		return err
	}
	w.objects.remember(o.id, func(change *runtimeChange) {
		replaced := func(earlier scene.Component) bool { return namesakes(earlier, c) }
		change.components = append(slices.DeleteFunc(change.components, replaced), c)
	})
	w.objects.log(o.id, recomposed)
	if !o.Expanded() {
		w.mirror.follow(o.Node(), scene.Recomposed)
		return nil
	}
	r := w.links.ownRecord(o.id)
	r.Entries = withComponent(r.Entries, c)
	w.links.compose(o.id, r.Entries, &w.holdings.order)
	return nil
}

// Remove takes an object out of the world, with its descendants and what they show. See [World.Move].
func (w *World) Remove(o Object) {
	if !w.current(o) {
		return
	}
	w.objects.remember(o.id, func(c *runtimeChange) { c.removed = true })
	if from := o.data().from; from != nil {
		w.links.reshape(from)
		return
	}
	w.objects.log(o.id, removed)
	w.mirror.followBelow(o.Node(), scene.AnyChange)
}
