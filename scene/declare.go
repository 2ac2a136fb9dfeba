package scene

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"diorama/icons"

	"github.com/go-gl/mathgl/mgl64"
)

// This file turns a project's declarations into the same table of fields that a struct's tags give.

// Declare returns a type with no fields yet. Add them with [Type.DeclareField] before anything else uses it.
func Declare(d TypeDeclaration) (*Type, error) {
	if err := checkNames(d.Name, d.Formerly, "node"); err != nil {
		return nil, err
	}
	icon, err := iconNamed(d.Icon)
	if err != nil {
		return nil, err
	}
	t := &Type{Element: d.Name, Declaration: &d}
	t.Info = Info{Label: cmp.Or(d.Label, title(d.Name)), Help: d.Help, Icon: icon, Repeats: d.Repeats, Marker: true}
	t.Default = Declared{typ: t}
	return t, nil
}

var declaredName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]*$`)

// checkNames refuses a name or former name that XML could not carry, or that scene files reserve.
func checkNames(name string, formerly []string, reserved string) error {
	if name == "" {
		return errors.New("it needs a name")
	}
	for _, name := range append([]string{name}, formerly...) {
		if !declaredName.MatchString(name) {
			return fmt.Errorf("%q is no name: start with a letter, and use only A to Z, digits, - and _", name)
		}
		if strings.EqualFold(name, reserved) {
			return fmt.Errorf("the name %q is reserved", name)
		}
	}
	return nil
}

func iconNamed(name string) (icons.Icon, error) {
	if name == "" {
		return icons.Pin, nil
	}
	for _, icon := range icons.All() {
		if strings.EqualFold(icon.String(), name) {
			return icon, nil
		}
	}
	return icons.None, fmt.Errorf("no icon is named %q", name)
}

// DeclareField adds a field to a type that [Declare] made. Paths in its default count from folder.
func (t *Type) DeclareField(d FieldDeclaration, folder string) error {
	if err := checkNames(d.Name, d.Formerly, "xmlns"); err != nil {
		return err
	}
	f := &Field{
		Name: d.Name, Label: cmp.Or(d.Label, title(d.Name)), Help: d.Help, Unit: d.Unit, Step: d.Step,
		Required: d.Required, Show: d.Show,
		owner: t, index: len(t.Fields), names: append([]string{d.Name}, d.Formerly...),
	}
	for _, name := range f.names {
		if other := t.Field(name); other != nil {
			return fmt.Errorf("%q is already a name, or a former name, of the field %s", name, other.Name)
		}
	}
	if err := f.declareKind(d); err != nil {
		return err
	}
	if err := cmp.Or(f.declareRange(d), f.declareCondition(d.When), f.checkShow()); err != nil {
		return err
	}
	if err := f.declareDefault(d.Default, folder); err != nil {
		return fmt.Errorf("default: %w", err)
	}
	t.Fields = append(t.Fields, f)
	return nil
}

func (f *Field) declareKind(d FieldDeclaration) error {
	switch d.Kind {
	case "text":
		f.Kind = TextKind
	case "number", "integer":
		f.Kind, f.Whole = NumberKind, d.Kind == "integer"
	case "bool":
		f.Kind = BoolKind
	case "enum":
		f.Kind, f.Options = EnumKind, d.Options
		if len(d.Options) == 0 || slices.Contains(d.Options, "") {
			return errors.New(`an enum needs options, none of them empty, such as options="orc; troll"`)
		}
	case "vector":
		f.Kind, f.Size = VectorKind, 3
		if d.Size != nil {
			f.Size = *d.Size
		}
	case "colour":
		f.Kind, f.Size = ColourKind, 3
	case "asset":
		f.Kind, f.Asset = AssetKind, cmp.Or(d.Asset, "file")
	case "node":
		f.Kind = AddressKind
	case "list":
		f.Kind, f.Asset = ListKind, d.Asset
	default:
		return fmt.Errorf("%q is not a kind of field", d.Kind)
	}
	return nil
}

func (f *Field) declareRange(d FieldDeclaration) error {
	if f.Kind == ColourKind {
		f.Min, f.Max = 0, 1
		return nil
	}
	f.Min, f.Max = -MaxCoordinate, MaxCoordinate
	if d.Min != nil {
		f.Min = *d.Min
	}
	if d.Max != nil {
		f.Max = *d.Max
	}
	if f.Whole {
		f.Min, f.Max = math.Ceil(f.Min), math.Floor(f.Max)
	}
	if f.Min > f.Max {
		return errors.New("no value lies between its min and its max")
	}
	return nil
}

func (f *Field) declareCondition(when string) error {
	if when == "" {
		return nil
	}
	other, values, ok := strings.Cut(when, "=")
	if !ok || f.owner.Field(other) == nil {
		return fmt.Errorf("when: %q should be an earlier field and its values, such as species=orc|troll", when)
	}
	f.whenField, f.whenValues = other, strings.Split(values, "|")
	return nil
}

func (f *Field) checkShow() error {
	switch {
	case f.Show == "radius" && f.Kind != NumberKind:
		return errors.New("only a number can be shown as a radius")
	case f.Show == "box" && (f.Kind != VectorKind || f.Size != 3):
		return errors.New("only a vector of three numbers can be shown as a box")
	}
	return nil
}

// declareDefault reads the field's default. A required field that has none starts unset.
func (f *Field) declareDefault(text, folder string) error {
	if text == "" {
		f.declaredDefault = f.plainest()
		if f.Required && !f.isBlank(f.declaredDefault) {
			f.Optional, f.Start, f.declaredDefault = true, f.declaredDefault, Value{Unset: true}
		}
		return nil
	}
	if f.Refers() {
		return errors.New("a field that names a node has none, since ids differ from scene to scene")
	}
	v, err := f.parseIn(folder, text)
	f.declaredDefault = v
	return err
}

// plainest returns the value of a field that declares no default: nothing, white, or as near 0 as it may be.
func (f *Field) plainest() Value {
	nearZero := mgl64.Clamp(0, f.Min, f.Max)
	switch f.Kind {
	case NumberKind, VectorKind:
		return f.narrowed(Value{Number: nearZero, Vector: mgl64.Vec3{nearZero, nearZero, nearZero}})
	case ColourKind:
		return Value{Vector: mgl64.Vec3{1, 1, 1}}
	case EnumKind:
		return Value{Text: f.Options[0]}
	}
	return Value{}
}

// Names returns the field's name, and then the others under which it is read. Do not change the slice.
func (f *Field) Names() []string { return f.names }
