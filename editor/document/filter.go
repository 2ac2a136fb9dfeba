package document

import (
	"slices"
	"strings"

	"diorama/scene"

	"github.com/sahilm/fuzzy"
)

// filter replaces the tree of rows with a flat list of matches.
type filter struct {
	changes *scene.Changes
	query   string
	matches []scene.Node
}

// Filtered reports whether the rows are the matches of a filter.
func (r *Rows) Filtered() bool { return strings.TrimSpace(r.filter.query) != "" }

// Filter returns the filter's text.
func (r *Rows) Filter() string { return r.filter.query }

// SetFilter leaves only the rows that match a query, as [Search] reads it. An empty one brings the tree back.
func (r *Rows) SetFilter(query string) {
	if query != r.filter.query {
		r.filter.query, r.filter.matches = query, Search(r.scene, query)
	}
}

func (f *filter) update(s *scene.Scene) {
	if f.changes.Len() > 0 {
		f.changes.Drain(func(scene.Node, scene.Change) {})
		f.matches = Search(s, f.query)
	}
}

// Search returns the nodes whose names match a query loosely, best first. A word that starts with a
// colon, such as ":light", demands a component. A query that is a component's whole name finds those nodes too.
func Search(s *scene.Scene, query string) []scene.Node {
	var elements, words []string
	for word := range strings.FieldsSeq(query) {
		if element, ok := strings.CutPrefix(word, ":"); ok {
			elements = append(elements, strings.ToLower(element))
		} else {
			words = append(words, word)
		}
	}
	if len(elements)+len(words) == 0 {
		return nil
	}
	has := func(n scene.Node, element string) bool {
		return slices.ContainsFunc(s.Entries(n), func(e scene.Entry) bool { return strings.HasPrefix(e.Component.Element(), element) })
	}
	candidates := named{scene: s}
	for n := range s.All() {
		if !slices.ContainsFunc(elements, func(element string) bool { return !has(n, element) }) {
			candidates.nodes = append(candidates.nodes, n)
		}
	}
	if len(words) == 0 {
		return candidates.nodes
	}
	pattern := strings.Join(words, "")
	matches := fuzzy.FindFromNoSort(pattern, candidates)
	slices.SortStableFunc(matches, func(a, b fuzzy.Match) int { return b.Score - a.Score })
	found, taken := make([]scene.Node, len(matches)), make([]bool, len(candidates.nodes))
	for i, m := range matches {
		found[i], taken[m.Index] = candidates.nodes[m.Index], true
	}
	for i, t := 0, scene.TypeNamed(pattern); t != nil && i < len(taken); i++ {
		if !taken[i] && has(candidates.nodes[i], t.Element) {
			found = append(found, candidates.nodes[i])
		}
	}
	return found
}

// named is nodes as a fuzzy.Source.
type named struct {
	scene *scene.Scene
	nodes []scene.Node
}

func (n named) Len() int            { return len(n.nodes) }
func (n named) String(i int) string { return n.scene.Name(n.nodes[i]) }
