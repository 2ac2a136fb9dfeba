package geom

import "math"

// Tree is a bounding volume hierarchy over boxes that come, go and move. The zero
// value is empty and ready. Ids are the caller's: small, dense and not negative.
//
// Edits wait for the next query. A few are then made one by one, in logarithmic
// time; many are made by refitting or rebuilding the whole. So even queries are
// for one goroutine at a time. Apart from applying edits, queries allocate nothing.
//
// Boxes are rounded outwards to float32, which adds a few centimetres at 300 km.
type Tree struct {
	nodes []node // The root is the first.
	above []seat // Where each node is a child.
	spare []int32

	records []record // By id.
	pending []item   // An empty box takes its id out of the nodes.
	len     int
	// slack is how much refitting has enlarged the nodes since they were built: the mean of log2 of their growth.
	slack float64
	work  int
}

// seat names a slot of a node. The zero value is none.
type seat int32

func seatAt(at int32, i int) seat { return seat(at*4 + int32(i) + 1) }

func (s seat) place() (at int32, i int) { return int32(s-1) >> 2, int(s-1) & 3 }

// record is what the tree knows of one id.
type record struct {
	seat    seat
	pending int32 // One more than an index into Tree.pending, or 0.
	present bool
}

// Set inserts or moves a box. One that is empty or has a NaN is counted but never found.
func (t *Tree) Set(id int32, b Box) {
	if missing := int(id) + 1 - len(t.records); missing > 0 {
		t.records = append(t.records, make([]record, missing)...)
	}
	if e := &t.records[id]; !e.present {
		e.present = true
		t.len++
	}
	t.postpone(id, extentOf(b))
}

// Remove takes a box out, if it is there.
func (t *Tree) Remove(id int32) {
	if id < 0 || int(id) >= len(t.records) || !t.records[id].present {
		return
	}
	t.records[id].present = false
	t.len--
	t.postpone(id, nowhere())
}

// Len returns the number of boxes.
func (t *Tree) Len() int { return t.len }

// Work returns how many nodes have been visited or changed so far.
func (t *Tree) Work() int { return t.work }

// Bounds returns a box that holds all the others. It may be a little loose.
func (t *Tree) Bounds() Box {
	if !t.prepare() {
		return EmptyBox()
	}
	return t.nodes[0].bounds().wide()
}

// Cast calls visit for each id whose box the ray may meet within limit, roughly
// nearest first. Visit returns the new limit: a negative one ends the cast. It
// may query the tree, but must not edit it.
func (t *Tree) Cast(ray Ray, limit float64, visit func(id int32) float64) {
	var p probe
	if t.prepare() && limit >= 0 && p.aim(&ray) {
		p.root = &t.nodes[0]
		t.cast(&p, 0, limit, visit)
	}
}

func (t *Tree) cast(p *probe, at int32, limit float64, visit func(id int32) float64) float64 {
	var near [4]float64
	n := &t.nodes[at]
	t.work++
	for met := meetNode(p, n, math.Abs(limit), &near); met != 0; {
		i := nearest(met, &near)
		met &^= 1 << i
		switch child := n.child[i]; {
		case !(near[i] <= limit):
			return limit
		case child < 0:
			limit = visit(^child)
		case met == 0:
			n = &t.nodes[child]
			t.work++
			met = meetNode(p, n, math.Abs(limit), &near)
		default:
			limit = t.cast(p, child, limit, visit)
		}
	}
	return limit
}

// Query appends the ids whose boxes may touch the frustum: those that are not wholly outside one of its planes.
func (t *Tree) Query(f *Frustum, out []int32) []int32 {
	if !t.prepare() {
		return out
	}
	return t.query(f, 0, allPlanes, out)
}

func (t *Tree) query(f *Frustum, at int32, planes planeSet, out []int32) []int32 {
	n := &t.nodes[at]
	t.work++
	kept, cut := f.sift(n, planes)
	for i, child := range &n.child {
		switch {
		case kept>>i&1 == 0:
		case child < 0:
			out = append(out, ^child)
		case cut[i] == 0:
			out = t.all(child, out)
		default:
			out = t.query(f, child, cut[i], out)
		}
	}
	return out
}

func (t *Tree) all(at int32, out []int32) []int32 {
	n := &t.nodes[at]
	t.work++
	for i, child := range &n.child {
		if child >= 0 {
			out = t.all(child, out)
		} else if n.count[i] > 0 {
			out = append(out, ^child)
		}
	}
	return out
}

// Overlap appends the ids whose boxes may touch b.
func (t *Tree) Overlap(b Box, out []int32) []int32 {
	if !t.prepare() {
		return out
	}
	return t.overlap(extentOf(b), 0, out)
}

func (t *Tree) overlap(box extent, at int32, out []int32) []int32 {
	n := &t.nodes[at]
	t.work++
	for i, child := range &n.child {
		switch {
		case !box.overlaps(n.box(i)):
		case child < 0:
			out = append(out, ^child)
		default:
			out = t.overlap(box, child, out)
		}
	}
	return out
}
