package outline

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"diorama/editor/internal/document"
	"diorama/scene"

	"github.com/sahilm/fuzzy"
)

// Search returns the nodes whose names match a query loosely, best first. A word that starts with a
// colon, such as ":light", demands a component. A query that is a component's whole name finds those nodes too.
func Search(s *scene.Scene, query string) []scene.Node {
	found, _ := parseQuery(query).search(s)
	return found
}

type query struct {
	elements []string
	pattern  string
	// named is the component that the pattern spells out, if any.
	named *scene.Type
}

func parseQuery(text string) (q query) {
	for word := range strings.FieldsSeq(text) {
		if element, ok := strings.CutPrefix(word, ":"); ok {
			q.elements = append(q.elements, strings.ToLower(element))
		} else {
			q.pattern += word
		}
	}
	q.named = scene.TypeNamed(q.pattern)
	return q
}

func (q query) empty() bool { return len(q.elements) == 0 && q.pattern == "" }

// score returns how well a node matches, if it does.
func (q query) score(s *scene.Scene, n scene.Node) (int, bool) {
	if !s.Has(n) {
		return 0, false
	}
	for _, element := range q.elements {
		wanted := func(e scene.Entry) bool { return strings.HasPrefix(strings.ToLower(e.Component.Element()), element) }
		if !slices.ContainsFunc(s.Entries(n), wanted) {
			return 0, false
		}
	}
	if q.pattern == "" {
		return 0, true
	}
	if name := s.Name(n); spells(name, q.pattern) {
		if matches := fuzzy.FindNoSort(q.pattern, []string{name}); len(matches) > 0 {
			return matches[0].Score, true
		}
	}
	return math.MinInt, q.named != nil && document.EntryIndex(s.Entries(n), q.named, 0) >= 0
}

// spells reports whether a name has the pattern's letters in order. It spares most names the cost of scoring.
func spells(name, pattern string) bool {
	for _, wanted := range pattern {
		i := strings.IndexFunc(name, func(r rune) bool {
			return r == wanted || unicode.ToLower(unicode.ToUpper(r)) == unicode.ToLower(unicode.ToUpper(wanted))
		})
		if i < 0 {
			return false
		}
		_, size := utf8.DecodeRuneInString(name[i:])
		name = name[i+size:]
	}
	return true
}

func (q query) search(s *scene.Scene) (nodes []scene.Node, scores []int) {
	if q.empty() {
		return nil, nil
	}
	type match struct {
		node         scene.Node
		score, order int
	}
	var matches []match
	for n := range s.All() {
		if score, ok := q.score(s, n); ok {
			matches = append(matches, match{n, score, len(matches)})
		}
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(b.score, a.score), a.order-b.order) })
	for _, m := range matches {
		nodes, scores = append(nodes, m.node), append(scores, m.score)
	}
	return nodes, scores
}
