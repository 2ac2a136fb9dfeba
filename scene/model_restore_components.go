package scene

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"diorama/internal/gameplay"
)

// jsonObject is a component as extras hold it.
type jsonObject map[string]json.RawMessage

// restoreComponents replaces a node's properties that are named after a type, and hold its fields as JSON, with
// components. One that does not read as a registered type stays a property, since the name may mean something else.
func (r *restorer) restoreComponents(node int) {
	var entries []Entry
	hadRow := false
	for _, e := range r.nodes[node].Entries {
		restored, ok := r.componentsIn(e)
		if !ok {
			entries = append(entries, e)
			continue
		}
		first := restored[0].Component
		t := TypeOf(first)
		isOfType := func(other Entry) bool { return TypeOf(other.Component) == t }
		_, isRow := first.(Repeat)
		hadRow = hadRow || isRow
		at := slices.IndexFunc(entries, isOfType)
		// Nothing may show twice, so what the file has as meshes and nodes does not come back as a component.
		switch {
		case isBaked(first) && r.wasExported[node]:
			// It only says where the node's meshes came from, and is dropped.
		case isBaked(first) || draws(first):
			// It is another program's or a game's, and is kept as the property that it is.
			entries = append(entries, e)
		case at >= 0 && !t.Repeats:
			// Extras have all of a light or a camera, and glTF's own may be scaled for an engine.
			entries[at] = restored[0]
		default:
			entries = append(entries, restored...)
		}
	}
	if hadRow {
		// The copies have become children, and a path would take them for its points.
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return TypeOf(e.Component) == TypeOf(Path{}) })
	}
	r.nodes[node].Entries = entries
}

// isBaked reports whether all that a component does is in an export's meshes and nodes already.
func isBaked(c Component) bool {
	switch c.(type) {
	case Model, Prefab, Section, Material, Quad, Terrain, Block, Repeat, Sweep, Grade:
		return true
	}
	return false
}

// draws reports whether a component, once restored, would show again what an export has as meshes and nodes.
func draws(c Component) bool {
	switch c.(type) {
	case Environment, Path:
		return false
	case Renderable, Instancer:
		return true
	}
	return false
}

// componentsIn returns the components that a property holds, if it holds any.
func (r *restorer) componentsIn(e Entry) (entries []Entry, ok bool) {
	p, _ := e.Component.(Property)
	t := r.schema.Type(strings.TrimPrefix(p.Name, gameplay.ExtraPrefix))
	if t == nil || t == TypeOf(p) || t == TypeOf(Override{}) {
		return nil, false
	}
	objects := objectsIn(p.Text)
	if len(objects) == 0 || len(objects) > 1 && !t.Repeats {
		return nil, false
	}
	for _, object := range objects {
		entry, err := r.entryOf(t, object)
		if err != nil {
			return nil, false
		}
		entries = append(entries, entry)
	}
	return entries, true
}

// objectsIn returns a JSON object, or those of an array of them. For any other text it returns none.
func objectsIn(text string) (objects []jsonObject) {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "{") {
		text = "[" + text + "]"
	}
	isNull := func(object jsonObject) bool { return object == nil }
	if json.Unmarshal([]byte(text), &objects) != nil || slices.ContainsFunc(objects, isNull) {
		return nil
	}
	return objects
}

// entryOf returns the component of a type that has some fields. As in a scene file, a declared type keeps
// what it cannot read, since its project may have changed.
func (r *restorer) entryOf(t *Type, object jsonObject) (Entry, error) {
	entry := Entry{Component: t.Default}
	var faults []Given
	var unknown []Attribute
	for _, name := range slices.Sorted(maps.Keys(object)) {
		field, text := t.Field(name), textOf(object[name])
		// A field's present name comes before its former ones.
		if field == nil || name != field.Name && object[field.Name] != nil {
			if t.Declaration == nil || checkNames(name, nil, "xmlns") != nil {
				return entry, errors.New("it has no such field")
			}
			unknown = append(unknown, Attribute{name, text})
			continue
		}
		value, err := r.valueOf(field, text)
		switch {
		case err == nil:
			entry.Component = field.With(entry.Component, value)
		case t.Declaration == nil:
			return entry, err
		default:
			faults = append(faults, Given{Field: field, Value: field.Default(), Fault: err.Error(), Text: text})
		}
	}
	for _, fault := range faults {
		entry.Component = fault.Field.take(entry.Component, NewDeclared(t, []Given{fault}))
	}
	if unknown != nil {
		entry.Foreign = &Foreign{Attributes: unknown}
	}
	return entry, nil
}

// textOf spells a JSON value as a scene file would.
func textOf(value json.RawMessage) string {
	var text string
	var numbers []float64
	var texts []string
	// This is how Blender writes a custom property that points at an object.
	var pointer struct{ Name *string }
	switch {
	case json.Unmarshal(value, &text) == nil:
	case json.Unmarshal(value, &texts) == nil:
		text = (&Field{Kind: ListKind}).Format(Value{List: texts})
	case json.Unmarshal(value, &numbers) == nil:
		text = FormatNumbers(numbers...)
	case json.Unmarshal(value, &pointer) == nil && pointer.Name != nil:
		text = *pointer.Name
	default:
		text = string(value)
	}
	return Storable(text)
}

func (r *restorer) valueOf(field *Field, text string) (Value, error) {
	if field.Refers() && text != "" {
		address, _ := ParseAddress(text)
		if id := cmp.Or(r.byAddress[address], r.byName[text]); id != 0 {
			text = id.String()
		}
	}
	// Blender's colours may have an alpha.
	if numbers := strings.Fields(text); field.Kind == ColourKind && len(numbers) == 4 {
		text = strings.Join(numbers[:3], " ")
	}
	return field.parseIn(r.folder, text)
}
