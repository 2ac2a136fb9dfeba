package editor

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"diorama/editor/internal/arithmetic"
	"diorama/editor/internal/document"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// This file has the inspector's widget for each kind of field.

func (n *inspector) change(b *binding, dragging bool, change func(*scene.Value)) {
	n.edit("Change "+strings.ToLower(b.Label), dragging, func(tx *scene.Transaction) {
		b.apply(tx, func(v *scene.Value) {
			if v.Unset {
				*v = b.Start
			}
			change(v)
		})
	})
}

func (n *inspector) set(b *binding, value scene.Value) {
	n.change(b, false, func(v *scene.Value) { *v = value })
}

func (n *inspector) field(b *binding) {
	k := n.kit
	imgui.PushIDStr(memo.Join(b.Name, b.Label))
	defer imgui.PopID()
	changed := b.mixed != 0 || !b.value.Equal(b.initial)
	start := imgui.CursorPosX()
	imgui.SetNextItemAllowOverlap()
	k.Label(b.Label, b.Help, pick(b.mixed != 0, k.Theme.Warning, pick(changed, k.Theme.Text, k.Theme.TextDim)), pick[float32](b.Size == 3 && b.Kind == scene.VectorKind, 0.27, 0.36))
	// Reset lies at the end of the label, and shows when the row is pointed at.
	row, column := imgui.CursorScreenPos(), imgui.CursorPosX()
	corner := row.Sub(ui.Vec{X: column - start})
	if changed && !b.Optional && imgui.IsWindowHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem) &&
		imgui.IsMouseHoveringRect(corner, row.Add(ui.Vec{X: -1, Y: imgui.FrameHeight()})) {
		imgui.SetCursorPosX(column - k.ButtonWidth(icons.Reset, "") - k.Px(2))
		if k.Button("reset", icons.Reset, "", ui.Plain, 0) {
			n.set(b, b.initial)
		}
		k.Tip("Reset", "", "")
		imgui.SameLine()
		imgui.SetCursorPosX(column)
	}
	if b.Optional {
		on := !b.value.Unset
		if k.Check("##set", &on, false) {
			n.set(b, pick(on, b.Start, b.initial))
		}
		if imgui.SameLine(); b.value.Unset {
			k.Dim(k.Fit("as in the model", imgui.ContentRegionAvail().X))
			return
		}
	}
	n.widget(b)
}

func (n *inspector) widget(b *binding) {
	k := n.kit
	switch b.Kind {
	case scene.BoolKind:
		if b.Optional {
			if chosen := k.Choose("value", []string{"no", "yes"}, pick(b.mixed != 0, -1, pick(b.value.Bool, 1, 0)), 0); chosen >= 0 {
				n.set(b, scene.Value{Bool: chosen == 1})
			}
		} else if on := b.value.Bool; k.Check("##value", &on, b.mixed != 0) {
			n.set(b, scene.Value{Bool: on})
		}
	case scene.NumberKind:
		n.numberField(b, ui.Number{ID: "value", Value: b.value.Number, Mixed: b.mixed != 0, Unit: b.Unit}, 0)
	case scene.VectorKind:
		n.vector(b)
	case scene.EnumKind:
		if chosen := k.Choose("value", b.Options, pick(b.mixed != 0, -1, slices.Index(b.Options, b.value.Text)), 0); chosen >= 0 {
			n.set(b, scene.Value{Text: b.Options[chosen]})
		}
	case scene.TextKind:
		n.text(b)
	case scene.ColourKind:
		n.colour(b)
	case scene.AssetKind:
		n.assetField(b, b.value.Text, 0)
	case scene.ReferenceKind:
		n.reference(b)
	case scene.ListKind:
		n.list(b)
	}
}

// numberField shows one number of a value. Each node's own number is the start of a drag or of a relative entry.
func (n *inspector) numberField(b *binding, number ui.Number, axis int) {
	edit := n.kit.Number(number)
	switch step := cmp.Or(b.Step, pick(b.Max-b.Min <= 10, 0.005, 0.02)); {
	case edit.Typed != "":
		entry, err := arithmetic.Parse(strings.TrimSuffix(strings.TrimSpace(edit.Typed), b.Unit))
		if n.notices.report(err); err == nil {
			n.change(b, false, func(v *scene.Value) { *b.number(v, axis) = entry(*b.number(v, axis)) })
		}
	case edit.Dragging && edit.Pixels != 0:
		by := pick(b.Whole, math.Ceil(step), step)
		n.change(b, true, func(v *scene.Value) {
			*b.number(v, axis) = min(max(ui.Stepped(*b.number(v, axis), edit.Pixels, by), b.Min), b.Max)
		})
	}
}

