package scene

// This file treats the two kinds of field that name a node, ReferenceKind and AddressKind, as one.

// Refers reports whether the field names a node.
func (f *Field) Refers() bool {
	return f.Kind == ReferenceKind || f.Kind == AddressKind && !f.inward
}

// Target returns what the value of a field that names a node refers to, or zero.
func (v Value) Target() Address {
	if v.Node != 0 {
		return AddressOf(v.Node)
	}
	return v.Address
}

// ValueFor returns the value with which a field that names a node refers to an address.
// It reports false if the field is a plain [ID], and the address is not of a node in the same file.
func (f *Field) ValueFor(target Address) (Value, bool) {
	if f.Kind == AddressKind {
		return Value{Address: target}, true
	}
	if first, within := target.Split(); within.IsZero() && target.Up() == 0 {
		return Value{Node: first}, true
	}
	return Value{Address: target}, f.addressIndex != nil
}

// MapReferences returns entries in which f has replaced every address that a field refers to.
// A field that cannot hold its new address stays as it was. It returns the same slice if nothing changed.
func MapReferences(entries []Entry, f func(Address) Address) []Entry {
	return mapFields(entries, (*Field).Refers, func(field *Field, v Value) Value {
		old := v.Target()
		if old.IsZero() {
			return v
		}
		target := f(old)
		if replaced, fits := field.ValueFor(target); fits && target != old {
			return replaced
		}
		return v
	})
}

// followIDs returns entries whose references follow the nodes of their file to other ids.
func followIDs(entries []Entry, follow func(ID) ID) []Entry {
	return MapReferences(entries, func(a Address) Address {
		first, within := a.Split()
		if first == 0 {
			return a
		}
		return Address{ids: AddressOf(follow(first)).ids + within.ids}
	})
}
