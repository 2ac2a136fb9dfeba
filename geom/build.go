package geom

import "sync"

// item is a triangle, or a caller's box, that is being built into a hierarchy.
type item struct {
	box extent
	id  int32
	bin int32
}

// centre returns the box's centre scaled by a half, so that two centres can be subtracted without overflow.
func (it *item) centre() triple {
	b := &it.box
	return triple{b.lo.x*0.25 - b.neg.x*0.25, b.lo.y*0.25 - b.neg.y*0.25, b.lo.z*0.25 - b.neg.z*0.25}
}

const (
	maxBins = 16
	// Deeper than sahDepth, runs are simply halved, so that even 2³¹ items reach leaves within maxDepth.
	sahDepth = 32
	maxDepth = 64
	// forkAt is the size of run that is worth a goroutine.
	forkAt = 8192
)

// builder makes nodes from the top down with the binned surface area heuristic.
// Nodes come out in depth-first order, whatever the number of cores.
type builder struct {
	items    []item
	leafSize int
	spare    int
	nodes    []node
}

// run is a range of the builder's items, and their bounds.
type run struct {
	box        extent
	start, end int
}

func (r run) len() int { return r.end - r.start }

// build sorts items into leaves and returns the nodes, the root first. A leaf's
// child is the complement of the index of its first item. The slice has capacity for spare more nodes.
func build(items []item, leafSize, spare int) []node {
	if len(items) == 0 {
		return nil
	}
	b := builder{items: items, leafSize: leafSize, spare: spare}
	b.node(b.run(0, len(items)), 0)
	return b.nodes
}

func (b *builder) run(start, end int) run {
	box := nowhere()
	for i := start; i < end; i++ {
		box = box.union(b.items[i].box)
	}
	return run{box, start, end}
}

func (b *builder) node(whole run, depth int) int32 {
	var store [4]run
	runs := b.divide(whole, depth, store[:0])
	at := len(b.nodes)
	b.nodes = append(b.nodes, vacantNode())
	var forks [4][]node
	if depth < 2 && whole.len() >= forkAt {
		forks = b.fork(runs, depth+1)
	}
	for i, r := range runs {
		child := ^int32(r.start)
		switch {
		case forks[i] != nil:
			child = b.graft(forks[i])
		case r.len() > b.leafSize:
			child = b.node(r, depth+1)
		}
		b.nodes[at].put(i, slot{r.box, child, int32(r.len())})
	}
	return int32(at)
}

// divide appends up to four runs that make up whole.
func (b *builder) divide(whole run, depth int, runs []run) []run {
	if whole.len() <= 4 {
		for i := whole.start; i < whole.end; i++ {
			runs = append(runs, run{b.items[i].box, i, i + 1})
		}
		return runs
	}
	runs = append(runs, whole)
	for len(runs) < 4 {
		widest, most := 0, 0.0
		for i, r := range runs {
			// A run that would need a node of its own goes first: splitting it may save that node.
			worth := r.box.area() * float64(r.len()-1)
			if r.len() <= b.leafSize {
				worth *= 0x1p-20
			}
			if worth > most {
				widest, most = i, worth
			}
		}
		left, right := b.split(runs[widest], depth)
		runs[widest] = left
		runs = append(runs, right)
	}
	return runs
}

// fork builds the runs that are not leaves at the same time, and makes room for their nodes.
func (b *builder) fork(runs []run, depth int) [4][]node {
	var forks [4][]node
	var group sync.WaitGroup
	for i, r := range runs {
		if r.len() > b.leafSize {
			sub := builder{items: b.items, leafSize: b.leafSize}
			group.Go(func() {
				if depth >= 2 || r.len() < forkAt {
					sub.nodes = make([]node, 0, r.len()/(b.leafSize+1)+1)
				}
				sub.node(r, depth)
				forks[i] = sub.nodes
			})
		}
	}
	group.Wait()
	total := len(b.nodes) + len(forks[0]) + len(forks[1]) + len(forks[2]) + len(forks[3])
	b.nodes = append(make([]node, 0, total+b.spare), b.nodes...)
	return forks
}

func (b *builder) graft(nodes []node) int32 {
	base := len(b.nodes)
	b.nodes = append(b.nodes, nodes...)
	for at := base; at < len(b.nodes); at++ {
		for i, child := range b.nodes[at].child {
			if child >= 0 {
				b.nodes[at].child[i] += int32(base)
			}
		}
	}
	return int32(base)
}

// split cuts a run of two or more across the axis on which its centres spread most.
func (b *builder) split(r run, depth int) (left, right run) {
	items := b.items[r.start:r.end]
	spread := nowhere()
	if len(items) > 2 && depth < sahDepth {
		for i := range items {
			c := items[i].centre()
			spread = extent{spread.lo.min(c), spread.neg.min(c.negated())}
		}
	}
	x, y, z := -spread.neg.x-spread.lo.x, -spread.neg.y-spread.lo.y, -spread.neg.z-spread.lo.z
	length := max(x, y, z)
	if length < 1e-30 {
		middle := r.start + len(items)/2
		return b.run(r.start, middle), b.run(middle, r.end)
	}
	bins := min(maxBins, len(items)/2+2)
	var scale triple
	k := float32(bins) * 0.999 / length
	switch length {
	case x:
		scale.x = k
	case y:
		scale.y = k
	default:
		scale.z = k
	}

	var boxes [maxBins]extent
	var counts [maxBins]int32
	for i := range bins {
		boxes[i] = nowhere()
	}
	for i := range items {
		it := &items[i]
		c := it.centre()
		it.bin = int32((c.x-spread.lo.x)*scale.x+(c.y-spread.lo.y)*scale.y+(c.z-spread.lo.z)*scale.z) & (maxBins - 1)
		box := &boxes[it.bin]
		box.lo, box.neg = box.lo.min(it.box.lo), box.neg.min(it.box.neg)
		counts[it.bin]++
	}

	// The first bin and the last hold the extreme centres, so every cut leaves something on each side.
	var above [maxBins]extent
	above[bins-1] = boxes[bins-1]
	for i := bins - 2; i > 0; i-- {
		above[i] = above[i+1].union(boxes[i])
	}
	var cut int32
	var least float64
	below, count := nowhere(), 0
	for i := 1; i < bins; i++ {
		below = below.union(boxes[i-1])
		count += int(counts[i-1])
		if cost := below.area()*float64(count) + above[i].area()*float64(len(items)-count); i == 1 || cost < least {
			least, cut = cost, int32(i)
			left, right = run{below, r.start, r.start + count}, run{above[i], r.start + count, r.end}
		}
	}

	// Partition the items at cut. Always swapping costs less than a branch that cannot be predicted.
	next := 0
	for i := range items {
		it := items[i]
		items[i], items[next] = items[next], it
		next += int(uint32(it.bin-cut) >> 31)
	}
	return left, right
}
