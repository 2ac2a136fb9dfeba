package scene

import (
	"fmt"
	"slices"
	"strconv"

	"diorama/scene/internal/align"
)

// DifferenceKind says what happened to a node.
type DifferenceKind uint8

// The kinds of difference.
const (
	NodeAdded DifferenceKind = iota
	NodeRemoved
	// NodeMoved is a new position, rotation, scale or shear.
	NodeMoved
	NodeRenamed
	NodeReparented
	// NodeReordered is another place among the same siblings.
	NodeReordered
	// NodeChanged is any other field, a component, or unknown content.
	NodeChanged
)

// String returns one word, such as "moved".
func (k DifferenceKind) String() string {
	return [...]string{"added", "removed", "moved", "renamed", "reparented", "reordered", "changed"}[k]
}

// Difference is one way in which two scenes differ.
type Difference struct {
	// ID is the node, or 0 for the scene itself. Name is its later name.
	ID   ID
	Name string
	Kind DifferenceKind
	// Field is what was moved or changed, such as "position" or "light colour".
	Field string
	// What is the difference in words, without the node.
	What string
}

// String returns one line, such as `"Bus" (795b929e9a9a80fd): moved from 0 0 0 to 4 0 0`.
func (d Difference) String() string { return nodeLabel(d.ID, d.Name) + ": " + d.What }

// Diff returns what turns a into b: the scene's own differences, those of b's nodes in
// order, then the nodes that b lacks. Nodes match by id, or by name and content if a file gave them
// none. Line ends do not count.
func Diff(a, b *File) []Difference {
	d := differ{a: versionOf(withIDsOf(b, a)), b: versionOf(b)}
	if d.a.ActiveCamera() != d.b.ActiveCamera() {
		d.change("active camera", d.a.camera(), d.b.camera())
	}
	d.foreign("", d.a.Foreign, d.b.Foreign)
	d.markup("", d.a.Trailer, d.b.Trailer)
	reordered := d.reordered()
	for i := range d.b.Nodes {
		now := &d.b.Nodes[i]
		d.id, d.name = now.ID, now.Name
		was, parent := d.a.record(now.ID), d.b.parent(now)
		switch {
		case was == nil:
			d.add(NodeAdded, "", "added to "+d.b.place(parent))
			continue
		case d.a.parent(was) != parent:
			d.add(NodeReparented, "", "reparented from "+d.a.place(d.a.parent(was))+" to "+d.b.place(parent))
		case reordered[now.ID]:
			d.add(NodeReordered, "", "reordered within "+d.b.place(parent))
		}
		if !sameRecord(was, now) {
			d.node(was, now)
		}
	}
	for i := range d.a.Nodes {
		if was := &d.a.Nodes[i]; d.b.record(was.ID) == nil {
			d.id, d.name = was.ID, was.Name
			d.add(NodeRemoved, "", "removed from "+d.a.place(d.a.parent(was)))
		}
	}
	return d.found
}

type differ struct {
	a, b version
	// id and name are those of the node being compared.
	id    ID
	name  string
	found []Difference
}

func (d *differ) add(kind DifferenceKind, field, what string) {
	d.found = append(d.found, Difference{d.id, d.name, kind, field, what})
}

func (d *differ) change(field, from, to string) {
	if from != to {
		d.add(NodeChanged, field, fmt.Sprintf("%s changed from %s to %s", field, from, to))
	}
}

// reordered returns the fewest nodes that must have moved among their siblings.
func (d *differ) reordered() map[ID]bool {
	moved := map[ID]bool{}
	for parent, children := range d.b.children {
		positions := slices.Repeat([]int{-1}, len(children))
		for i, id := range children {
			if was := d.a.record(id); was != nil && d.a.parent(was) == parent {
				positions[i] = int(d.a.index[id])
			}
		}
		for i, settled := range align.Settled(positions) {
			if !settled {
				moved[children[i]] = true
			}
		}
	}
	return moved
}

var verbs = map[string]string{
	"name": "renamed", "position": "moved", "rotation": "rotated", "scale": "scaled", "shear": "sheared",
}

func (d *differ) node(was, now *Record) {
	for _, f := range nodeFields {
		from, to := f.text(was), f.text(now)
		if f.kind == NodeChanged {
			d.change(f.name, from, to)
		} else if from != to {
			d.add(f.kind, f.name, fmt.Sprintf("%s from %s to %s", verbs[f.name], from, to))
		}
	}
	d.foreign("", was.Foreign, now.Foreign)
	diffList(d, "components", entryRule, was.Entries, now.Entries, entryLabel, d.entry)
}

func (d *differ) entry(was, now Entry) {
	label := entryLabel(now)
	wasRest, nowRest := withoutSideFile(was).Component, withoutSideFile(now).Component
	for _, f := range TypeOf(now.Component).Fields {
		d.change(label+" "+f.Name, fieldText(f, wasRest), fieldText(f, nowRest))
	}
	switch c := now.Component.(type) {
	case Unknown:
		d.change(label, strconv.Quote(string(was.Component.(Unknown).Markup)), strconv.Quote(string(c.Markup)))
	case Bulky:
		d.sideFile(label, nameField(c), sideFileOf(was.Component), c.SideFile())
	}
	d.foreign(label+" ", was.Foreign, now.Foreign)
}

func (d *differ) foreign(prefix string, a, b *Foreign) {
	was, now := a.orEmpty(), b.orEmpty()
	d.markup(prefix, was.Before, now.Before)
	diffList(d, prefix+"attributes", attributeRule, was.Attributes, now.Attributes,
		func(a Attribute) string { return prefix + "attribute " + attributeRule.Content(a) },
		func(a, b Attribute) {
			d.change(prefix+attributeRule.Key(b), strconv.Quote(a.Value), strconv.Quote(b.Value))
		})
	d.markup(prefix, was.Inside, now.Inside)
}

func (d *differ) markup(prefix string, was, now []Markup) {
	diffList(d, prefix+"unknown content", markupRule, was, now,
		func(m Markup) string { return prefix + markupLabel(m) + " " + markupRule.Content(m) },
		func(a, b Markup) { d.change(prefix+markupLabel(b), markupRule.Content(a), markupRule.Content(b)) })
}

// diffList reports the items that a list gained or lost, by their labels, and calls compare for those that it kept.
func diffList[T any](
	d *differ, list string, rule align.Rule[T], was, now []T, label func(T) string, compare func(was, now T),
) {
	pairs, kept := rule.Pair(was, now), make([]bool, len(was))
	for i, pair := range pairs {
		if pair < 0 {
			d.add(NodeChanged, rule.Key(now[i]), label(now[i])+" added")
		} else {
			kept[pair] = true
			compare(was[pair], now[i])
		}
	}
	for i := range was {
		if !kept[i] {
			d.add(NodeChanged, rule.Key(was[i]), label(was[i])+" removed")
		}
	}
	if !slices.IsSorted(slices.DeleteFunc(pairs, func(pair int) bool { return pair < 0 })) {
		d.add(NodeChanged, list, list+" reordered")
	}
}
