package engine

import (
	"iter"

	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// member is a node anywhere in a world's tree. Unlike an [Object] it may be a group with no components.
type member struct {
	// Only one is set: node for the scene's own, and inner for one in a prefab or section.
	node  scene.Node
	inner Object
}

func (o Object) member() member {
	if o.Expanded() {
		return member{inner: o}
	}
	return member{node: o.Node()}
}

func (m member) expanded() bool { return m.inner.world != nil }

func (w *World) hasMember(m member) bool { return m.inner.Valid() || w.scene.Has(m.node) }

func (w *World) objectOfMember(m member) (Object, bool) {
	if m.expanded() {
		return m.inner, true
	}
	return w.ObjectOf(m.node)
}

func (w *World) matrixOfMember(m member) mgl64.Mat4 {
	if m.expanded() {
		return m.inner.Matrix()
	}
	return w.scene.World(m.node)
}

func (w *World) bodyOf(m member) (scene.Body, bool) {
	if m.expanded() {
		return scene.First[scene.Body](m.inner.Entries())
	}
	return scene.Get[scene.Body](w.scene, m.node)
}

// lineage yields a member and then all above it.
func (w *World) lineage(m member) iter.Seq[member] {
	return func(yield func(member) bool) {
		for m != (member{}) && yield(m) {
			if !m.expanded() {
				m.node = w.scene.Parent(m.node)
			} else if d := m.inner.data(); d.record().Parent >= 0 {
				m.inner = w.handle(d.from.inner[d.record().Parent])
			} else {
				m = w.handle(d.from.owner).member()
			}
		}
	}
}

// childrenOf yields a member's children in its own file, with their local matrices.
func (w *World) childrenOf(m member) iter.Seq2[member, mgl64.Mat4] {
	if m.expanded() {
		return w.recordsUnder(m.inner.data().from, m.inner.data().index)
	}
	return func(yield func(member, mgl64.Mat4) bool) {
		for child := range w.scene.Children(m.node) {
			if t := w.scene.Transform(child); !yield(member{node: child}, t.Matrix()) {
				return
			}
		}
	}
}

func (w *World) recordsUnder(l *link, parent int32) iter.Seq2[member, mgl64.Mat4] {
	return func(yield func(member, mgl64.Mat4) bool) {
		for i := int(parent) + 1; i < len(l.inner) && l.content.Nodes[i].Parent >= parent; i++ {
			if l.content.Nodes[i].Parent == parent && !yield(member{inner: w.handle(l.inner[i])}, l.content.locals[i]) {
				return
			}
		}
	}
}

// figure is the geometry that a body is fitted to, in the space of the body's node.
type figure struct {
	parts   []figurePart
	objects []Object
}

type figurePart struct {
	piece  *resources.Piece
	matrix mgl64.Mat4
}

// figureOf returns what a member shows, with its prefab. If that is nothing, or
// if whole is set, its descendants count too, short of those that have bodies.
// Bodies in the prefab of a moving member become part of it.
func (w *World) figureOf(m member, moving, whole bool) *figure {
	f := &figure{}
	var own func(m member, at mgl64.Mat4)
	var each func(members iter.Seq2[member, mgl64.Mat4], at mgl64.Mat4, absorb bool)
	each = func(members iter.Seq2[member, mgl64.Mat4], at mgl64.Mat4, absorb bool) {
		for child, local := range members {
			if _, apart := w.bodyOf(child); absorb || !apart {
				own(child, at.Mul4(local))
				each(w.childrenOf(child), at.Mul4(local), absorb)
			}
		}
	}
	own = func(m member, at mgl64.Mat4) {
		o, ok := w.objectOfMember(m)
		if !ok {
			return
		}
		f.objects = append(f.objects, o)
		for _, id := range o.data().items {
			if piece := w.items[id].Piece; piece != placeholder() {
				f.parts = append(f.parts, figurePart{piece, at.Mul4(piece.Matrix)})
			}
		}
		for _, l := range o.data().links {
			if !l.streamed {
				each(w.recordsUnder(l, -1), at, moving)
			}
		}
	}
	if own(m, mgl64.Ident4()); whole || len(f.parts) == 0 {
		each(w.childrenOf(m), mgl64.Ident4(), whole)
	}
	return f
}

// moveInner places an object of a prefab or section, with its descendants.
func (w *World) moveInner(m member, matrix mgl64.Mat4) {
	w.revision++
	w.place(m.inner.id, matrix)
	for child, local := range w.childrenOf(m) {
		w.moveInner(child, matrix.Mul4(local))
	}
}
