package xmlio

import (
	"fmt"
	"slices"
	"strings"

	"diorama/scene"

	"github.com/beevik/etree"
)

// A project's types can change under its scenes. So nothing in the element of a declared type refuses a file:
// what cannot be read is kept, and a world reports it.

// declared reads an element of a declared type, and appends it to a node's entries.
func (r *reader) declared(t *scene.Type, e *etree.Element, entries []scene.Entry, before []scene.Markup) []scene.Entry {
	line := int32(r.line(r.ordinal))
	if fault := secondOf(t, entries); fault != "" {
		kept := r.unknown(e, fault, before)
		kept.Line = line
		return append(entries, kept)
	}
	r.ordinal++
	foreign := scene.Foreign{Before: before}
	attributes := make([]scene.Attribute, 0, 16)
	for i := range e.Attr {
		attributes = append(attributes, scene.Attribute{Name: e.Attr[i].FullKey(), Value: e.Attr[i].Value})
	}
	c := r.declaredValues(t, attributes, &foreign)
	for _, token := range e.Child {
		foreign.Inside = r.keep(foreign.Inside, token)
	}
	return append(entries, scene.Entry{Component: c, Foreign: orNil(foreign), Line: line})
}

// secondOf returns why a node with some entries cannot have one more of a type, or "" if it can.
func secondOf(t *scene.Type, entries []scene.Entry) (fault string) {
	isSame := func(e scene.Entry) bool { return scene.TypeOf(e.Component) == t }
	if t.Repeats || !slices.ContainsFunc(entries, isSame) {
		return ""
	}
	return fmt.Sprintf("a node can have only one <%s>; put the other on a child node", t.Element)
}

// declaredValues returns the component that attributes give. Those of no field go into foreign.
func (r *reader) declaredValues(t *scene.Type, attributes []scene.Attribute, foreign *scene.Foreign) scene.Declared {
	given := make([]scene.Given, 0, len(attributes))
	for i, a := range attributes {
		field := t.Field(a.Name)
		if field == nil || isOutranked(field, attributes, i, given) {
			foreign.Attributes = append(foreign.Attributes, a)
			continue
		}
		if v, err := field.Parse(a.Value); err != nil {
			given = append(given, scene.Given{Field: field, Value: field.Default(), Fault: err.Error(), Text: a.Value})
		} else {
			given = append(given, scene.Given{Field: field, Value: mapPaths(field, v, r.asset)})
		}
	}
	return scene.NewDeclared(t, given)
}

// isOutranked reports whether another of an element's attributes gives a field's value, in place of the one at
// an index. The field's present name comes before its former ones.
func isOutranked(field *scene.Field, attributes []scene.Attribute, index int, given []scene.Given) bool {
	if slices.ContainsFunc(given, func(g scene.Given) bool { return g.Field == field }) {
		return true
	}
	isPresentName := func(a scene.Attribute) bool { return strings.EqualFold(a.Name, field.Name) }
	return !isPresentName(attributes[index]) && slices.ContainsFunc(attributes, isPresentName)
}

// declaredValues writes the attributes of a declared component.
func (w *writer) declaredValues(d scene.Declared, foreign *scene.Foreign) {
	t := scene.TypeOf(d)
	for _, given := range d.Given() {
		// A default is left out, unless a kept attribute with a former name would then be read in its place.
		namesIt := func(a scene.Attribute) bool { return t.Field(a.Name) == given.Field }
		isDefault := given.Fault == "" && given.Value.Equal(given.Field.Default())
		if !isDefault || slices.ContainsFunc(foreign.Attributes, namesIt) {
			w.attribute(given.Field.Name, w.givenText(given))
		}
	}
}

func (w *writer) givenText(given scene.Given) string {
	if given.Fault != "" {
		return given.Text
	}
	given.Value.List = slices.Clone(given.Value.List)
	return given.Field.Format(mapPaths(given.Field, given.Value, w.asset))
}
