package prompt

import "diorama/editor/internal/notice"

// fields shows a row for each of a form's fields that applies.
func (d *Dialog) fields(form *notice.Form) {
	for _, field := range form.Fields {
		if !field.Applies(form.Values) {
			continue
		}
		d.Form.Row(field.Label, field.Help, func() {
			value := field.Get(form.Values)
			if d.Form.Field(field, &value) {
				form.Set(field, value)
			}
		})
	}
}
