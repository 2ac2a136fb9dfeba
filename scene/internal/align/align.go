// Package align lines up versions of a list: a node's children, its components, its comments.
//
// It knows nothing of scenes, so that diff, merge and reload agree on what
// "the same item" and "out of order" mean, whatever the items are.
package align

import (
	"cmp"
	"fmt"
	"slices"
)

// Rule says how items are recognised in another version of their list.
type Rule[T any] struct {
	// Key is what an item keeps through its edits. Several items may share one.
	Key func(T) string
	// Content is the whole of an item. Those that are unchanged pair first.
	Content func(T) string
	// Nameless, if not nil, reports that an item's key only says what sort of thing it is, as for a comment.
	// Two new items with such a key are unrelated.
	Nameless func(T) bool
}

// Pair returns, for each item of later, its index in earlier or -1.
func (r Rule[T]) Pair(earlier, later []T) []int {
	pairs, taken := slices.Repeat([]int{-1}, len(later)), make([]bool, len(earlier))
	for _, by := range []func(T) string{r.Content, r.Key} {
		waiting := map[string][]int{}
		for i, item := range earlier {
			if !taken[i] {
				key := by(item)
				waiting[key] = append(waiting[key], i)
			}
		}
		for i, item := range later {
			if key := by(item); pairs[i] < 0 && len(waiting[key]) > 0 {
				pairs[i], waiting[key] = waiting[key][0], waiting[key][1:]
				taken[pairs[i]] = true
			}
		}
	}
	return pairs
}

// Versions is one item in three lists. It is nil where a list lacks it.
type Versions[T any] struct{ Base, Ours, Theirs *T }

// Merge returns the merged list. resolve gives each item that either side has, or nil to leave it out.
func (r Rule[T]) Merge(base, ours, theirs []T, resolve func(Versions[T]) *T) (merged []T) {
	baseNames, items := make([]string, len(base)), map[string]Versions[T]{}
	for i := range base {
		baseNames[i] = fmt.Sprint("old ", i)
		items[baseNames[i]] = Versions[T]{Base: &base[i]}
	}
	ourNames, theirNames := r.names(base, baseNames, ours), r.names(base, baseNames, theirs)
	for i, name := range ourNames {
		items[name] = Versions[T]{Base: items[name].Base, Ours: &ours[i]}
	}
	for i, name := range theirNames {
		items[name] = Versions[T]{items[name].Base, items[name].Ours, &theirs[i]}
	}
	for _, name := range Order(baseNames, ourNames, theirNames) {
		if item := resolve(items[name]); item != nil {
			merged = append(merged, *item)
		}
	}
	return merged
}

// names gives each item of a side a name that the same item has on the other side too.
func (r Rule[T]) names(base []T, baseNames []string, side []T) []string {
	names, seen := make([]string, len(side)), map[string]int{}
	for i, pair := range r.Pair(base, side) {
		if pair >= 0 {
			names[i] = baseNames[pair]
			continue
		}
		key := r.Key(side[i])
		if r.Nameless != nil && r.Nameless(side[i]) {
			key = r.Content(side[i])
		}
		seen[key]++
		names[i] = fmt.Sprint("new ", seen[key], " ", key)
	}
	return names
}

// Settled takes each item's earlier position, or -1 for a new item, and marks the
// most items that are still in order. The others are the fewest that must have been moved.
func Settled(positions []int) []bool {
	// This finds the longest increasing subsequence of positions. Among those of n+1 items, ends[n] is the last
	// item of the one that ends lowest. previous links each item to the one before it in its subsequence.
	var ends []int
	previous := make([]int, len(positions))
	for i, position := range positions {
		if position < 0 {
			continue
		}
		n, _ := slices.BinarySearchFunc(ends, position, func(end, p int) int { return positions[end] - p })
		previous[i] = -1
		if n > 0 {
			previous[i] = ends[n-1]
		}
		if n == len(ends) {
			ends = append(ends, i)
		}
		ends[n] = i
	}
	settled := make([]bool, len(positions))
	if len(ends) > 0 {
		for i := ends[len(ends)-1]; i >= 0; i = previous[i] {
			settled[i] = true
		}
	}
	return settled
}

// Order returns every item of ours and theirs once, with what each side moved or added
// where that side put it. Swapping the sides gives the same order. No list may repeat an item.
func Order[K cmp.Ordered](base, ours, theirs []K) []K {
	if slices.Equal(ours, theirs) {
		return ours
	}
	position := make(map[K]int, len(base))
	for i, item := range base {
		position[item] = i + 1
	}
	// Items that neither side moved are anchors, and keep their order. The rest follow, in runs, the anchor that
	// they follow on their side. held and moved say, for each item of base, whether a side has it and has moved it.
	sides := [2][]K{ours, theirs}
	held, moved := make([]bool, len(base)), make([]bool, len(base))
	var settled [2][]bool
	for s, side := range sides {
		positions := make([]int, len(side))
		for i, item := range side {
			positions[i] = position[item] - 1
		}
		settled[s] = Settled(positions)
		for i, p := range positions {
			if p >= 0 {
				held[p] = true
				moved[p] = moved[p] || !settled[s][i]
			}
		}
	}
	runs := make([][2][]K, len(base)+1)
	for s, side := range sides {
		anchor := 0
		for i, item := range side {
			if !settled[s][i] {
				runs[anchor][s] = append(runs[anchor][s], item)
			} else if !moved[position[item]-1] {
				anchor = position[item]
			}
		}
	}
	var order []K
	placed := map[K]bool{}
	for anchor, run := range runs {
		if anchor > 0 && held[anchor-1] && !moved[anchor-1] {
			order = append(order, base[anchor-1])
		}
		slices.SortFunc(run[:], slices.Compare)
		for _, item := range slices.Concat(run[:]...) {
			if !placed[item] {
				order = append(order, item)
				placed[item] = true
			}
		}
	}
	return order
}
