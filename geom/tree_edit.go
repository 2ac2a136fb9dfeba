package geom

import "slices"

// Single edits keep down the sum, over all nodes, of area times the number of
// boxes beneath. Where boxes coincide that is the total depth, so the swaps
// that keep the tree tight also keep it balanced.

func (t *Tree) edit(it item) {
	if s := t.records[it.id].seat; s != 0 {
		at, i := s.place()
		if !it.box.empty() && t.encloses(at, it.box) {
			t.nodes[at].setBox(i, it.box)
			t.climb(at)
			return
		}
		t.records[it.id].seat = 0
		t.nodes[at].put(i, vacant())
		t.climb(at)
	}
	if !it.box.empty() {
		t.insert(slot{it.box, ^it.id, 1})
	}
}

// encloses reports whether a node's bounds hold a box, so that the box can stay there after a move.
func (t *Tree) encloses(at int32, box extent) bool {
	bounds := t.nodes[at].bounds()
	return bounds.union(box) == bounds
}

func (t *Tree) insert(leaf slot) {
	if len(t.nodes) == 0 {
		t.newNode()
	}
	for at := int32(0); ; {
		t.work++
		n := &t.nodes[at]
		if i := slices.Index(n.count[:], 0); i >= 0 {
			t.put(at, i, leaf)
			t.climb(at)
			return
		}
		best, least, descend := 0, 0.0, false
		for i := range 4 {
			box, count := n.box(i), float64(n.count[i])
			before, after := box.area(), box.union(leaf.box).area()
			// A box that would swell a node severalfold belongs beside it, not inside.
			cost, inside := after*(count+1), n.child[i] >= 0 && after < 3*before
			if inside {
				cost -= before * count
			}
			if i == 0 || cost < least {
				best, least, descend = i, cost, inside
			}
		}
		if descend {
			at = n.child[best]
			continue
		}
		sibling := n.slot(best)
		pair := t.newNode()
		t.put(pair, 0, sibling)
		t.put(pair, 1, leaf)
		t.put(at, best, slot{sibling.box, pair, sibling.count})
		t.climb(pair)
		return
	}
}

// climb brings the ancestors of a changed node up to date.
func (t *Tree) climb(at int32) {
	for changed := true; at != 0; {
		t.work++
		parent, i := t.above[at].place()
		p := &t.nodes[parent]
		if changed {
			changed = t.refresh(parent, i)
		} else {
			p.count[i] = t.nodes[at].total()
		}
		if p.child[i] >= 0 && (changed || p.count[i] > p.total()/2) && t.rotate(parent, i) {
			t.refresh(parent, i)
		}
		at = parent
	}
}

// refresh updates a slot from the node in it. A node with only one child left is
// replaced by that child. It reports whether the slot's box changed.
func (t *Tree) refresh(parent int32, i int) bool {
	p := &t.nodes[parent]
	at, was := p.child[i], p.box(i)
	n := &t.nodes[at]
	box, total := n.bounds(), n.total()
	if only := slices.Index(n.count[:], total); only >= 0 {
		t.put(parent, i, n.slot(only))
		t.spare = append(t.spare, at)
	} else {
		p.put(i, slot{box, at, total})
	}
	return box != was
}

// rotate swaps a child of the node in a slot with a sibling of that node, which
// may be a vacancy, if that makes the node cheaper.
func (t *Tree) rotate(parent int32, i int) bool {
	p := &t.nodes[parent]
	at := p.child[i]
	n := &t.nodes[at]
	least := p.box(i).area() * float64(p.count[i])
	up, down := -1, -1
	for k := range 4 {
		if n.count[k] == 0 {
			continue
		}
		rest := n.box(k + 1).union(n.box(k + 2)).union(n.box(k + 3))
		for j := range 4 {
			if j == i {
				continue
			}
			if cost := rest.union(p.box(j)).area() * float64(p.count[i]-n.count[k]+p.count[j]); cost < least {
				least, up, down = cost, k, j
			}
		}
	}
	if up < 0 {
		return false
	}
	rising, sinking := n.slot(up), p.slot(down)
	t.put(parent, down, rising)
	t.put(at, up, sinking)
	return true
}

func (t *Tree) put(at int32, i int, s slot) {
	t.nodes[at].put(i, s)
	if s.count > 0 {
		t.link(s.child, seatAt(at, i))
	}
}

// link records where a node or a leaf sits.
func (t *Tree) link(child int32, s seat) {
	if child >= 0 {
		t.above[child] = s
	} else {
		t.records[^child].seat = s
	}
}

func (t *Tree) newNode() int32 {
	if last := len(t.spare) - 1; last >= 0 {
		at := t.spare[last]
		t.spare = t.spare[:last]
		t.nodes[at] = vacantNode()
		return at
	}
	t.nodes = append(t.nodes, vacantNode())
	t.above = append(t.above, 0)
	return int32(len(t.nodes) - 1)
}
