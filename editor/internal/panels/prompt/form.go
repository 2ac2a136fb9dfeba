package prompt

import (
	"cmp"
	"slices"

	"diorama/editor/internal/notice"
	"diorama/editor/internal/panels"
	"diorama/scene"
)

// fields shows a row for each of a form's fields that applies.
func (d *Dialog) fields(form *notice.Form) {
	for _, field := range form.Fields {
		if !field.Applies(form.Values) {
			continue
		}
		d.Form.Row(field.Label, field.Help, func() {
			value := field.Get(form.Values)
			if d.field(field, &value) {
				form.Set(field, value)
			}
		})
	}
}

// field shows the widget for a value, and reports a change.
func (d *Dialog) field(field *scene.Field, value *scene.Value) (changed bool) {
	k := d.Form.Kit
	limits := panels.Range{Unit: field.Unit, Least: field.Min, Most: field.Max, Step: cmp.Or(field.Step, 0.02)}
	switch field.Kind {
	case scene.BoolKind:
		return k.Check("##value", &value.Bool, false)
	case scene.NumberKind:
		return d.Form.Numbers(limits, &value.Number)
	case scene.VectorKind, scene.ColourKind:
		parts := []*float64{&value.Vector[0], &value.Vector[1], &value.Vector[2]}
		return d.Form.Numbers(limits, parts[:field.Size]...)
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
	d.Form.Notices.Report(err)
	*value = parsed
	return err == nil
}
