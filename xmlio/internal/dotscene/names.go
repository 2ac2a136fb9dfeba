package dotscene

import (
	"strconv"
)

// names makes names unique. It maps each name to the last number that was appended to it.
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
