package scene

import (
	"slices"
	"sort"
	"strconv"
	"strings"
)

// Find returns the first node with a name, anywhere in the tree.
func (s *Scene) Find(name string) (Node, bool) {
	if s.naming.uses[name] > 0 {
		for n := range s.All() {
			if s.Name(n) == name {
				return n, true
			}
		}
	}
	return Node{}, false
}

// FindPath returns the first node whose [Scene.Path] ends with path, such as
// "Depot/Bus". With a leading slash it must be the whole path.
func (s *Scene) FindPath(path string) (Node, bool) {
	for n := range s.All() {
		if s.pathEndsWith(n, path) {
			return n, true
		}
	}
	return Node{}, false
}

func (s *Scene) pathEndsWith(n Node, path string) bool {
	for ; n.slot != 0; n = s.Parent(n) {
		rest, ok := strings.CutSuffix(path, s.Name(n))
		if !ok {
			return false
		}
		if rest == "" || rest == "/" && s.links[n.slot].parent == 0 {
			return true
		}
		path, ok = strings.CutSuffix(rest, "/")
		if !ok || path == "" {
			return false
		}
	}
	return false
}

// Path returns the names from the top of the tree down to n, such as "/Depot/Bus".
func (s *Scene) Path(n Node) string {
	var names []string
	for ; n.slot != 0; n = s.Parent(n) {
		names = append(names, s.Name(n))
	}
	slices.Reverse(names)
	return "/" + strings.Join(names, "/")
}

// naming counts the uses of each name, so that finding a free one never searches the scene.
type naming struct {
	uses map[string]int32
	next map[string]int // the number to try first after a stem
}

func (n *naming) add(name string) { n.uses[name]++ }

func (n *naming) remove(name string) {
	n.uses[name]--
	if n.uses[name] == 0 {
		delete(n.uses, name)
		delete(n.next, stem(name))
	}
}

// FreeName returns name if no node has it, and otherwise a numbered one, such as "Crate 2".
func (s *Scene) FreeName(name string) string {
	if s.naming.uses[name] == 0 || name == "" {
		return name
	}
	if s.naming.next == nil {
		s.naming.next = map[string]int{}
	}
	base := stem(name)
	first := max(2, s.naming.next[base])
	free := func(skipped int) bool {
		name = base + " " + strconv.Itoa(first+skipped)
		return s.naming.uses[name] == 0
	}
	// The first few are tried one by one. The end of a long series is found by doubling, and then halving.
	used, skipped := -1, 0
	for !free(skipped) {
		used, skipped = skipped, max(skipped+1, 2*skipped-32)
	}
	if skipped > used+1 {
		skipped = used + 1 + sort.Search(skipped-used-1, func(i int) bool { return free(used + 1 + i) })
		free(skipped)
	}
	s.naming.next[base] = first + skipped
	return name
}

// stem returns "Crate" for "Crate 2".
func stem(name string) string {
	if base := strings.TrimRight(name, "0123456789"); base != name && len(base) > 1 && strings.HasSuffix(base, " ") {
		return base[:len(base)-1]
	}
	return name
}
