package scene

import "slices"

// Change is a set of ways in which a node was touched.
type Change uint8

// The kinds of change.
const (
	// Moved is a new world matrix, from the node's own transform or an ancestor's.
	Moved Change = 1 << iota
	// Recomposed is a component added, removed or changed.
	Recomposed
	// Reshown is a change to whether the node or an ancestor is hidden.
	Reshown
	// Relabelled is a new name or lock.
	Relabelled
	// Rearranged is a node added, removed or put elsewhere in the tree, itself or with an ancestor.
	Rearranged

	AnyChange = Moved | Recomposed | Reshown | Relabelled | Rearranged
)

// Changes is one reader's list of the nodes touched since it last looked.
type Changes struct {
	scene  *Scene
	wanted Change
	what   []Change // by slot
	slots  []int32
	// inner says that the reader wants inner nodes too.
	inner bool
}

// Watch returns a new list of the wanted kinds of change. It starts with every node in it.
func (s *Scene) Watch(wanted Change) *Changes {
	c := &Changes{scene: s, wanted: wanted, what: make([]Change, len(s.ids)), slots: make([]int32, 0, s.Len())}
	for n := range s.All() {
		c.add(n.slot, wanted)
	}
	s.lists = append(s.lists, c)
	return c
}

// Close empties the list, and stops it from being filled.
func (c *Changes) Close() {
	c.slots = nil
	c.scene.lists = slices.DeleteFunc(c.scene.lists, func(other *Changes) bool { return other == c })
}

// Len returns the number of slots touched.
func (c *Changes) Len() int { return len(c.slots) }

// Drain empties the list, visiting each touched slot once with the node that is
// in it now. If the scene does not have that node, the slot's last node was removed.
// visit must not change the scene.
func (c *Changes) Drain(visit func(n Node, what Change)) {
	for _, slot := range c.slots {
		what := c.what[slot]
		c.what[slot] = 0
		visit(c.scene.node(slot), what)
	}
	c.slots = c.slots[:0]
}

func (c *Changes) add(slot int32, what Change) {
	what &= c.wanted
	if what == 0 {
		return
	}
	for int(slot) >= len(c.what) {
		c.what = append(c.what, 0)
	}
	if c.what[slot] == 0 {
		c.slots = append(c.slots, slot)
	}
	c.what[slot] |= what
}

func (s *Scene) touch(slot int32, what Change) {
	s.changes++
	for _, c := range s.lists {
		if c.inner || s.flags[slot]&innerFlag == 0 {
			c.add(slot, what)
		}
	}
}

// Revision grows with every change, including those of undo and of an open transaction.
func (s *Scene) Revision() int { return s.changes }
