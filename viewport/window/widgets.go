package window

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"
)

// The calls in this file are all the UI that a small game needs. Each lasts one frame.

// Size returns the size of the window's content, in the units of views.
func (w *Window) Size() (width, height float64) {
	size := imgui.CurrentIO().DisplaySize()
	return max(1, float64(size.X)), max(1, float64(size.Y))
}

// Colours as ImGui packs them, with alpha highest.
const (
	opaqueWhite = 0xffffffff
	shade       = 0xa0000000
)

// Text writes a line on a dark strip. Its middle is at fractions of the window's width and height.
func (w *Window) Text(x, y float64, text string) {
	width, height := w.Size()
	size := imgui.CalcTextSize(giu.Context.FontAtlas.RegisterString(text))
	at := imgui.Vec2{X: float32(int(x*width - float64(size.X)/2)), Y: float32(int(y*height - float64(size.Y)/2))}
	margin := imgui.Vec2{X: 8, Y: 4}
	list := imgui.BackgroundDrawList()
	list.AddRectFilledV(at.Sub(margin), at.Add(size).Add(margin), shade, 4, imgui.DrawFlagsNone)
	list.AddTextVec2(at, opaqueWhite, text)
}

// Crosshair marks the middle of the window.
func (w *Window) Crosshair() {
	middle := imgui.CurrentIO().DisplaySize().Mul(0.5)
	imgui.BackgroundDrawList().AddCircleFilled(middle, 3.5, shade)
	imgui.BackgroundDrawList().AddCircleFilled(middle, 2, opaqueWhite)
}

// Menu shows a title over a column of buttons, and returns the one that was clicked, or "". Enter chooses the first.
func (w *Window) Menu(title string, choices ...string) (chosen string) {
	imgui.SetNextWindowPosV(imgui.CurrentIO().DisplaySize().Mul(0.5), imgui.CondAlways, imgui.Vec2{X: 0.5, Y: 0.5})
	const flags = imgui.WindowFlagsNoDecoration | imgui.WindowFlagsAlwaysAutoResize |
		imgui.WindowFlagsNoMove | imgui.WindowFlagsNoSavedSettings
	imgui.BeginV("##menu", nil, flags)
	defer imgui.End()
	imgui.TextUnformatted(giu.Context.FontAtlas.RegisterString(title))
	button := imgui.Vec2{X: max(16*imgui.FontSize(), imgui.ItemRectSize().X), Y: 2.5 * imgui.FontSize()}
	for _, choice := range choices {
		button.X = max(button.X, imgui.CalcTextSize(choice).X+2*imgui.FontSize())
	}
	for i, choice := range choices {
		// The text is drawn apart from the button, whose label would end at a ## and must be unique.
		imgui.PushIDInt(int32(i))
		if imgui.ButtonV("", button) || i == 0 && pressed(imgui.KeyEnter) {
			chosen = choice
			w.Settle()
		}
		imgui.PopID()
		margin := button.Sub(imgui.CalcTextSize(giu.Context.FontAtlas.RegisterString(choice))).Mul(0.5)
		imgui.WindowDrawList().AddTextVec2(imgui.ItemRectMin().Add(margin), imgui.ColorU32Col(imgui.ColText), choice)
	}
	return chosen
}
