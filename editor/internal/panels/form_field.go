package panels

import (
	"cmp"
	"slices"

	"diorama/scene"
)

// Field shows the widget for a value, and reports a change.
func (f *Form) Field(field *scene.Field, value *scene.Value) (changed bool) {
	k := f.Kit
	limits := Range{Unit: field.Unit, Least: field.Min, Most: field.Max, Step: cmp.Or(field.Step, 0.02)}
	switch field.Kind {
	case scene.BoolKind:
		return k.Check("##value", &value.Bool, false)
	case scene.NumberKind:
		return f.Numbers(limits, &value.Number)
	case scene.VectorKind, scene.ColourKind:
		parts := []*float64{&value.Vector[0], &value.Vector[1], &value.Vector[2]}
		return f.Numbers(limits, parts[:field.Size]...)
	case scene.EnumKind:
		chosen := k.Choose(field.Name, field.Options, slices.Index(field.Options, value.Text), 0)
		if chosen >= 0 {
			value.Text = field.Options[chosen]
		}
		return chosen >= 0
	case scene.TextKind:
		value.Text, changed = k.TextField(field.Name, value.Text, "", 0)
		return changed
	}
	// Any other kind is typed as a scene file would spell it.
	text, typed := k.TextField(field.Name, field.Format(*value), "", 0)
	if !typed {
		return false
	}
	parsed, err := field.Parse(text)
	f.Notices.Report(err)
	*value = parsed
	return err == nil
}
