package engine

import (
	"iter"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// member is a node anywhere in a world's tree, and knows its parent and children there.
// Unlike an [Object] it may be any group with no components. It is comparable.
type member struct {
	world *World
	// Only one is set: node for the scene's own, and inner for one in a prefab or section. The root has neither.
	node  scene.Node
	inner Object
}

// memberOf returns the member that one of the scene's nodes is.
func memberOf(w *World, n scene.Node) member { return member{world: w, node: n} }

func (o Object) member() member {
	if o.Expanded() {
		return member{world: o.world, inner: o}
	}
	return memberOf(o.world, o.Node())
}

func (m member) expanded() bool { return m.inner.world != nil }

func (m member) isRoot() bool { return !m.expanded() && m.node == scene.Node{} }

// present reports whether the member is still in its world.
func (m member) present() bool {
	return m.inner.Valid() || m.world.scene.Has(m.node) && !m.world.objects.nodeRemoved(m.node)
}

func (m member) object() (Object, bool) {
	if m.expanded() {
		return m.inner, true
	}
	return m.world.ObjectOf(m.node)
}

// demand returns the member's object, and makes one for a node with no components.
func (m member) demand() Object {
	if m.expanded() {
		return m.inner
	}
	return m.world.handle(m.world.mirror.demand(m.node))
}

func (m member) matrix() mgl64.Mat4 {
	if m.expanded() {
		return m.inner.Matrix()
	}
	return m.world.objects.nodeMatrix(m.node)
}

func (m member) bodyComponent() (scene.Body, bool) {
	if m.expanded() {
		return scene.First[scene.Body](m.inner.Entries())
	}
	return scene.First[scene.Body](m.world.objects.nodeEntries(m.node))
}

// parent returns the member's parent. That of a top-level node of a prefab or section is the instance.
func (m member) parent() member {
	w := m.world
	if !m.expanded() {
		return memberOf(w, w.scene.Parent(m.node))
	}
	o := m.inner.data()
	if parent := o.record().Parent; parent >= 0 {
		return w.handle(o.from.inner[parent]).member()
	}
	return w.handle(o.from.owner).member()
}

// lineage yields the member and then all above it.
func (m member) lineage() iter.Seq[member] {
	return func(yield func(member) bool) {
		for above := m; !above.isRoot() && yield(above); {
			above = above.parent()
		}
	}
}

// children yields the member's children in its own file, with their local matrices.
func (m member) children() iter.Seq2[member, mgl64.Mat4] {
	w := m.world
	if m.expanded() {
		return membersUnder(w, m.inner.data().from, m.inner.data().index)
	}
	return func(yield func(member, mgl64.Mat4) bool) {
		for child := range w.scene.Children(m.node) {
			local := w.objects.nodeTransform(child)
			if !w.objects.nodeRemoved(child) && !yield(memberOf(w, child), local.Matrix()) {
				return
			}
		}
	}
}

// membersUnder yields the attached children of one of a link's nodes, or for -1 its top-level nodes.
func membersUnder(w *World, l *link, parent int32) iter.Seq2[member, mgl64.Mat4] {
	return func(yield func(member, mgl64.Mat4) bool) {
		for i := int(parent) + 1; i < len(l.inner) && l.content.Nodes[i].Parent >= parent; i++ {
			if l.content.Nodes[i].Parent == parent && !yield(w.handle(l.inner[i]).member(), l.content.locals[i]) {
				return
			}
		}
	}
}

// moveInner places a member of a prefab or section, with its descendants.
func (m member) moveInner(matrix mgl64.Mat4) {
	m.world.objects.revision++
	m.world.links.place(m.inner.id, matrix)
	for child, local := range m.children() {
		child.moveInner(matrix.Mul4(local))
	}
}
