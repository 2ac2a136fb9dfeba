// Package query finds nodes by name, component, field and value, as in ":spawner health>100".
//
// It judges plain records, so that a node of a prefab is judged as one of the open scene is.
package query

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"diorama/scene"

	"github.com/sahilm/fuzzy"
)

// Query is what a node must have to be found. The zero value is empty.
type Query struct {
	// elements are the starts of the names of the components that are demanded.
	elements   []string
	conditions []condition
	// pattern is the letters that the node's name must have, in order.
	pattern string
}

// term matches a component, a comparison, a text in quotes, or else a word. A closing quote may be missing,
// since a query is read while it is typed.
var term = regexp.MustCompile(`:(\S*)` +
	`|("[^"]*"|[^\s"<>=!~]+)\s*(!=|<=|>=|==|[<>=~])\s*("[^"]*"?|\S*)` +
	`|"([^"]*)"?` +
	`|(\S+)`)

// Parse reads a query. Any text is one: what is neither a component nor a comparison is part of a name.
func Parse(text string) Query {
	var q Query
	for _, groups := range term.FindAllStringSubmatch(text, -1) {
		element, field, operator, value := groups[1], groups[2], groups[3], groups[4]
		switch {
		case strings.HasPrefix(groups[0], ":"):
			q.elements = append(q.elements, element)
		case operator != "":
			q.conditions = append(q.conditions, newCondition(field, operator, value))
		default:
			q.pattern += groups[5] + groups[6]
		}
	}
	return q
}

// Empty reports whether the query asks for nothing.
func (q Query) Empty() bool { return q.pattern == "" && len(q.elements) == 0 && len(q.conditions) == 0 }

// Score returns how well a node matches, if it does. The higher is the better.
// A pattern that is the whole name of one of the node's components matches too, with the lowest score.
func (q Query) Score(r *scene.Record) (score int, matches bool) {
	for _, start := range q.elements {
		isDemanded := func(e scene.Entry) bool { return hasPrefixFold(e.Component.Element(), start) }
		if !slices.ContainsFunc(r.Entries, isDemanded) {
			return 0, false
		}
	}
	for i := range q.conditions {
		if !q.conditions[i].holds(r, q.elements) {
			return 0, false
		}
	}
	if q.pattern == "" {
		return 0, true
	}
	if spells(r.Name, q.pattern) {
		if found := fuzzy.FindNoSort(q.pattern, []string{r.Name}); len(found) > 0 {
			return found[0].Score, true
		}
	}
	isNamed := func(e scene.Entry) bool { return strings.EqualFold(e.Component.Element(), q.pattern) }
	return math.MinInt, slices.ContainsFunc(r.Entries, isNamed)
}

// ScoreNode is Score for a node of a scene.
func (q Query) ScoreNode(s *scene.Scene, n scene.Node) (score int, matches bool) {
	if !s.Has(n) {
		return 0, false
	}
	return q.Score(&scene.Record{
		Name: s.Name(n), Transform: s.Transform(n), Hidden: s.Hidden(n), Locked: s.Locked(n), Entries: s.Entries(n),
	})
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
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
