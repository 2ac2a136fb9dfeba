package sceneview

import (
	"slices"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/label"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// showToolSettings shows a card with the chosen tool's own settings, if it has any.
func (p *Panel) showToolSettings(at ui.Vec) {
	tool, ok := p.Tools.Configurable()
	if !ok {
		return
	}
	k := p.Kit
	imgui.SetCursorScreenPos(at)
	imgui.PushStyleVarFloat(imgui.StyleVarChildRounding, k.Px(k.Theme.Rounding))
	ui.Tinted(imgui.ColChildBg, k.Theme.Panel, func() {
		ui.Padded(k.Size(8, 8), func() {
			imgui.BeginChildStrV("tool", k.Size(230, 0), imgui.ChildFlagsAutoResizeY|imgui.ChildFlagsBorders, 0)
		})
	})
	imgui.PopStyleVar()
	p.toolForm = toolForm{panels.Form{Kit: k, Notices: p.Notices}, p.View, p.Drag}
	tool.Configure(&p.Tools.Context, &p.toolForm)
	imgui.EndChild()
}

// toolForm implements [tools.Form].
type toolForm struct {
	form panels.Form
	view *view.View
	drag *panels.Drag
}

func (t *toolForm) Number(text, help string, value *float64, r tools.Range) {
	t.form.Row(text, ui.NameKeys(help), func() { t.form.Numbers(r, value) })
}

func (t *toolForm) Pair(text, help string, first, second *float64, r tools.Range) {
	t.form.Row(text, help, func() { t.form.Numbers(r, first, second) })
}

func (t *toolForm) Check(text, help string, value *bool) {
	t.form.Row(text, help, func() { t.form.Kit.Check("##value", value, false) })
}

func (t *toolForm) Checks(text, help string, values []bool) {
	k := t.form.Kit
	t.form.Row(text, help, func() {
		width := imgui.ContentRegionAvail().X/float32(len(values)) - k.Px(2)
		for i, on := range values {
			look := ui.Plain
			if on {
				look = ui.Primary
			}
			if i > 0 {
				imgui.SameLineV(0, k.Px(2))
			}
			if number := label.Digits(i + 1); k.Button(number, icons.None, number, look, width) {
				values[i] = !on
			}
		}
	})
}

func (t *toolForm) List(text, help string, options []string, current int) int {
	t.form.Row(text, help, func() {
		if chosen := t.form.Kit.Choose("value", options, current, 0); chosen >= 0 {
			current = chosen
		}
	})
	return current
}

func (t *toolForm) Icons(options []tools.Option, current int) int {
	k := t.form.Kit
	for i, option := range options {
		if k.IconButton(option.Icon, option.Label, i == current) {
			current = i
		}
		imgui.SameLineV(0, k.Px(2))
	}
	imgui.AlignTextToFramePadding()
	k.Right(options[current].Label, k.Theme.Text)
	return current
}

func (t *toolForm) Models(models *[]scene.Component) {
	k := t.form.Kit
	imgui.Separator()
	for i, model := range *models {
		item := ui.Item{ID: label.Digits(i), Icon: scene.IconOf(model), Text: edit.ModelName(model), Hint: "remove"}
		if k.Row(item) {
			*models = slices.Delete(slices.Clone(*models), i, i+1)
		}
	}
	if len(*models) == 0 {
		k.Paragraph("Drag models here from Assets, or add the selected ones.", k.Theme.TextDim)
	}
	var added []scene.Component
	if k.Button("selected", icons.Add, "Add selected models", ui.Plain, imgui.ContentRegionAvail().X) {
		added = edit.SelectedModels(t.view.Document())
	} else if imgui.IsWindowHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem) {
		added = edit.ModelsAmong(t.drag.Take())
	}
	for _, model := range added {
		if !slices.Contains(*models, model) {
			*models = append(*models, model)
		}
	}
}
