// Package scene is the tree of nodes that a user edits, and the components on them.
//
// Nodes live in parallel slices, so that 100,000 of them cost the garbage
// collector little, and are addressed by a [Node] handle in memory and an [ID]
// everywhere else. The only way to change a scene is through a [Transaction],
// which records how to undo. Nothing is told of a change: whoever mirrors the
// scene drains its own [Changes].
//
// A component is a tagged struct given to [Register]. Its [Field] table is all
// that files, the inspector and undo know of it.
package scene

import (
	"iter"
	"slices"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// MaxDepth is how deep nodes may nest. XML readers stop at 1,024 elements.
const MaxDepth = 1000

// Node is a handle to a node of one scene. It stops being valid when the node
// is removed, even if undo brings it back. The zero Node is the scene's root,
// which holds the top-level nodes and is not itself a node.
type Node struct {
	slot       int32
	generation uint32
}

// Slot returns a small number, unique among the scene's nodes, for indexing slices.
func (n Node) Slot() int { return int(n.slot) }

// links are a node's neighbours, as slots. Zero is none, or for parent the root.
type links struct{ parent, first, last, previous, next int32 }

type flags uint8

const (
	hiddenFlag flags = 1 << iota
	lockedFlag
	staleFlag // the world matrix must be computed again
)

// Scene is a tree of nodes. Reading a handle that is no longer valid gives
// meaningless values: check it with [Scene.Has].
type Scene struct {
	ids         []ID
	generations []uint32
	links       []links
	names       []string
	locals      []Transform
	worlds      []mgl64.Mat4
	flags       []flags
	entries     [][]Entry
	foreign     []*Foreign
	lines       []int32
	free        []int32

	slots   map[ID]int32
	naming  naming
	header  File // without its nodes
	lists   []*Changes
	changes int
	history history
}

// New returns a scene with the content of f, and no history yet. f may be nil.
func New(f *File) *Scene {
	if f == nil {
		f = &File{}
	}
	s := &Scene{slots: make(map[ID]int32, len(f.Nodes)), header: *f}
	s.header.Nodes = nil
	s.naming.uses = make(map[string]int32, len(f.Nodes))
	s.grow(len(f.Nodes) + 1)
	s.allocate()
	s.worlds[0] = mgl64.Ident4()
	s.insert(f.Nodes, 0, 0)
	return s
}

// File returns a snapshot of the whole scene.
func (s *Scene) File() *File {
	f := s.header
	f.Nodes = make(Tree, 0, s.Len())
	for top := s.links[0].first; top != 0; top = s.links[top].next {
		f.Nodes = s.snapshot(f.Nodes, top)
	}
	return &f
}

// Copy returns a snapshot of nodes with their descendants. Each keeps its local transform.
func (s *Scene) Copy(nodes ...Node) Tree {
	var t Tree
	for _, n := range nodes {
		t = s.snapshot(t, n.slot)
	}
	return t
}

// Len returns the number of nodes.
func (s *Scene) Len() int { return len(s.slots) }

// Has reports whether n is a node of the scene now. The root is not.
func (s *Scene) Has(n Node) bool {
	return int(n.slot) < len(s.ids) && s.ids[n.slot] != 0 && s.generations[n.slot] == n.generation
}

func (s *Scene) node(slot int32) Node { return Node{slot, s.generations[slot]} }

// ByID returns the node with an id.
func (s *Scene) ByID(id ID) (Node, bool) {
	slot, ok := s.slots[id]
	return s.node(slot), ok
}

// ID returns a node's id.
func (s *Scene) ID(n Node) ID { return s.ids[n.slot] }

// Name returns a node's name.
func (s *Scene) Name(n Node) string { return s.names[n.slot] }

// Line returns the line of the file at which a node was read, or 0.
func (s *Scene) Line(n Node) int { return int(s.lines[n.slot]) }

// Transform returns where a node is in its parent.
func (s *Scene) Transform(n Node) Transform { return s.locals[n.slot] }

// World returns the matrix from a node's space to the scene's.
func (s *Scene) World(n Node) mgl64.Mat4 { return *s.world(n.slot) }

func (s *Scene) world(slot int32) *mgl64.Mat4 {
	if s.flags[slot]&staleFlag != 0 {
		s.flags[slot] &^= staleFlag
		s.worlds[slot] = s.world(s.links[slot].parent).Mul4(s.locals[slot].Matrix())
	}
	return &s.worlds[slot]
}

// Hidden reports whether the node itself is marked hidden.
func (s *Scene) Hidden(n Node) bool { return s.flags[n.slot]&hiddenFlag != 0 }

// Locked reports whether the node itself is marked locked.
func (s *Scene) Locked(n Node) bool { return s.flags[n.slot]&lockedFlag != 0 }

// Shown reports whether neither the node nor any ancestor is hidden.
func (s *Scene) Shown(n Node) bool { return !s.inherits(n.slot, hiddenFlag) }

// Free reports whether neither the node nor any ancestor is locked.
func (s *Scene) Free(n Node) bool { return !s.inherits(n.slot, lockedFlag) }

func (s *Scene) inherits(slot int32, flag flags) bool {
	for ; slot != 0; slot = s.links[slot].parent {
		if s.flags[slot]&flag != 0 {
			return true
		}
	}
	return false
}

// Entries returns a node's components. The caller must not write to the slice.
func (s *Scene) Entries(n Node) []Entry { return s.entries[n.slot] }

// Foreign returns what the file held on a node that Diorama does not understand, or nil.
func (s *Scene) Foreign(n Node) *Foreign { return s.foreign[n.slot] }

// Camera returns the id of the camera that the scene names as active, or 0.
func (s *Scene) Camera() ID { return s.header.Camera }

// Problems returns what could not be shown of the file that the scene was imported from.
func (s *Scene) Problems() []asset.Problem { return s.header.Problems }

// Get returns the first component of type T on a node.
func Get[T Component](s *Scene, n Node) (T, bool) { return First[T](s.Entries(n)) }

// First returns the first component of type T.
func First[T Component](entries []Entry) (c T, ok bool) {
	for _, e := range entries {
		if c, ok = e.Component.(T); ok {
			break
		}
	}
	return c, ok
}

// Parent returns a node's parent, which is the root for a top-level node.
func (s *Scene) Parent(n Node) Node { return s.node(s.links[n.slot].parent) }

// FirstChild returns a node's first child, or the zero Node.
func (s *Scene) FirstChild(n Node) Node { return s.node(s.links[n.slot].first) }

// LastChild returns a node's last child, or the zero Node.
func (s *Scene) LastChild(n Node) Node { return s.node(s.links[n.slot].last) }

// Next returns a node's next sibling, or the zero Node.
func (s *Scene) Next(n Node) Node { return s.node(s.links[n.slot].next) }

// Previous returns a node's previous sibling, or the zero Node.
func (s *Scene) Previous(n Node) Node { return s.node(s.links[n.slot].previous) }

// Children yields the children of a node, or of the root, in order.
func (s *Scene) Children(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := s.links[n.slot].first; child != 0 && yield(s.node(child)); {
			child = s.links[child].next
		}
	}
}

