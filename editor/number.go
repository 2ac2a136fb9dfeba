package editor

import (
	"diorama/editor/internal/arithmetic"
	"diorama/editor/internal/ui"
)

// numberField is a number that is a setting, and so no edit.
type numberField struct {
	value             *float64
	unit              string
	least, most, step float64
	width             float32
}

// number shows a setting's field, and reports a change.
func (b *bench) number(id string, f numberField) bool {
	old := *f.value
	edit := b.kit.Number(ui.Number{ID: id, Value: old, Unit: f.unit, Width: f.width})
	if edit.Typed != "" {
		change, err := arithmetic.Parse(edit.Typed)
		if b.notices.report(err); err == nil {
			*f.value = change(old)
		}
	} else if edit.Dragging {
		*f.value = ui.Stepped(old, edit.Pixels, f.step)
	}
	*f.value = min(max(*f.value, f.least), f.most)
	return *f.value != old
}
