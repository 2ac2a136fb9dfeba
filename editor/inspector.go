package editor

import (
	"fmt"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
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
}

func (n *inspector) show() {
	k, in := n.kit, n.doc().Inspect()
	if in == nil {
		k.Empty(icons.Inspector, "Click something in the viewport or the outliner to edit it here.")
		return
	}
	// An edit makes the document inspect again, so this frame goes on with a copy.
	in = new(*in)
	ui.Disabled(n.player != nil, func() {
		ui.Scoped(n.doc().Scene.ID(in.Active).String(), func() { n.identity(in) })
		ui.Scoped("transform", func() { n.transform(in) })
		for i := range in.Components {
			shared := &in.Components[i]
			ui.Scoped(fmt.Sprint(shared.Component.Element(), shared.Nth), func() { n.component(shared) })
		}
		n.foreign(n.doc().Scene.Foreign(in.Active))
		n.addButton()
	})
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

func (n *inspector) identity(in *document.Inspection) {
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
	k.Tip("", "", "id "+d.Scene.ID(in.Active).String())
	hidden, locked := d.Scene.Hidden(in.Active) && in.Hidden == 0, d.Scene.Locked(in.Active) && in.Locked == 0
	if imgui.SameLineV(0, k.Px(2)); k.IconButton(pick(hidden, icons.Hidden, icons.Visible), pick(hidden, "Show", "Hide"), hidden) {
		n.actions.run(n.actions.byID("hide"))
	}
	if imgui.SameLineV(0, k.Px(2)); k.IconButton(pick(locked, icons.Locked, icons.Unlocked), pick(locked, "Unlock", "Lock"), locked) {
		n.actions.run(n.actions.byID("lock"))
	}
}

func (n *inspector) transform(in *document.Inspection) {
	d, k := n.doc(), n.kit
	imgui.Dummy(ui.Vec{})
	if !k.Header(icons.Move, k.Theme.TextDim, "Transform") {
		return
	}
	own, identity := d.Scene.Transform(in.Active), scene.Identity()
	for part, field := range []scene.Field{{Step: 0.02}, {Step: 0.5, Unit: "°"}, {Step: 0.01}, {Step: 0.01}} {
		part := document.TransformPart(part)
		value, initial := *part.Of(&own), *part.Of(&identity)
		if part == document.Shear && value == initial && in.Transform[part] == 0 {
			continue
		}
		field.Label, field.Kind, field.Size, field.Min, field.Max = part.String(), scene.VectorKind, 3, -scene.MaxCoordinate, scene.MaxCoordinate
		n.field(&binding{
			Field: &field, value: scene.Value{Vector: value}, initial: scene.Value{Vector: initial}, mixed: in.Transform[part],
			apply: func(tx *scene.Transaction, change func(*scene.Value)) {
				d.ChangeTransforms(tx, part, func(vector *mgl64.Vec3) {
					v := scene.Value{Vector: *vector}
					change(&v)
					*vector = v.Vector
				})
			},
		})
	}
}

func (n *inspector) component(shared *document.Shared) {
	d, k, t := n.doc(), n.kit, shared.Type
	imgui.Dummy(ui.Vec{})
	title := t.Label
	unknown, isUnknown := shared.Component.(scene.Unknown)
	if isUnknown {
		title = "<" + unknown.Name + ">"
	} else if name := t.Field("name"); t.Repeats && name != nil && name.Get(shared.Component).Text != "" {
		title += ": " + name.Get(shared.Component).Text
	}
	open := k.Header(scene.IconOf(shared.Component), document.Tint(shared.Component, &k.Theme), title)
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
	if isUnknown {
		k.Paragraph("Diorama does not know this element, and keeps it as it is.", k.Theme.TextDim)
		k.Paragraph(excerpt(string(unknown.Markup)), k.Theme.Text)
	}
	for i, field := range t.Fields {
		if field.Applies(shared.Component) && n.relevant(shared, field) {
			n.field(&binding{
				Field: field, component: shared.Component, value: field.Get(shared.Component), initial: field.Default(), mixed: shared.Mixed[i],
				apply: func(tx *scene.Transaction, change func(*scene.Value)) { d.ChangeField(tx, shared, field, change) },
			})
		}
	}
	n.extras(shared)
	n.foreign(shared.Foreign)
}

func (n *inspector) componentMenu(shared *document.Shared) {
	d := n.doc()
	for _, item := range []struct {
		label string
		icon  icons.Icon
		run   func() error
	}{
		{"Copy", icons.Copy, do(func() { imgui.SetClipboardText(document.CopyComponent(shared.Entry)) })},
		{"Paste Values", icons.Paste, func() error { return d.PasteComponents(clipboard(), shared) }},
		{"Reset", icons.Reset, func() error { return d.ResetComponent(shared) }},
		{"Remove", icons.Delete, func() error { return d.RemoveComponent(shared) }},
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
		k.Paragraph(excerpt(a.Name+` = "`+a.Value+`"`), k.Theme.Text)
	}
	for _, pieces := range [][]scene.Markup{f.Before, f.Inside} {
		for _, markup := range pieces {
			k.Paragraph(excerpt(string(markup)), k.Theme.Text)
		}
	}
}

func excerpt(text string) string {
	if len(text) > 600 {
		return strings.ToValidUTF8(text[:600], "") + "…"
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
			for _, shared := range d.Inspect().Components {
				taken = taken || shared.Type == t && !t.Repeats
			}
			ui.Disabled(taken, func() {
				if k.Item(ui.Item{ID: t.Element, Icon: t.Icon, Tint: document.Tint(t.Default, &k.Theme), Text: t.Label}) {
					n.notices.report(d.AddComponent(t.Default))
				}
			})
			k.Tip("", "", t.Help)
		}
		imgui.Separator()
		if k.Item(ui.Item{ID: "paste", Icon: icons.Paste, Text: "Paste Component"}) {
			n.notices.report(d.PasteComponents(clipboard(), nil))
		}
	})
}
