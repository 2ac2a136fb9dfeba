package scene

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

// Kind is one of the closed set of things that a field can hold.
type Kind uint8

// The kinds, each with the Go types that give it.
const (
	BoolKind      Kind = iota // bool
	NumberKind                // float64, int
	TextKind                  // string
	EnumKind                  // string with an options tag
	VectorKind                // mgl64.Vec2, mgl64.Vec3
	ColourKind                // Colour
	AssetKind                 // Asset
	ReferenceKind             // ID
	ListKind                  // []string, []Asset
	AddressKind               // Address
)

// Colour is red, green and blue from 0 to 1, in sRGB, as colour pickers show them.
type Colour [3]float64

// Asset is the name of a file in the scene's file system. Scene files hold it relative
// to their own folder, so a scene can be saved anywhere without editing it.
type Asset string

// Value is the value of a field. Its kind says which member is used.
type Value struct {
	// Unset says that an optional field holds nothing.
	Unset  bool
	Bool   bool
	Number float64
	// Text is for text, enums and assets.
	Text string
	// Vector is for vectors and colours.
	Vector mgl64.Vec3
	Node   ID
	List   []string
	// Address is for addresses, and for a reference whose target is in another file. [Value.Target] reads either.
	Address Address
}

// Equal reports whether two values are the same.
func (v Value) Equal(o Value) bool {
	return v.Unset == o.Unset && v.Bool == o.Bool && v.Number == o.Number && v.Text == o.Text && v.Vector == o.Vector &&
		v.Node == o.Node && v.Address == o.Address && slices.Equal(v.List, o.List)
}

// Field describes one field of a component. See [Register] for the tags that fill it.
type Field struct {
	Name, Label, Help, Unit string
	Kind                    Kind
	// Size is the number of a vector's components.
	Size int
	// Whole says that a number is an integer.
	Whole          bool
	Min, Max, Step float64
	Options        []string
	// Asset is what an asset, or each item of a list of assets, names.
	Asset string
	// Optional says that the field may be unset, and Start is its value when it is first set.
	Optional bool
	Start    Value
	// Required and Show are as in a [FieldDeclaration].
	Required bool
	Show     string
	// Yields says that the field is newer than its type, so older files may use its name for something else.
	// A text that it cannot read is then kept as an unknown attribute, and does not refuse the file.
	Yields bool

	// declaredDefault is the default of a declared type's field.
	declaredDefault Value

	owner *Type
	index int
	names []string
	// emptyMeans is the option that an empty enum stands for, if any.
	emptyMeans string
	whenField  string
	whenValues []string
	// addressIndex is the member in which a reference keeps a target in another file, or nil if it has none.
	addressIndex []int
	// inward marks the address of an override's target, which counts from inside a prefab and is no reference.
	inward bool
}

func newField(owner *Type, goField reflect.StructField) (*Field, error) {
	tag := goField.Tag.Get
	f := &Field{
		owner: owner, index: goField.Index[0], names: strings.Split(tag("field"), ","),
		Help: tag("help"), Unit: tag("unit"), Yields: tag("yields") == "true",
	}
	unusable := func(name string) bool { return !validName.MatchString(name) || owner.Field(name) != nil }
	f.Name = f.names[0]
	if slices.ContainsFunc(f.names, unusable) || !goField.IsExported() {
		return nil, errors.New("a field must be exported, with a new, lower-case name")
	}
	f.Label, f.Min, f.Max = cmp.Or(tag("label"), title(f.Name)), -MaxCoordinate, MaxCoordinate
	t := goField.Type
	f.Optional = t.Kind() == reflect.Pointer
	if f.Optional {
		t = t.Elem()
	}
	switch {
	case t == reflect.TypeFor[ID]():
		f.Kind = ReferenceKind
		if name := tag("address"); name != "" {
			member, _ := reflect.TypeOf(owner.Default).FieldByName(name)
			if member.Type != reflect.TypeFor[Address]() || !member.IsExported() {
				return nil, fmt.Errorf("no exported member of type Address is named %q", name)
			}
			f.addressIndex = member.Index
		}
	case t == reflect.TypeFor[Address]():
		f.Kind = AddressKind
	case t == reflect.TypeFor[Asset]():
		f.Kind, f.Asset = AssetKind, cmp.Or(tag("asset"), "file")
	case t == reflect.TypeFor[[]Asset]():
		f.Kind, f.Asset = ListKind, cmp.Or(tag("asset"), "file")
	case t == reflect.TypeFor[[]string]():
		f.Kind = ListKind
	case t == reflect.TypeFor[Colour]():
		f.Kind, f.Size, f.Min, f.Max = ColourKind, 3, 0, 1
	case t == reflect.TypeFor[mgl64.Vec2](), t == reflect.TypeFor[mgl64.Vec3]():
		f.Kind, f.Size = VectorKind, t.Len()
	case t.Kind() == reflect.Bool:
		f.Kind = BoolKind
	case t.Kind() == reflect.Float64, t.Kind() == reflect.Int:
		f.Kind, f.Whole = NumberKind, t.Kind() == reflect.Int
	case t.Kind() == reflect.String && tag("options") != "":
		f.Kind, f.Options = EnumKind, strings.Split(tag("options"), ",")
		f.emptyMeans = tag("empty")
	case t.Kind() == reflect.String:
		f.Kind = TextKind
	default:
		return nil, fmt.Errorf("a field cannot be of type %s", t)
	}
	for name, number := range map[string]*float64{"min": &f.Min, "max": &f.Max, "step": &f.Step} {
		if text := tag(name); text != "" {
			var err error
			*number, err = strconv.ParseFloat(text, 64)
			if err != nil {
				return nil, err
			}
		}
	}
	if f.Optional {
		var err error
		f.Start, err = f.Parse(tag("start"))
		if err != nil || f.Start.Unset {
			return nil, errors.New("an optional field needs a start tag with a valid value")
		}
	}
	if other, values, ok := strings.Cut(tag("when"), "="); ok {
		f.whenField, f.whenValues = other, strings.Split(values, "|")
		if owner.Field(other) == nil {
			return nil, fmt.Errorf("no earlier field is named %q", other)
		}
	}
	return f, nil
}

