package editor

import (
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// inspector edits what the selected nodes have in common. It knows components only through their field tables.
type inspector struct {
	*bench
	// drag is the open transaction of a number or a colour that is being dragged, and dragged its document.
	drag    *scene.Transaction
	dragged *document.Document
	// cancelled ignores the rest of a drag after Escape.
	cancelled bool
	query     string
	form      *form
	// picked is lent to the colour picker.
	picked [3]float32
}

func (n *inspector) show() {
	k, f := n.kit, n.currentForm()
	if f == nil {
		k.Empty(icons.Inspector, "Click something in the viewport or the outliner to edit it here.")
		return
	}
	ui.Disabled(n.player != nil, func() {
		ui.Scoped(idText(n.doc().Scene.ID(f.Active)), func() { n.identity(&f.Inspection) })
		ui.Scoped("transform", func() {
			if imgui.Dummy(ui.Vec{}); k.Header(icons.Move, k.Theme.TextDim, "Transform") {
				n.fields(f.transform)
			}
		})
		for i := range f.groups {
			ui.Scoped(f.groups[i].id, func() { n.component(&f.groups[i]) })
		}
		n.foreign(n.doc().Scene.Foreign(f.Active))
		n.addButton()
	})
}

func (n *inspector) fields(bindings []*binding) {
	for _, b := range bindings {
		n.field(b)
	}
}

// endDrag commits a drag once the button is up, or cancels it on Escape. It runs every frame, shown or not.
func (n *inspector) endDrag() {
	down := imgui.IsMouseDown(imgui.MouseButtonLeft)
	switch n.cancelled = n.cancelled && down; {
	case n.drag == nil:
	case imgui.IsKeyPressedBoolV(imgui.KeyEscape, false):
		n.dragged.Cancel(n.drag)
		n.drag, n.cancelled = nil, true
	case !down:
		n.notices.report(n.dragged.Commit(n.drag))
		n.drag = nil
	}
}

// edit applies a change as one undo step, or as part of the drag that is under way.
func (n *inspector) edit(step string, dragging bool, change func(*scene.Transaction)) {
	if n.notices.say(""); !dragging {
		n.notices.report(n.doc().Edit(step, change))
		return
	}
	if n.drag == nil && !n.cancelled {
		n.drag, n.dragged = n.doc().Begin(step), n.doc()
	}
	if n.drag != nil {
		change(n.drag)
	}
}

func (n *inspector) identity(in *inspect.Inspection) {
	k, d := n.kit, n.doc()
	k.Icon(d.Icon(in.Active), k.Theme.TextDim, imgui.FrameHeight())
	imgui.SameLine()
	width := imgui.ContentRegionAvail().X - 2*(k.ButtonWidth(icons.Locked, "")+k.Px(2))
	name, hint := d.Scene.Name(in.Active), "Name"
	if d.Selection.Len() > 1 {
		name, hint = "", counted(d.Selection.Len(), "node")
	}
	if name, ok := k.Entry("name", name, hint, width); ok {
		n.edit("Rename", false, func(tx *scene.Transaction) {
			for _, node := range d.Selection.Nodes() {
				tx.SetName(node, pick(d.Selection.Len() > 1, d.Scene.FreeName(name), name))
			}
		})
	}
	k.Tip("", "", memo.Join("id ", idText(d.Scene.ID(in.Active))))
	hidden, locked := d.Scene.Hidden(in.Active) && in.Hidden == 0, d.Scene.Locked(in.Active) && in.Locked == 0
	if imgui.SameLineV(0, k.Px(2)); k.IconButton(pick(hidden, icons.Hidden, icons.Visible), pick(hidden, "Show", "Hide"), hidden) {
		n.actions.run(n.actions.byID("hide"))
	}
	if imgui.SameLineV(0, k.Px(2)); k.IconButton(pick(locked, icons.Locked, icons.Unlocked), pick(locked, "Unlock", "Lock"), locked) {
		n.actions.run(n.actions.byID("lock"))
	}
}

func (n *inspector) component(g *fieldGroup) {
	k, shared, t := n.kit, g.Shared, g.Type
	imgui.Dummy(ui.Vec{})
	open := k.Header(scene.IconOf(shared.Component), overlay.Tint(shared.Component, &k.Theme), g.title)
	k.Tip("", "", t.Help)
	menu := imgui.IsItemClickedV(imgui.MouseButtonRight)
	imgui.SameLineV(0, 0)
	imgui.SetCursorPosX(imgui.CursorPosX() - k.ButtonWidth(icons.More, ""))
	if k.Button("more", icons.More, "", ui.Flat, 0) || menu {
		imgui.OpenPopupStr("menu")
	}
	k.Menu("menu", func() { n.componentMenu(shared) })
	if !open {
		return
	}
	if unknown, ok := shared.Component.(scene.Unknown); ok {
		k.Paragraph("Diorama does not know this element, and keeps it as it is.", k.Theme.TextDim)
		k.Paragraph(excerpt(string(unknown.Markup)), k.Theme.Text)
	}
	n.fields(g.fields)
	n.extras(shared)
	n.fields(g.parameters)
	n.foreign(shared.Foreign)
}

func (n *inspector) componentMenu(shared *inspect.Shared) {
	d := n.doc()
	for _, item := range []struct {
		label string
		icon  icons.Icon
		run   func() error
	}{
		{"Copy", icons.Copy, do(func() { imgui.SetClipboardText(inspect.CopyComponent(shared.Entry)) })},
		{"Paste Values", icons.Paste, func() error { return inspect.PasteComponents(d, clipboard(), shared) }},
		{"Reset", icons.Reset, func() error { return inspect.ResetComponent(d, shared) }},
		{"Remove", icons.Delete, func() error { return inspect.RemoveComponent(d, shared) }},
	} {
		if n.kit.Item(ui.Item{ID: item.label, Icon: item.icon, Text: item.label}) {
			n.notices.report(item.run())
		}
	}
}

// foreign shows what the file holds that Diorama keeps without understanding.
func (n *inspector) foreign(f *scene.Foreign) {
	if f == nil {
		return
	}
	k := n.kit
	imgui.Separator()
	k.Dim("Also in the file, and kept")
	for _, a := range f.Attributes {
		k.Paragraph(memo.Join(a.Name, ` = "`, excerpt(a.Value), `"`), k.Theme.Text)
	}
	for _, pieces := range [][]scene.Markup{f.Before, f.Inside} {
		for _, markup := range pieces {
			k.Paragraph(excerpt(string(markup)), k.Theme.Text)
		}
	}
}

func excerpt(text string) string {
	if len(text) > 600 {
		return memo.Join(strings.ToValidUTF8(text[:600], ""), "…")
	}
	return text
}

func (n *inspector) addButton() {
	k, d := n.kit, n.doc()
	imgui.Dummy(k.Size(0, 4))
	if k.Button("add", icons.Add, "Add Component", ui.Plain, imgui.ContentRegionAvail().X) {
		imgui.OpenPopupStr("components")
	}
	k.Menu("components", func() {
		for _, t := range scene.Types() {
			taken := false
			for _, shared := range n.form.Components {
				taken = taken || shared.Type == t && !t.Repeats
			}
			ui.Disabled(taken, func() {
				if k.Item(ui.Item{ID: t.Element, Icon: t.Icon, Tint: overlay.Tint(t.Default, &k.Theme), Text: t.Label}) {
					n.notices.report(inspect.AddComponent(d, t.Default))
				}
			})
			k.Tip("", "", t.Help)
		}
		imgui.Separator()
		if k.Item(ui.Item{ID: "paste", Icon: icons.Paste, Text: "Paste Component"}) {
			n.notices.report(inspect.PasteComponents(d, clipboard(), nil))
		}
	})
}
