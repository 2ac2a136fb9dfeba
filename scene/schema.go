package scene

import (
	"slices"
	"strings"
)

// Schema is the types that one project declares. It never changes, and a nil one declares none.
// A scene's types are those of its schema and the registered ones.
type Schema struct{ declared []*Type }

// NewSchema returns the schema of types that [Declare] made, whose names must differ. It leaves out
// any that has the name of a registered type, unless that one [Type.Yields].
func NewSchema(declared []*Type) *Schema {
	return &Schema{slices.DeleteFunc(slices.Clone(declared), func(t *Type) bool {
		namesake := TypeNamed(t.Element)
		return namesake != nil && !namesake.Yields()
	})}
}

// Declared returns the declared types, in the order of the project's file. Do not change the slice.
func (s *Schema) Declared() []*Type {
	if s == nil {
		return nil
	}
	return s.declared
}

// Type returns the declared or registered type of an element, or nil. The name may be in any letter case,
// and may be a former one.
func (s *Schema) Type(element string) *Type {
	isIt := func(name string) bool { return strings.EqualFold(name, element) }
	for _, t := range s.Declared() {
		if isIt(t.Element) {
			return t
		}
	}
	registered := TypeNamed(element)
	if registered != nil && !registered.Yields() {
		return registered
	}
	for _, t := range s.Declared() {
		if slices.ContainsFunc(t.Declaration.Formerly, isIt) {
			return t
		}
	}
	return registered
}

// Types returns every type that a node can be given, declared or registered, by label.
func (s *Schema) Types() []*Type {
	types := slices.DeleteFunc(Types(), func(t *Type) bool { return s.Type(t.Element) != t })
	types = append(types, s.Declared()...)
	slices.SortStableFunc(types, func(a, b *Type) int { return strings.Compare(a.Label, b.Label) })
	return types
}

// Schema returns the declared types with which the scene was read. It may be nil.
func (s *Scene) Schema() *Schema { return s.header.Schema }

// SetSchema gives the scene another schema, after its project has changed. reread returns a node's entries as
// they are under that, and is also given those that undo could bring back. It is no edit.
func (s *Scene) SetSchema(schema *Schema, reread func([]Entry) []Entry) {
	s.header.Schema = schema
	s.changes++
	for n := range s.All() {
		old := s.entries[n.slot]
		if entries := reread(old); len(old) > 0 && &entries[0] != &old[0] {
			s.entries[n.slot] = entries
			s.touch(n.slot, Recomposed)
			s.refreshInner(n.slot)
		}
	}
	for _, step := range s.history.steps {
		rereadEdits(step.edits, reread)
	}
	if s.history.open != nil {
		rereadEdits(s.history.open.edits, reread)
	}
}

func rereadEdits(edits []edit, reread func([]Entry) []Entry) {
	for _, e := range edits {
		switch e := e.(type) {
		case *entriesEdit:
			e.other = reread(e.other)
		case *presenceEdit:
			for i := range e.absent {
				e.absent[i].Entries = reread(e.absent[i].Entries)
			}
		}
	}
}
