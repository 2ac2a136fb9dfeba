package palette

import (
	"cmp"
	"slices"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/outline"
	"diorama/scene"

	"github.com/sahilm/fuzzy"
)

// mostNodes is how many nodes a search lists.
const mostNodes = 200

// result is a command, or else a node.
type result struct {
	command *command.Command
	// args are nil unless the result is one of the command's choices.
	args command.Args
	node scene.Node
	// within is the path of the node's parent.
	within string
	match  match
}

// match is how well a result fits the query, the best first.
type match uint8

const (
	exactName match = iota
	wholeWords
	someLetters
)

// matchOf rates something that has a name, and a longer text that is searched. The query is in lower case.
func matchOf(name, text, query string) match {
	switch {
	case strings.EqualFold(strings.TrimSuffix(name, "…"), query):
		return exactName
	case label.HasWords(strings.ToLower(text), query):
		return wholeWords
	}
	return someLetters
}

// search lists the best matches first, with commands before nodes among equals.
func (p *Panel) search() {
	query := strings.ToLower(strings.TrimSpace(p.query))
	p.results, p.cursor, p.matches = p.findCommands(query), 0, 0
	if !p.View.Playing() {
		s := p.View.Document().Scene
		nodes := outline.Search(s, query)
		p.results, p.matches = append(p.results, nodeResults(s, nodes, query)...), len(nodes)
	}
	slices.SortStableFunc(p.results, func(a, b result) int { return cmp.Compare(a.match, b.match) })
}

func (p *Panel) findCommands(query string) (results []result) {
	var offered []result
	var paths []string
	for _, c := range p.Commands.All() {
		if c.Listed() && p.Commands.Available(c) && c.ID != "palette" {
			offered = append(offered, result{command: c})
		}
		if c.ChoicesListed && p.Commands.Available(c) {
			for _, choice := range p.Commands.Choices(c) {
				offered = append(offered, result{command: c.For(choice), args: choice.Args})
			}
		}
	}
	for _, r := range offered {
		paths = append(paths, r.command.Path())
	}
	// Fuzzy matching needs the letters in order. Whole words may come in any order.
	inOrder := map[int]bool{}
	for _, found := range fuzzy.Find(strings.ReplaceAll(query, " ", ""), paths) {
		inOrder[found.Index] = true
		r := offered[found.Index]
		r.match = matchOf(r.command.Label, found.Str, query)
		results = append(results, r)
	}
	for i, r := range offered {
		r.match = matchOf(r.command.Label, paths[i], query)
		if !inOrder[i] && r.match != someLetters {
			results = append(results, r)
		}
	}
	return results
}

func nodeResults(s *scene.Scene, nodes []scene.Node, query string) (results []result) {
	for _, n := range nodes[:min(len(nodes), mostNodes)] {
		name := s.Name(n)
		results = append(results, result{node: n, within: s.Path(s.Parent(n)), match: matchOf(name, name, query)})
	}
	return results
}
