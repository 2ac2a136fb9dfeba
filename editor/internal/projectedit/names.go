package projectedit

import (
	"slices"
	"strings"

	"diorama/scene"
	"diorama/scene/project"
)

// Scene files hold types and fields by name. This file keeps every name that a file may hold readable.

// namesOf returns the name of a type or a field, and then its former ones. Any other element has none.
func namesOf(c scene.Component) []string {
	switch c := c.(type) {
	case scene.TypeDeclaration:
		return append([]string{c.Name}, c.Formerly...)
	case scene.FieldDeclaration:
		return append([]string{c.Name}, c.Formerly...)
	}
	return nil
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

// alsoNamed returns a type or a field with further former names. None is repeated, or is the present one.
func alsoNamed(c scene.Component, more ...string) scene.Component {
	var names []string
	for _, name := range append(namesOf(c), more...) {
		if !hasName(names, name) {
			names = append(names, name)
		}
	}
	switch c := c.(type) {
	case scene.TypeDeclaration:
		c.Formerly = names[1:]
		return c
	case scene.FieldDeclaration:
		c.Formerly = names[1:]
		return c
	}
	return c
}

// renamed returns the changed version of an element. If it has a new name, the old one becomes a former one.
func renamed(old, changed scene.Component) scene.Component {
	if names := namesOf(old); names != nil && names[0] != namesOf(changed)[0] {
		return alsoNamed(changed, names[0])
	}
	return changed
}

// keepingNames returns wanted, with the names that its types and fields have in now among their former ones.
// If those would clash, it returns wanted as it is.
func keepingNames(wanted, now *project.Project) *project.Project {
	items := slices.Clone(wanted.Items)
	for i := range items {
		item := &items[i]
		n := slices.IndexFunc(now.Items, func(other project.Item) bool { return isSame(item.Entry, other.Entry) })
		if n < 0 {
			continue
		}
		item.Component = alsoNamed(item.Component, namesOf(now.Items[n].Component)...)
		item.Fields = slices.Clone(item.Fields)
		for f, field := range item.Fields {
			for _, other := range now.Items[n].Fields {
				if isSame(field, other) {
					item.Fields[f].Component = alsoNamed(field.Component, namesOf(other.Component)...)
				}
			}
		}
	}
	if kept := wanted.With(items); kept.Check() == nil {
		return kept
	}
	return wanted
}

// isSame reports whether two versions of a type or a field share a name.
func isSame(a, b scene.Entry) bool {
	names := namesOf(b.Component)
	return slices.ContainsFunc(namesOf(a.Component), func(name string) bool { return hasName(names, name) })
}
