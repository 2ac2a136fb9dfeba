package dotscene

import (
	"strconv"
)

// names hands out names that differ. It holds the last number that each has had.
type names map[string]int

func (n names) unique(name, separator string) string {
	out := name
	for n[out] > 0 {
		n[name]++
		out = name + separator + strconv.Itoa(n[name])
	}
	n[out] = max(n[out], 1)
	return out
}
