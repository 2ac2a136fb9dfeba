package scene

import "diorama/scene/internal/align"

// This file merges what one node holds. merge.go merges the tree, and merge_sidefile.go side files.

func (m *merger) disagree(field, ours, theirs string) {
	m.conflict("%s is %s in ours and %s in theirs; ours is kept", field, ours, theirs)
}

// takeTheirs reports whether only theirs changed a value, and records a conflict if both did.
func takeTheirs[T any](m *merger, field string, v align.Versions[T], text func(*T) string) bool {
	ours, theirs := text(v.Ours), text(v.Theirs)
	switch {
	case ours == theirs || v.Base != nil && text(v.Base) == theirs:
	case v.Base != nil && text(v.Base) == ours:
		return true
	default:
		m.disagree(field, ours, theirs)
	}
	return false
}

// fields merges into out, which starts as ours.
func (m *merger) fields(out, base, ours, theirs *Record) {
	for _, f := range nodeFields {
		if takeTheirs(m, f.name, align.Versions[Record]{Base: base, Ours: ours, Theirs: theirs}, f.text) {
			f.take(out, theirs)
		}
	}
	if base == nil {
		base = &Record{}
	}
	out.Foreign = m.foreign("", base.Foreign, ours.Foreign, theirs.Foreign)
	out.Entries = mergeList(m, "", entryRule, base.Entries, ours.Entries, theirs.Entries, m.entry)
}

func (m *merger) entry(v align.Versions[Entry]) *Entry {
	if _, isBulky := v.Ours.Component.(Bulky); isBulky {
		return m.bulkyEntry(v)
	}
	return m.entryFields(v)
}

func (m *merger) entryFields(v align.Versions[Entry]) *Entry {
	out, label := *v.Ours, entryLabel(*v.Ours)
	for _, f := range TypeOf(out.Component).Fields {
		if takeTheirs(m, label+" "+f.Name, v, func(e *Entry) string { return fieldText(f, e.Component) }) {
			out.Component = f.take(out.Component, v.Theirs.Component)
		}
	}
	markup := func(e *Entry) string { return markupRule.Content(e.Component.(Unknown).Markup) }
	if _, isUnknown := out.Component.(Unknown); isUnknown && takeTheirs(m, label, v, markup) {
		out.Component = v.Theirs.Component
	}
	var base *Foreign
	if v.Base != nil {
		base = v.Base.Foreign
	}
	out.Foreign = m.foreign(label+" ", base, v.Ours.Foreign, v.Theirs.Foreign)
	return &out
}

func (m *merger) foreign(prefix string, base, ours, theirs *Foreign) *Foreign {
	if sameForeign(ours, theirs) {
		return ours
	}
	b, o, t := base.orEmpty(), ours.orEmpty(), theirs.orEmpty()
	merged := &Foreign{
		Before:     mergeWhole(m, prefix, markupRule, b.Before, o.Before, t.Before),
		Attributes: mergeWhole(m, prefix, attributeRule, b.Attributes, o.Attributes, t.Attributes),
		Inside:     mergeWhole(m, prefix, markupRule, b.Inside, o.Inside, t.Inside),
	}
	if sameForeign(merged, nil) {
		return nil
	}
	return merged
}

// mergeWhole merges a list whose items have no fields.
func mergeWhole[T any](m *merger, prefix string, rule align.Rule[T], base, ours, theirs []T) []T {
	return mergeList(m, prefix, rule, base, ours, theirs, func(v align.Versions[T]) *T {
		if takeTheirs(m, prefix+rule.Key(*v.Ours), v, func(item *T) string { return rule.Content(*item) }) {
			return v.Theirs
		}
		return v.Ours
	})
}

// mergeList merges a list. both merges an item that both sides have.
func mergeList[T any](
	m *merger, prefix string, rule align.Rule[T], base, ours, theirs []T, both func(align.Versions[T]) *T,
) []T {
	return rule.Merge(base, ours, theirs, func(v align.Versions[T]) *T {
		if v.Ours != nil && v.Theirs != nil {
			return both(v)
		}
		item, who, other := v.Ours, "ours", "theirs"
		if item == nil {
			item, who, other = v.Theirs, other, who
		}
		if v.Base == nil {
			return item // One side added it.
		}
		if rule.Content(*v.Base) == rule.Content(*item) {
			return nil // One side removed it, and the other left it alone.
		}
		m.conflict("%s removed its %s and %s changed it; it is kept", other, prefix+rule.Key(*item), who)
		return item
	})
}
