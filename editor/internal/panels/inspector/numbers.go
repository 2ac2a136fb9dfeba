package inspector

import (
	"fmt"
	"math"
	"strings"

	"diorama/editor/internal/arithmetic"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/scene"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

func (p *Panel) number(b *binding) {
	p.numberOf(b, ui.Number{ID: "value", Value: b.value.Number, Mixed: b.differs(), Unit: b.Unit}, 0)
}

func (p *Panel) vector(b *binding) {
	k, gap := p.Kit, p.Kit.Px(2)
	width := float32(int((imgui.ContentRegionAvail().X - gap*float32(b.Size-1)) / float32(b.Size)))
	tints := [...]themes.Colour{k.Theme.AxisX, k.Theme.AxisY, k.Theme.AxisZ}
	for axis := range b.Size {
		if axis > 0 {
			imgui.SameLineV(0, gap)
		}
		letter := "XYZ"[axis : axis+1]
		p.numberOf(b, ui.Number{
			ID: letter, Tag: letter, Tint: tints[axis], Value: b.value.Vector[axis], Mixed: b.mixed.Axis(axis),
			Width: width,
		}, axis)
	}
}

// numberOf shows one number of a value. A drag, or a change such as "+=2", starts from each node's own number.
func (p *Panel) numberOf(b *binding, field ui.Number, axis int) {
	edit := p.Kit.Number(field)
	switch {
	case edit.Typed != "":
		change, err := arithmetic.Parse(strings.TrimSuffix(strings.TrimSpace(edit.Typed), b.Unit))
		if err != nil {
			p.Notices.Report(err)
			return
		}
		p.change(b, func(v *scene.Value) {
			number := b.numberIn(v, axis)
			*number = change(*number)
		})
	case edit.Dragging && edit.Pixels != 0:
		p.drag(b, func(v *scene.Value) {
			number := b.numberIn(v, axis)
			*number = mgl64.Clamp(ui.Stepped(*number, edit.Pixels, b.dragStep()), b.Min, b.Max)
		})
	}
}

func (b *binding) numberIn(v *scene.Value, axis int) *float64 {
	if b.Kind == scene.NumberKind {
		return &v.Number
	}
	return &v.Vector[axis]
}

// dragStep returns the change for each pixel. A field that does not say gets one that suits its range.
func (b *binding) dragStep() float64 {
	switch {
	case b.Whole:
		return max(1, math.Ceil(b.Step))
	case b.Step != 0:
		return b.Step
	case b.Max-b.Min <= 10:
		return 0.005
	}
	return 0.02
}

var hexColour = memo.Func(func(v mgl64.Vec3) string {
	return fmt.Sprintf("#%02x%02x%02x", uint8(v[0]*255+0.5), uint8(v[1]*255+0.5), uint8(v[2]*255+0.5))
})

func (p *Panel) colour(b *binding) {
	k, rgb := p.Kit, b.value.Vector
	p.picked = [3]float32{float32(rgb[0]), float32(rgb[1]), float32(rgb[2])}
	fill := imgui.Vec4{X: p.picked[0], Y: p.picked[1], Z: p.picked[2], W: 1}
	size := ui.Vec{X: float32(int(imgui.ContentRegionAvail().X * 0.4)), Y: imgui.FrameHeight()}
	if imgui.ColorButtonV("swatch", fill, imgui.ColorEditFlagsNoTooltip|imgui.ColorEditFlagsNoDragDrop, size) {
		imgui.OpenPopupStr("picker")
	}
	imgui.SameLineV(0, k.Px(2))
	text, hint := b.shownText(hexColour(rgb), "")
	if typed, ok := k.TextField("hex", text, hint, 0); ok {
		p.setColour(b, typed)
	}
	k.Menu("picker", func() { p.colourPicker(b) })
}

// setColour takes a colour as a scene file spells it, or hex digits without their #.
func (p *Panel) setColour(b *binding, typed string) {
	if !strings.ContainsAny(typed, "#, ") {
		typed = "#" + typed
	}
	value, err := b.Parse(typed)
	if err != nil {
		p.Notices.Report(err)
		return
	}
	p.set(b, value)
}

func (p *Panel) colourPicker(b *binding) {
	const flags = imgui.ColorEditFlagsNoSidePreview | imgui.ColorEditFlagsNoSmallPreview | imgui.ColorEditFlagsNoInputs
	imgui.SetNextItemWidth(p.Kit.Px(220))
	if !imgui.ColorPicker3V("##picker", &p.picked, flags) {
		return
	}
	p.drag(b, func(v *scene.Value) {
		for i, channel := range p.picked {
			v.Vector[i] = mgl64.Round(float64(channel), 3)
		}
	})
}
