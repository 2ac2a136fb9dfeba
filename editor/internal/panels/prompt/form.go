package prompt

import (
	"diorama/editor/internal/notice"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// fields shows a row for each of a form's fields that applies. The first that can be typed in starts with the keyboard.
func (d *Dialog) fields(form *notice.Form) {
	wantsFocus := imgui.IsWindowAppearing()
	for _, field := range form.Fields {
		if !field.Applies(form.Values) {
			continue
		}
		d.Form.Row(field.Label, field.Help, func() {
			if wantsFocus && field.Kind != scene.BoolKind && field.Kind != scene.EnumKind {
				imgui.SetKeyboardFocusHere()
				wantsFocus = false
			}
			value := field.Get(form.Values)
			if d.Form.Field(field, &value) {
				form.Set(field, value)
			}
		})
	}
}

// isOneLine reports whether a form is a single text, such as a name. Entering that leaves nothing else to do.
func isOneLine(form *notice.Form) bool {
	return form != nil && len(form.Fields) == 1 && form.Fields[0].Kind == scene.TextKind
}
