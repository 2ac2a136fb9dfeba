package inspector

import (
	"cmp"
	"path"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/label"
	"diorama/editor/internal/override"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file shows overrides: the mark and the menu of a field that has one, and an instance's list.

// overrideRow is a line of an instance's list of overrides.
type overrideRow struct {
	ref override.Ref
	// target is the root if it does not exist, or is not loaded.
	target          scene.Node
	id, text, value string
}

func overrideRows(d *document.Document, n scene.Node) (rows []overrideRow) {
	if d.Selection.Len() > 1 {
		return nil
	}
	for i, ref := range override.Within(d, n) {
		row := overrideRow{ref: ref, id: label.Digits(i), text: nameInFile(d, ref), value: valueText(d, ref.Override)}
		if target, ok := d.At(ref.Target(d.Scene)); ok {
			row.target, row.text = target, d.Label(target)
		}
		if what := ref.What(); what != "" {
			row.text += label.Separator + what
		}
		rows = append(rows, row)
	}
	return rows
}

// nameInFile returns what to call the target of an override that has no inner node, as one that is removed.
func nameInFile(d *document.Document, ref override.Ref) string {
	target := ref.Target(d.Scene)
	instance, found := d.At(target.Instance())
	for _, e := range d.Scene.Entries(instance) {
		instancer, ok := e.Component.(scene.Instancer)
		if !ok || !found {
			continue
		}
		for _, r := range d.NodesOf(instancer) {
			if r.ID == target.ID(target.Len()-1) {
				return cmp.Or(r.Name, "(node)")
			}
		}
	}
	return "(not found)"
}

func valueText(d *document.Document, o scene.Override) string {
	switch {
	case o.Remove:
		return "removed"
	case o.Field == "":
		return "added"
	}
	text, entries := cmp.Or(o.Value, "nothing"), []scene.Entry{{Component: o}}
	scene.MapAssets(entries, func(name string) string {
		text = strings.Replace(text, name, path.Base(name), 1)
		return name
	})
	scene.MapReferences(entries, func(target scene.Address) scene.Address {
		text = targetName(d, target)
		return target
	})
	return text
}

// overrideList shows the overrides of the selected instance or inner node.
func (p *Panel) overrideList() {
	k, rows := p.Kit, p.sheet.overrides
	if len(rows) == 0 {
		return
	}
	imgui.Dummy(ui.Vec{})
	if !k.Header(icons.Prefab, k.Theme.Accent, label.Count(len(rows), "override")) {
		return
	}
	ui.Clipped(len(rows), k.RowHeight(), func(i int) {
		ui.Scoped(rows[i].id, func() { p.overrideLine(&rows[i]) })
	})
	p.buttons(shortcut{"revert-overrides", "Revert All"}, shortcut{"apply-overrides", "Apply All"})
}

func (p *Panel) overrideLine(row *overrideRow) {
	k := p.Kit
	clicked := k.Row(ui.Item{ID: "override", Text: row.text, Hint: k.Fit(row.value, imgui.ContentRegionAvail().X/3)})
	if clicked || imgui.IsItemClickedV(imgui.MouseButtonRight) {
		imgui.OpenPopupStr("menu")
	}
	k.Tip(row.text, "", row.value)
	k.Menu("menu", func() {
		d := p.View.Document()
		p.overrideItems([]override.Ref{row.ref})
		if d.Scene.Has(row.target) && k.Item(ui.Item{ID: "select", Icon: icons.Select, Text: "Select"}) {
			d.Selection.Set(row.target)
		}
	})
}

func (p *Panel) overrideItems(refs []override.Ref) {
	p.Commands.Item("revert-override", command.Overrides{Refs: refs})
	p.Commands.Item("apply-override", command.Overrides{Refs: refs})
}

// markOverridden draws a bar beside the row that begins at a corner, and gives its label a menu.
// Call it just after the label.
func (p *Panel) markOverridden(refs []override.Ref, corner ui.Vec) {
	if len(refs) == 0 {
		return
	}
	k := p.Kit
	top := corner.Sub(k.Size(5, -2))
	bottom := top.Add(ui.Vec{X: k.Px(3), Y: imgui.FrameHeight() - k.Px(4)})
	imgui.WindowDrawList().AddRectFilled(top, bottom, ui.Ink(k.Theme.Accent))
	labelEnd := ui.Vec{X: imgui.CursorScreenPos().X, Y: corner.Y + imgui.FrameHeight()}
	onLabel := imgui.IsWindowHovered() && imgui.IsMouseHoveringRect(top, labelEnd)
	if onLabel && imgui.IsMouseClickedBool(imgui.MouseButtonRight) {
		imgui.OpenPopupStr("overridden")
	}
	k.Menu("overridden", func() { p.overrideItems(refs) })
}

// attributeOverrides returns those of one of the selected nodes' own attributes.
func attributeOverrides(d *document.Document, name string) []override.Ref {
	return override.OfField(d, d.Selection.Nodes(), func(scene.Node) scene.Override {
		return scene.Override{Field: name}
	})
}

// fieldOverrides returns those of a field of a shared component.
func fieldOverrides(d *document.Document, shared *inspect.Shared, field *scene.Field) []override.Ref {
	return override.OfField(d, shared.Nodes(d), func(n scene.Node) scene.Override {
		entries := d.Scene.Entries(n)
		o := scene.OverrideOf(scene.Address{}, entries, document.EntryIndex(entries, shared.Type, shared.Nth))
		o.Field = field.Name
		return o
	})
}

// insideNote says which instance an inner node belongs to.
func (p *Panel) insideNote() {
	k, d, n := p.Kit, p.View.Document(), p.sheet.Active
	if !d.Scene.IsInner(n) {
		return
	}
	instance := d.Outermost(n)
	item := ui.Item{ID: "instance", Icon: icons.Back, Text: d.Label(instance), Hint: "changes are overrides"}
	if k.Row(item) {
		d.Selection.Set(instance)
	}
	k.Tip("", "", "Selects the instance that this is inside.")
}
