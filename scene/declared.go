package scene

import (
	"math"
	"slices"
	"strings"
)

// Declared is a component of a type that a project file declares. It holds only the values that its node gives,
// so the others follow the type's defaults.
type Declared struct {
	typ   *Type
	given []Given // in the order of the type's fields
}

// Given is what a node says for one field of a declared type.
type Given struct {
	Field *Field
	Value Value
	// Fault is why the field cannot hold what the file says, or empty. With a fault, Value is the field's
	// default, and Text is what the file says, which is saved again until the field is set.
	Fault, Text string
}

// NewDeclared returns a component of a declared type, with at most one value for each field. It keeps the slice.
func NewDeclared(t *Type, given []Given) Declared {
	if len(given) == 0 {
		return Declared{typ: t}
	}
	slices.SortFunc(given, func(a, b Given) int { return a.Field.index - b.Field.index })
	return Declared{t, given}
}

// DeclaredNamed returns the first component of the declared type with a name among a node's entries.
func DeclaredNamed(entries []Entry, element string) (Declared, bool) {
	for _, e := range entries {
		if d, ok := e.Component.(Declared); ok && strings.EqualFold(d.Element(), element) {
			return d, true
		}
	}
	return Declared{}, false
}

// Element implements [Component].
func (d Declared) Element() string {
	if d.typ == nil {
		return ""
	}
	return d.typ.Element
}

// Value returns the value of the field with a name, which is its default unless the node gives another.
// It is Unset if the type has no such field.
func (d Declared) Value(field string) Value {
	if f := TypeOf(d).Field(field); f != nil {
		return d.get(f)
	}
	return Value{Unset: true}
}

// Given returns the values that the node gives, in the order of the fields. Do not change the slice.
func (d Declared) Given() []Given { return d.given }

// UnsetFault is the fault of a required field that has no value.
const UnsetFault = "it is required, and is not set"

// Fault returns why a field's value is of no use: it could not be read, or is required and unset. Otherwise it is "".
func (d Declared) Fault(f *Field) string {
	if given := d.find(f); given != nil && given.Fault != "" {
		return given.Fault
	}
	if f.Required && f.Applies(d) && f.isBlank(d.get(f)) {
		return UnsetFault
	}
	return ""
}

// isBlank reports whether a value of the field says nothing.
func (f *Field) isBlank(v Value) bool {
	switch f.Kind {
	case TextKind, AssetKind, ListKind, AddressKind:
		return v.Equal(Value{})
	}
	return v.Unset
}

// find returns what the node gives for a field, or nil. Two files that were read apart each have a type
// of their own, and are still compared and merged, so the field may be that of a namesake.
func (d Declared) find(f *Field) *Given {
	if f.owner != d.typ {
		f = TypeOf(d).Field(f.Name)
	}
	for i := range d.given {
		if d.given[i].Field == f {
			return &d.given[i]
		}
	}
	return nil
}

func (d Declared) get(f *Field) Value {
	v := f.declaredDefault
	if given := d.find(f); given != nil {
		v = given.Value
	}
	v.List = slices.Clone(v.List) // Callers may change the list, as they may that of a struct.
	return v
}

// with returns a copy that gives a value for a field. It gives none if that is the default.
func (d Declared) with(f *Field, v Value) Declared {
	if f.owner != d.typ {
		f = TypeOf(d).Field(f.Name)
	}
	if f == nil {
		return d
	}
	given := slices.DeleteFunc(slices.Clone(d.given), func(g Given) bool { return g.Field == f })
	if held := f.narrowed(v); !held.Equal(f.declaredDefault) {
		given = append(given, Given{Field: f, Value: held})
	}
	return NewDeclared(d.typ, given)
}

// narrowed returns v as a struct's member would hold it: only the part that the field's kind uses.
func (f *Field) narrowed(v Value) (held Value) {
	if v.Unset && f.Optional {
		return Value{Unset: true}
	}
	switch f.Kind {
	case BoolKind:
		held.Bool = v.Bool
	case NumberKind:
		held.Number = v.Number
		if f.Whole {
			held.Number = math.Round(v.Number)
		}
	case VectorKind, ColourKind:
		copy(held.Vector[:f.Size], v.Vector[:])
	case AddressKind:
		held.Address = v.Target()
	case ListKind:
		held.List = append(held.List, v.List...)
	default:
		held.Text = v.Text
	}
	return held
}

// unread returns what a component's file says for a field that cannot hold it, or nil.
func (f *Field) unread(c Component) *Given {
	d, ok := c.(Declared)
	if !ok {
		return nil
	}
	if given := d.find(f); given != nil && given.Fault != "" {
		return given
	}
	return nil
}

// take returns a copy of c in which the field is as in from, even if that is a text which could not be read.
func (f *Field) take(c, from Component) Component {
	c = f.With(c, f.Get(from))
	if given := f.unread(from); given != nil {
		unread := Given{Field: f, Value: f.declaredDefault, Fault: given.Fault, Text: given.Text}
		return NewDeclared(f.owner, append(slices.Clone(c.(Declared).given), unread))
	}
	return c
}
