package projectpanel

import (
	"cmp"
	"slices"
	"strings"

	"diorama/editor/internal/files"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// form shows a row for each attribute that applies to the element at a place.
func (p *Panel) form(at projectedit.Place, c scene.Component) {
	if draft := p.pending.draft; draft != nil && p.pending.at == at && draft.Element() == c.Element() {
		c = draft
	}
	for _, field := range project.Table(c.Element()).Fields {
		if !field.Applies(c) {
			continue
		}
		p.Form.Row(field.Label, field.Help, func() {
			value := field.Get(c)
			if field.Kind == scene.AssetKind {
				p.model(at, c, field)
			} else if p.value(field, &value) {
				p.set(at, field.With(c, value), "Change "+strings.ToLower(field.Label))
				p.dragging = field.Kind == scene.NumberKind || field.Kind == scene.ColourKind
			}
		})
	}
}

func (p *Panel) set(at projectedit.Place, c scene.Component, step string) {
	p.request(step, projectedit.Set(at, c))
	p.pending.at, p.pending.draft = at, c
}

// value shows the widget for an attribute, and reports a change.
func (p *Panel) value(field *scene.Field, value *scene.Value) (changed bool) {
	if field.Optional {
		isSet := !value.Unset
		if p.Form.Kit.Check("##set", &isSet, false) {
			*value, changed = field.Start, true
			value.Unset = !isSet
		}
		if !isSet {
			return changed
		}
		imgui.SameLine()
	}
	switch {
	case field.Kind == scene.ColourKind:
		return p.colour(&value.Vector) || changed
	case field.Name == "icon":
		return p.icon(&value.Text)
	case field.Kind == scene.EnumKind && field.Options[0] == "":
		chosen := p.Form.Kit.Choose(field.Name, withNone(field), slices.Index(field.Options, value.Text), 0)
		if chosen >= 0 {
			value.Text = field.Options[chosen]
		}
		return chosen >= 0
	}
	return p.Form.Field(field, value) || changed
}

// withNone returns the options of an enum, with a word in place of the first, which is empty.
var withNone = memo.Func(func(field *scene.Field) []string { return append([]string{"none"}, field.Options[1:]...) })

func (p *Panel) colour(rgb *mgl64.Vec3) (changed bool) {
	const flags = imgui.ColorEditFlagsNoSidePreview | imgui.ColorEditFlagsNoSmallPreview | imgui.ColorEditFlagsNoInputs
	k := p.Form.Kit
	p.picked = [3]float32{float32(rgb[0]), float32(rgb[1]), float32(rgb[2])}
	fill := imgui.Vec4{X: p.picked[0], Y: p.picked[1], Z: p.picked[2], W: 1}
	size := ui.Vec{X: imgui.ContentRegionAvail().X, Y: imgui.FrameHeight()}
	if imgui.ColorButtonV("swatch", fill, imgui.ColorEditFlagsNoTooltip|imgui.ColorEditFlagsNoDragDrop, size) {
		imgui.OpenPopupStr("picker")
	}
	k.Menu("picker", func() {
		imgui.SetNextItemWidth(k.Px(220))
		changed = imgui.ColorPicker3V("##picker", &p.picked, flags)
	})
	for i := 0; changed && i < len(rgb); i++ {
		rgb[i] = mgl64.Round(float64(p.picked[i]), 3)
	}
	return changed
}

// icon shows the name of an icon, and under it every icon to choose from.
func (p *Panel) icon(name *string) (changed bool) {
	const columns = 14
	k := p.Form.Kit
	k.Dropdown("icon", cmp.Or(*name, icons.Pin.String()), 0, func() {
		for i, icon := range icons.All() {
			if i%columns > 0 {
				imgui.SameLineV(0, k.Px(2))
			}
			if k.IconButton(icon, icon.String(), strings.EqualFold(icon.String(), *name)) {
				*name, changed = icon.String(), true
				imgui.CloseCurrentPopup()
			}
		}
	})
	return changed
}

// model shows the name of a type's model, which can be typed or browsed for.
func (p *Panel) model(at projectedit.Place, c scene.Component, field *scene.Field) {
	k, shown := p.Form.Kit, p.project
	width := imgui.ContentRegionAvail().X - k.ButtonWidth(icons.Open, "") - k.Px(2)
	if typed, ok := k.PathField("path", label.Path(shown.Folder(), field.Get(c).Text), "none", width); ok {
		name := asset.Join(shown.Folder(), strings.TrimSpace(typed))
		p.set(at, field.With(c, scene.Value{Text: name}), "Change model")
	}
	imgui.SameLineV(0, k.Px(2))
	if k.Button("browse", icons.Open, "", ui.Plain, 0) {
		p.browse(at, c, field)
	}
	k.Tip("Browse", "", "")
}

func (p *Panel) browse(at projectedit.Place, c scene.Component, field *scene.Field) {
	askedOf := p.project
	p.Dialogs.AskToUse("Choose a Model", files.Models, func(name string) error {
		p.set(at, field.With(c, scene.Value{Text: name}), "Change model")
		p.pending.of = askedOf
		return nil
	})
}