// Walk yields n and its descendants, depth first. For the root it yields every node.
func (s *Scene) Walk(n Node) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		slot := n.slot
		if slot == 0 {
			slot = s.links[0].first
		}
		for slot != 0 && yield(s.node(slot)) {
			slot = s.after(slot, n.slot)
		}
	}
}

// All yields every node, in the order of the file.
func (s *Scene) All() iter.Seq[Node] { return s.Walk(Node{}) }

// after returns the slot that follows in a depth-first walk of top, or 0 at its end.
func (s *Scene) after(slot, top int32) int32 {
	if first := s.links[slot].first; first != 0 {
		return first
	}
	for ; slot != top; slot = s.links[slot].parent {
		if next := s.links[slot].next; next != 0 {
			return next
		}
	}
	return 0
}

// Depth returns 1 for a top-level node, 2 for its children, and so on.
func (s *Scene) Depth(n Node) int {
	depth := 0
	for slot := n.slot; slot != 0; slot = s.links[slot].parent {
		depth++
	}
	return depth
}

// Within reports whether n is ancestor, or lies beneath it.
func (s *Scene) Within(n, ancestor Node) bool {
	slot := n.slot
	for slot != ancestor.slot && slot != 0 {
		slot = s.links[slot].parent
	}
	return slot == ancestor.slot
}

// Tops returns, in the order of the file, those of nodes that lie beneath no other of them.
func (s *Scene) Tops(nodes []Node) []Node {
	if len(nodes) < 2 {
		return slices.DeleteFunc(slices.Clone(nodes), func(n Node) bool { return !s.Has(n) })
	}
	// Only branches that lead to one of the nodes are walked, and a list of siblings only until its last one.
	type mark struct {
		chosen   bool
		branches int32
		only     int32
	}
	marks := make(map[int32]mark, len(nodes))
	for _, n := range nodes {
		if !s.Has(n) {
			continue
		}
		m, known := marks[n.slot]
		m.chosen = true
		marks[n.slot] = m
		for slot := n.slot; !known && slot != 0; slot = s.links[slot].parent {
			m, known = marks[s.links[slot].parent]
			m.branches, m.only = m.branches+1, slot
			marks[s.links[slot].parent] = m
		}
	}
	var tops []Node
	var collect func(slot int32)
	collect = func(slot int32) {
		switch m := marks[slot]; {
		case m.chosen:
			tops = append(tops, s.node(slot))
		case m.branches == 1:
			collect(m.only)
		default:
			for child := s.links[slot].first; m.branches > 0; child = s.links[child].next {
				if _, ok := marks[child]; ok {
					m.branches--
					collect(child)
				}
			}
		}
	}
	collect(0)
	return tops
}
