package inspector

import (
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/label"
	"diorama/editor/internal/override"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// sheet is the inspector's fields, worked out once for each state of the scene, the selection and the resources.
// It never changes, so a frame that edits goes on with the sheet that it began with.
type sheet struct {
	inspect.Inspection
	at        state
	transform []*binding
	groups    []group
	overrides []overrideRow
}

type state struct {
	doc                       *document.Document
	scene, selection, library int
}

func stateOf(d *document.Document) state {
	return state{d, d.Scene.Revision(), d.Selection.Revision(), d.World.Library().Revision()}
}

// group is the fields of one component. uniforms are those of its shader.
type group struct {
	*inspect.Shared
	id, title        string
	fields, uniforms []*binding
	// pose is nil except for a model that has clips.
	pose *pose
}

// binding ties a field's widget to the selected nodes.
type binding struct {
	*scene.Field
	// value is the active node's, and initial is what Reset gives.
	value, initial scene.Value
	mixed          inspect.Mixed
	// fault is why a declared field's value is of no use, or "".
	fault string
	// offered is what a text field suggests.
	offered []string
	// targetName is what a reference names.
	targetName string
	// overrides are those that set the field on the selected nodes.
	overrides []override.Ref
	// apply passes each selected node's value through change.
	apply func(tx *scene.Transaction, change func(*scene.Value))
}

// change is apply, where an optional field that is unset starts from its first value.
func (b *binding) change(tx *scene.Transaction, change func(*scene.Value)) {
	b.apply(tx, func(v *scene.Value) {
		if v.Unset {
			*v = b.Start
		}
		change(v)
	})
}

// differs reports whether the selected nodes have different values.
func (b *binding) differs() bool { return b.mixed != 0 }

// newSheet returns the sheet of a document in which something is selected.
func newSheet(d *document.Document) *sheet {
	s := &sheet{Inspection: *inspect.Selection(d)}
	s.transform = transformFields(d, &s.Inspection)
	for i := range s.Components {
		s.groups = append(s.groups, newGroup(d, &s.Components[i]))
	}
	s.overrides = overrideRows(d, s.Active)
	s.at = stateOf(d) // Making the sheet may have opened instances.
	return s
}

// has reports whether every selected node has a component of a type.
func (s *sheet) has(t *scene.Type) bool {
	return slices.ContainsFunc(s.Components, func(shared inspect.Shared) bool {
		return shared.Type == t && shared.Within.IsZero()
	})
}

// transformParts has the step and the unit of each part of a transform.
var transformParts = [...]scene.Field{
	inspect.Position: {Step: 0.02},
	inspect.Rotation: {Step: 0.5, Unit: "°"},
	inspect.Scale:    {Step: 0.01},
	inspect.Shear:    {Step: 0.01},
}

func transformFields(d *document.Document, in *inspect.Inspection) (fields []*binding) {
	own, identity := d.Scene.Transform(in.Active), scene.Identity()
	for i, field := range transformParts {
		part := inspect.TransformPart(i)
		value, initial := *part.Of(&own), *part.Of(&identity)
		// Shear only comes of reparenting, so it shows only where there is some.
		if part == inspect.Shear && value == initial && in.Transform[part] == 0 {
			continue
		}
		field.Label, field.Kind, field.Size = part.String(), scene.VectorKind, 3
		field.Min, field.Max = -scene.MaxCoordinate, scene.MaxCoordinate
		b := &binding{Field: &field, mixed: in.Transform[part]}
		b.overrides = attributeOverrides(d, strings.ToLower(part.String()))
		b.value.Vector, b.initial.Vector = value, initial
		b.apply = func(tx *scene.Transaction, change func(*scene.Value)) {
			inspect.ChangeTransforms(d, tx, part, func(vector *mgl64.Vec3) {
				v := scene.Value{Vector: *vector}
				change(&v)
				*vector = v.Vector
			})
		}
		fields = append(fields, b)
	}
	return fields
}

func newGroup(d *document.Document, shared *inspect.Shared) group {
	c := shared.Component
	g := group{Shared: shared, id: c.Element() + label.Digits(shared.Nth), title: titleOf(shared)}
	if !shared.Within.IsZero() {
		g.id, g.title = shared.Within.String()+g.id, d.Label(shared.Owner)+label.Separator+g.title
	}
	for _, field := range shared.Type.Fields {
		if !field.Applies(c) || !relevant(c, field) {
			continue
		}
		b := bind(d, shared, field)
		if declared, ok := c.(scene.Declared); ok {
			b.fault = declared.Fault(field)
		}
		if field.Kind == scene.TextKind {
			b.offered = suggestions(d, shared.Owner, c)
		}
		g.fields = append(g.fields, b)
	}
	g.uniforms = uniformFields(d, shared)
	g.pose = newPose(d, shared)
	return g
}

// bind returns the binding of one of a component's fields.
func bind(d *document.Document, shared *inspect.Shared, field *scene.Field) *binding {
	b := &binding{
		Field:     field,
		value:     inspect.Value(d, shared.Owner, shared.Component, field),
		overrides: fieldOverrides(d, shared, field),
		initial:   field.Default(),
		mixed:     shared.Mixed[slices.Index(shared.Type.Fields, field)],
		apply: func(tx *scene.Transaction, change func(*scene.Value)) {
			inspect.ChangeField(d, tx, shared, field, change)
		},
	}
	if field.Refers() {
		b.targetName = targetName(d, b.value.Target())
	}
	return b
}

func titleOf(shared *inspect.Shared) string {
	c, t := shared.Component, shared.Type
	if unknown, ok := c.(scene.Unknown); ok {
		return "<" + unknown.Name + ">"
	}
	if name := t.Field("name"); t.Repeats && name != nil && name.Get(c).Text != "" {
		return t.Label + ": " + name.Get(c).Text
	}
	return t.Label
}
