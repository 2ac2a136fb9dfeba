package inspector

import (
	"cmp"
	"slices"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// The share of a row that its label takes. Three numbers need more room than other values.
const labelShare, vectorLabelShare = 0.36, 0.27

// mixedText stands in a field where the selected nodes differ, and noneChosen is its index among options.
const mixedText, noneChosen = "—", -1

func (p *Panel) fields(bindings []*binding) {
	for _, b := range bindings {
		ui.Scoped(memo.Join(b.Name, b.Label), func() { p.field(b) })
	}
}

// field shows one row: the label, a way to reset or unset the value, and the widget for its kind.
func (p *Panel) field(b *binding) {
	k := p.Kit
	changed := b.differs() || !b.value.Equal(b.initial) || b.fault != ""
	ink, share := panels.Ink(changed, &k.Theme), float32(labelShare)
	if len(b.overrides) > 0 {
		ink = k.Theme.Accent
	}
	if b.differs() {
		ink = k.Theme.Warning
	}
	if b.Kind == scene.VectorKind && b.Size == 3 {
		share = vectorLabelShare
	}
	corner := imgui.CursorScreenPos()
	imgui.SetNextItemAllowOverlap()
	k.Label(b.Label, b.Help, ink, share)
	p.markOverridden(b.overrides, corner)

	if b.Optional {
		p.setBox(b)
	} else if changed {
		p.resetButton(b, corner)
	}
	switch {
	case !b.value.Unset:
		p.widget(b)
	case b.Required:
		k.Dim("not set")
	default:
		k.Dim(k.Fit("as in the model", imgui.ContentRegionAvail().X))
	}
	if b.fault != "" {
		k.Paragraph(b.fault, k.Theme.Error)
	}
}

// resetButton lies over the end of the label that begins at a corner, and shows only while that is pointed at.
func (p *Panel) resetButton(b *binding, corner ui.Vec) {
	k, valueX := p.Kit, imgui.CursorPosX()
	labelEnd := imgui.CursorScreenPos().Add(ui.Vec{X: -1, Y: imgui.FrameHeight()})
	inWindow := imgui.IsWindowHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem)
	if !inWindow || !imgui.IsMouseHoveringRect(corner, labelEnd) {
		return
	}
	imgui.SetCursorPosX(valueX - k.ButtonWidth(icons.Reset, "") - k.Px(2))
	if k.Button("reset", icons.Reset, "", ui.Plain, 0) {
		p.set(b, b.initial)
	}
	k.Tip("Reset", "", "")
	imgui.SameLine()
	imgui.SetCursorPosX(valueX)
}

// setBox shows the tick box that says whether an optional field has a value.
func (p *Panel) setBox(b *binding) {
	isSet := !b.value.Unset
	if p.Kit.Check("##set", &isSet, false) {
		if isSet {
			p.set(b, b.Start)
		} else {
			p.set(b, b.initial)
		}
	}
	imgui.SameLine()
}

func (p *Panel) widget(b *binding) {
	switch b.Kind {
	case scene.BoolKind:
		p.boolean(b)
	case scene.NumberKind:
		p.number(b)
	case scene.VectorKind:
		p.vector(b)
	case scene.EnumKind:
		if chosen := p.choose(b, b.Options, slices.Index(b.Options, b.value.Text)); chosen != noneChosen {
			p.set(b, scene.Value{Text: b.Options[chosen]})
		}
	case scene.TextKind:
		p.text(b)
	case scene.ColourKind:
		p.colour(b)
	case scene.AssetKind:
		p.file(b, b.value.Text, 0)
	case scene.ReferenceKind, scene.AddressKind:
		p.reference(b)
	case scene.ListKind:
		p.list(b)
	}
}

func (p *Panel) choose(b *binding, options []string, current int) (chosen int) {
	if b.differs() {
		current = noneChosen
	}
	return p.Kit.Choose("value", options, current, 0)
}

func (p *Panel) boolean(b *binding) {
	on := b.value.Bool
	if !b.Optional {
		if p.Kit.Check("##value", &on, b.differs()) {
			p.set(b, scene.Value{Bool: on})
		}
		return
	}
	// A second tick box beside the one for "set" would be a riddle.
	current := 0
	if on {
		current = 1
	}
	if chosen := p.choose(b, []string{"no", "yes"}, current); chosen != noneChosen {
		p.set(b, scene.Value{Bool: chosen == 1})
	}
}

// shownText returns what a text field holds, and its hint: those given, unless the selected nodes differ.
func (b *binding) shownText(text, hint string) (string, string) {
	if b.differs() {
		return "", mixedText
	}
	return text, hint
}

func (p *Panel) text(b *binding) {
	k, width := p.Kit, imgui.ContentRegionAvail().X
	if len(b.offered) > 0 {
		width -= k.ButtonWidth(icons.Expanded, "") + k.Px(2)
	}
	text, hint := b.shownText(b.value.Text, "")
	if typed, ok := k.TextField("value", text, hint, width); ok {
		p.set(b, scene.Value{Text: typed})
	}
	if len(b.offered) == 0 {
		return
	}
	imgui.SameLineV(0, k.Px(2))
	if k.Button("offer", icons.Expanded, "", ui.Plain, 0) {
		imgui.OpenPopupStr("offered")
	}
	k.Menu("offered", func() {
		ui.Clipped(len(b.offered), k.RowHeight(), func(i int) {
			offer := b.offered[i]
			if k.Item(ui.Item{Text: cmp.Or(offer, "(all)"), Checked: offer == b.value.Text}) {
				p.set(b, scene.Value{Text: offer})
			}
		})
	})
}
