package scene

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// This file turns a change to an inner node into overrides on the scene's own node around it.

var errInnerShape = errors.New("nodes cannot be added or rearranged inside an instance: edit its file, or unpack it")

// holderOf returns the scene's own node that has the overrides of an inner node, and that one's address within it.
func (s *Scene) holderOf(n Node) (holder Node, within Address) {
	first, within := s.Address(n).Split()
	holder, _ = s.ByID(first)
	return holder, within
}

// inPrefab returns an inner node as it would be without the overrides of the scene's own node around it.
func (s *Scene) inPrefab(slot int32) Record {
	origin := s.inner.origins[slot]
	r := s.inner.openings[origin.instance].file[origin.index]
	r.Parent = -1
	if s.flags[origin.instance]&innerFlag == 0 {
		return r
	}
	instance := s.inPrefab(origin.instance)
	if overridden, _ := (Tree{r}).Overridden(instance.ID, instance.Entries); len(overridden) > 0 {
		return overridden[0]
	}
	return r
}

// override changes an inner node. Only the overrides of what the change affects are added, replaced or dropped.
func (tx *Transaction) override(n Node, change func(*Record)) {
	s := tx.scene
	holder, within := s.holderOf(n)
	base, current := s.inPrefab(n.slot), s.record(n.slot)
	desired := current
	change(&desired)
	target := overrideTarget{node: within, instance: s.Address(n).Instance()}
	had, wanted := target.between(&base, &current), target.between(&base, &desired)

	entries := slices.DeleteFunc(slices.Clone(s.Entries(holder)), func(e Entry) bool {
		o, isOverride := e.Component.(Override)
		if !isOverride || o.Node != within || hasSubject(wanted, o) {
			return false
		}
		loses := o.find(current.Entries) >= 0 && o.find(desired.Entries) < 0
		return loses || hasSubject(had, o)
	})
	for _, o := range wanted {
		if !slices.Contains(had, o) {
			entries = WithOverride(entries, o)
		}
	}
	tx.SetEntries(holder, entries)
	if tx.err == nil && !sameComponents(s.Entries(n), desired.Entries) {
		tx.Fail(fmt.Errorf("that change to %q cannot be an override: edit its file, or unpack it", current.Name))
	}
}

// removeInner removes an inner node by an override, in place of those of it and of what lies beneath it.
func (tx *Transaction) removeInner(n Node) {
	s := tx.scene
	holder, within := s.holderOf(n)
	var gone []Address
	for below := range s.Walk(n) {
		_, address := s.holderOf(below)
		gone = append(gone, address)
	}
	entries := slices.DeleteFunc(slices.Clone(s.Entries(holder)), func(e Entry) bool {
		o, isOverride := e.Component.(Override)
		return isOverride && slices.ContainsFunc(gone, func(a Address) bool { return a.Contains(o.Node) })
	})
	tx.SetEntries(holder, append(entries, Entry{Component: Override{Node: within, Remove: true}}))
}

// find returns the index of the component that the override names, or -1.
func (o Override) find(entries []Entry) int { return o.indexIn(entries, o.typeAmong(entries)) }

func hasSubject(overrides []Override, o Override) bool {
	subject := o.Subject()
	return slices.ContainsFunc(overrides, func(other Override) bool { return other.Subject() == subject })
}

// sameComponents reports whether two nodes have the same components but for overrides, in any order.
func sameComponents(a, b []Entry) bool {
	a, b = WithoutOverrides(a), WithoutOverrides(b)
	unmatched := slices.Clone(b)
	for _, e := range a {
		i := slices.IndexFunc(unmatched, func(other Entry) bool {
			return sameEntry(Entry{Component: e.Component}, Entry{Component: other.Component})
		})
		if i < 0 {
			return false
		}
		unmatched = slices.Delete(unmatched, i, i+1)
	}
	return len(unmatched) == 0
}

// overrideTarget is an inner node as overrides name it. instance is the address in the scene from which
// the references of its components count.
type overrideTarget struct{ node, instance Address }

// between returns the overrides that turn one version of the node into another.
func (t overrideTarget) between(from, to *Record) (overrides []Override) {
	for _, f := range nodeFields {
		if f.text(from) == f.text(to) {
			continue
		}
		o := Override{Node: t.node, Field: f.name, Value: f.text(to)}
		if f.kind == NodeRenamed {
			o.Value, _ = strconv.Unquote(o.Value)
		}
		overrides = append(overrides, o)
	}
	before, after := WithoutOverrides(from.Entries), WithoutOverrides(to.Entries)
	// The last goes first, so that the numbers of nameless components hold until their turn.
	for i := range slices.Backward(before) {
		if o := OverrideOf(t.node, before, i); o.find(after) < 0 {
			o.Remove = true
			overrides = append(overrides, o)
		}
	}
	for i := range after {
		overrides = append(overrides, t.ofComponent(before, after, i)...)
	}
	return overrides
}

// ofComponent returns the overrides that give a node one of the components of after, where it has those of before.
func (t overrideTarget) ofComponent(before, after []Entry, index int) (overrides []Override) {
	c, o := after[index].Component, OverrideOf(t.node, after, index)
	typ := TypeOf(c)
	base, had := typ.Default, o.find(before)
	if had >= 0 {
		base = before[had].Component
	}
	for _, f := range typ.Fields {
		if f == typ.nameField() || fieldText(f, base) == fieldText(f, c) {
			continue
		}
		changed := o
		changed.Field, changed.Value = f.Name, f.Format(f.Get(c))
		if f.Refers() {
			changed.Value = t.instance.Join(f.Get(c).Target()).String()
		}
		overrides = append(overrides, changed)
	}
	if had < 0 && len(overrides) == 0 {
		return []Override{o}
	}
	return overrides
}
