// Package scene is the tree of nodes that a user edits, and the components on them.
//
// Nodes live in parallel slices, so that 100,000 of them cost the garbage
// collector little, and are addressed by a [Node] handle in memory and an [ID]
// everywhere else. Every edit goes through a [Transaction],
// which records how to undo. Nothing is told of a change: whoever mirrors the
// scene drains its own [Changes].
//
// A component is a tagged struct given to [Register]. Its [Field] table is all
// that files, the inspector and undo know of it.
package scene

import (
	"slices"
	"sync"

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
	innerFlag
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
	marks   []mark // by slot, and blank outside Tops
	header  File   // without its nodes
	lists   []*Changes
	changes int
	history history
	// firstRevision is the revision at which the scene was as its file gave it.
	firstRevision int
	inner         innerNodes
}

// New returns a scene with the content of f, and no history yet. f may be nil.
func New(f *File) *Scene {
	if f == nil {
		f = &File{}
	}
	s := &Scene{header: *f}
	s.header.Nodes = nil
	// Filling large maps is mostly waiting for memory, so it goes on beside the rest.
	var maps sync.WaitGroup
	maps.Go(func() {
		s.slots = make(map[ID]int32, len(f.Nodes))
		for i := range f.Nodes {
			s.slots[f.Nodes[i].ID] = int32(i + 1) // A new scene gives out its slots in order.
		}
	})
	maps.Go(func() {
		s.naming.uses = make(map[string]int32, len(f.Nodes))
		for i := range f.Nodes {
			s.naming.add(f.Nodes[i].Name)
		}
	})
	s.grow(len(f.Nodes) + 1)
	s.allocate()
	s.worlds[0], s.lines[0] = mgl64.Ident4(), f.Line
	s.store(f.Nodes, 0, 0)
	maps.Wait()
	s.firstRevision = s.changes
	return s
}

// File returns a snapshot of the whole scene.
func (s *Scene) File() *File {
	f := s.header
	if s.changes != s.firstRevision {
		f.MadeUpIDs = nil
	}
	f.Nodes = make(Tree, 0, s.Len())
	for top := s.links[0].first; top != 0; top = s.links[top].next {
		f.Nodes = s.snapshot(f.Nodes, top)
	}
	return &f
}

// Copy returns a snapshot of nodes with their descendants. Each keeps its local transform.
func (s *Scene) Copy(nodes ...Node) Tree {
	count := 0
	for _, n := range nodes {
		for range s.Walk(n) {
			count++
		}
	}
	t := slices.Grow(Tree(nil), count)
	for _, n := range nodes {
		t = s.snapshot(t, n.slot)
	}
	return t
}

// Len returns the number of nodes, without inner ones.
func (s *Scene) Len() int { return len(s.slots) - len(s.inner.origins) }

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

// Line returns the line of the file at which a node or the root was read, or 0.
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

// ActiveCamera returns the address of that camera. If it is inside a prefab or section, Camera is the instance.
func (s *Scene) ActiveCamera() Address { return s.header.ActiveCamera() }

// Problems returns what could not be shown of the file that the scene was imported from.
func (s *Scene) Problems() []asset.Problem { return s.header.Problems }

// Get returns the first component of type T on a node.
func Get[T Component](s *Scene, n Node) (T, bool) { return First[T](s.Entries(n)) }

// First returns the first component of type T.
func First[T Component](entries []Entry) (c T, ok bool) {
	for _, e := range entries {
		if found, is := e.Component.(T); is {
			return found, true
		}
	}
	return c, false
}
