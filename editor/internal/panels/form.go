package panels

import (
	"math"

	"diorama/editor/internal/arithmetic"
	"diorama/editor/internal/label"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/resources"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Form shows fields for values that are no part of a scene, and so have no undo: settings, and a command's arguments.
type Form struct {
	Kit *ui.Kit
	// Notices is told of text that cannot be read.
	Notices *notice.Board
}

// Range describes a number, for tools as for every other form.
type Range = tools.Range

// Row shows one labelled line.
func (f *Form) Row(text, help string, field func()) {
	ui.Scoped(text, func() {
		f.Kit.Label(text, help, f.Kit.Theme.TextDim, 0.36)
		field()
	})
}

// Heading shows the title of a group of rows.
func (f *Form) Heading(text string) {
	k := f.Kit
	imgui.Dummy(k.Size(0, 4))
	k.Strong(func() { k.Coloured(text, k.Theme.Accent) })
}

// Number shows a number, and reports a change. A width of 0 takes the rest of the line.
func (f *Form) Number(id string, value *float64, r Range, width float32) bool {
	old := *value
	edit := f.Kit.Number(ui.Number{ID: id, Value: old, Unit: r.Unit, Width: width})
	if edit.Typed != "" {
		change, err := arithmetic.Parse(edit.Typed)
		f.Notices.Report(err)
		if err == nil {
			*value = change(old)
		}
	} else if edit.Dragging {
		*value = ui.Stepped(old, edit.Pixels, r.Step)
	}
	*value = min(max(*value, r.Least), r.Most)
	return *value != old
}

// Numbers shows numbers side by side in the rest of the line, and reports a change.
func (f *Form) Numbers(r Range, values ...*float64) (changed bool) {
	gap, count := f.Kit.Px(3), float32(len(values))
	width := (imgui.ContentRegionAvail().X - gap*(count-1)) / count
	for i, value := range values {
		if i > 0 {
			imgui.SameLineV(0, gap)
		}
		if f.Number(label.Digits(i), value, r, width) {
			changed = true
		}
	}
	return changed
}

// Bytes shows a size in memory, and reports a change.
func (f *Form) Bytes(id string, bytes *int64) bool {
	text, typed := f.Kit.TextField(id, label.Size(*bytes), "", 0)
	if !typed {
		return false
	}
	var size resources.Size
	if err := size.UnmarshalText([]byte(text)); err != nil {
		f.Notices.Report(err)
		return false
	}
	*bytes = int64(size)
	return true
}

// presentModes are in the order of [engine.PresentMode].
var presentModes = []string{"V-sync", "Immediate", "Fixed rate"}

// PresentMode shows how a loop presents its frames: a list of some width, and the fixed rate beside it.
func (f *Form) PresentMode(s *settings.Settings, loop *engine.Loop, width float32) {
	if mode := f.Kit.Choose("mode", presentModes, int(s.Present), width); mode >= 0 {
		s.Present = engine.PresentMode(mode)
		loop.SetPresentMode(s.Present, s.Rate)
	}
	imgui.SameLine()
	ui.Disabled(s.Present != engine.FixedRate, func() {
		rate := float64(s.Rate)
		if f.Number("rate", &rate, Range{Unit: "Hz", Least: 1, Most: 1000, Step: 1}, f.Kit.Px(72)) {
			s.Rate = int(math.Round(rate))
			loop.SetPresentMode(s.Present, s.Rate)
		}
	})
}
