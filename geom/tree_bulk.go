package geom

import (
	"math"
	"slices"
)

const (
	// fewEdits is the number of edits up to which they are always made one by one.
	fewEdits = 32
	// maxSlack is how much refitted nodes may grow before they are rebuilt: by 40% in area.
	maxSlack = 0.5
)

func (t *Tree) postpone(id int32, box extent) {
	e := &t.records[id]
	if e.pending == 0 {
		if len(t.pending) == cap(t.pending) {
			// Double the capacity: append's small steps would copy a million boxes five times over.
			t.pending = slices.Grow(t.pending, len(t.pending))
		}
		t.pending = append(t.pending, item{id: id})
		e.pending = int32(len(t.pending))
	}
	t.pending[e.pending-1].box = box
}

// prepare makes the pending edits before a query, and reports whether there is anything to find.
func (t *Tree) prepare() bool {
	if len(t.pending) > 0 {
		t.catchUp()
	}
	return len(t.nodes) > 0 && t.nodes[0].total() > 0
}

func (t *Tree) catchUp() {
	moves := 0
	for _, it := range t.pending {
		t.records[it.id].pending = 0
		if t.isMove(it) {
			moves++
		}
	}
	// The thresholds are where the costs cross. For each box, refitting takes about a
	// twentieth of the time of a single edit, and rebuilding a quarter.
	rebuild := len(t.pending)-moves > max(fewEdits, t.len/4)
	refit := !rebuild && moves > max(fewEdits, t.len/16)
	if rebuild || refit && !t.refit() {
		t.rebuild()
		t.pending = nil
		return
	}
	for _, it := range t.pending {
		if !refit || !t.isMove(it) {
			t.edit(it)
		}
	}
	t.pending = t.pending[:0]
}

func (t *Tree) isMove(it item) bool { return t.records[it.id].seat != 0 && !it.box.empty() }

// refit makes the pending moves without changing the tree's shape, and reports whether that shape is still good.
func (t *Tree) refit() bool {
	for _, it := range t.pending {
		if t.isMove(it) {
			at, i := t.records[it.id].seat.place()
			t.nodes[at].setBox(i, it.box)
		}
	}
	live := len(t.nodes) - len(t.spare)
	t.work += live
	t.slack = max(0, t.slack+t.refitUnder(0)/float64(live))
	return t.slack <= maxSlack
}

// refitUnder refits the nodes under at, and returns the sum of log2 of each one's growth in area.
// In a sum of plain areas, one vast box would hide whatever happened to the others.
func (t *Tree) refitUnder(at int32) (growth float64) {
	// A float's bits are nearly its logarithm plus a constant, which cancels out below.
	log2 := func(e extent) float64 { return float64(int64(math.Float64bits(e.area()))) * 0x1p-52 }
	n := &t.nodes[at]
	for i, child := range &n.child {
		if child >= 0 {
			growth += t.refitUnder(child)
			box := t.nodes[child].bounds()
			growth += log2(box) - log2(n.box(i))
			n.setBox(i, box)
		}
	}
	return growth
}

func (t *Tree) rebuild() {
	for _, it := range t.pending {
		t.records[it.id].seat = 0
	}
	items := slices.DeleteFunc(t.pending, func(it item) bool { return it.box.empty() })
	items = slices.Grow(items, t.len-len(items))
	for id, e := range t.records {
		if e.seat != 0 {
			at, i := e.seat.place()
			items = append(items, item{box: t.nodes[at].box(i), id: int32(id)})
		}
	}
	// Spare capacity saves the next insertions from copying every node.
	t.nodes = build(items, 1, len(items)/8+fewEdits)
	t.above = make([]seat, len(t.nodes), cap(t.nodes))
	t.spare, t.slack = nil, 0
	t.work += len(t.nodes)
	for at := range t.nodes {
		n := &t.nodes[at]
		for i, child := range &n.child {
			if n.count[i] > 0 {
				if child < 0 {
					n.child[i] = ^items[^child].id
				}
				t.link(n.child[i], seatAt(int32(at), i))
			}
		}
	}
}
