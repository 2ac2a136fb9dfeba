package scene

import (
	"fmt"
	"slices"
	"strings"

	"diorama/icons"
)

// Override changes one thing inside the prefab or section that its node shows, for that instance alone.
// [Tree.Overridden] applies it.
type Override struct {
	Node Address `field:"node" help:"The target, within the prefab."`
	// Component is empty for the node's own attributes.
	Component string `field:"component" help:"An element's name. A target that lacks it gains it."`
	// Name is the value of the field "name", with "#2" after it for the second of one name.
	// Without such a field the first has no name, and the next is "2".
	Name  string `field:"name" help:"Chooses among components that may repeat."`
	Field string `field:"field" help:"An attribute of the component, or else of the node."`
	// Value is spelled as the attribute would be. It names files as an [Asset] does, and nodes from the top of
	// the override's own file.
	Value  string `field:"value" help:"Spelled as that attribute would be."`
	Remove bool   `field:"remove" help:"Takes away the component, or else the node."`

	// declared is the type of Component, if the scene's project declares it. See [Override.Under].
	declared *Type
}

func init() {
	registerYielding(Override{}, Info{
		Icon: icons.Prefab, Repeats: true,
		Help: "Changes one thing inside the node's prefab or section.",
	})
	TypeOf(Override{}).Field("node").inward = true
}

// Element implements [Component].
func (Override) Element() string { return "override" }

// OverrideOf returns an override that names one of the components of the node at an address, and changes nothing yet.
func OverrideOf(node Address, entries []Entry, index int) Override {
	o := Override{Node: node, Component: entries[index].Component.Element()}
	if declared, ok := entries[index].Component.(Declared); ok {
		o.declared = declared.typ
	}
	if t := TypeOf(entries[index].Component); t.Repeats && t != unknownType {
		o.Name = nameAmong(entries, index)
	}
	return o
}

// WithOverride returns a copy of entries with an override: in place of the last with its subject, or else at the end.
func WithOverride(entries []Entry, o Override) []Entry {
	entries, subject := slices.Clone(entries), o.Subject()
	for i, e := range slices.Backward(entries) {
		other, isOverride := e.Component.(Override)
		if isOverride && other.Node == o.Node && other.Subject() == subject {
			entries[i].Component = o
			return entries
		}
	}
	return append(entries, Entry{Component: o})
}

// WithoutOverrides returns entries without the overrides among them. It returns the same slice if there are none.
func WithoutOverrides(entries []Entry) []Entry {
	if _, found := First[Override](entries); !found {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool {
		_, isOverride := e.Component.(Override)
		return isOverride
	})
}

// componentType returns the type of the component that is overridden, or nil if there is none or it is unknown.
func (o Override) componentType() *Type {
	if o.Component == "" || o.declared != nil {
		return o.declared
	}
	return TypeNamed(o.Component)
}

// valueField returns the field that reads Value, or nil for a node's own attribute and for what is unknown.
func (o Override) valueField() *Field {
	t := o.componentType()
	if t == nil || o.Remove {
		return nil
	}
	f := t.Field(o.Field)
	if f != nil && f.Kind == ReferenceKind {
		// Seen from the override's file, even a node beside the target has an address of several ids.
		wide := *f
		wide.addressIndex = []int{}
		return &wide
	}
	return f
}

// mapValue is mapFields for an override. A value that does not fit its field stays as it is.
func (o Override) mapValue(wanted func(*Field) bool, f func(*Field, Value) Value) Override {
	field := o.valueField()
	if field == nil || !wanted(field) {
		return o
	}
	old, err := field.Parse(o.Value)
	if err != nil {
		return o
	}
	if v := f(field, old); !v.Equal(old) {
		o.Value = field.Format(v)
	}
	return o
}

// Subject returns the override without its effect, and with names in their usual spelling.
// Two overrides of the same thing have the same subject.
func (o Override) Subject() Override {
	subject := Override{Node: o.Node, Component: strings.ToLower(o.Component), Name: o.Name}
	if f := o.valueField(); f != nil {
		subject.Component, subject.Field = f.owner.Element, f.Name
	} else if !o.Remove {
		subject.Field = strings.ToLower(o.Field)
	}
	return subject
}

// What returns what the override changes on its target, as in `property "fuel" number`.
// It is empty for one that removes the node.
func (o Override) What() string {
	subject := o.Subject()
	words := []string{subject.Component, "", subject.Field}
	if o.Name != "" {
		words[1] = fmt.Sprintf("%q", o.Name)
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// label names the override among the components of its node.
func (o Override) label() string {
	return strings.TrimSpace("override of " + o.Node.String() + " " + o.What())
}
