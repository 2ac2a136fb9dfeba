package scene

import (
	"iter"
	"slices"
)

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

// mark is what Tops notes on a node: whether it is among those given, and how many of its children lead to one.
type mark struct {
	chosen         bool
	branches, only int32
}

// Tops returns, in the order of the file, those of nodes that lie beneath no other of them.
func (s *Scene) Tops(nodes []Node) []Node {
	if len(nodes) < 2 {
		return slices.DeleteFunc(slices.Clone(nodes), func(n Node) bool { return !s.Has(n) })
	}
	// Only branches that lead to one of the nodes are walked, and a list of siblings only until its last one.
	s.marks = append(s.marks, make([]mark, len(s.ids)-len(s.marks))...)
	marks := s.marks
	defer s.unmark(nodes)
	for _, n := range nodes {
		if !s.Has(n) {
			continue
		}
		known := marks[n.slot] != mark{}
		marks[n.slot].chosen = true
		for slot := n.slot; !known && slot != 0; slot = s.links[slot].parent {
			m := &marks[s.links[slot].parent]
			known = *m != mark{}
			m.branches++
			m.only = slot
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
			for _, first := range [...]int32{s.firstInner(slot), s.links[slot].first} {
				for child := first; child != 0 && m.branches > 0; child = s.links[child].next {
					if marks[child] != (mark{}) {
						m.branches--
						collect(child)
					}
				}
			}
		}
	}
	collect(0)
	return tops
}

func (s *Scene) unmark(nodes []Node) {
	s.marks[0] = mark{}
	for _, n := range nodes {
		for slot := n.slot; s.Has(n) && s.marks[slot] != (mark{}); slot = s.links[slot].parent {
			s.marks[slot] = mark{}
		}
	}
}
