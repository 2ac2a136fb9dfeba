package outline

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/query"
	"diorama/scene"
)

// filter replaces the tree of rows with a flat list of matches. Only an edit that changes that list costs a new search.
type filter struct {
	changes *scene.Changes
	text    string
	query   query.Query
	matches []scene.Node
	scores  []int
	rows    map[int]int // by slot
	work    int
}

// Filtered reports whether the rows are the matches of a filter.
func (r *Rows) Filtered() bool { return !r.filter.query.Empty() }

// Filter returns the filter's text.
func (r *Rows) Filter() string { return r.filter.text }

// SetFilter leaves only the rows that match a query, as [Search] reads it. An empty one brings the tree back.
func (r *Rows) SetFilter(text string) {
	if f := &r.filter; text != f.text {
		f.text, f.query = text, query.Parse(text)
		f.search(r.scene)
	}
}

// Matches reports whether a node, as it is now, passes the filter. Without one, all do.
func (r *Rows) Matches(n scene.Node) bool {
	if !r.Filtered() {
		return true
	}
	_, matches := r.filter.query.ScoreNode(r.scene, n)
	return matches
}

func (f *filter) search(s *scene.Scene) {
	f.matches, f.scores = search(s, f.query)
	f.changes.Drain(func(scene.Node, scene.Change) {})
	f.rows = make(map[int]int, len(f.matches))
	for row, n := range f.matches {
		f.rows[n.Slot()] = row
	}
	if !f.query.Empty() {
		f.work += s.Len()
	}
}

func (f *filter) index(n scene.Node) int {
	if row, ok := f.rows[n.Slot()]; ok && f.matches[row] == n {
		return row
	}
	return -1
}

func (f *filter) update(s *scene.Scene) {
	stale := false
	var instances []scene.Node
	f.changes.Drain(func(n scene.Node, what scene.Change) {
		if stale || f.query.Empty() {
			return
		}
		f.work++
		if s.Has(n) && document.IsInstance(s.Entries(n)) {
			instances = append(instances, n)
		}
		row, was := f.rows[n.Slot()]
		score, is := f.query.ScoreNode(s, n)
		stale = was != is || is && (score != f.scores[row] || what&scene.Rearranged != 0)
	})
	// What is inside a new instance comes as changes of its own.
	for _, n := range instances {
		s.Open(n)
	}
	if stale {
		f.search(s)
	}
}
