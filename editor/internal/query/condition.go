package query

import (
	"slices"
	"strings"

	"diorama/scene"
)

// condition compares one of a node's fields with a value, as in "health>100" or "light.colour=1,0,0".
type condition struct {
	// element is the component that must have the field, or empty for any.
	element, field string
	// axis is the one number of a vector that is compared, or wholeValue.
	axis int
	comparison
}

const wholeValue = -1

// newCondition takes a field as [element.]field[.axis]. In quotes it is one name, as a property's may need to be.
func newCondition(field, operator, value string) condition {
	c := condition{field: strings.Trim(field, `"`), axis: wholeValue, comparison: newComparison(operator, value)}
	if strings.HasPrefix(field, `"`) {
		return c
	}
	for axis, suffix := range []string{".x", ".y", ".z"} {
		if vector, found := strings.CutSuffix(strings.ToLower(field), suffix); found {
			c.field, c.axis = vector, axis
		}
	}
	if element, name, found := strings.Cut(c.field, "."); found {
		c.element, c.field = element, name
	}
	return c
}

// holds reports whether a node meets the condition. A node that lacks the field never does. If any of the demanded
// components has the field, only those count, so ":light range<5" is not met by a model's range.
func (c *condition) holds(r *scene.Record, demanded []string) bool {
	if c.element == "" {
		if kind, v, found := attribute(r, c.field); found {
			return c.test(kind, v)
		}
	}
	var ofDemanded, ofAny verdict
	for _, e := range r.Entries {
		field := c.fieldOf(e.Component)
		if field == nil {
			continue
		}
		passes := c.test(field, field.Get(e.Component))
		ofAny.add(passes)
		isIt := func(start string) bool { return hasPrefixFold(e.Component.Element(), start) }
		if slices.ContainsFunc(demanded, isIt) {
			ofDemanded.add(passes)
		}
	}
	result := ofAny
	if ofDemanded != (verdict{}) {
		result = ofDemanded
	}
	if c.operator == differs {
		return result.somePass && !result.someFail
	}
	return result.somePass
}

// verdict sums up the tests of the components that have a field.
type verdict struct{ somePass, someFail bool }

func (v *verdict) add(passes bool) {
	v.somePass = v.somePass || passes
	v.someFail = v.someFail || !passes
}

// fieldOf returns the field of a component that the condition means, or nil. A property is known by its name, and
// a component's own name stands for its first field, as in "model=wall".
func (c *condition) fieldOf(component scene.Component) *scene.Field {
	t := scene.TypeOf(component)
	if c.element != "" && !strings.EqualFold(c.element, t.Element) {
		return nil
	}
	if p, ok := component.(scene.Property); ok && strings.EqualFold(p.Name, c.field) {
		return t.Field(p.Type)
	}
	field := t.Field(c.field)
	if field == nil && len(t.Fields) > 0 && strings.EqualFold(t.Element, c.field) {
		field = t.Fields[0]
	}
	if field == nil || !field.Applies(component) {
		return nil
	}
	return field
}

// These describe a node's own attributes.
var (
	textAttribute   = &scene.Field{Kind: scene.TextKind}
	flagAttribute   = &scene.Field{Kind: scene.BoolKind}
	vectorAttribute = &scene.Field{Kind: scene.VectorKind, Size: 3}
)

// attribute returns the node's own attribute with a name, if there is one.
func attribute(r *scene.Record, name string) (kind *scene.Field, v scene.Value, found bool) {
	switch strings.ToLower(name) {
	case "name":
		return textAttribute, scene.Value{Text: r.Name}, true
	case "hidden":
		return flagAttribute, scene.Value{Bool: r.Hidden}, true
	case "locked":
		return flagAttribute, scene.Value{Bool: r.Locked}, true
	case "position":
		return vectorAttribute, scene.Value{Vector: r.Transform.Position}, true
	case "rotation":
		return vectorAttribute, scene.Value{Vector: r.Transform.Rotation}, true
	case "scale":
		return vectorAttribute, scene.Value{Vector: r.Transform.Scale}, true
	}
	return nil, scene.Value{}, false
}

func (c *condition) test(field *scene.Field, v scene.Value) bool {
	switch {
	case c.axis == wholeValue:
		return c.accepts(field, v)
	case c.axis >= field.Size:
		return false
	}
	return c.accepts(&scene.Field{Kind: scene.NumberKind}, scene.Value{Number: v.Vector[c.axis], Unset: v.Unset})
}
