package outline

import (
	"iter"
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// Rows are the outliner's lines: the nodes whose ancestors are all expanded, in
// order. They follow the scene's changes, and no operation costs more than the
// logarithm of their number for each row that it touches.
type Rows struct {
	scene   *scene.Scene
	changes *scene.Changes
	order   sequence
	nodes   []scene.Node // by slot, for the rows
	// expanded is by id, so that it outlasts a deletion and its undoing.
	expanded map[scene.ID]bool
	pending  []scene.Node
	filter   filter
}

func newRows(s *scene.Scene) *Rows {
	return &Rows{
		scene: s, changes: s.WatchInner(scene.Rearranged), expanded: map[scene.ID]bool{},
		filter: filter{changes: s.WatchInner(scene.AnyChange)},
	}
}

// Update follows the scene's changes.
func (r *Rows) Update() {
	r.follow()
	r.filter.update(r.scene)
}

func (r *Rows) follow() {
	r.pending = r.pending[:0]
	r.changes.Drain(func(n scene.Node, _ scene.Change) {
		r.order.remove(int32(n.Slot()))
		r.pending = append(r.pending, n)
	})
	for _, n := range r.pending {
		if r.scene.Has(n) && r.uncovered(n) {
			r.insert(n)
		}
	}
}

// Len returns the number of rows.
func (r *Rows) Len() int {
	if r.Filtered() {
		return len(r.filter.matches)
	}
	return r.order.len()
}

// At returns the node of a row.
func (r *Rows) At(row int) scene.Node {
	if r.Filtered() {
		return r.filter.matches[row]
	}
	return r.nodes[r.order.at(row)]
}

// Index returns the row of a node, or -1 if it has none.
func (r *Rows) Index(n scene.Node) int {
	switch {
	case r.Filtered():
		return r.filter.index(n)
	case !r.has(n):
		return -1
	}
	return r.order.index(int32(n.Slot()))
}

// Between returns the nodes of the rows from one node's to another's, ending with the latter.
func (r *Rows) Between(from, to scene.Node) []scene.Node {
	first, last := r.Index(from), r.Index(to)
	if first < 0 || last < 0 {
		return []scene.Node{to}
	}
	var nodes []scene.Node
	for row := min(first, last); row <= max(first, last); row++ {
		nodes = append(nodes, r.At(row))
	}
	if last < first {
		slices.Reverse(nodes)
	}
	return nodes
}

// Work counts the steps that updates and look-ups have taken.
func (r *Rows) Work() int { return r.order.work + r.filter.work }

// Expanded reports whether a node's children have rows when it has one.
func (r *Rows) Expanded(n scene.Node) bool { return n.Slot() == 0 || r.expanded[r.scene.ID(n)] }

// Expand shows or hides the rows beneath a node.
func (r *Rows) Expand(n scene.Node, expanded bool) {
	if expanded {
		r.scene.Open(n)
	}
	r.follow()
	if !r.scene.Has(n) || r.Expanded(n) == expanded {
		return
	}
	r.expanded[r.scene.ID(n)] = expanded
	if !expanded {
		delete(r.expanded, r.scene.ID(n))
	}
	var each func(parent scene.Node)
	each = func(parent scene.Node) {
		for child := range r.children(parent) {
			if expanded {
				r.insert(child)
			} else {
				r.order.remove(int32(child.Slot()))
			}
			if r.Expanded(child) {
				each(child)
			}
		}
	}
	if r.has(n) {
		each(n)
	}
}

// children yields the nodes whose rows lie directly beneath a node's: its inner nodes, and then its children.
func (r *Rows) children(parent scene.Node) iter.Seq[scene.Node] {
	return func(yield func(scene.Node) bool) {
		for inner := range r.scene.Inner(parent) {
			if !yield(inner) {
				return
			}
		}
		r.scene.Children(parent)(yield)
	}
}

// FirstChild returns the node of the first row beneath an expanded node's, or the root.
func (r *Rows) FirstChild(n scene.Node) scene.Node {
	for child := range r.children(n) {
		return child
	}
	return scene.Node{}
}

func (r *Rows) lastChild(n scene.Node) scene.Node {
	if last := r.scene.LastChild(n); last.Slot() != 0 {
		return last
	}
	return r.lastInner(n)
}

func (r *Rows) lastInner(n scene.Node) (last scene.Node) {
	for inner := range r.scene.Inner(n) {
		last = inner
	}
	return last
}

// IsBranch reports whether a node's row can be expanded: it has children, or is an instance.
func (r *Rows) IsBranch(n scene.Node) bool {
	return r.scene.FirstChild(n).Slot() != 0 || document.IsInstance(r.scene.Entries(n))
}

// ExpandAll expands or collapses a node and all beneath it. The root stands for the whole scene.
func (r *Rows) ExpandAll(top scene.Node, expanded bool) {
	for n := range r.scene.Walk(top) {
		// Only an instance that is asked for by itself is opened, since a scene may have very many.
		if r.scene.FirstChild(n).Slot() != 0 || r.IsBranch(n) && (n == top || !expanded) {
			r.Expand(n, expanded)
		}
	}
}

// Reveal expands a node's ancestors, so that it has a row.
func (r *Rows) Reveal(n scene.Node) {
	for n = r.scene.Parent(n); n.Slot() != 0; n = r.scene.Parent(n) {
		r.Expand(n, true)
	}
}

func (r *Rows) has(n scene.Node) bool { return r.order.has(int32(n.Slot())) && r.nodes[n.Slot()] == n }

// uncovered reports whether all of a node's ancestors are expanded.
func (r *Rows) uncovered(n scene.Node) bool {
	for n = r.scene.Parent(n); n.Slot() != 0; n = r.scene.Parent(n) {
		if !r.Expanded(n) {
			return false
		}
	}
	return true
}

// above returns the node whose row comes before n's, or the root.
func (r *Rows) above(n scene.Node) scene.Node {
	above, parent := r.scene.Previous(n), r.scene.Parent(n)
	if above.Slot() == 0 && r.scene.FirstChild(parent) == n {
		above = r.lastInner(parent)
	}
	if above.Slot() == 0 {
		return parent
	}
	for r.Expanded(above) && r.lastChild(above).Slot() != 0 {
		above = r.lastChild(above)
	}
	return above
}

// insert gives a node its row, after those above it that have none yet.
func (r *Rows) insert(n scene.Node) {
	chain := make([]scene.Node, 0, 4)
	for ; n.Slot() != 0 && !r.has(n); n = r.above(n) {
		chain = append(chain, n)
	}
	for _, next := range slices.Backward(chain) {
		for next.Slot() >= len(r.nodes) {
			r.nodes = append(r.nodes, scene.Node{})
		}
		r.nodes[next.Slot()] = next
		r.order.insertAfter(int32(n.Slot()), int32(next.Slot()))
		n = next
	}
}