func (b *binding) number(v *scene.Value, axis int) *float64 {
	return pick(b.Kind == scene.NumberKind, &v.Number, &v.Vector[axis])
}

func (n *inspector) vector(b *binding) {
	k := n.kit
	gap := k.Px(2)
	width := float32(int((imgui.ContentRegionAvail().X - gap*float32(b.Size-1)) / float32(b.Size)))
	for axis, tint := range []themes.Colour{k.Theme.AxisX, k.Theme.AxisY, k.Theme.AxisZ}[:b.Size] {
		if axis > 0 {
			imgui.SameLineV(0, gap)
		}
		letter := "XYZ"[axis:][:1]
		n.numberField(b, ui.Number{ID: letter, Value: b.value.Vector[axis], Mixed: b.mixed.Axis(axis), Tag: letter, Tint: tint, Width: width}, axis)
	}
}

func (n *inspector) text(b *binding) {
	k, offered := n.kit, b.offered
	width := imgui.ContentRegionAvail().X - pick(len(offered) > 0, k.ButtonWidth(icons.Expanded, "")+k.Px(2), 0)
	if text, ok := k.Entry("value", pick(b.mixed != 0, "", b.value.Text), pick(b.mixed != 0, "—", ""), width); ok {
		n.set(b, scene.Value{Text: text})
	}
	if len(offered) == 0 {
		return
	}
	if imgui.SameLineV(0, k.Px(2)); k.Button("offer", icons.Expanded, "", ui.Plain, 0) {
		imgui.OpenPopupStr("offered")
	}
	k.Menu("offered", func() {
		ui.Clipped(len(offered), k.RowHeight(), func(i int) {
			if k.Item(ui.Item{Text: cmp.Or(offered[i], "(all)"), Checked: offered[i] == b.value.Text}) {
				n.set(b, scene.Value{Text: offered[i]})
			}
		})
	})
}

var hexColour = memo.Func(func(v mgl64.Vec3) string {
	return fmt.Sprintf("#%02x%02x%02x", uint8(v[0]*255+0.5), uint8(v[1]*255+0.5), uint8(v[2]*255+0.5))
})

func (n *inspector) colour(b *binding) {
	k, v := n.kit, b.value.Vector
	rgb := &n.picked
	*rgb = [3]float32{float32(v[0]), float32(v[1]), float32(v[2])}
	swatch := ui.Vec{X: float32(int(imgui.ContentRegionAvail().X * 0.4)), Y: imgui.FrameHeight()}
	if imgui.ColorButtonV("swatch", imgui.Vec4{X: rgb[0], Y: rgb[1], Z: rgb[2], W: 1}, imgui.ColorEditFlagsNoTooltip|imgui.ColorEditFlagsNoDragDrop, swatch) {
		imgui.OpenPopupStr("picker")
	}
	imgui.SameLineV(0, k.Px(2))
	if text, ok := k.Entry("hex", pick(b.mixed != 0, "", hexColour(v)), "—", 0); ok {
		if !strings.ContainsAny(text, "#, ") {
			text = "#" + text
		}
		value, err := b.Parse(text)
		if n.notices.report(err); err == nil {
			n.set(b, value)
		}
	}
	k.Menu("picker", func() {
		imgui.SetNextItemWidth(k.Px(220))
		if imgui.ColorPicker3V("##picker", rgb, imgui.ColorEditFlagsNoSidePreview|imgui.ColorEditFlagsNoSmallPreview|imgui.ColorEditFlagsNoInputs) {
			n.change(b, true, func(v *scene.Value) {
				for i, channel := range rgb {
					v.Vector[i] = math.Round(float64(channel)*1000) / 1000
				}
			})
		}
	})
}

func extensionsFor(kind string) []string {
	switch kind {
	case "model":
		return modelExtensions()
	case "scene":
		return sceneExtensions()
	case "texture":
		return formats.ImageExtensions()
	case "shader":
		return []string{"glsl", "frag"}
	}
	return nil
}

// put sets the text of a field, or of the item of a list at an index. One past the end adds an item.
func (n *inspector) put(b *binding, index int, text string) {
	n.change(b, false, func(v *scene.Value) {
		switch v.List = slices.Clone(v.List); {
		case b.Kind != scene.ListKind:
			v.Text = text
		case index == len(b.value.List):
			v.List = append(v.List, strings.TrimSpace(text))
		case index < len(v.List):
			v.List[index] = strings.TrimSpace(text)
		}
	})
}

