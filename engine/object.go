package engine

import (
	"iter"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Object is a node in a world: one of the scene's that has components or that [World.Find] returned,
// or one inside a prefab or section. It is comparable, and stops being valid when the node leaves the world.
type Object struct {
	world  *World
	id     objectID
	serial uint32
}

func (w *World) handle(id objectID) Object { return Object{w, id, w.objects.at(id).serial} }

func (o Object) data() *object { return o.world.objects.at(o.id) }

// Valid reports whether the object is still in its world.
func (o Object) Valid() bool { return o.world != nil && o.data().alive && o.data().serial == o.serial }

// Node returns the scene's node that the object is, or lies inside.
// To remove only the object, use [World.Remove].
func (o Object) Node() scene.Node { return o.data().node }

// InnerNode is Node for an editor that has opened instances with [scene.Scene.Open]. It returns the object's
// inner node, or else that of the nearest instance around it that has one.
func (o Object) InnerNode() scene.Node {
	n, _ := o.world.objects.innerNode(o.id)
	return n
}

// Expanded reports whether the object lies inside a prefab or a section.
func (o Object) Expanded() bool { return o.data().from != nil }

// Name returns the name of the object's own node.
func (o Object) Name() string {
	if d := o.data(); d.from != nil {
		return d.record().Name
	}
	return o.world.scene.Name(o.Node())
}

// ID returns the id of the object's own node, in its own file.
func (o Object) ID() scene.ID {
	return o.world.objects.idOf(o.id)
}

// Path returns the ids that lead to the object from the scene, through each prefab and section.
// It is unique in the world.
func (o Object) Path() []scene.ID {
	if from := o.data().from; from != nil {
		return append(o.world.handle(from.owner).Path(), o.ID())
	}
	return []scene.ID{o.ID()}
}

// File returns the name of the scene file that the object's own node is in.
func (o Object) File() string {
	switch from := o.data().from; {
	case from == nil:
		return o.world.Name
	case from.repeat != nil:
		return o.world.handle(from.owner).File()
	default:
		return from.request.Name
	}
}

// Matrix returns the object's world matrix.
func (o Object) Matrix() mgl64.Mat4 { return o.data().matrix }

// Entries returns the object's components.
func (o Object) Entries() []scene.Entry { return o.data().entries }

// Shown reports whether nothing hides the object.
func (o Object) Shown() bool { return o.data().shown }

// ObjectOf returns the object of one of the scene's nodes, or of an inner node.
// A node with no components has none.
func (w *World) ObjectOf(n scene.Node) (Object, bool) {
	id := w.objects.ofNode(n)
	if id == 0 && w.scene.Has(n) && w.scene.IsInner(n) {
		id, _ = w.search(w.scene.Address(n))
	}
	if id == 0 || len(w.objects.at(id).entries) == 0 {
		return Object{}, false
	}
	return w.handle(id), true
}

// Find returns an object with a name: the scene's first, even if it has no components,
// or else one inside a prefab or a loaded section.
func (w *World) Find(name string) (Object, bool) {
	if n, ok := w.scene.Find(name); ok && !w.objects.nodeRemoved(n) {
		return w.handle(w.mirror.demand(n)), true
	}
	for id := range w.objects.all {
		if d := &w.objects.all[id]; d.alive && d.from != nil && d.record().Name == name {
			return w.handle(objectID(id)), true
		}
	}
	return Object{}, false
}

// With yields the objects that have a component of a type, hidden ones too. The caller may remove any
// object meanwhile.
func (w *World) With(t *scene.Type) iter.Seq[Object] {
	return func(yield func(Object) bool) {
		if set := w.objects.byType[t]; set != nil {
			set.lent = true
			for _, id := range set.ids {
				if w.objects.at(id).seatIn(set) >= 0 && !yield(w.handle(id)) {
					return
				}
			}
		}
	}
}

// Each yields every component of type T in a world, with its object.
func Each[T scene.Component](w *World) iter.Seq2[Object, T] {
	return func(yield func(Object, T) bool) {
		var zero T
		for o := range w.With(scene.TypeOf(zero)) {
			for _, e := range o.Entries() {
				if c, ok := e.Component.(T); ok && !yield(o, c) {
					return
				}
			}
		}
	}
}

// First returns the first component of type T: in the order of the scene's
// file, or else from inside a prefab or section. take may be nil, or leave objects out.
func First[T scene.Component](w *World, take func(Object) bool) (first Object, c T, ok bool) {
	var own []scene.Node
	for o, component := range Each[T](w) {
		if take != nil && !take(o) {
			continue
		}
		if !o.Expanded() {
			own = append(own, o.Node())
		} else if !ok {
			first, c, ok = o, component, true
		}
	}
	if tops := w.scene.Tops(own); len(tops) > 0 {
		first, _ = w.ObjectOf(tops[0])
		c, ok = scene.First[T](first.Entries())
	}
	return first, c, ok
}
