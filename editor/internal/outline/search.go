package outline

import (
	"cmp"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/query"
	"diorama/scene"
)

// Search returns the nodes that match a text, as [query.Parse] reads it, best first.
func Search(s *scene.Scene, text string) []scene.Node {
	found, _ := search(s, query.Parse(text))
	return found
}

func search(s *scene.Scene, q query.Query) (nodes []scene.Node, scores []int) {
	if q.Empty() {
		return nil, nil
	}
	type match struct {
		node         scene.Node
		score, order int
	}
	var matches []match
	for n := range document.WalkInside(s, scene.Node{}) {
		if score, ok := q.ScoreNode(s, n); ok {
			matches = append(matches, match{n, score, len(matches)})
		}
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(b.score, a.score), a.order-b.order) })
	for _, m := range matches {
		nodes, scores = append(nodes, m.node), append(scores, m.score)
	}
	return nodes, scores
}
