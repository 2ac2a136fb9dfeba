package inspector

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"diorama/editor/internal/files"
	"diorama/editor/internal/label"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// filterOf returns the files that a field can name.
func filterOf(field *scene.Field) files.Filter {
	switch field.Asset {
	case "model":
		// FlightGear's wrappers are models too.
		return files.Filter{Kind: files.Models.Kind, Extensions: append([]string{"xml"}, files.Models.Extensions...)}
	case "heights":
		return files.Filter{Kind: "Height maps", Extensions: []string{"png", "r16", "raw"}}
	case "scene":
		return files.Scenes
	case "model or scene":
		return files.AnyOpenable
	case "texture":
		return files.Filter{Kind: "Images", Extensions: formats.ImageExtensions()}
	case "shader":
		return files.Filter{Kind: "Shaders", Extensions: []string{"glsl", "frag"}}
	}
	return files.Filter{Kind: "Files"}
}

// file shows the name of a file, which can be typed, browsed for, or dropped from the Assets panel.
// In a list, index says which item it is.
func (p *Panel) file(b *binding, name string, index int) {
	k, folder := p.Kit, p.View.Document().Folder()
	width := imgui.ContentRegionAvail().X - k.ButtonWidth(icons.Open, "") - k.Px(2)
	text, hint := b.shownText(label.Path(folder, name), "none")
	if typed, ok := k.PathField("path", text, hint, width); ok {
		p.setText(b, index, asset.Join(cmp.Or(folder, p.Dialogs.Folder()), strings.TrimSpace(typed)))
	}
	k.Tip("", "", name)
	if len(p.Drag.Files) > 0 && filterOf(b.Field).Has(p.Drag.Files[0]) {
		p.offerToDrag(b, index)
	}
	imgui.SameLineV(0, k.Px(2))
	if k.Button("browse", icons.Open, "", ui.Plain, 0) {
		p.browse(b, index)
	}
	k.Tip("Browse", "", "")
}

// offerToDrag outlines the last widget, and gives the field the first file that is dropped on it.
func (p *Panel) offerToDrag(b *binding, index int) {
	k, over := p.Kit, imgui.IsItemHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem)
	thickness := k.Px(1)
	if over {
		thickness = k.Px(2)
	}
	low, high := imgui.ItemRectMin(), imgui.ItemRectMax()
	imgui.WindowDrawList().AddRectV(low, high, ui.Ink(k.Theme.Accent), k.Px(k.Theme.Rounding), 0, thickness)
	if !over {
		return
	}
	if dropped := p.Drag.Take(); dropped != nil {
		p.setText(b, index, dropped[0])
	}
}

func (p *Panel) browse(b *binding, index int) {
	d := p.View.Document()
	selection := d.Selection.Revision()
	p.Dialogs.AskToUse("Choose "+b.Label, filterOf(b.Field), func(name string) error {
		if p.View.Document() != d || d.Selection.Revision() != selection {
			return fmt.Errorf("the selection changed while %s was being chosen", name)
		}
		p.setText(b, index, name)
		return nil
	})
}

// setText sets the text of a field, or of the item of a list at an index. One past the end adds an item.
func (p *Panel) setText(b *binding, index int, text string) {
	if b.Kind != scene.ListKind {
		p.set(b, scene.Value{Text: text})
		return
	}
	p.change(b, func(v *scene.Value) {
		v.List = slices.Clone(v.List)
		if index == len(b.value.List) {
			v.List = append(v.List, strings.TrimSpace(text))
		} else if index < len(v.List) {
			v.List[index] = strings.TrimSpace(text)
		}
	})
}
