package align

import "slices"

// Traits are hashes by which an item is told from others of the same name.
type Traits struct {
	// Whole is everything about the item. Place is where it stands, and Content what it holds.
	Whole, Place, Content uint64
	// Hint is an id that may have passed to another item. It only chooses between items that are otherwise alike.
	Hint uint64
}

// Namesakes pairs two versions of a list of items that have one name. It returns, for each item of later, its index
// in earlier or -1; and for each item of earlier, whether its pair, or its lack of one, is only a guess.
func Namesakes(earlier, later []Traits) (pairs []int, doubtful []bool) {
	if len(earlier) == 1 && len(later) == 1 {
		return []int{0}, []bool{false}
	}
	p := pairing{
		earlier: earlier, later: later,
		pairs: slices.Repeat([]int{-1}, len(later)), taken: make([]bool, len(earlier)),
	}
	p.pairUnchanged()
	p.pairUnique(func(t Traits) key { return key{t.Place, t.Content} })
	p.pairBetweenNeighbours()

	// What is left of earlier is certainly removed only if nothing is left of later.
	doubtful = make([]bool, len(earlier))
	if slices.Contains(p.pairs, -1) {
		for i := range earlier {
			doubtful[i] = !p.taken[i]
		}
	}
	// Of identical items, nothing says which one was removed.
	if len(later) != len(earlier) {
		before, after := count(earlier, whole), count(later, whole)
		for i, t := range earlier {
			if left := after[whole(t)]; left > 0 && left < before[whole(t)] {
				doubtful[i] = true
			}
		}
	}
	p.pairBy(func(_ int, t Traits) key { return key{t.Place} })
	p.pairBy(func(_ int, t Traits) key { return key{t.Hint} })
	return p.pairs, doubtful
}

// key is the traits that one pass compares.
type key [2]uint64

func whole(t Traits) key { return key{t.Whole} }

func count(items []Traits, by func(Traits) key) map[key]int {
	counts := map[key]int{}
	for _, t := range items {
		counts[by(t)]++
	}
	return counts
}

type pairing struct {
	earlier, later []Traits
	// pairs has, for each item of later, its index in earlier or -1. taken marks those indices.
	pairs []int
	taken []bool
}

// pairUnchanged pairs items that are the same in every way. Identical ones go by their hints, or else their order.
func (p *pairing) pairUnchanged() {
	p.pairBy(func(_ int, t Traits) key { return key{t.Whole, t.Hint} })
	p.pairBy(func(index int, t Traits) key { return key{t.Whole, uint64(index)} })
	p.pairBy(func(_ int, t Traits) key { return whole(t) })
}

// pairBy pairs the remaining items that have equal keys, in order.
func (p *pairing) pairBy(by func(index int, t Traits) key) {
	waiting := map[key][]int{}
	for i, t := range p.earlier {
		if !p.taken[i] {
			waiting[by(i, t)] = append(waiting[by(i, t)], i)
		}
	}
	for i, t := range p.later {
		if k := by(i, t); p.pairs[i] < 0 && len(waiting[k]) > 0 {
			p.pair(waiting[k][0], i)
			waiting[k] = waiting[k][1:]
		}
	}
}

func (p *pairing) pair(earlier, later int) { p.pairs[later], p.taken[earlier] = earlier, true }

// pairUnique pairs the remaining items that have equal keys, where no other item of either list has that key.
func (p *pairing) pairUnique(by func(Traits) key) {
	before, after := count(p.earlier, by), count(p.later, by)
	index := map[key]int{}
	for i, t := range p.earlier {
		index[by(t)] = i
	}
	for i, t := range p.later {
		if k := by(t); p.pairs[i] < 0 && before[k] == 1 && after[k] == 1 && !p.taken[index[k]] {
			p.pair(index[k], i)
		}
	}
}

// pairBetweenNeighbours pairs an item that stands alone between the same two items, or ends, in both lists,
// and has kept its place or its content.
func (p *pairing) pairBetweenNeighbours() {
	pairOf := func(i int) (index int, paired bool) {
		switch i {
		case -1:
			return -1, true
		case len(p.later):
			return len(p.earlier), true
		}
		return p.pairs[i], p.pairs[i] >= 0
	}
	for i, now := range p.later {
		before, hasBefore := pairOf(i - 1)
		after, hasAfter := pairOf(i + 1)
		if p.pairs[i] >= 0 || !hasBefore || !hasAfter || after != before+2 || p.taken[before+1] {
			continue
		}
		if was := p.earlier[before+1]; was.Place == now.Place || was.Content == now.Content {
			p.pair(before+1, i)
		}
	}
}
