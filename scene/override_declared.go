package scene

import (
	"slices"
	"strings"
)

// An override names its component's type in text. A registered type is found by that alone, but a declared one
// only in a schema, so an override keeps the declared type that its scene has under that name.

// Under returns the override as it is in a scene with a schema. If it names a declared type or field by
// a former name, it gets the present one.
func (o Override) Under(schema *Schema) Override {
	if o.declared == nil && len(schema.Declared()) == 0 {
		return o
	}
	components, fields := []string{o.Component}, []string{o.Field}
	if o.declared != nil {
		// The last schema's former names may be the present ones again.
		components = append(components, o.declared.Declaration.Formerly...)
		if f := o.declared.Field(o.Field); f != nil {
			fields = f.names
		}
	}
	o.declared = nil
	i := slices.IndexFunc(components, func(name string) bool { return schema.Type(name) != nil })
	if i < 0 || schema.Type(components[i]).Declaration == nil {
		return o
	}
	o.declared = schema.Type(components[i])
	o.Component = o.declared.Element
	if i := slices.IndexFunc(fields, func(name string) bool { return o.declared.Field(name) != nil }); i >= 0 {
		o.Field = o.declared.Field(fields[i]).Name
	}
	return o
}

// Equal reports whether two overrides say the same, whichever schema each was read with.
func (o Override) Equal(other Override) bool {
	o.declared, other.declared = nil, nil
	return o == other
}

// IsDeclared reports whether the override is of a component that the project declares.
func (o Override) IsDeclared() bool { return o.declared != nil }

// typeAmong returns the type of the component that is overridden on a target with some entries.
// A declared one of the target's own comes first, since a prefab may be from another project.
func (o Override) typeAmong(entries []Entry) *Type {
	for _, e := range entries {
		if d, ok := e.Component.(Declared); ok && strings.EqualFold(d.Element(), o.Component) {
			return d.typ
		}
	}
	return o.componentType()
}

// withOverridesUnder returns entries whose new overrides know the declared types of a schema.
// It returns the same slice if they all do.
func withOverridesUnder(entries []Entry, schema *Schema) []Entry {
	bound, copied := entries, false
	for i := 0; schema != nil && i < len(entries); i++ {
		o, isOverride := entries[i].Component.(Override)
		if !isOverride || o.declared != nil || !o.Under(schema).IsDeclared() {
			continue
		}
		if !copied {
			bound, copied = slices.Clone(entries), true
		}
		bound[i].Component = o.Under(schema)
	}
	return bound
}
