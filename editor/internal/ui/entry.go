package ui

import (
	"math"
	"strconv"
	"strings"

	"diorama/editor/internal/memo"
	"diorama/icons"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// entryState is about the one field that is being typed in or dragged.
type entryState struct {
	// typing is the field that has been edited, text is what it now holds, and shownAt the UI's pass that last showed it.
	typing  imgui.ID
	text    string
	shownAt int32
	// pressed got the focus from a press that is still held, and is scrubbing once that has moved sideways.
	pressed   imgui.ID
	scrubbing bool
	lastX     float32
}

// Entry shows a text field. Once typing has ended with Enter, Tab or a click elsewhere, it returns the new text and
// true, unless that is the text that it was given.
func (k *Kit) Entry(id, text, hint string, width float32) (string, bool) {
	if width <= 0 {
		width = imgui.ContentRegionAvail().X
	}
	e, own := &k.entry, imgui.IDStr("##"+id)
	if e.typing == own && e.shownAt < imgui.FrameCount()-1 {
		// The field went away in mid-edit, and may now stand for something else.
		e.typing = 0
	}
	// ImGui reports an edit only if the result differs from what it is handed, so it is handed the last edit.
	shown := text
	if e.typing == own {
		shown = e.text
	}
	imgui.SetNextItemWidth(width)
	if imgui.InputTextWithHint("##"+id, hint, &shown, imgui.InputTextFlagsAutoSelectAll, nil) {
		e.typing, e.text = own, shown
	}
	Mark(id, "")
	k.note(shown)
	if e.typing != own {
		return text, false
	}
	e.shownAt = imgui.FrameCount()
	if imgui.IsItemActive() {
		return text, false
	}
	e.typing = 0
	if imgui.IsKeyPressedBool(imgui.KeyEscape) {
		return text, false
	}
	return e.text, e.text != text
}

// PathEntry is Entry for a path. At rest it shows the end of one that is too long.
func (k *Kit) PathEntry(id, path, hint string, width float32) (text string, changed bool) {
	at, ink := imgui.CursorScreenPos(), k.Theme.Text
	active := imgui.InternalActiveID() == imgui.IDStr("##"+id)
	if !active {
		ink.A = 0
	}
	Tinted(imgui.ColText, ink, func() { text, changed = k.Entry(id, path, hint, width) })
	if !active {
		k.DrawText(imgui.WindowDrawList(), at.Add(Vec{X: k.Px(7), Y: imgui.FrameHeight() / 2}), k.FitEnd(path, width-k.Px(12)), k.Theme.Text)
	}
	return text, changed
}

// Search shows a field that filters as one types, and reports a change.
func (k *Kit) Search(id string, query *string, hint string, width float32) bool {
	if width <= 0 {
		width += imgui.ContentRegionAvail().X
	}
	at := imgui.CursorScreenPos()
	imgui.SetNextItemWidth(width)
	imgui.PushStyleVarX(imgui.StyleVarFramePadding, k.Px(26))
	changed := imgui.InputTextWithHint("##"+id, hint, query, imgui.InputTextFlagsEscapeClearsAll, nil)
	imgui.PopStyleVar()
	Mark(id, "")
	k.note(*query)
	k.DrawIcon(imgui.WindowDrawList(), at.Add(Vec{X: k.Px(14), Y: imgui.FrameHeight() / 2}), icons.Search, k.Theme.TextDim)
	return changed
}

// Number describes a field for a number.
type Number struct {
	ID    string
	Value float64
	// Mixed says that several things are being edited, and differ.
	Mixed bool
	// Tag is a letter before the number, in the colour Tint, and Unit follows it.
	Tag, Unit string
	Tint      themes.Colour
	Width     float32
}

// Edit is what the user did to a number in one frame.
type Edit struct {
	// Typed is the text that was entered, if any.
	Typed string
	// Dragging is true from the start of a sideways drag to its end, and Pixels is how far it went in this frame.
	Dragging bool
	Pixels   float64
}

// Number shows a field whose number can be typed, or dragged sideways.
func (k *Kit) Number(n Number) (edit Edit) {
	if n.Width <= 0 {
		n.Width = imgui.ContentRegionAvail().X
	}
	at, list, own, e := imgui.CursorScreenPos(), imgui.WindowDrawList(), imgui.IDStr("##"+n.ID), &k.entry
	padding := k.Px(7)
	if n.Tag != "" {
		padding = k.Px(18)
	}
	active, text := imgui.InternalActiveID() == own, exact(n.Value)
	if n.Mixed {
		text = ""
	}
	// At rest the field draws its own text, rounded to fit. Typing starts from the exact number.
	ink := k.Theme.Text
	if !active {
		ink.A = 0
	}
	imgui.PushStyleVarX(imgui.StyleVarFramePadding, padding)
	Tinted(imgui.ColText, ink, func() {
		if typed, ok := k.Entry(n.ID, text, "", n.Width); ok {
			edit.Typed = typed
		}
	})
	imgui.PopStyleVar()
	middle := at.Add(Vec{Y: imgui.FrameHeight() / 2})
	k.Strong(func() { k.DrawText(list, middle.Add(Vec{X: k.Px(5)}), n.Tag, n.Tint) })
	if !active {
		k.drawNumber(list, middle.Add(Vec{X: padding}), n, n.Width-padding-k.Px(3))
	}
	if imgui.IsItemHovered() && !active || e.pressed == own && e.scrubbing {
		imgui.SetMouseCursor(imgui.MouseCursorResizeEW)
	}
	if imgui.IsItemActivated() && imgui.IsMouseDown(imgui.MouseButtonLeft) {
		e.pressed, e.scrubbing, e.lastX = own, false, imgui.MousePos().X
	}
	if e.pressed != own {
		return edit
	}
	if !imgui.IsMouseDown(imgui.MouseButtonLeft) || imgui.IsKeyPressedBool(imgui.KeyEscape) {
		e.pressed, e.scrubbing = 0, false
	} else if moved := imgui.MousePos().X - e.lastX; e.scrubbing || max(moved, -moved) >= k.Px(4) {
		imgui.InternalClearActiveID()
		e.scrubbing, e.lastX = true, imgui.MousePos().X
		edit.Dragging, edit.Pixels = true, float64(moved/k.Scale)
	}
	return edit
}

// Scrubbing reports whether a number is being dragged.
func (k *Kit) Scrubbing() bool {
	k.entry.scrubbing = k.entry.scrubbing && imgui.IsMouseDown(imgui.MouseButtonLeft)
	return k.entry.scrubbing
}

var (
	// Adding zero makes 0 of -0, which is the same key.
	exact = memo.Func(func(n float64) string { return strconv.FormatFloat(n+0, 'f', -1, 64) })
	tiny  = memo.Func(func(n float64) string { return strings.Replace(strconv.FormatFloat(n, 'e', 0, 64), "e-0", "e-", 1) })
)

func (k *Kit) drawNumber(list *imgui.DrawList, left Vec, n Number, room float32) {
	if n.Mixed {
		k.DrawText(list, left, "—", k.Theme.Warning)
		return
	}
	var text string
	for decimals := 3; decimals >= 0 && (text == "" || k.Width(text) > room); decimals-- {
		scale := math.Pow(10, float64(decimals))
		text = exact(math.Round(n.Value*scale) / scale)
	}
	if text == "0" && math.Abs(n.Value) > 1e-9 && math.Abs(n.Value) < 1e-3 {
		text = tiny(n.Value)
	}
	k.DrawText(list, left, k.Fit(text, room), k.Theme.Text)
	if left.X += k.Width(text + " "); k.Width(text+" "+n.Unit) <= room {
		k.DrawText(list, left, n.Unit, k.Theme.TextDim)
	}
}

// Stepped returns a value after a drag of some pixels, at a step for each, without the noise of adding fractions.
func Stepped(value, pixels, step float64) float64 {
	if imgui.CurrentIO().KeyShift() {
		step /= 10
	}
	return math.Round((value+pixels*step)*1e9) / 1e9
}
