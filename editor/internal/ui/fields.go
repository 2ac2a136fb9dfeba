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

// fieldState is about the one field that is being typed in or dragged.
type fieldState struct {
	// typing is the field that has been edited, text is what it now holds, and shownAt the frame that last showed it.
	typing  imgui.ID
	text    string
	shownAt int32
	// pressed is the number field on which the mouse button is held. scrubbing says that the mouse has since moved
	// sideways, and lastX is where it was when that last counted.
	pressed   imgui.ID
	scrubbing bool
	lastX     float32
}

// TextField shows a text field. Once typing has ended with Enter, Tab or a click elsewhere, it returns the new text and
// true, unless that is the text that it was given.
func (k *Kit) TextField(id, text, hint string, width float32) (string, bool) {
	if width <= 0 {
		width = imgui.ContentRegionAvail().X
	}
	e, own := &k.field, imgui.IDStr("##"+id)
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

// Typing reports whether a field holds text that has been typed and not yet entered.
func (k *Kit) Typing() bool { return k.field.typing != 0 && k.field.shownAt >= imgui.FrameCount()-1 }

// PathField is TextField for a path. At rest it shows the end of one that is too long.
func (k *Kit) PathField(id, path, hint string, width float32) (text string, changed bool) {
	return k.ShortPathField(id, path, path, hint, width)
}

// ShortPathField is PathField that shows a shorter form of the path at rest.
func (k *Kit) ShortPathField(id, path, short, hint string, width float32) (text string, changed bool) {
	at, ink := imgui.CursorScreenPos(), k.Theme.Text
	active := imgui.InternalActiveID() == imgui.IDStr("##"+id)
	if !active {
		ink.A = 0
	}
	Tinted(imgui.ColText, ink, func() { text, changed = k.TextField(id, path, hint, width) })
	if !active {
		left := at.Add(Vec{X: k.Px(7), Y: imgui.FrameHeight() / 2})
		k.DrawText(imgui.WindowDrawList(), left, k.FitEnd(short, width-k.Px(12)), k.Theme.Text)
	}
	return text, changed
}

// Search shows a field that filters as one types, and reports a change.
// A width of 0 or less fills the line but for that much.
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
	centre := at.Add(Vec{X: k.Px(14), Y: imgui.FrameHeight() / 2})
	k.DrawIcon(imgui.WindowDrawList(), centre, icons.Search, k.Theme.TextDim)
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
	at, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
	own := imgui.IDStr("##" + n.ID)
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
		if typed, ok := k.TextField(n.ID, text, "", n.Width); ok {
			edit.Typed = typed
		}
	})
	imgui.PopStyleVar()
	middle := at.Add(Vec{Y: imgui.FrameHeight() / 2})
	k.Strong(func() { k.DrawText(list, middle.Add(Vec{X: k.Px(5)}), n.Tag, n.Tint) })
	if !active {
		k.drawNumber(list, middle.Add(Vec{X: padding}), n, n.Width-padding-k.Px(3))
	}
	if imgui.IsItemHovered() && !active || k.field.pressed == own && k.field.scrubbing {
		imgui.SetMouseCursor(imgui.MouseCursorResizeEW)
	}
	edit.Pixels, edit.Dragging = k.scrub(own)
	return edit
}

// scrub follows a sideways drag on the number field that was shown last, and returns how far it went in this frame.
func (k *Kit) scrub(own imgui.ID) (pixels float64, dragging bool) {
	e, held := &k.field, imgui.IsMouseDown(imgui.MouseButtonLeft)
	if imgui.IsItemActivated() && held {
		e.pressed, e.scrubbing, e.lastX = own, false, imgui.MousePos().X
	}
	if e.pressed != own {
		return 0, false
	}
	if !held || imgui.IsKeyPressedBool(imgui.KeyEscape) {
		e.pressed, e.scrubbing = 0, false
		return 0, false
	}
	x := imgui.MousePos().X
	moved := x - e.lastX
	if !e.scrubbing && max(moved, -moved) < k.Px(4) {
		return 0, false
	}
	// The press began typing, which a drag ends.
	imgui.InternalClearActiveID()
	e.scrubbing, e.lastX = true, x
	return float64(moved / k.Scale), true
}

// Scrubbing reports whether a number is being dragged.
func (k *Kit) Scrubbing() bool {
	k.field.scrubbing = k.field.scrubbing && imgui.IsMouseDown(imgui.MouseButtonLeft)
	return k.field.scrubbing
}

// exact formats a number with all its digits. The cache cannot tell -0 from 0, so adding zero makes both show as 0.
var exact = memo.Func(func(n float64) string { return strconv.FormatFloat(n+0, 'f', -1, 64) })

// tiny formats a number that would round to 0, as in 2e-5.
var tiny = memo.Func(func(n float64) string {
	return strings.Replace(strconv.FormatFloat(n, 'e', 0, 64), "e-0", "e-", 1)
})

// drawNumber draws a number with as many of three decimals as fit, and its unit if that fits too.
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
	left.X += k.Width(text + " ")
	if k.Width(text+" "+n.Unit) <= room {
		k.DrawText(list, left, n.Unit, k.Theme.TextDim)
	}
}

// Stepped returns a value after a drag of some pixels, each of which adds step, or a tenth of that with Shift.
// It rounds to nine decimals, so that 0.1 and 0.2 make 0.3.
func Stepped(value, pixels, step float64) float64 {
	if imgui.CurrentIO().KeyShift() {
		step /= 10
	}
	return math.Round((value+pixels*step)*1e9) / 1e9
}
