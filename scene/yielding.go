package scene

import (
	"reflect"
	"slices"
)

// registerYielding is [Register] for every built-in component that the first release did not have. Its element's
// name was free then, so games and files may already use it for something else. Call it from an init function,
// in place of Register; nothing else is needed for the following to hold.
//
// A game's Register of the same name replaces it. [TypeNamed] then returns the game's type, and a scene refuses
// the built-in struct as it does any that is not registered. So find such a component by its Go type, as [First]
// does, and never by its element's name.
//
// An element of that name that does not read as the built-in never refuses its file: it becomes an [Unknown]
// with a Fault, which is saved as it was written and which a world reports as a warning.
func registerYielding(defaults Component, info Info) {
	Register(defaults, info)
	TypeOf(defaults).yields = true
}

// Yields reports whether the type is a built-in one that gives way to a game's or a project's type of the same
// name, and whose elements are kept as [Unknown] if they cannot be read.
func (t *Type) Yields() bool { return t.yields }

// Replaced reports whether one of the entry's foreign attributes is a text that a yielding field could not read,
// and that field has since been given a value. A save leaves such an attribute out.
func (e Entry) Replaced(a Attribute) bool {
	if _, isDeclared := e.Component.(Declared); isDeclared {
		return false
	}
	field := TypeOf(e.Component).Field(a.Name)
	return field != nil && !field.Get(e.Component).Equal(field.Default())
}

func unregister(t *Type) {
	registered = slices.DeleteFunc(slices.Clone(registered), func(other *Type) bool { return other == t })
	delete(byElement, t.Element)
	delete(byGoType, reflect.TypeOf(t.Default))
}
