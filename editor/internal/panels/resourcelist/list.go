package resourcelist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"diorama/editor/internal/label"
	"diorama/engine"
	"diorama/resources"
)

// list is the table's rows, worked out again only when something that they depend on has changed.
type list struct {
	// query, asTree and expanded are what the user has asked for.
	query    string
	asTree   bool
	expanded map[resources.Key]bool

	madeFor listing
	rows    []row
	totals  string
	counts  map[*resources.Resource]countChange
}

// listing is all that the rows depend on.
type listing struct {
	library, expanded  int
	query, folder      string
	asTree, descending bool
	column             column
	memory             resources.Memory
}

type row struct {
	*resources.Resource
	label    string
	depth    int
	isBranch bool
}

// countChange is a resource's count, with when and by how much it last changed.
type countChange struct {
	count, by int
	at        time.Time
}

type column int

const (
	nameColumn column = iota
	typeColumn
	countColumn
	tierColumn
	gpuColumn
	ramColumn
)

func (c column) compare(a, b row) int {
	switch c {
	case typeColumn:
		return cmp.Compare(a.Key().Type, b.Key().Type)
	case countColumn:
		return cmp.Compare(a.Count(), b.Count())
	case tierColumn:
		return cmp.Compare(a.Tier(), b.Tier())
	case gpuColumn:
		return cmp.Compare(a.Memory().GPU, b.Memory().GPU)
	case ramColumn:
		return cmp.Compare(a.Memory().RAM, b.Memory().RAM)
	}
	return cmp.Compare(a.label, b.label)
}

func (l *list) toggleBranch(key resources.Key) {
	if l.expanded == nil {
		l.expanded = map[resources.Key]bool{}
	}
	if l.expanded[key] {
		delete(l.expanded, key)
	} else {
		l.expanded[key] = true
	}
}

func (l *list) make(library *engine.Library, wanted listing) {
	l.madeFor = wanted
	all := library.Resources()
	l.noteCounts(all)

	var matching, ordered []row
	var counted []*resources.Resource
	for _, r := range all {
		line := row{Resource: r, label: r.LabelFrom(wanted.folder)}
		text := fmt.Sprint(line.label, " ", r.Key().Type, " ", r.Tier())
		if label.HasWords(strings.ToLower(text), strings.ToLower(wanted.query)) {
			matching = append(matching, line)
			counted = append(counted, r)
		}
		if r.Ordered() > 0 {
			ordered = append(ordered, line)
		}
	}
	sum := resources.MemoryOf(counted)
	gpu, ram := "GPU "+label.Size(sum.GPU), "RAM "+label.Size(sum.RAM)
	totals := []string{label.Count(len(matching), "resource"), gpu, ram}
	l.totals = strings.Join(totals, label.Separator)

	if wanted.asTree && wanted.query == "" {
		l.rows = nil
		l.addBranches(library, ordered, 1)
	} else {
		l.rows = l.sorted(matching)
	}
}

// noteCounts remembers when each count changed, for its cell to flash. Nothing flashes in the first list.
func (l *list) noteCounts(all []*resources.Resource) {
	before := l.counts
	l.counts = make(map[*resources.Resource]countChange, len(all))
	for _, r := range all {
		change := before[r]
		if change.count != r.Count() {
			change = countChange{count: r.Count(), by: r.Count() - change.count}
			if before != nil {
				change.at = time.Now()
			}
		}
		l.counts[r] = change
	}
}

func (l *list) sorted(rows []row) []row {
	slices.SortStableFunc(rows, func(a, b row) int {
		if l.madeFor.descending {
			a, b = b, a
		}
		return l.madeFor.column.compare(a, b)
	})
	return rows
}

// addBranches adds rows at a depth, and beneath each that is expanded what it holds.
func (l *list) addBranches(library *engine.Library, rows []row, depth int) {
	for _, line := range l.sorted(rows) {
		var held []row
		for _, r := range library.Needs(line.Resource) {
			held = append(held, row{Resource: r, label: r.LabelFrom(l.madeFor.folder)})
		}
		line.depth, line.isBranch = depth, len(held) > 0
		l.rows = append(l.rows, line)
		if l.expanded[line.Key()] {
			l.addBranches(library, held, depth+1)
		}
	}
}
