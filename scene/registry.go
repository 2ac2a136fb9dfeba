package scene

import (
	"fmt"
	"iter"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"diorama/icons"
)

// Component is a struct value on a node. It never changes: an edit replaces it.
type Component interface {
	// Element returns the component's name in scene files: lower case, such as "light".
	Element() string
}

// Info describes a type of component to people.
type Info struct {
	Label, Help string
	Icon        icons.Icon
	// Repeats allows several on one node.
	Repeats bool
	// Marker gives the node an icon in the viewport, for components with nothing else to click.
	Marker bool
}

// Type is a type of component: a registered struct, or one that a project declares.
type Type struct {
	Info
	Element string
	// Default is a new component. Files leave out the fields that equal its.
	Default Component
	// Fields are in the order of the struct, which is their order in files.
	Fields []*Field
	// Declaration is nil unless a project declares the type. Its components are then [Declared] values.
	Declaration *TypeDeclaration

	yields bool
	// drafts holds settable values of a registered type's struct, each as a *reflect.Value.
	drafts *sync.Pool
}

var (
	registered []*Type
	byElement  = map[string]*Type{}
	byGoType   = map[reflect.Type]*Type{}
	validName  = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)
	// unknownType stands for every element that has no registration.
	unknownType = &Type{Info: Info{Label: "Unknown", Icon: icons.Help, Repeats: true}, Default: Unknown{}}
)

// Register adds a type of component, given as a struct with its default values.
// Call it from an init function. It panics on a mistake in the struct, as regexp.MustCompile does.
// It replaces a built-in type of the same name that [Type.Yields].
//
// Each field with a `field:"name"` tag is saved, inspected and compared. Its Go type gives its [Kind].
// Further tags are optional:
//
//	field:"colour,color"   later names are accepted when reading
//	label:"Field of view"  what the inspector calls it, if not its name
//	help:"..."             its tooltip
//	unit:"m"               shown after a number
//	min:"0" max:"1"        the range of a number, or of each of a vector's
//	step:"0.1"             the change for each pixel dragged
//	options:"sun,point"    makes a string an enum
//	empty:"none"           the option that an empty enum stands for, so that code older than the field stays valid
//	asset:"texture"        what an Asset names: "model", "scene", "model or scene", "texture", "shader" or "file"
//	start:"1 1 1"          for a pointer, which makes a field optional, its value when first set
//	when:"type=point|spot" hides it in the inspector unless another field has such a value
//	yields:"true"          keeps a text that it cannot read, for a field that was added later
//	address:"Far"          for an ID, the member of type Address that holds a target in another file
func Register(defaults Component, info Info) {
	t := Describe(defaults, info)
	namesake := TypeNamed(t.Element)
	if t.Element == "node" || namesake != nil && !namesake.yields {
		panic(fmt.Sprintf("scene: %T must have a new element name, not %q", defaults, t.Element))
	}
	if namesake != nil {
		unregister(namesake)
	}
	registered = append(registered, t)
	byElement[t.Element] = t
	byGoType[reflect.TypeOf(defaults)] = t
}

// Describe returns the table of fields of a struct that is tagged as for [Register], without registering it.
// A form or a file of settings can be made from that table. It panics on a mistake in the struct.
func Describe(defaults Component, info Info) *Type {
	t := &Type{Info: info, Element: defaults.Element(), Default: defaults}
	goType := reflect.TypeOf(defaults)
	if goType.Kind() != reflect.Struct || !validName.MatchString(t.Element) {
		panic(fmt.Sprintf("scene: %s must be a struct with a lower-case element name, not %q", goType, t.Element))
	}
	t.drafts = &sync.Pool{New: func() any { return new(reflect.New(goType).Elem()) }}
	if t.Label == "" {
		t.Label = title(t.Element)
	}
	if t.Icon == icons.None {
		t.Icon = icons.Property
	}
	for i := range goType.NumField() {
		if _, tagged := goType.Field(i).Tag.Lookup("field"); !tagged {
			continue
		}
		f, err := newField(t, goType.Field(i))
		if err == nil {
			err = f.check(f.Get(defaults))
		}
		if err != nil {
			panic(fmt.Sprintf("scene: %s.%s: %v", goType, goType.Field(i).Name, err))
		}
		t.Fields = append(t.Fields, f)
	}
	return t
}

// Types returns the registered types, by label.
func Types() []*Type {
	byLabel := func(a, b *Type) int { return strings.Compare(a.Label, b.Label) }
	return slices.SortedFunc(slices.Values(registered), byLabel)
}

// ChildRenderers yields the types that implement [ChildRenderer].
func ChildRenderers() iter.Seq[*Type] {
	return func(yield func(*Type) bool) {
		for _, t := range registered {
			if _, ok := t.Default.(ChildRenderer); ok && !yield(t) {
				return
			}
		}
	}
}

// TypeNamed returns the type with an element name in any letter case, or nil.
func TypeNamed(element string) *Type { return byElement[strings.ToLower(element)] }

// TypeOf returns the type of a component. That of an [Unknown] has no fields.
func TypeOf(c Component) *Type {
	if d, ok := c.(Declared); ok && d.typ != nil {
		return d.typ
	}
	if t, ok := byGoType[reflect.TypeOf(c)]; ok {
		return t
	}
	return unknownType
}

// Field returns the field with a name in any letter case, or nil.
func (t *Type) Field(name string) *Field {
	for _, f := range t.Fields {
		for _, known := range f.names {
			if strings.EqualFold(known, name) {
				return f
			}
		}
	}
	return nil
}

// IconOf returns the icon of a component, which may depend on its values through an Icon method.
func IconOf(c Component) icons.Icon {
	if own, ok := c.(interface{ Icon() icons.Icon }); ok {
		return own.Icon()
	}
	return TypeOf(c).Icon
}

// Unknown is an element of a file that no registered component claims. It is kept, and written back.
type Unknown struct {
	Name   string
	Markup Markup
	// Fault is why the element could not be read as the built-in type of its name, if there is one.
	Fault string
}

// Element implements [Component].
func (u Unknown) Element() string { return u.Name }

// checkEntries refuses what could not be saved and read back.
func checkEntries(entries []Entry) error {
	for i, e := range entries {
		t := TypeOf(e.Component)
		if _, isUnknown := e.Component.(Unknown); t == unknownType && !isUnknown {
			return fmt.Errorf("%T is not a registered component", e.Component)
		}
		sameType := func(other Entry) bool { return TypeOf(other.Component) == t }
		if !t.Repeats && slices.ContainsFunc(entries[:i], sameType) {
			return fmt.Errorf("a node can have only one %s", t.Element)
		}
		for _, f := range t.Fields {
			if err := f.check(f.Get(e.Component)); err != nil {
				return fmt.Errorf("%s %s: %w", t.Element, f.Name, err)
			}
		}
	}
	return nil
}

func title(name string) string {
	return strings.ToUpper(name[:1]) + strings.NewReplacer("-", " ", "_", " ").Replace(name[1:])
}
