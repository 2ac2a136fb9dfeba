package inspector

import (
	"slices"

	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

func (p *Panel) list(b *binding) {
	imgui.BeginGroup()
	for i, item := range b.value.List {
		imgui.PushIDInt(int32(i))
		if p.Kit.IconButton(icons.Remove, "Remove", false) {
			p.removeItem(b, i)
		}
		imgui.SameLineV(0, p.Kit.Px(2))
		p.item(b, i, item, "")
		imgui.PopID()
	}
	// A list of one empty item would be saved as an empty list, so an item is added with its content.
	p.item(b, len(b.value.List), "", "add an item")
	imgui.EndGroup()
}

func (p *Panel) item(b *binding, index int, text, hint string) {
	if b.Asset != "" {
		p.file(b, text, index)
	} else if typed, ok := p.Kit.TextField("item", text, hint, 0); ok {
		p.setText(b, index, typed)
	}
}

func (p *Panel) removeItem(b *binding, index int) {
	p.change(b, func(v *scene.Value) {
		if index < len(v.List) {
			v.List = slices.Delete(slices.Clone(v.List), index, index+1)
		}
	})
}
