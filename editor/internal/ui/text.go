package ui

import (
	"time"

	"diorama/icons"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"
)

// Width returns the width of a line of text.
func (k *Kit) Width(text string) float32 { return imgui.CalcTextSizeV(k.note(text), false, -1).X }

// DrawText draws a line of text whose left edge has its middle at a point.
func (k *Kit) DrawText(list *imgui.DrawList, left Vec, text string, c themes.Colour) {
	list.AddTextVec2V(whole(Vec{X: left.X, Y: left.Y - imgui.FontSize()/2}), Ink(c), k.note(text))
}

// Text shows text.
func (k *Kit) Text(text string) { imgui.TextUnformatted(k.note(text)) }

// Coloured shows text in a colour.
func (k *Kit) Coloured(text string, c themes.Colour) {
	Tinted(imgui.ColText, c, func() { k.Text(text) })
}

// Dim shows text of less weight.
func (k *Kit) Dim(text string) { k.Coloured(text, k.Theme.TextDim) }

// Paragraph shows text wrapped to the window.
func (k *Kit) Paragraph(text string, c themes.Colour) {
	imgui.PushTextWrapPosV(0)
	k.Coloured(text, c)
	imgui.PopTextWrapPos()
}

// Caption shows dim text on the line of the framed widget that follows it.
func (k *Kit) Caption(text string) {
	imgui.AlignTextToFramePadding()
	k.Dim(text)
	imgui.SameLine()
}

// Right shows text at the right of the room that is left, as numbers in a column are.
func (k *Kit) Right(text string, c themes.Colour) {
	imgui.SetCursorPosX(imgui.CursorPosX() + max(0, imgui.ContentRegionAvail().X-k.Width(text)))
	k.Coloured(text, c)
}

// Icon shows an icon on a line of some height.
func (k *Kit) Icon(icon icons.Icon, c themes.Colour, height float32) {
	at := imgui.CursorScreenPos()
	imgui.Dummy(Vec{X: k.IconSize(), Y: height})
	k.DrawIcon(imgui.WindowDrawList(), at.Add(Vec{X: k.IconSize() / 2, Y: height / 2}), icon, c)
}

// Empty fills a panel that has nothing to show with what to do next.
func (k *Kit) Empty(icon icons.Icon, advice string) {
	room := imgui.ContentRegionAvail()
	width := min(room.X-k.Px(8), k.Px(380))
	lines := k.wrap(make([]string, 0, 8), advice, width)
	pitch := k.Px(20)
	middle := min(room.Y/2, k.Px(150))
	top := max(pitch, middle-pitch*float32(len(lines))/2)
	at := imgui.CursorScreenPos().Add(Vec{X: room.X / 2, Y: top})
	k.DrawIcon(imgui.WindowDrawList(), at.Sub(Vec{Y: k.Px(6)}), icon, k.Theme.TextDim)
	for _, line := range lines {
		at.Y += pitch
		k.DrawText(imgui.WindowDrawList(), at.Sub(Vec{X: k.Width(line) / 2}), line, k.Theme.TextDim)
	}
}

// Tip gives the last widget a tooltip: a title, its shortcut and more words, of which any may be empty.
func (k *Kit) Tip(title, shortcut, help string) {
	if title == "" && help == "" {
		return
	}
	if !imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenDisabled) || imgui.IsAnyMouseDown() {
		return
	}
	if !imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenDisabled | imgui.HoveredFlagsDelayNormal) {
		k.window.WakeAfter(150 * time.Millisecond)
		return
	}
	k.Popup(imgui.BeginTooltip, imgui.EndTooltip, func() {
		imgui.PushStyleVarFloat(imgui.StyleVarAlpha, 1)
		imgui.PushTextWrapPosV(k.Px(360))
		if title != "" {
			k.Strong(func() { k.Text(title) })
		}
		if shortcut != "" {
			imgui.SameLineV(0, k.Px(14))
			k.Dim(shortcut)
		}
		if help != "" {
			k.Dim(help)
		}
		imgui.PopTextWrapPos()
		imgui.PopStyleVar()
	})
}

// Popup runs content between begin and end if begin says so, with the usual spacing whatever the panel's.
func (k *Kit) Popup(begin func() bool, end func(), content func()) {
	imgui.PushStyleVarVec2(imgui.StyleVarWindowPadding, k.Size(10, 8))
	imgui.PushStyleVarVec2(imgui.StyleVarItemSpacing, k.Size(6, 5))
	if begin() {
		// A window is measured in its first frame, and shown in its second.
		if imgui.IsWindowAppearing() {
			k.window.Settle()
		}
		content()
		end()
	}
	imgui.PopStyleVarV(2)
}

// Menu shows the popup with an id, if it is open, and keeps it inside the window.
func (k *Kit) Menu(id string, content func()) {
	k.Popup(func() bool { return imgui.BeginPopup(id) }, imgui.EndPopup, func() {
		content()
		k.keepInside()
	})
}

// keepInside moves the current popup back if it reaches past the window's edge. ImGui places a popup only when it
// opens, and a list can grow after that: it is measured by just the rows that are in view.
func (k *Kit) keepInside() {
	at := imgui.WindowPos()
	furthest := imgui.MainViewport().Size().Sub(imgui.WindowSize())
	inside := Vec{X: max(0, min(at.X, furthest.X)), Y: max(0, min(at.Y, furthest.Y))}
	if inside != at {
		imgui.SetWindowPosVec2(inside)
		k.window.Settle()
	}
}

// Bar shows progress. A negative fraction means that the end is not known.
func (k *Kit) Bar(fraction, width float32) {
	if fraction < 0 {
		fraction = -float32(imgui.Time())
		k.window.WakeAfter(100 * time.Millisecond)
	}
	giu.ProgressBar(fraction).Size(width, k.Px(8)).Overlay(" ").Build()
}