// Get returns the field's value in a component of its type.
func (f *Field) Get(c Component) (v Value) {
	if d, ok := c.(Declared); ok {
		return d.get(f)
	}
	member := reflect.Indirect(reflect.ValueOf(c).Field(f.index))
	if !member.IsValid() {
		return Value{Unset: true}
	}
	switch f.Kind {
	case BoolKind:
		v.Bool = member.Bool()
	case NumberKind:
		if f.Whole {
			v.Number = float64(member.Int())
		} else {
			v.Number = member.Float()
		}
	case VectorKind, ColourKind:
		for i := range f.Size {
			v.Vector[i] = member.Index(i).Float()
		}
	case ReferenceKind:
		v.Node = ID(member.Uint())
		if v.Node == 0 && f.addressIndex != nil {
			v.Address = addressIn(reflect.ValueOf(c).FieldByIndex(f.addressIndex))
		}
	case AddressKind:
		v.Address = addressIn(member)
	case ListKind:
		for i := range member.Len() {
			v.List = append(v.List, member.Index(i).String())
		}
	default:
		v.Text = cmp.Or(member.String(), f.emptyMeans)
	}
	return v
}

func addressIn(member reflect.Value) Address {
	a, _ := reflect.TypeAssert[Address](member)
	return a
}

// With returns a copy of c in which the field is v.
func (f *Field) With(c Component, v Value) Component {
	if d, ok := c.(Declared); ok {
		return d.with(f, v)
	}
	// Turning the draft into a Component copies it, so one draft serves many calls.
	draft := f.owner.drafts.Get().(*reflect.Value)
	defer f.owner.drafts.Put(draft)
	out := *draft
	out.Set(reflect.ValueOf(c))
	member := out.Field(f.index)
	if f.Optional {
		member.SetZero()
		if v.Unset {
			return out.Interface().(Component)
		}
		member.Set(reflect.New(member.Type().Elem()))
		member = member.Elem()
	}
	switch f.Kind {
	case BoolKind:
		member.SetBool(v.Bool)
	case NumberKind:
		if f.Whole {
			member.SetInt(int64(math.Round(v.Number)))
		} else {
			member.SetFloat(v.Number)
		}
	case VectorKind, ColourKind:
		for i := range f.Size {
			member.Index(i).SetFloat(v.Vector[i])
		}
	case ReferenceKind:
		member.SetUint(uint64(v.Node))
		if f.addressIndex != nil {
			out.FieldByIndex(f.addressIndex).Set(reflect.ValueOf(v.Address))
		}
	case AddressKind:
		member.Set(reflect.ValueOf(v.Target()))
	case ListKind:
		member.SetZero()
		for _, item := range v.List {
			member.Set(reflect.Append(member, reflect.ValueOf(item).Convert(member.Type().Elem())))
		}
	default:
		member.SetString(v.Text)
	}
	return out.Interface().(Component)
}

// Default returns the field's value in a new component.
func (f *Field) Default() Value { return f.Get(f.owner.Default) }

// Applies reports whether the field means anything, given the other values of c.
func (f *Field) Applies(c Component) bool {
	if f.whenField == "" {
		return true
	}
	other := f.owner.Field(f.whenField)
	return slices.Contains(f.whenValues, other.Format(other.Get(c)))
}

// check returns why the field cannot hold v, or nil.
func (f *Field) check(v Value) error {
	if v.Unset && f.Optional {
		return nil
	}
	switch f.Kind {
	case NumberKind:
		if f.Whole && v.Number != math.Trunc(v.Number) {
			return fmt.Errorf("%s is not a whole number", FormatNumbers(v.Number))
		}
		return f.checkRange(v.Number)
	case VectorKind, ColourKind:
		return cmp.Or(f.checkRange(v.Vector[0]), f.checkRange(v.Vector[1]), f.checkRange(v.Vector[f.Size-1]))
	case ReferenceKind, AddressKind:
		return v.Address.check()
	case EnumKind:
		if !slices.Contains(f.Options, v.Text) {
			return fmt.Errorf("%q is not one of %s", v.Text, strings.Join(f.Options, ", "))
		}
	case ListKind:
		for _, item := range v.List {
			if strings.Contains(item, ";") || item != strings.TrimSpace(item) {
				return fmt.Errorf("%q cannot be in a list, whose items hold no semicolon and no space at either end",
					item)
			}
		}
		return checkText(strings.Join(v.List, ""))
	}
	return checkText(v.Text)
}

func (f *Field) checkRange(n float64) error {
	switch {
	case math.IsNaN(n):
		return errors.New("NaN is not a number")
	case n < f.Min:
		return fmt.Errorf("%s is less than %s, the least allowed", FormatNumbers(n), FormatNumbers(f.Min))
	case n > f.Max:
		return fmt.Errorf("%s is more than %s, the most allowed", FormatNumbers(n), FormatNumbers(f.Max))
	}
	return nil
}
