package editor

import (
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/inspect"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// form is the inspector's fields, worked out once for each state of the scene, the selection and the resources.
// It never changes, so a frame that edits goes on with the form that it began with.
type form struct {
	inspect.Inspection
	at        formStamp
	transform []*binding
	groups    []fieldGroup
}

type formStamp struct {
	doc                       *document.Document
	scene, selection, library int
}

// fieldGroup is the fields of one component. parameters are those of its shader.
type fieldGroup struct {
	*inspect.Shared
	id, title          string
	fields, parameters []*binding
}

// binding ties a field's widget to the selected nodes.
type binding struct {
	*scene.Field
	value, initial scene.Value
	mixed          inspect.Mixed
	// offered is what a text field suggests.
	offered []string
	// apply passes each selected node's value through change.
	apply func(tx *scene.Transaction, change func(*scene.Value))
}

// currentForm returns nil if nothing is selected.
func (n *inspector) currentForm() *form {
	d := n.doc()
	if d.Selection.Len() == 0 {
		n.form = nil
	} else if now := (formStamp{d, d.Scene.Revision(), d.Selection.Revision(), n.library().Revision()}); n.form == nil || n.form.at != now {
		in := inspect.Selection(d)
		n.form = &form{Inspection: *in, at: now, transform: transformFields(d, in)}
		for i := range in.Components {
			n.form.groups = append(n.form.groups, n.group(d, &in.Components[i]))
		}
	}
	return n.form
}

func transformFields(d *document.Document, in *inspect.Inspection) (fields []*binding) {
	own, identity := d.Scene.Transform(in.Active), scene.Identity()
	for part, field := range []scene.Field{{Step: 0.02}, {Step: 0.5, Unit: "°"}, {Step: 0.01}, {Step: 0.01}} {
		part := inspect.TransformPart(part)
		value, initial := *part.Of(&own), *part.Of(&identity)
		if part == inspect.Shear && value == initial && in.Transform[part] == 0 {
			continue
		}
		field.Label, field.Kind, field.Size, field.Min, field.Max = part.String(), scene.VectorKind, 3, -scene.MaxCoordinate, scene.MaxCoordinate
		fields = append(fields, &binding{
			Field: &field, value: scene.Value{Vector: value}, initial: scene.Value{Vector: initial}, mixed: in.Transform[part],
			apply: func(tx *scene.Transaction, change func(*scene.Value)) {
				inspect.ChangeTransforms(d, tx, part, func(vector *mgl64.Vec3) {
					v := scene.Value{Vector: *vector}
					change(&v)
					*vector = v.Vector
				})
			},
		})
	}
	return fields
}

func (n *inspector) group(d *document.Document, shared *inspect.Shared) fieldGroup {
	c, t := shared.Component, shared.Type
	g := fieldGroup{Shared: shared, id: c.Element() + digits(shared.Nth), title: t.Label}
	if unknown, ok := c.(scene.Unknown); ok {
		g.title = "<" + unknown.Name + ">"
	} else if name := t.Field("name"); t.Repeats && name != nil && name.Get(c).Text != "" {
		g.title += ": " + name.Get(c).Text
	}
	for i, field := range t.Fields {
		if !field.Applies(c) || !relevant(c, field) {
			continue
		}
		b := &binding{
			Field: field, value: field.Get(c), initial: field.Default(), mixed: shared.Mixed[i],
			apply: func(tx *scene.Transaction, change func(*scene.Value)) {
				inspect.ChangeField(d, tx, shared, field, change)
			},
		}
		if field.Kind == scene.TextKind {
			b.offered = n.suggestions(c)
		}
		g.fields = append(g.fields, b)
	}
	material, _ := c.(scene.Material)
	if shader, ok := resources.DataOf[*resources.ShaderData](n.library().Find(resources.Key{Type: resources.Shader, Name: string(material.Shader)})); ok && material.Shader != "" {
		for _, parameter := range shader.Parameters() {
			for first := 0; first < len(parameter.Initial); first += 3 {
				g.parameters = append(g.parameters, n.parameter(shared, t.Field("parameters"), material, parameter, first))
			}
		}
	}
	return g
}

// relevant leaves out the fields that a component's file makes meaningless, or that are shown in a better way.
func relevant(c scene.Component, field *scene.Field) bool {
	switch c := c.(type) {
	case scene.Model:
		isForest := c.Key().Type == resources.Forest
		return field.Name == "src" || field.Name == "range" && isForest || field.Name == "part" && c.Key().Type == resources.Model && !strings.HasPrefix(string(c.Src), "builtin:")
	case scene.Material:
		return field.Name != "parameters"
	}
	return true
}

// suggestions returns what to offer for a text field: a model's parts, or its materials' names.
func (n *inspector) suggestions(c scene.Component) (offered []string) {
	model, _ := scene.Get[scene.Model](n.doc().Scene, n.active())
	data, ok := resources.DataOf[*resources.ModelData](n.library().Find(model.Key()))
	if !ok {
		return nil
	}
	switch c.(type) {
	case scene.Model:
		for _, object := range data.Objects {
			if len(object.Pieces) > 0 {
				offered = append(offered, scene.Storable(object.Part))
			}
		}
	case scene.Material:
		pieces, _ := model.Pieces(data)
		for _, piece := range pieces {
			if name := scene.Storable(piece.MaterialName); name != "" && !slices.Contains(offered, name) {
				offered = append(offered, name)
			}
		}
	}
	return pick(len(offered) > 0, append([]string{""}, offered...), nil)
}

// parameter binds up to three of a uniform's numbers, from first on.
func (n *inspector) parameter(shared *inspect.Shared, list *scene.Field, material scene.Material, p resources.Parameter, first int) *binding {
	// numbers returns the uniform's numbers in a list, and the list without them.
	numbers := func(items []string) (own []float64, others []string) {
		own = slices.Clone(p.Initial)
		for _, item := range items {
			if name, given := resources.SplitParameter(item); name != p.Name {
				others = append(others, item)
			} else if len(given) == len(own) {
				own = given
			}
		}
		return own, others
	}
	size := min(3, len(p.Initial)-first)
	asValue := func(own []float64) (v scene.Value) {
		if copy(v.Vector[:size], own[first:]); size == 1 {
			v = scene.Value{Number: own[first]}
		}
		return v
	}
	own, _ := numbers(material.Parameters)
	field := scene.Field{Label: p.Name + pick(first > 0, ".w", ""), Kind: pick(size == 1, scene.NumberKind, scene.VectorKind), Size: size, Min: -1e9, Max: 1e9, Step: 0.01}
	return &binding{Field: &field, value: asValue(own), initial: asValue(p.Initial), apply: func(tx *scene.Transaction, change func(*scene.Value)) {
		inspect.ChangeField(n.doc(), tx, shared, list, func(items *scene.Value) {
			own, others := numbers(items.List)
			v := asValue(own)
			change(&v)
			copy(own[first:], pick(size == 1, []float64{v.Number}, v.Vector[:size]))
			if items.List = others; !slices.Equal(own, p.Initial) {
				items.List = append(others, p.Name+" "+scene.FormatNumbers(own...))
				slices.Sort(items.List)
			}
		})
	}}
}
