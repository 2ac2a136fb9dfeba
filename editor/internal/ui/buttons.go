package ui

import (
	"diorama/icons"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Look is how a button stands out.
type Look uint8

// The looks of a button.
const (
	Plain Look = iota
	// Flat shows its frame only under the cursor.
	Flat
	// On is a flat button whose setting is in effect.
	On
	// Primary is the one that Enter would press.
	Primary
)

// Toggled returns the look of a flat button that is on or off.
func Toggled(on bool) Look {
	if on {
		return On
	}
	return Flat
}

// ButtonWidth returns the natural width of a button.
func (k *Kit) ButtonWidth(icon icons.Icon, text string) float32 {
	switch {
	case text == "":
		return imgui.FrameHeight() + k.Px(2)
	case icon == icons.None:
		return k.Width(text) + k.Px(22)
	}
	return k.IconSize() + k.Width(text) + k.Px(22)
}

// Button shows an icon, text or both, and reports a click. A width of 0 is its natural one.
func (k *Kit) Button(id string, icon icons.Icon, text string, look Look, width float32) bool {
	shown, natural := text, k.ButtonWidth(icon, text)
	if width <= 0 {
		width = natural
	} else if width < natural && text != "" {
		shown = k.Fit(text, k.Width(text)-(natural-width))
		natural = k.ButtonWidth(icon, shown)
	}
	at, size := imgui.CursorScreenPos(), Vec{X: width, Y: imgui.FrameHeight()}
	clicked := imgui.InvisibleButton(id, size)
	Mark(id, text)

	t, list := &k.Theme, imgui.WindowDrawList()
	fill, ink := k.buttonColours(look, imgui.IsItemHovered())
	list.AddRectFilledV(at, at.Add(size), Ink(fill), k.Px(t.Rounding), 0)
	if t.BorderWidth > 0 && look != Flat {
		list.AddRectV(at, at.Add(size), Ink(t.Border), k.Px(t.Rounding), 0, t.BorderWidth)
	}
	left := at.Add(Vec{X: (width-natural)/2 + k.Px(11), Y: size.Y / 2})
	if shown == "" {
		k.DrawIcon(list, at.Add(size.Div(2)), icon, ink)
	} else if icon != icons.None {
		k.DrawIcon(list, left.Add(Vec{X: k.IconSize()/2 - k.Px(4)}), icon, ink)
		left.X += k.IconSize() + k.Px(1)
	}
	k.DrawText(list, left, shown, ink)
	return clicked
}

func (k *Kit) buttonColours(look Look, hovered bool) (fill, ink themes.Colour) {
	t := &k.Theme
	switch {
	case look == Primary && hovered:
		return t.Accent.Mix(t.Text, 0.15), t.OnAccent
	case look == Primary:
		return t.Accent, t.OnAccent
	case look == On:
		return t.Selection, t.Text
	case hovered:
		return t.ButtonHover, t.Text
	case look == Flat:
		return themes.Colour{}, t.Text
	}
	return t.Button, t.Text
}

// IconButton shows a flat button with an icon and a tooltip.
func (k *Kit) IconButton(icon icons.Icon, tip string, on bool) bool {
	clicked := k.Button(tip, icon, "", Toggled(on), 0)
	k.Tip(tip, "", "")
	return clicked
}

// Item is a line of a menu or a list.
type Item struct {
	ID   string
	Icon icons.Icon
	// Tint is the icon's colour, if it is not the text's.
	Tint themes.Colour
	// Hint stands dimly at the right, as a shortcut does.
	Text, Hint        string
	Checked, Selected bool
	// Default marks the line of a menu that Enter chooses.
	Default bool
}

// Gutter is the spaces that move a submenu's label past the icons of the items around it.
const Gutter = "       "

// Item shows a line that can be chosen, and reports whether it was. In a menu it is as wide as it needs to be.
func (k *Kit) Item(item Item) bool {
	lead, hint := k.Width(Gutter), float32(0)
	if item.Hint != "" {
		hint = k.Width(item.Hint) + k.Px(24)
	}
	return k.item(item, lead+min(k.Width(item.Text), k.Px(460))+hint)
}

// Row is Item for a list in a panel: it takes the panel's width, and cuts its text to that.
func (k *Kit) Row(item Item) bool { return k.item(item, k.Px(8)) }

// RowHeight returns the height of a row, with its spacing.
func (k *Kit) RowHeight() float32 { return k.Px(19) + imgui.CurrentStyle().ItemSpacing().Y }

func (k *Kit) item(item Item, leastWidth float32) bool {
	at, height, width := imgui.CursorScreenPos(), k.Px(19), max(leastWidth, imgui.ContentRegionAvail().X)
	var chosen bool
	Scoped(item.ID, func() {
		flags := imgui.SelectableFlags(imgui.SelectableFlagsSpanAvailWidth)
		chosen = imgui.SelectableBoolV("##item", item.Selected || item.Default, flags, Vec{X: leastWidth, Y: height})
	})
	Mark(item.ID, item.Text)
	if item.Default && Entered() {
		chosen = true
		imgui.CloseCurrentPopup()
	}
	list, middle := imgui.WindowDrawList(), at.Add(Vec{Y: height / 2})
	icon, tint := item.Icon, item.Tint
	if tint.A == 0 {
		tint = k.Theme.TextDim
	}
	if item.Checked {
		icon, tint = icons.Check, k.Theme.Accent
	}
	k.DrawIcon(list, middle.Add(Vec{X: k.IconSize()/2 + k.Px(1)}), icon, tint)
	room := width - k.Width(Gutter)
	if item.Hint != "" {
		hint := k.FitEnd(item.Hint, max(room/2, room-k.Width(item.Text)-k.Px(12)))
		k.DrawText(list, middle.Add(Vec{X: width - k.Width(hint)}), hint, k.Theme.TextDim)
		room -= k.Width(hint) + k.Px(8)
	}
	k.DrawText(list, middle.Add(Vec{X: k.Width(Gutter)}), k.Fit(item.Text, room+1), k.Theme.Text)
	return chosen
}

// Dropdown shows a field with some text and, once it is clicked, a menu of content under it.
func (k *Kit) Dropdown(id, text string, width float32, content func()) {
	if width <= 0 {
		width = imgui.ContentRegionAvail().X
	}
	at, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
	imgui.SetNextItemWidth(width)
	k.Popup(func() bool {
		return imgui.BeginComboV("##"+id, "", imgui.ComboFlagsNoArrowButton|imgui.ComboFlagsHeightLarge)
	}, imgui.EndCombo, content)
	Mark(id, text)
	middle := at.Add(Vec{Y: imgui.FrameHeight() / 2})
	k.DrawText(list, middle.Add(Vec{X: k.Px(7)}), k.Fit(text, width-k.Px(28)), k.Theme.Text)
	k.DrawIcon(list, middle.Add(Vec{X: width - k.Px(12)}), icons.Expanded, k.Theme.TextDim)
}

// Choose shows a dropdown of options, and returns the index that was chosen, or -1. A current of -1 shows a dash.
func (k *Kit) Choose(id string, options []string, current int, width float32) int {
	chosen, text := -1, "—"
	if current >= 0 {
		text = options[current]
	}
	k.Dropdown(id, text, width, func() {
		for i, option := range options {
			if k.Item(Item{ID: option, Text: option, Checked: i == current}) {
				chosen = i
			}
		}
	})
	return chosen
}

// Check shows a tick box, and reports a change. mixed shows it as neither on nor off.
// ImGui reads the label, so it must not be a user's text.
func (k *Kit) Check(label string, value *bool, mixed bool) bool {
	imgui.PushItemFlag(imgui.ItemFlags(imgui.ItemFlagsMixedValue), mixed)
	defer imgui.PopItemFlag()
	imgui.PushStyleVarFloat(imgui.StyleVarFrameBorderSize, 1)
	defer imgui.PopStyleVar()
	k.ticked = *value
	changed := imgui.Checkbox(label, &k.ticked)
	Mark(label, "")
	*value = k.ticked
	return changed
}

// Divider shows an upright line between two groups of a bar's widgets.
func (k *Kit) Divider() {
	imgui.SameLine()
	at, height := imgui.CursorScreenPos(), imgui.FrameHeight()
	imgui.Dummy(Vec{X: k.Px(9), Y: height})
	top, bottom := at.Add(k.Size(4, 4)), at.Add(Vec{X: k.Px(4) + 1, Y: height - k.Px(4)})
	imgui.WindowDrawList().AddRectFilled(top, bottom, Ink(k.Theme.TextDim.Fade(0.3)))
	imgui.SameLine()
}

// Flow puts the next widget, which has some width, beside the last one if it fits there, and otherwise on a new line.
func (k *Kit) Flow(width float32) {
	imgui.SameLine()
	if imgui.ContentRegionAvail().X < width {
		imgui.NewLine()
	}
}

// Header shows the bar over a group of fields, and reports whether the group is open.
// The bar is the last item afterwards, and buttons may be laid over it.
func (k *Kit) Header(icon icons.Icon, tint themes.Colour, text string) bool {
	at, list := imgui.CursorScreenPos(), imgui.WindowDrawList()
	size := Vec{X: max(1, imgui.ContentRegionAvail().X), Y: imgui.FrameHeight()}
	storage, closed := imgui.StateStorage(), imgui.IDStr("closed")
	imgui.SetNextItemAllowOverlap()
	if imgui.InvisibleButton("header", size) {
		storage.SetBool(closed, !storage.Bool(closed))
	}
	Mark("header", text)
	list.AddRectFilledV(at, at.Add(size), Ink(k.Theme.Header), k.Px(k.Theme.Rounding), 0)
	middle, arrow := at.Add(Vec{Y: size.Y / 2}), icons.Expanded
	if storage.Bool(closed) {
		arrow = icons.Collapsed
	}
	k.DrawIcon(list, middle.Add(Vec{X: k.Px(11)}), arrow, k.Theme.TextDim)
	k.DrawIcon(list, middle.Add(Vec{X: k.Px(31)}), icon, tint)
	k.Strong(func() { k.DrawText(list, middle.Add(Vec{X: k.Px(46)}), k.Fit(text, size.X-k.Px(100)), k.Theme.Text) })
	return !storage.Bool(closed)
}

// Label begins a row of a form: it shows the label in a share of the width, and leaves the cursor after that.
func (k *Kit) Label(text, help string, c themes.Colour, share float32) {
	start, width := imgui.CursorPosX(), min(imgui.ContentRegionAvail().X*share, k.Px(170))
	at := imgui.CursorScreenPos()
	imgui.InvisibleButton("label", Vec{X: max(1, width-k.Px(4)), Y: imgui.FrameHeight()})
	markRow(text)
	room := width - k.Px(6)
	k.DrawText(imgui.WindowDrawList(), at.Add(Vec{X: k.Px(2), Y: imgui.FrameHeight() / 2}), k.Fit(text, room), c)
	if help != "" || k.Width(text) > room {
		k.Tip(text, "", help)
	}
	imgui.SameLine()
	imgui.SetCursorPosX(start + float32(int(width)))
}