// assetField shows the name of a file, which can be typed, browsed for, or dropped from the Assets panel.
func (n *inspector) assetField(b *binding, name string, index int) {
	k, folder := n.kit, n.doc().Folder()
	width := imgui.ContentRegionAvail().X - k.ButtonWidth(icons.Open, "") - k.Px(2)
	if text, ok := k.PathEntry("path", pick(b.mixed != 0, "", fromFolder([2]string{folder, name})), pick(b.mixed != 0, "—", "none"), width); ok {
		n.put(b, index, asset.Join(cmp.Or(folder, n.files.folder()), strings.TrimSpace(text)))
	}
	k.Tip("", "", name)
	if dragged := n.assets.dragged; len(dragged) > 0 && suits(dragged[0], b.Asset) {
		over := imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem)
		imgui.WindowDrawList().AddRectV(imgui.ItemRectMin(), imgui.ItemRectMax(), ui.Ink(k.Theme.Accent), k.Px(k.Theme.Rounding), 0, k.Px(pick[float32](over, 2, 1)))
		if over && n.assets.takeDrop() != nil {
			n.put(b, index, dragged[0])
		}
	}
	if imgui.SameLineV(0, k.Px(2)); k.Button("browse", icons.Open, "", ui.Plain, 0) {
		selection := n.doc().Selection.Revision()
		n.askFile("Choose "+b.Label, "Files", extensionsFor(b.Asset), func(d *document.Document, name string) error {
			if d != n.doc() || d.Selection.Revision() != selection {
				return fmt.Errorf("the selection changed while %s was being chosen", name)
			}
			n.put(b, index, name)
			return nil
		})
	}
	k.Tip("Browse", "", "")
}

// suits reports whether a file is of the kind that an asset field names.
func suits(name, kind string) bool {
	extensions := extensionsFor(kind)
	return extensions == nil || slices.ContainsFunc(extensions, func(e string) bool { return strings.HasSuffix(strings.ToLower(name), "."+e) })
}

func (n *inspector) reference(b *binding) {
	k, d := n.kit, n.doc()
	text := pick(b.value.Node == 0, "none", memo.Join("missing: ", idText(b.value.Node)))
	if target, ok := d.Scene.ByID(b.value.Node); ok {
		text = d.Label(target)
	}
	k.Dropdown("value", pick(b.mixed != 0, "—", text), 0, func() {
		if imgui.IsWindowAppearing() {
			n.query = ""
			imgui.SetKeyboardFocusHere()
		}
		k.Search("node", &n.query, "Find a node", k.Px(200))
		if k.Item(ui.Item{ID: "none", Text: "none"}) {
			n.set(b, scene.Value{})
		}
		for i, target := range someNodes(d, n.query, 12) {
			id, best := d.Scene.ID(target), i == 0 && strings.TrimSpace(n.query) != ""
			if k.Item(ui.Item{ID: id.String(), Icon: d.Icon(target), Text: d.Label(target), Default: best}) {
				n.set(b, scene.Value{Node: id})
			}
		}
	})
}

// someNodes returns the best matches of a query, or for an empty one the scene's first nodes.
func someNodes(d *document.Document, query string, most int) (nodes []scene.Node) {
	if strings.TrimSpace(query) != "" {
		nodes = outline.Search(d.Scene, query)
		return nodes[:min(most, len(nodes))]
	}
	for node := range d.Scene.All() {
		if nodes = append(nodes, node); len(nodes) == most {
			break
		}
	}
	return nodes
}

func (n *inspector) list(b *binding) {
	k := n.kit
	imgui.BeginGroup()
	defer imgui.EndGroup()
	for i, item := range b.value.List {
		imgui.PushIDInt(int32(i))
		if k.IconButton(icons.Remove, "Remove", false) {
			n.change(b, false, func(v *scene.Value) {
				v.List = slices.Delete(slices.Clone(v.List), min(i, len(v.List)), min(i+1, len(v.List)))
			})
		}
		if imgui.SameLineV(0, k.Px(2)); b.Asset != "" {
			n.assetField(b, item, i)
		} else if text, ok := k.Entry("item", item, "", 0); ok {
			n.put(b, i, text)
		}
		imgui.PopID()
	}
	// A list of one empty item would be saved as an empty list, so an item is added with its content.
	if b.Asset != "" {
		n.assetField(b, "", len(b.value.List))
	} else if text, ok := k.Entry("new", "", "add an item", 0); ok {
		n.put(b, len(b.value.List), text)
	}
}
